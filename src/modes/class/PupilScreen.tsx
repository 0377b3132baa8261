import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { DEFAULT_SCENE } from '../../rules/words/scenes.ts';
import { Counters } from '../../ui/frame/Counters.tsx';
import { useRoute } from '../../ui/frame/route.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';

import { WithSettings } from '../../ui/frame/WithSettings.tsx';
import { useText } from '../../ui/locale/text.ts';
import { useFocusHome } from '../../ui/round/hooks.ts';
import { AnyRound } from '../../ui/round/AnyRounds.tsx';
import { BadLinkScreen } from '../../ui/sharing/BadLinkScreen.tsx';
import { SharedLink } from '../../ui/sharing/SharedLink.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { readAssignment, writeResult, type Assignment } from './links.ts';
import { openAssignment, type PupilStore } from './pupil.ts';
import { MAX_PUPIL_NAME, outcomesOf } from './rules/assignment.ts';

function HandIn({ assignment, pupil }: { assignment: Assignment; pupil: PupilStore }): ReactNode {
  const text = useText().classroom;
  const run = useStore(pupil.run.store);
  const [asking, setAsking] = useState(false);
  const home = useFocusHome();
  const name = run.name.trim();
  const outcomes = outcomesOf(pupil.pack, run);
  return (
    <main className="page">
      <section ref={home} className="card" tabIndex={-1}>
        <h2 className="verdict">
          {text.done} {text.solved(outcomes.filter(({ won }) => won).length, outcomes.length)}
        </h2>
        <Field
          label={text.yourName}
          value={run.name}
          maxLength={MAX_PUPIL_NAME}
          onChange={(typed) => pupil.run.change((before) => ({ ...before, name: typed }))}
        />
        <p>{name ? text.showCode : text.nameFirst}</p>
        {name && (
          <SharedLink
            route={writeResult(assignment, { id: run.resultId ?? run.id, name, outcomes })}
            title={name}
          />
        )}
      </section>
      <div className="buttons">
        <button className="button" onClick={() => setAsking(true)}>
          {text.nextPupil}
        </button>
      </div>
      {asking && (
        <Dialog title={text.nextPupil} onClose={() => setAsking(false)}>
          <p>{text.reallyNext}</p>
          <div className="buttons">
            <button className="button" onClick={() => setAsking(false)}>
              {text.notYet}
            </button>
            <button className="button primary" onClick={pupil.nextPupil}>
              {text.nextPupil}
            </button>
          </div>
        </Dialog>
      )}
    </main>
  );
}

function Pupil({ assignment }: { assignment: Assignment }): ReactNode {
  const text = useText().classroom;
  const [pupil] = useState(() => openAssignment(assignment));
  const { round, outcomes, previous } = useStore(pupil.run.store);
  const { turn } = useStore(pupil.round.store);
  const { name, scene = DEFAULT_SCENE } = assignment.theme;
  // The kind of round is the teacher's to say, whatever the tablet is set to.
  const settings = useMemo(() => ({ play: 'guess' as const, ...assignment.terms }), [assignment]);
  const [number, total] = [outcomes.length + 1, pupil.pack.cards.length];
  return (
    <WithSettings settings={settings}>
      <TopBar title={name} withoutMenu>
        {previous && (
          <button className="button slim" onClick={pupil.previousPupil}>
            {text.lastResult}
          </button>
        )}
        {round && <Counters figures={[[text.progress, `${number}/${total}`]]} />}
      </TopBar>
      {round ? (
        <AnyRound
          {...{ round, turn, scene }}
          act={pupil.round.act}
          topic={name}
          next={pupil.next}
          nextLabel={number === total ? text.finish : undefined}
        />
      ) : (
        <HandIn assignment={assignment} pupil={pupil} />
      )}
    </WithSettings>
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
