import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { underway } from '../../rules/round/round.ts';
import { DealError } from '../../ui/frame/ErrorScreen.tsx';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { useChoice } from '../../ui/picker/chosen.ts';
import { ThemeButton } from '../../ui/picker/ThemeButton.tsx';
import { HangManRound } from './HangManRound.tsx';
import { HANG_MAN_THEME, hangManGame } from './store.ts';
import { Title } from './Title.tsx';
import './hang-man.css';

export default function HangManScreen(): ReactNode {
  const { game, turn, failure } = useStore(hangManGame.store);
  const [title, setTitle] = useState(true);
  const choice = useChoice(HANG_MAN_THEME);

  useEffect(() => {
    if (!title) void hangManGame.settle();
  }, [title, choice]);

  return (
    <>
      <TopBar title="HANG-MAN" quiet>
        <ThemeButton
          from={HANG_MAN_THEME}
          game={game}
          underway={game !== null && underway(game.round)}
        />
      </TopBar>
      {title && <Title onEnd={() => setTitle(false)} />}
      {!title &&
        (failure ? <DealError {...failure} /> : game && <HangManRound game={game} turn={turn} />)}
    </>
  );
}
