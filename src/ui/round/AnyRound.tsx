import type { ReactNode } from 'react';
import type { AnyAction } from '../../rules/round/plays.ts';
import { useSettings } from '../../stores/settings.ts';
import { LittleRound } from '../little/LittleRound.tsx';
import { WritingRound } from '../writing/WritingRound.tsx';
import { RoundScreen, type RoundProps } from './RoundScreen.tsx';

/** The screen for the kind of round that is being played. */
export function AnyRound(props: RoundProps<AnyAction>): ReactNode {
  const little = useSettings(({ play }) => play === 'little');
  if (props.round.writing) return <WritingRound {...props} />;
  return little ? <LittleRound {...props} /> : <RoundScreen {...props} />;
}
