import type { ReactNode } from 'react';
import { useStore } from 'zustand';

import type { Theme } from '../../rules/words/theme.ts';
import type { AnyStreakStore } from '../../stores/play/any-streak.ts';
import { useSettings } from '../../stores/settings.ts';
import { Counters } from '../frame/Counters.tsx';

import { usePlayText } from '../locale/text.ts';
import { AnyRound } from './AnyRound.tsx';
import { StreakRounds } from './StreakRounds.tsx';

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
