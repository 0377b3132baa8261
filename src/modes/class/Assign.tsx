import { useState, type ReactNode } from 'react';
import { LIMITS, type Limit } from '../../rules/round/round.ts';
import { countOf, LEVELS } from '../../rules/words/levels.ts';
import { BUILT_IN, mixIn } from '../../stores/library/listing.ts';
import { listingOf, playable } from '../../stores/library/packs.ts';
import { useSettings } from '../../stores/settings.ts';
import { useAttempt } from '../../ui/frame/attempt.tsx';
import { useText } from '../../ui/locale/text.ts';
import { useOwnThemeList } from '../../ui/picker/own-themes.ts';
import { OwnThemesError } from '../../ui/picker/OwnThemesError.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { FieldError } from '../../ui/widgets/FieldError.tsx';
import { RadioGroup } from '../../ui/widgets/RadioGroup.tsx';
import { Select } from '../../ui/widgets/Select.tsx';
import { Switch } from '../../ui/widgets/Switch.tsx';
import { assign } from './markbooks.ts';
import { MAX_ASSIGNED } from './rules/assignment.ts';

export function Assign({
  onDone,
  onClose,
}: {
  onDone: (id: string) => void;
  onClose: () => void;
}): ReactNode {
  const text = useText().classroom;
  const menus = useText().menus;
  const wordLanguage = useSettings((settings) => settings.wordLanguage);
  const own = (useOwnThemeList()?.themes ?? []).filter(playable).map(listingOf);
  const themes = [
    ...new Set([...own, ...mixIn(wordLanguage), ...BUILT_IN.filter(({ mix }) => mix)]),
  ];
  const [chosen, setChosen] = useState<string>();
  const [limit, setLimit] = useState<Limit>(9);
  const [hints, setHints] = useState(true);
  const [gentle, setGentle] = useState(true);
  const theme = themes.find(({ id }) => id === chosen) ?? themes[0];
  const tooMany = theme && countOf([theme.counts], LEVELS) > MAX_ASSIGNED;

  const { attempt } = useAttempt();
  const [busy, setBusy] = useState(false);

  function create(): void {
    if (!theme || tooMany || busy) return;
    setBusy(true);
    attempt(() =>
      assign(theme, { limit, figure: gentle ? 'balloons' : 'gallows' }, hints).then(onDone),
    );
  }

  return (
    <Dialog title={text.create} onClose={onClose}>
      <OwnThemesError />
      <Select
        label={text.theme}
        options={themes.map(({ id, name, counts }) => [
          id,
          `${name} (${countOf([counts], LEVELS)})`,
        ])}
        value={theme?.id}
        onChange={setChosen}
      />
      <RadioGroup
        label={menus.limit}
        options={LIMITS}
        value={limit}
        name={String}
        onChange={setLimit}
      />
      <Switch label={text.hints} on={hints} onChange={setHints} />
      <Switch label={text.gentle} on={gentle} onChange={setGentle} />
      <FieldError>{tooMany && text.tooMany}</FieldError>
      <button className="button primary" aria-disabled={tooMany || busy} onClick={create}>
        {text.assign}
      </button>
    </Dialog>
  );
}
