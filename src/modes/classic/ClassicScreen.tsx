import { useLayoutEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ListStore } from '../../engine/list-game.ts';
import { ListScreen } from '../../engine/ListScreen.tsx';
import { isUnderway } from '../../rules/game/mode.ts';
import type { Play } from '../../rules/round/round.ts';
import { useApp } from '../../stores/app.ts';
import { choiceOf, presetsOf } from '../../stores/library/library.ts';
import { useOwnThemes } from '../../stores/library/own-themes.ts';
import { useScene } from '../../stores/library/scenes.ts';
import { useChoice, useSettings } from '../../stores/settings.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { IMAGE } from '../../ui/icons/icons.ts';
import { ThemeButton } from '../../ui/picker/ThemeButton.tsx';
import { RunCounters, RunScreen } from './RunScreen.tsx';
import { classicChooser, classicGames, termsFor } from './store.ts';

function Classic({ play }: { play: Play }): ReactNode {
  const classic: Pick<ListStore, 'store' | 'latest' | 'act' | 'settle'> = classicGames[play];
  const game = useStore(classic.store, (state) => state.game);
  const chooser = classicChooser();
  const choice = useChoice(chooser);
  const limit = useSettings((settings) => settings.limit);
  const presets = useOwnThemes(() => presetsOf(choice.theme));
  const scene = useScene(game?.source.theme);
  const little = play === 'little';
  const atStake = useApp((app) => app.runWaiting) && play === 'guess';

  useLayoutEffect(() => {
    // A word from an earlier choice keeps the terms that it was dealt with.
    if (classic.latest()?.source.choice === choiceOf(choice).name)
      classic.act({ type: 'terms', terms: termsFor(play) });
    void classic.settle();
    // oxlint-disable-next-line react/exhaustive-deps -- the terms are made from the limit and the presets
  }, [classic, play, choice, limit, presets]);

  return (
    <>
      <TopBar>
        <ThemeButton
          chooser={chooser}
          game={little ? null : game}
          underway={isUnderway(game) && !atStake}
          kept={atStake}
          icon={little ? IMAGE : undefined}
        />
        {play === 'guess' && <RunCounters />}
      </TopBar>
      {play === 'guess' ? (
        <RunScreen scene={scene} />
      ) : (
        <ListScreen game={classicGames[play]} scene={scene} />
      )}
    </>
  );
}

export default function ClassicScreen(): ReactNode {
  const own = useSettings((settings) => settings.play);
  const { theme } = useChoice('classic');
  const asked = useOwnThemes(() => presetsOf(theme).play);
  // Whoever has switched to little ones means it for their own themes too.
  const play = own === 'little' ? own : (asked ?? own);
  return <Classic key={`${own} ${play}`} play={play} />;
}
