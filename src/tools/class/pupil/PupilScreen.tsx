import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameScreen } from '../../../engine/GameScreen.tsx';
import { GuestScreen } from '../../../engine/GuestScreen.tsx';
import { progressOf } from '../../../rules/game/fixed-list.ts';
import type { Presets } from '../../../rules/words/editing.ts';
import { DEFAULT_SCENE } from '../../../rules/words/scenes.ts';
import { rememberCode } from '../../../ui/frame/last-game.ts';
import { useRoute } from '../../../ui/frame/route.ts';
import { TopBar } from '../../../ui/frame/TopBar.tsx';
import { CODE, PLAYERS } from '../../../ui/icons/icons.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button, IconButton } from '../../../ui/widgets/Button.tsx';
import { Confirm } from '../../../ui/widgets/Confirm.tsx';
import { Figures } from '../../../ui/widgets/Figures.tsx';
import { BadLinkScreen } from '../../sharing/BadLinkScreen.tsx';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { HandIn, SignedCode } from './HandIn.tsx';
import { readAssignment, type Assignment } from '../links.ts';
import { openAssignment } from './pupil.ts';
import { hasBegun } from '../rules/assignment.ts';

function Pupil({ assignment }: { assignment: Assignment }): ReactNode {
  const { classroom: text, listEnd } = useText();
  const [pupil] = useState(() => openAssignment(assignment));
  const [asking, setAsking] = useState(false);
  const [lookingBack, setLookingBack] = useState(false);
  const [playingOn, setPlayingOn] = useState(false);
  const run = useStore(pupil.store, (state) => state.game);
  const ungraded = useMemo((): Presets => ({ play: 'guess', ...assignment.terms }), [assignment]);
  if (!run) return null;
  const { round, previous } = run;
  const { name, scene = DEFAULT_SCENE } = assignment.theme;
  const [number, total] = progressOf(pupil.pack, run);

  if (playingOn && !round)
    return (
      <GuestScreen
        name={name}
        remark={listEnd.notGraded}
        themes={[assignment.theme]}
        presets={ungraded}
        place={`${assignment.theme.id} ${run.id}`}
        withoutMenu
      >
        <Button slim icon={CODE} label={text.myCode} onClick={() => setPlayingOn(false)} />
      </GuestScreen>
    );

  function handOver(): void {
    setAsking(false);
    rememberCode('');
    pupil.nextPupil();
  }

  return (
    <>
      <TopBar title={name} withoutMenu>
        {previous && (previous.round || previous.name) && (
          <Button
            slim
            label={previous.round ? text.lastPupil : text.lastResult}
            onClick={
              previous.round
                ? () => pupil.act({ type: 'previous-pupil' })
                : () => setLookingBack(true)
            }
          />
        )}
        {round && hasBegun(run) && (
          <IconButton
            icon={PLAYERS}
            label={text.nextPupil}
            aria-haspopup="dialog"
            onClick={() => setAsking(true)}
          />
        )}
        {round && (
          <Figures className="counters" figures={[[listEnd.progress, `${number}/${total}`]]} />
        )}
      </TopBar>
      <GameScreen
        key={run.id}
        game={pupil}
        scene={scene}
        nextLabel={number === total ? listEnd.finish : undefined}
        instead={
          !round && (
            <HandIn
              key={run.name}
              {...{ assignment, pupil, run }}
              onNextPupil={() => setAsking(true)}
              onKeepPlaying={() => setPlayingOn(true)}
            />
          )
        }
      />
      {lookingBack && previous && (
        <Dialog title={previous.name} className="wide" onClose={() => setLookingBack(false)}>
          <SignedCode {...{ assignment, pupil }} run={previous} />
        </Dialog>
      )}
      {asking && (
        <Confirm
          title={text.nextPupil}
          description={
            round ? text.reallyAbandon : run.name ? text.reallyNext : text.reallyUnsigned
          }
          no={text.notYet}
          yes={text.nextPupil}
          onNo={() => setAsking(false)}
          onYes={handOver}
        />
      )}
    </>
  );
}

export default function PupilScreen(): ReactNode {
  const route = useRoute();
  const assignment = useMemo(() => readAssignment(route), [route]);
  return typeof assignment === 'string' ? (
    <BadLinkScreen fault={assignment} />
  ) : (
    <Pupil key={route} assignment={assignment} />
  );
}
