import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { spectrum } from '../../skins/spectrum/index.tsx';
import { hangMan, hangManChoice } from '../../stores/hang-man.ts';
import { changeSettings, ORIGINAL_POOL, useSettings } from '../../stores/settings.ts';
import { usePresets } from '../parts/presets.ts';
import { loadedSkins } from '../parts/skin.ts';
import { ThemeButton } from '../parts/ThemeButton.tsx';
import { TopBar } from '../parts/TopBar.tsx';
import { NoWords } from '../parts/Trouble.tsx';
import { underway } from '../../rules/hangman/round.ts';
import { Round } from './Round.tsx';
import { Title } from './Title.tsx';
import './hang-man.css';

loadedSkins.set('spectrum', spectrum);
const DRESS = { skin: 'spectrum' } as const;

export default function HangManScreen(): ReactNode {
  const settings = useSettings();
  const { game, turn, failed } = useStore(hangMan.store);
  const [title, setTitle] = useState(true);
  const choice = hangManChoice(settings).name;
  const begun = game !== null && underway(game.round);
  usePresets(DRESS);

  useEffect(() => {
    if (!title) void hangMan.settle();
  }, [title, choice]);

  return (
    <>
      <TopBar title="HANG-MAN" quiet>
        <ThemeButton
          theme={settings.hangManTheme}
          pinned={ORIGINAL_POOL}
          underway={begun}
          waiting={begun && game.source.choice !== choice}
          onPick={(hangManTheme) => changeSettings({ hangManTheme })}
        />
      </TopBar>
      {title && <Title onEnd={() => setTitle(false)} />}
      {!title && (failed ? <NoWords /> : game && <Round game={game} turn={turn} />)}
    </>
  );
}
