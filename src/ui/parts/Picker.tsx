import { useEffect, useState, type ReactNode } from 'react';
import { MENUS } from '../../messages/menus.ts';
import { PLAY } from '../../messages/play.ts';
import type { Progress } from '../../rules/deck.ts';
import { countOf, LEVELS, levelsFor } from '../../rules/levels.ts';
import { BUILT_IN, mixIn, themesIn, useOwnThemes, type Listing } from '../../stores/library.ts';
import { listingOf, packFor, playable } from '../../stores/own-themes.ts';
import { readProgress } from '../../stores/progress.ts';
import { changeSettings, useSettings, type Settings } from '../../stores/settings.ts';
import type { ThemeSetting } from './chosen.ts';
import { Dialog } from './Dialog.tsx';
import { Icon } from './Icon.tsx';
import { useOwn } from './own-themes.ts';
import { SettingChoice } from './SettingChoice.tsx';
import { useText } from './text.ts';
import { themeIcon } from './theme-icons.ts';
import { WordLanguage } from './WordLanguage.tsx';
import './picker.css';

export interface ThemeChoice {
  setting?: ThemeSetting;
  /** Whether a round with guesses has to be finished first. */
  underway?: boolean;
  /** A built-in theme to offer first, whatever the language. */
  pinned?: string;
  /** For a mode that takes words of every difficulty. */
  anyLevel?: boolean;
}

interface CardProps {
  name: ReactNode;
  icon: string;
  themes: Listing[];
  level: Settings['level'];
  progress: Map<string, Progress>;
  chosen: boolean;
  onPick: () => void;
}

/** Words of the player's own may have been deleted since they were solved. */
function solvedIn(id: string, progress: Map<string, Progress>): number {
  const solved = new Set(progress.get(id)?.solved);
  const own = useOwnThemes.getState()?.get(id);
  return own ? packFor(own).cards.filter((card) => solved.has(card.id)).length : solved.size;
}

function ThemeCard({ name, icon, themes, level, progress, chosen, onPick }: CardProps): ReactNode {
  const text = useText(MENUS);
  const counts = themes.map((theme) => theme.counts);
  const levels = levelsFor(counts, level);
  const added = level === 'any' ? [] : levels.slice(1).filter((each) => countOf(counts, [each]));
  const total = countOf(counts, LEVELS);
  const won = themes.reduce((sum, { id }) => sum + solvedIn(id, progress), 0);
  const solved = Math.min(won, total);
  return (
    <li>
      <button className="theme-card" aria-pressed={chosen} onClick={onPick}>
        <Icon path={themeIcon(icon)} />
        <strong>{name}</strong>{' '}
        <span className="note">
          {text.words(countOf(counts, levels))}
          {added.length > 0 &&
            `, ${text.widened(added.map((each) => text.levels[each]).join(', '))}`}
        </span>{' '}
        <span className="progress note" style={{ '--share': `${(100 * solved) / total}%` }}>
          {text.solved(solved, total)}
        </span>
      </button>
    </li>
  );
}

export default function Picker({
  setting = 'theme',
  pinned,
  underway,
  anyLevel,
  onClose,
}: ThemeChoice & { onClose: () => void }): ReactNode {
  const text = useText(MENUS);
  const { chooseTheme, allThemes } = useText(PLAY);
  const { wordLanguage, level, [setting]: theme } = useSettings();
  const [progress, setProgress] = useState(new Map<string, Progress>());
  const own = (useOwn() ?? []).filter(playable).map(listingOf);
  const builtIn = themesIn(wordLanguage).sort((a, b) => a.name.localeCompare(b.name, wordLanguage));

  useEffect(() => void readProgress().then(setProgress), []);

  function card(id: string | null, name: ReactNode, icon: string, themes: Listing[]): ReactNode {
    const pick = () => {
      changeSettings({ [setting]: id });
      onClose();
    };
    return (
      <ThemeCard
        key={id}
        {...{ name, icon, themes, progress }}
        level={anyLevel ? 'any' : level}
        chosen={id === theme}
        onPick={pick}
      />
    );
  }

  return (
    <Dialog title={chooseTheme} className="picker" onClose={onClose}>
      {underway && <p className="callout">{text.finishFirst}</p>}
      <div className="filters">
        <WordLanguage />
        {!anyLevel && (
          <SettingChoice
            setting="level"
            options={['any', ...LEVELS]}
            name={(each) => text.levels[each]}
          />
        )}
      </div>
      <ul className="theme-cards" aria-label={text.themes}>
        {card(null, allThemes, 'dice', mixIn(wordLanguage))}
        {[...new Set([...BUILT_IN.filter(({ id }) => id === pinned), ...own, ...builtIn])].map(
          (each) => card(each.id, <bdi lang={each.language}>{each.name}</bdi>, each.icon, [each]),
        )}
      </ul>
      <a className="button" href="#/themes">
        {text.ownThemes}
      </a>
    </Dialog>
  );
}
