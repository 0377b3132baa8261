import type { ReactNode } from 'react';
import type { Messages } from '../../languages/messages.ts';
import { useText } from '../locale/text.ts';
import { Button } from '../widgets/Button.tsx';
import { useInterval } from './listening.ts';
import '../widgets/fields.css';

const RETRY_MS = 3000;

interface Props {
  what: keyof Messages['play']['unread'];
  onRetry: () => unknown;
}

/** Says that saved data could not be read, and keeps trying for as long as it is up. */
export function ReadError({ what, onRetry }: Props): ReactNode {
  const text = useText().play;
  useInterval(RETRY_MS, onRetry);

  return (
    <div className="warning read-error">
      <p role="alert">
        {text.unread[what]} {text.unreadAdvice}
      </p>
      <Button label={text.tryAgain} onClick={() => onRetry()} />
    </div>
  );
}
