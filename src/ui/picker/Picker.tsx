import { useEffect, useState, type ReactNode } from 'react';
import { ORIGINAL_POOL, type Choice, type Chooser } from '../../formats/saves/settings.ts';
import type { Progress } from '../../rules/words/deck.ts';
import { folderId, foldersOf } from '../../rules/words/folders.ts';
import { countOf, LEVELS, levelsFor, type LevelCounts } from '../../rules/words/levels.ts';
import { builtIn, mixIn, type Listing } from '../../stores/library/listing.ts';
import { ownThemeById } from '../../stores/library/own-themes.ts';
import { listingOf, packFor, playable } from '../../stores/library/packs.ts';
import { progressByTheme, readProgress } from '../../stores/history/progress.ts';
import { useSettings } from '../../stores/settings.ts';
import { useCollection } from '../../stores/storage/collection.ts';
import { ReadError } from '../frame/ReadError.tsx';
import { hrefTo } from '../frame/routes.ts';
import { Icon } from '../icons/Icon.tsx';
import { FOLDER } from '../icons/icons.ts';
import { themeIcon } from '../icons/theme-icons.ts';
import { ownNameOf } from '../locale/language-names.tsx';
import { useText } from '../locale/text.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import { RadioGroup } from '../widgets/RadioGroup.tsx';
import { useOfferedThemes } from './built-in.ts';
import { useOwnThemeList } from './own-themes.ts';
import { OwnThemesError } from './OwnThemesError.tsx';
import { WordLanguage } from './WordLanguage.tsx';
import './picker.css';

export interface PickerOptions {
  /** The game whose words are chosen. Without one it is a single theme or folder, for a tool. */
  chooser?: Chooser;
  /** Whether a round with guesses has to be finished first. */
  underway?: boolean;
}

interface Props extends PickerOptions {
  choice: Choice;
  onChange: (change: Partial<Choice>) => void;
  onClose: () => void;
}

interface CardProps {
  name: ReactNode;
  icon: string;
  themes: Listing[];
  level: Choice['level'];
  /** Undefined until it is read, and null where it is not shown. */ progress:
    Map<string, Progress> | undefined | null;
  chosen: boolean;
  onPick: () => void;
}

/** Words of the player's own may have been deleted since they were solved. */
function solvedIn(id: string, progress: CardProps['progress']): number {
  const solved = new Set(progress?.get(id)?.solved);
  const own = ownThemeById(id);
  return own ? packFor(own).cards.filter((card) => solved.has(card.id)).length : solved.size;
}

/** How many words a level leaves. Until they are rated, or if they cannot be, it says how many there are. */
function Size({
  themes,
  level,
  total,
}: Pick<CardProps, 'themes' | 'level'> & { total: number }): ReactNode {
  const text = useText().menus;
  const [counts, setCounts] = useState<LevelCounts[]>();

  useEffect(() => {
    if (level !== 'any')
      Promise.all(themes.map((theme) => theme.countLevels())).then(setCounts, () => {});
  }, [themes, level]);

  if (level === 'any' || !counts) return text.words(total);
  const levels = levelsFor(counts, level);
  const added = levels
    .slice(1)
    .flatMap((each) => (countOf(counts, [each]) ? text.levels[each] : []));
  return (
    text.words(countOf(counts, levels)) +
    (added.length > 0 ? `, ${text.widened(added.join(', '))}` : '')
  );
}

function ThemeCard({ name, icon, themes, level, progress, chosen, onPick }: CardProps): ReactNode {
  const text = useText().menus;
  const total = themes.reduce((sum, { size }) => sum + size, 0);
  const won = themes.reduce((sum, { id }) => sum + solvedIn(id, progress), 0);
  const solved = Math.min(won, total);
  return (
    <li>
      <button className="theme-card" aria-pressed={chosen} onClick={onPick}>
        <Icon path={themeIcon(icon)} />
        <strong>{name}</strong>{' '}
        <span className="note">
          <Size {...{ themes, level, total }} />
        </span>{' '}
        {progress !== null && (
          <span className="progress note" style={{ '--share': `${(100 * solved) / total}%` }}>
            {' '}
            {progress ? text.solved(solved, total) : '…'}{' '}
          </span>
        )}
      </button>
    </li>
  );
}

