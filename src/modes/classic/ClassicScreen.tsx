import { lazy, useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { downloaded } from '../../platform/network.ts';
import { underway } from '../../rules/round/round.ts';
import { useSettings } from '../../stores/settings.ts';
import { Counters } from '../../ui/frame/Counters.tsx';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { WithPresets } from '../../ui/frame/WithPresets.tsx';
import { usePlayText } from '../../ui/locale/text.ts';
import { useChoice } from '../../ui/picker/chosen.ts';
import { ThemeButton } from '../../ui/picker/ThemeButton.tsx';
import { RoundScreen } from '../../ui/round/RoundScreen.tsx';
import { StreakRounds } from '../../ui/round/StreakRounds.tsx';
import { classicGame } from './store.ts';

const OtherPlay = lazy(() => downloaded(import('./OtherPlay.tsx')));

function Classic(): ReactNode {
  const text = usePlayText();
  const limit = useSettings((settings) => settings.limit);
  const game = useStore(classicGame.store, (state) => state.game);
  const choice = useChoice();

  useEffect(() => void classicGame.settle(), [choice, limit]);

  return (
    <>
      <TopBar>
        <ThemeButton game={game} underway={game !== null && underway(game.round)} />
        <Counters
          figures={[
            [text.streak, game?.streak ?? 0],
            [text.best, game?.best ?? 0],
          ]}
        />
      </TopBar>
      <StreakRounds dealt={classicGame} Round={RoundScreen} />
    </>
  );
}

function AsSet(): ReactNode {
  const play = useSettings((settings) => settings.play);
  return play === 'guess' ? <Classic /> : <OtherPlay key={play} play={play} />;
}

export default function ClassicScreen(): ReactNode {
  const theme = useSettings((settings) => settings.theme);
  return (
    <WithPresets theme={theme}>
      <AsSet />
    </WithPresets>
  );
}
