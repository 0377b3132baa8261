import { useCallback, useState, type ReactNode } from 'react';
import { freshId } from '../../platform/id.ts';
import { LIMITS, PLAYS, type Limit, type Play } from '../../rules/round/round.ts';
import { folderId, folderIn, foldersOf } from '../../rules/words/folders.ts';
import { BUILT_IN, builtIn, mixIn, type Listing } from '../../stores/library/listing.ts';
import { forLittleOnes } from '../../stores/library/little.ts';
import { listingOf, playable } from '../../stores/library/packs.ts';
import { useSettings } from '../../stores/settings.ts';
import { useAttempt } from '../../ui/frame/attempt.tsx';
import { useLoaded } from '../../ui/frame/loaded.ts';
import { useText } from '../../ui/locale/text.ts';
import { useOwnThemeList } from '../../ui/picker/own-themes.ts';
import { OwnThemesError } from '../../ui/picker/OwnThemesError.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { FieldError } from '../../ui/widgets/FieldError.tsx';
import { RadioGroup } from '../../ui/widgets/RadioGroup.tsx';
import { Select } from '../../ui/widgets/Select.tsx';
import { Switch } from '../../ui/widgets/Switch.tsx';
import { folderTheme, withSomeWords } from './folders.ts';
import { assign } from './markbooks.ts';
import { MAX_ASSIGNED, type AssignedTerms } from './rules/assignment.ts';

/** How many of a folder's words can be drawn. */
const DRAWS = [10, 20, 50, MAX_ASSIGNED];

interface Props {
  /** The id of the theme or folder to start with. */
  preset?: string;
  onDone: (id: string) => void;
  onClose: () => void;
}

export function Assign({ preset, onDone, onClose }: Props): ReactNode {
  const text = useText().classroom;
  const { menus, sharing } = useText();
  const wordLanguage = useSettings((settings) => settings.wordLanguage);
  const own = (useOwnThemeList()?.themes ?? []).filter(playable);
  const offered = new Set([...mixIn(wordLanguage), ...BUILT_IN.filter(({ mix }) => mix)]);
  const named = ({ id, name, size }: Listing): [string, string] => [id, `${name} (${size})`];
  const inFolder = (folder: string) => own.filter((each) => each.folder === folder);
  const options = [
    ...own
      .filter(({ pinned, folder }) => pinned || !folder)
      .sort((a, b) => +b.pinned - +a.pinned)
      .map(listingOf)
      .map(named),
    ...foldersOf(own).flatMap((folder): [string, string][] => [
      [folderId(folder), `${folder}: ${menus.wholeFolder}`],
      ...inFolder(folder)
        .filter(({ pinned }) => !pinned)
        .map((each) => named({ ...listingOf(each), name: `${folder}: ${each.name}` })),
    ]),
    ...[...offered].map(named),
  ];
  const [wanted, setWanted] = useState(preset);
  const [limit, setLimit] = useState<Limit>(9);
  const [play, setPlay] = useState<Play>('guess');
  const [capitals, setCapitals] = useState(true);
  const [hints, setHints] = useState(true);
  const [gentle, setGentle] = useState(true);
  const [draw, setDraw] = useState(20);
  const [chosen] = options.find(([id]) => id === wanted) ?? options[0] ?? [];

  const folder = folderIn(chosen);
  const mixed = folder ? folderTheme(folder, inFolder(folder)) : undefined;
  const draws = [...new Set(DRAWS.map((count) => Math.min(count, mixed?.words.length ?? 0)))];
  const drawn = draws.find((count) => count >= draw) ?? Math.max(...draws);
  const single = [...own.map(listingOf), ...offered].find(({ id }) => id === chosen);
  const suited = useLoaded(
    useCallback(async () => {
      const theme = play === 'little' ? builtIn(chosen) : undefined;
      return !theme || (await forLittleOnes(theme)).size > 0;
    }, [play, chosen]),
  );
  const tooMany = single && single.size > MAX_ASSIGNED;

  const { attempt } = useAttempt();
  const [busy, setBusy] = useState(false);

  function create(): void {
    const theme = mixed ? listingOf(withSomeWords(mixed, drawn, freshId())) : single;
    if (!theme || tooMany || !suited || busy) return;
    setBusy(true);
    const terms: AssignedTerms = {
      limit,
      figure: gentle ? 'balloons' : 'gallows',
      ...(play !== 'guess' && { play }),
      ...(play === 'write' && !capitals && { capitals }),
    };
    attempt(() => assign(theme, terms, hints).then(onDone));
  }

  return (
    <Dialog title={text.create} onClose={onClose}>
      <OwnThemesError />
      <Select label={text.theme} options={options} value={chosen} onChange={setWanted} />
      {draws.length > 1 && (
        <RadioGroup
          label={text.drawnWords}
          options={draws}
          value={drawn}
          name={String}
          onChange={setDraw}
        />
      )}
      <RadioGroup
        label={sharing.play}
        options={PLAYS}
        value={play}
        name={(each) => sharing.plays[each]}
        onChange={setPlay}
      />
      {play === 'write' ? (
        <Switch label={sharing.capitals} on={capitals} onChange={setCapitals} />
      ) : (
        <RadioGroup
          label={menus.limit}
          options={LIMITS}
          value={limit}
          name={String}
          onChange={setLimit}
        />
      )}
      <Switch label={text.hints} on={hints} onChange={setHints} />
      {play !== 'little' && <Switch label={text.gentle} on={gentle} onChange={setGentle} />}
      <FieldError>{tooMany ? text.tooMany : suited === false && text.noPictures}</FieldError>
      <button
        className="button primary"
        aria-disabled={tooMany || suited === false || busy}
        onClick={create}
      >
        {text.assign}
      </button>
    </Dialog>
  );
}
