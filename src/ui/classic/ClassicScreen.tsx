import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { PLAY } from '../../messages/play.ts';
import { classic, useRoundUnderway } from '../../stores/classic.ts';
import { choiceOf } from '../../stores/library.ts';
import { changeSettings, useSettings } from '../../stores/settings.ts';
import { Tally } from '../parts/Tally.tsx';
import { useText } from '../parts/text.ts';
import { ThemeButton } from '../parts/ThemeButton.tsx';
import { TopBar } from '../parts/TopBar.tsx';
import { Run } from '../round/Run.tsx';

export default function ClassicScreen(): ReactNode {
  const text = useText(PLAY);
  const settings = useSettings();
  const { game } = useStore(classic.store);
  const underway = useRoundUnderway();
  const choice = choiceOf(settings).name;

  useEffect(() => void classic.settle(), [choice, settings.limit]);

  return (
    <>
      <TopBar>
        <ThemeButton
          theme={settings.theme}
          underway={underway}
          waiting={Boolean(game?.round.tried.length) && game?.source.choice !== choice}
          onPick={(theme) => changeSettings({ theme })}
        />
        <Tally
          figures={[
            [text.streak, game?.streak ?? 0],
            [text.best, game?.best ?? 0],
          ]}
        />
      </TopBar>
      <Run play={classic} />
    </>
  );
}
