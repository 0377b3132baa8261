import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { GUEST_SAVE } from '../../formats/saves/guest.ts';
import { underway, type Play } from '../../rules/round/round.ts';
import { choiceOf } from '../../stores/library/library.ts';
import { littleChoice } from '../../stores/library/little.ts';
import { createAnyStreak, nameAs, type AnyStreakStore } from '../../stores/play/any-streak.ts';
import { useSettings } from '../../stores/settings.ts';
import { localSave } from '../../stores/storage/local.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { IMAGE } from '../../ui/icons/more-icons.ts';
import { useChoice } from '../../ui/picker/chosen.ts';
import { ThemeButton } from '../../ui/picker/ThemeButton.tsx';
import { AnyRounds, StreakCounter } from '../../ui/round/AnyRounds.tsx';
import { listOf } from './store.ts';

function gameAs(play: Play): AnyStreakStore {
  return createAnyStreak(play, {
    save: localSave(GUEST_SAVE, play),
    choice() {
      const settings = useSettings.getState();
      return play === 'little'
        ? littleChoice(settings.theme, settings.wordLanguage)
        : choiceOf(settings);
    },
    listOf(choice) {
      const list = listOf(choice);
      return list && nameAs(play, list);
    },
  });
}

const GAMES = { write: gameAs('write'), little: gameAs('little') };

/** Classic for little ones, or on a theme that asks for writing. The usual round and its streak wait. */
export default function OtherPlay({ play }: { play: keyof typeof GAMES }): ReactNode {
  const dealt = GAMES[play];
  const game = useStore(dealt.store, (state) => state.game);
  const choice = useChoice();
  const begun = game !== null && underway(game.round);

  useEffect(() => void dealt.settle(), [dealt, choice]);

  return (
    <>
      <TopBar>
        <ThemeButton
          game={begun && play === 'write' ? game : null}
          underway={begun}
          anyLevel={play === 'little'}
          icon={play === 'little' ? IMAGE : undefined}
        />
        <StreakCounter dealt={dealt} />
      </TopBar>
      <AnyRounds dealt={dealt} />
    </>
  );
}
