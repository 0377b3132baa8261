import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ListScreen } from '../../engine/ListScreen.tsx';
import { progressOf } from '../../rules/game/fixed-list.ts';
import { DEFAULT_SCENE } from '../../rules/words/scenes.ts';
import type { Pack } from '../../rules/words/theme.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { useText } from '../../ui/locale/text.ts';
import { Figures } from '../../ui/widgets/Figures.tsx';
import type { FileGame } from './store.ts';

export function FileScreen({ game, pack }: { game: FileGame; pack: Pack }): ReactNode {
  const { listEnd } = useText();
  const run = useStore(game.store, (state) => state.game);
  const unsent = game.useUnsent();
  const { name, scene = DEFAULT_SCENE } = pack.theme;
  const [number, total] = run ? progressOf(pack, run) : [];
  return (
    <>
      <TopBar title={name} withoutMenu>
        {run?.round && (
          <Figures className="counters" figures={[[listEnd.progress, `${number}/${total}`]]} />
        )}
      </TopBar>
      {game.isPractice() && <p className="callout strip">{listEnd.notGraded}</p>}
      {unsent && (
        <p className="warning strip" role="alert">
          {listEnd.gradeUnsent}
        </p>
      )}
      <ListScreen
        {...{ game, scene }}

        nextLabel={number === total ? listEnd.finish : undefined}
      />
    </>
  );
}
