import type { ReactNode } from 'react';
import { speak, type Saying } from '../../platform/audio/speech.ts';
import { Icon } from '../icons/Icon.tsx';
import { SPEAK } from '../icons/icons.ts';
import { useVoice } from './hooks.ts';
import './voice.css';

interface Props {
  label: string;
  sayings: Saying[];
  /** By default a small one, which stands in a line of text. */
  className?: string;
  onUnheard?: () => void;
}

/** Is there only if the device has a voice. It speaks even when sounds are off, since it is asked to. */
export function SpeakButton({ label, sayings, className = 'speak', onUnheard }: Props): ReactNode {
  return (
    useVoice(sayings) && (
      <button
        className={className}
        aria-label={label}
        title={label}
        onClick={() => void speak(...sayings).then((heard) => heard || onUnheard?.())}
      >
        <Icon path={SPEAK} />
      </button>
    )
  );
}
