import type { ReactNode } from 'react';
import { ConnectionError } from '../../platform/network.ts';
import { useText } from '../locale/text.ts';
import { Button } from '../widgets/Button.tsx';
import { lastGame } from './last-game.ts';
import { useRoute } from './route.ts';

/** Stands in for a screen that cannot be shown, with the cause and a way on. */
export function ErrorScreen({ error }: { error: unknown }): ReactNode {
  const text = useText().play;
  const game = lastGame(useRoute());
  const offline = error instanceof ConnectionError;

  function restart(): void {
    history.replaceState(null, '', `#/${game}`);
    location.reload();
  }

  return (
    <main className="centred" data-error={offline ? 'connection' : 'crash'}>
      <div role="alert">
        <h2>{offline ? text.notLoaded : text.crashed}</h2>
        <p>{offline ? text.notLoadedAdvice : text.crashedAdvice}</p>
      </div>
      <div className="buttons">
        <Button label={text.reload} onClick={() => location.reload()} />
        <Button primary label={text.backToGame} onClick={restart} />
      </div>
    </main>
  );
}
