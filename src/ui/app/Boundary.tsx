import { Component, type ReactNode } from 'react';
import { PLAY } from '../../messages/play.ts';
import { useText } from '../parts/text.ts';
import { Trouble } from '../parts/Trouble.tsx';

function Crashed(): ReactNode {
  const text = useText(PLAY);
  return (
    <>
      <header className="top-bar">
        <h1>Hangman</h1>
      </header>
      <Trouble title={text.crashed} advice={text.crashedAdvice} />
    </>
  );
}

/** Catches a screen that throws or fails to load. React offers this only to classes. */
export class Boundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  render(): ReactNode {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
