import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { DealError } from '../../../engine/GameScreen.tsx';
import { useChoice } from '../../../stores/settings.ts';
import { TopBar } from '../../../ui/frame/TopBar.tsx';
import { useListener } from '../../../ui/frame/listening.ts';
import { useText } from '../../../ui/locale/text.ts';
import { ThemeButton } from '../../../ui/picker/ThemeButton.tsx';
import { dialogIsOpen } from '../../../engine/round/typing.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Board } from './Board.tsx';
import { EscapeMenu } from './EscapeMenu.tsx';
import { Printout } from './Scores.tsx';
import { hasBegun, wordWizeGame } from './store.ts';
import './wordwize.css';

export default function WordWizeScreen(): ReactNode {
  const text = useText().wordWize;
  const { game, turn, failure } = useStore(wordWizeGame.store);
  const [menu, setMenu] = useState(false);
  const choice = useChoice('wordWize');

  useEffect(() => void wordWizeGame.settle(), [choice]);

  useListener(['keydown'], (event) => {
    if (event.key !== 'Escape' || event.repeat || dialogIsOpen()) return;
    // Otherwise the same press would close the menu again.
    event.preventDefault();
    setMenu(true);
  });

  return (
    <>
      <TopBar title="WordWize" quiet>
        <ThemeButton chooser="wordWize" game={game} underway={game !== null && hasBegun(game)} />
        <Button
          slim
          className="escape"
          aria-label={text.menuButton}
          aria-haspopup="dialog"
          onClick={() => setMenu(true)}
        >
          Esc
        </Button>
      </TopBar>
      {failure ? <DealError {...failure} /> : game && <Board game={game} turn={turn} />}
      {menu && <EscapeMenu onClose={() => setMenu(false)} />}
      <Printout />
    </>
  );
}
