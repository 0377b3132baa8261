import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { PLAY } from '../../messages/play.ts';
import { classic, useRoundUnderway } from '../../stores/classic.ts';
import { useSettings } from '../../stores/settings.ts';
import { useChoice } from '../parts/chosen.ts';
import { Later } from '../parts/Later.tsx';
import { Tally } from '../parts/Tally.tsx';
import { useText } from '../parts/text.ts';
import { ThemeButton } from '../parts/ThemeButton.tsx';
import { TopBar } from '../parts/TopBar.tsx';
import { Run } from '../round/Run.tsx';

export default function ClassicScreen(): ReactNode {
  const text = useText(PLAY);
  const limit = useSettings((settings) => settings.limit);
  const { game } = useStore(classic.store);
  const underway = useRoundUnderway();
  const choice = useChoice();

  useEffect(() => void classic.settle(), [choice, limit]);

  return (
    <>
      <Later part="bar" spacer={<div className="top-bar" />}>
        <TopBar>
          <ThemeButton game={game} underway={underway} />
          <Tally
            figures={[
              [text.streak, game?.streak ?? 0],
              [text.best, game?.best ?? 0],
            ]}
          />
        </TopBar>
      </Later>
      <Run play={classic} />
    </>
  );
}
