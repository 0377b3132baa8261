import { useEffect, useState, type ReactNode } from 'react';
import type { Choice } from '../../formats/saves/settings.ts';
import type { Progress } from '../../rules/words/deck.ts';
import { countOf, difficultiesFor, type DifficultyCounts } from '../../rules/words/difficulty.ts';
import type { Scene } from '../../rules/words/scenes.ts';
import type { Listing } from '../../stores/library/listing.ts';
import { ownThemeById } from '../../stores/library/own-themes.ts';
import { packFor } from '../../stores/library/packs.ts';
import { themeIcon } from '../icons/theme-icons.ts';
import { useText } from '../locale/text.ts';
import { Vignette } from '../widgets/Vignette.tsx';

interface Props {
  name: ReactNode;
  icon: string;
  scene?: Scene;
  themes: Listing[];
  level: Choice['level'];
  progress: Map<string, Progress> | undefined;
  chosen: boolean;
  onPick: () => void;
}

/** Words of the player's own may have been deleted since they were solved. */
function solvedIn(id: string, progress: Props['progress']): number {
  const solved = new Set(progress?.get(id)?.solved);
  const own = ownThemeById(id);
  return own ? packFor(own).cards.filter((card) => solved.has(card.id)).length : solved.size;
}

export function ThemeCard({
  name,
  icon,
  scene,
  themes,
  level,
  progress,
  chosen,
  onPick,
}: Props): ReactNode {
  const text = useText().menus;
  const [counts, setCounts] = useState<DifficultyCounts[]>();
  useEffect(() => {
    if (level !== 'any')
      Promise.all(themes.map((theme) => theme.countDifficulties())).then(setCounts, () => {});
  }, [themes, level]);

  const total = themes.reduce((sum, { size }) => sum + size, 0);
  const solved = Math.min(
    total,
    themes.reduce((sum, { id }) => sum + solvedIn(id, progress), 0),
  );

  /** With a difficulty, how many words that leaves. */
  function count(): string {
    if (level === 'any' || !counts)
      return solved > 0 ? text.solved(solved, total) : text.words(total);
    const dealt = difficultiesFor(counts, level);
    const added = dealt
      .slice(1)
      .flatMap((each) => (countOf(counts, [each]) ? text.levels[each] : []));
    return (
      text.words(countOf(counts, dealt)) +
      (added.length > 0 ? `, ${text.widened(added.join(', '))}` : '')
    );
  }

  return (
    <li>
      <button
        className="theme-card"
        aria-pressed={chosen}
        style={{ '--share': `${(100 * solved) / total}%` }}
        onClick={onPick}
      >
        <Vignette scene={scene} icon={themeIcon(icon)} />
        <strong>{name}</strong> <span className="note">{count()}</span>
      </button>
    </li>
  );
}
