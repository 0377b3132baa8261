import type { ReactNode } from 'react';
import { linkTo } from '../../formats/link.ts';
import { isoOf, type Day } from '../../rules/days.ts';
import { gameAddress } from '../../ui/frame/address.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { useText } from '../../ui/locale/text.ts';
import { ShareText } from '../../ui/widgets/ShareText.tsx';
import { type DailyGame, isSolved, missesByWord, roundIn, totalMisses } from './rules/attempt.ts';
import type { Winner } from './rules/duel.ts';
import { WORDS } from './rules/puzzle.ts';
import '../../ui/widgets/fields.css';

export function ShareResult({
  game,
  day,
  winner,
}: {
  game: DailyGame;
  day: Day;
  winner: Winner | undefined;
}): ReactNode {
  const text = useText().daily;
  const { language } = roundIn(game).puzzle;
  const { named, status } = game.attempt;
  const misses = missesByWord(game);
  const rows = game.puzzle.words.slice(0, Math.max(WORDS, misses.length)).map((_, at) => {
    const hasLink = named?.at === at || (at === WORDS && isSolved(game, at));
    return (
      (isSolved(game, at) ? '🟩' : '⬛') +
      '❌'.repeat(misses[at] ?? 0) +
      (hasLink ? ` 🔗${named?.refund ? ` −${named.refund}❌` : ''}` : '')
    );
  });
  const lines = [
    `Hangman ${isoOf(day)} (${language.toUpperCase()})`,
    rows,
    text.result(status === 'won', totalMisses(game)),
    named ? text.namedAt(named.at + 1) : [],
    winner ? text.winner[winner] : [],
    linkTo(gameAddress(), routeTo('dailyIn', isoOf(day), language)),
  ];
  return <ShareText message={lines.flat().join('\n')} />;
}
