import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { RETRO } from '../../messages/retro.ts';
import { hasBegun, wordWize } from '../../stores/wordwize.ts';
import { useChoice } from '../parts/chosen.ts';
import { useText } from '../parts/text.ts';
import { ThemeButton } from '../parts/ThemeButton.tsx';
import { TopBar } from '../parts/TopBar.tsx';
import { NoWords } from '../parts/Trouble.tsx';
import { dialogIsOpen } from '../round/keys.ts';
import { Board } from './Board.tsx';
import { EscapeMenu } from './EscapeMenu.tsx';
import { Printout } from './Scores.tsx';
import './wordwize.css';

export default function WordWizeScreen(): ReactNode {
  const text = useText(RETRO).wordWize;
  const { game, turn, failed } = useStore(wordWize.store);
  const [menu, setMenu] = useState(false);
  const choice = useChoice();

  useEffect(() => void wordWize.settle(), [choice]);

  const escape = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Escape' || event.repeat || dialogIsOpen()) return;
    // Otherwise the same press would close the menu again.
    event.preventDefault();
    setMenu(true);
  });

  useEffect(() => {
    addEventListener('keydown', escape);
    return () => removeEventListener('keydown', escape);
  }, []);

  return (
    <>
      <TopBar title="WordWize" quiet>
        <ThemeButton game={game} underway={game !== null && hasBegun(game)} />
        <button
          className="button slim escape"
          aria-label={text.menuButton}
          aria-haspopup="dialog"
          onClick={() => setMenu(true)}
        >
          Esc
        </button>
      </TopBar>
      {failed ? <NoWords /> : game && <Board game={game} turn={turn} />}
      {menu && <EscapeMenu onClose={() => setMenu(false)} />}
      <Printout />
    </>
  );
}
