import type { ReactNode } from 'react';
import { PLAY } from '../../messages/play.ts';
import { useText } from './text.ts';

function restart(): void {
  history.replaceState(null, '', '#/');
  location.reload();
}

/** Stands in for a screen that cannot be shown, with a way on. */
export function Trouble({ title, advice }: { title: string; advice: string }): ReactNode {
  const text = useText(PLAY);
  return (
    <main className="trouble">
      <div role="alert">
        <h2>{title}</h2>
        <p>{advice}</p>
      </div>
      <div className="buttons">
        <button className="button" onClick={() => location.reload()}>
          {text.reload}
        </button>
        <button className="button primary" onClick={restart}>
          {text.backToGame}
        </button>
      </div>
    </main>
  );
}

export function NoWords(): ReactNode {
  const text = useText(PLAY);
  return <Trouble title={text.noWords} advice={text.noWordsAdvice} />;
}
