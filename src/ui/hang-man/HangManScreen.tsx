import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { underway } from '../../rules/hangman/round.ts';
import { spectrum } from '../../skins/spectrum/index.tsx';
import { hangMan } from '../../stores/hang-man.ts';
import { ORIGINAL_POOL } from '../../stores/settings.ts';
import { useChoice } from '../parts/chosen.ts';
import { usePresets } from '../parts/presets.ts';
import { loadedSkins } from '../parts/skin.ts';
import { ThemeButton } from '../parts/ThemeButton.tsx';
import { TopBar } from '../parts/TopBar.tsx';
import { NoWords } from '../parts/Trouble.tsx';
import { Round } from './Round.tsx';
import { Title } from './Title.tsx';
import './hang-man.css';

loadedSkins.set('spectrum', spectrum);
const DRESS = { skin: 'spectrum' } as const;

export default function HangManScreen(): ReactNode {
  const { game, turn, failed } = useStore(hangMan.store);
  const [title, setTitle] = useState(true);
  const choice = useChoice('hangManTheme');
  usePresets(DRESS);

  useEffect(() => {
    if (!title) void hangMan.settle();
  }, [title, choice]);

  return (
    <>
      <TopBar title="HANG-MAN" quiet>
        <ThemeButton
          setting="hangManTheme"
          pinned={ORIGINAL_POOL}
          game={game}
          underway={game !== null && underway(game.round)}
        />
      </TopBar>
      {title && <Title onEnd={() => setTitle(false)} />}
      {!title && (failed ? <NoWords /> : game && <Round game={game} turn={turn} />)}
    </>
  );
}
