import { useEffect, useState, type ReactNode } from 'react';
import { MENUS } from '../../messages/menus.ts';
import { PLAY } from '../../messages/play.ts';
import type { Progress } from '../../rules/deck.ts';
import { countOf, LEVELS, levelsFor } from '../../rules/levels.ts';
import { useRoundUnderway } from '../../stores/classic.ts';
import { chosenTheme, mixIn, themesIn, type Listing } from '../../stores/library.ts';
import { readProgress } from '../../stores/records.ts';
import { changeSettings, useSettings } from '../../stores/settings.ts';
import { Choice } from '../parts/Choice.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import { useText } from '../parts/text.ts';
import { themeIcon } from '../parts/theme-icons.ts';
import { WordLanguage } from '../parts/WordLanguage.tsx';
import './picker.css';

interface CardProps {
  name: ReactNode;
  icon: string;
  themes: Listing[];
  progress: Map<string, Progress>;
  chosen: boolean;
  onPick: () => void;
}

function ThemeCard({ name, icon, themes, progress, chosen, onPick }: CardProps): ReactNode {
  const text = useText(MENUS);
  const level = useSettings((settings) => settings.level);
  const counts = themes.map((theme) => theme.counts);
  const levels = levelsFor(counts, level);
  const added = level === 'any' ? [] : levels.slice(1).filter((each) => countOf(counts, [each]));
  const total = countOf(counts, LEVELS);
  const won = themes.flatMap(({ id }) => progress.get(id)?.solved ?? []);
  const solved = Math.min(won.length, total);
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

export default function Picker({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText(MENUS);
  const { chooseTheme, allThemes } = useText(PLAY);
  const settings = useSettings();
  const underway = useRoundUnderway();
  const [progress, setProgress] = useState(new Map<string, Progress>());
  const { wordLanguage } = settings;
  const chosen = chosenTheme(settings);
  const themes = themesIn(wordLanguage).sort((a, b) => a.name.localeCompare(b.name, wordLanguage));

  useEffect(() => void readProgress().then(setProgress), []);

  function choose(theme: string | null): void {
    changeSettings({ theme, wordLanguage });
    onClose();
  }

  return (
    <Dialog title={chooseTheme} className="picker" onClose={onClose}>
      {underway && <p className="callout">{text.finishFirst}</p>}
      <div className="filters">
        <WordLanguage />
        <Choice
          label={text.level}
          options={['any', ...LEVELS] as const}
          value={settings.level}
          name={(level) => text.levels[level]}
          onChange={(level) => changeSettings({ level })}
        />
      </div>
      <ul className="theme-cards" aria-label={text.themes}>
        <ThemeCard
          name={allThemes}
          icon="dice"
          themes={mixIn(wordLanguage)}
          progress={progress}
          chosen={!chosen}
          onPick={() => choose(null)}
        />
        {themes.map((listing) => (
          <ThemeCard
            key={listing.id}
            name={<bdi lang={listing.language}>{listing.name}</bdi>}
            icon={listing.icon}
            themes={[listing]}
            progress={progress}
            chosen={listing === chosen}
            onPick={() => choose(listing.id)}
          />
        ))}
      </ul>
    </Dialog>
  );
}