export function Picker({ chooser, underway, choice, onChange, onClose }: Props): ReactNode {
  const text = useText().menus;
  const { chooseTheme, allThemes } = useText().play;
  const ownLanguage = useSettings((settings) => settings.language);
  const { theme, language: wordLanguage, level } = choice;
  // These take words of every difficulty.
  const anyLevel = !chooser || chooser === 'little' || chooser.startsWith('practice');
  const preset = chooser === 'hangMan' ? ORIGINAL_POOL : undefined;
  const read = useCollection(progressByTheme);
  const { themes: all = [], complete } = useOwnThemeList() ?? {};
  const own = all.filter(playable);
  const loose = [...own.filter((each) => each.pinned), ...own.filter((each) => !each.folder)].map(
    listingOf,
  );
  const listed = useOfferedThemes(theme);
  // A learner's picture words come before the themes that are written for native speakers.
  const offered = listed
    .filter(({ language }) => language === wordLanguage)
    .sort(
      (a, b) => +!a.hintLanguage - +!b.hintLanguage || a.name.localeCompare(b.name, wordLanguage),
    );
  // These are offered first, whatever the language.
  const first = listed.filter(
    ({ id, language }) => id === preset || (id === theme && language !== wordLanguage),
  );
  // A built-in theme belongs to one language, so it gives way to all themes of the other.
  const setLanguage = (language: string) =>
    onChange({ language, ...(chooser && builtIn(theme) && { theme: null }) });

  function card(id: string | null, name: ReactNode, icon: string, themes: Listing[]): ReactNode {
    const pick = () => {
      onChange({ theme: id });
      onClose();
    };
    return (
      <ThemeCard
        key={id}
        {...{ name, icon, themes }}
        progress={chooser ? (read?.complete ? read.entries : undefined) : null}
        level={anyLevel ? 'any' : level}
        chosen={id === theme}
        onPick={pick}
      />
    );
  }

  const cardFor = (each: Listing) =>
    card(
      each.id,
      <bdi lang={builtIn(each.id)?.hintLanguage ?? each.language}>{each.name}</bdi>,
      each.icon,
      [each],
    );

  return (
    <Dialog title={chooseTheme} className="picker" onClose={onClose}>
      {underway && <p className="callout">{text.finishFirst}</p>}
      <OwnThemesError />
      {read?.complete === false && complete && <ReadError what="progress" onRetry={readProgress} />}
      <div className="filters">
        <details className="languages">
          <summary>
            {text.wordLanguage}: {ownNameOf(wordLanguage)}
          </summary>
          <WordLanguage
            value={wordLanguage}
            onChange={setLanguage}
            note={wordLanguage === ownLanguage && text.learning}
          />
        </details>
        {!anyLevel && (
          <RadioGroup<Choice['level']>
            label={text.level}
            value={level}
            onChange={(chosen) => onChange({ level: chosen })}
            options={['any', ...LEVELS]}
            name={(each) => text.levels[each]}
          />
        )}
      </div>
      {foldersOf(own).map((folder) => {
        const inside = own.filter((each) => each.folder === folder).map(listingOf);
        const chosen = theme === folderId(folder) || inside.some(({ id }) => id === theme);
        return (
          <details key={folder} className="picker-folder" open={chosen}>
            <summary>
              <Icon path={FOLDER} />
              <bdi>{folder}</bdi>
            </summary>
            <ul className="theme-cards">
              {card(folderId(folder), text.wholeFolder, 'dice', inside)}
              {inside.map(cardFor)}
            </ul>
          </details>
        );
      })}
      <ul className="theme-cards" aria-label={text.themes}>
        {chooser && card(null, allThemes, 'dice', mixIn(wordLanguage))}
        {[...new Map([...first, ...loose, ...offered].map((each) => [each.id, each])).values()].map(
          cardFor,
        )}
      </ul>
      {chooser && (
        <a className="button" href={hrefTo('themes')}>
          {' '}
          {text.ownThemes}{' '}
        </a>
      )}
    </Dialog>
  );
}
