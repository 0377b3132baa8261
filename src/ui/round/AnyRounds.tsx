import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { AnyAction } from '../../rules/round/plays.ts';
import type { Theme } from '../../rules/words/theme.ts';
import type { AnyStreakStore } from '../../stores/play/any-streak.ts';
import { useSettings } from '../../stores/settings.ts';
import { Counters } from '../frame/Counters.tsx';
import { LittleRound } from '../little/LittleRound.tsx';
import { usePlayText } from '../locale/text.ts';
import { WritingRound } from '../writing/WritingRound.tsx';
import { RoundScreen, type RoundProps } from './RoundScreen.tsx';
import { StreakRounds } from './StreakRounds.tsx';

/** The screen for the kind of round that is being played. */
export function AnyRound(props: RoundProps<AnyAction>): ReactNode {
  const little = useSettings(({ play }) => play === 'little');
  if (props.round.writing) return <WritingRound {...props} />;
  return little ? <LittleRound {...props} /> : <RoundScreen {...props} />;
}

export function AnyRounds(props: { dealt: AnyStreakStore; themes?: Theme[] }): ReactNode {
  return <StreakRounds {...props} Round={AnyRound} />;
}

/** Little ones have nothing to lose. */
export function StreakCounter({ dealt }: { dealt: AnyStreakStore }): ReactNode {
  const text = usePlayText();
  const little = useSettings(({ play }) => play === 'little');
  const streak = useStore(dealt.store, ({ game }) => game?.streak ?? 0);
  return !little && <Counters figures={[[text.streak, streak]]} />;
}
