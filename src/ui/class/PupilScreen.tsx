import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { readAssignment, writeResult, type Assignment } from '../../formats/class.ts';
import { CLASSROOM } from '../../messages/classroom.ts';
import { MAX_PUPIL_NAME, outcomesOf } from '../../rules/hangman/assignment.ts';
import { openDesk, type Desk } from '../../stores/sitting.ts';
import { BadLink } from '../parts/BadLink.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Field } from '../parts/Field.tsx';
import { usePresets } from '../parts/presets.ts';
import { useRoute } from '../parts/route.ts';
import { SharedLink } from '../parts/SharedLink.tsx';
import { Tally } from '../parts/Tally.tsx';
import { useText } from '../parts/text.ts';
import { TopBar } from '../parts/TopBar.tsx';
import { useFocusHome } from '../round/hooks.ts';
import { TableRound } from '../round/TableRound.tsx';

function HandIn({ assignment, desk }: { assignment: Assignment; desk: Desk }): ReactNode {
  const text = useText(CLASSROOM);
  const sitting = useStore(desk.sitting.store);
  const [asking, setAsking] = useState(false);
  const home = useFocusHome();
  const name = sitting.name.trim();
  const outcomes = outcomesOf(desk.pack, sitting);
  return (
    <main className="page">
      <section ref={home} className="card" tabIndex={-1}>
        <h2 className="verdict">
          {text.done} {text.solved(outcomes.filter(({ won }) => won).length, outcomes.length)}
        </h2>
        <Field
          label={text.yourName}
          value={sitting.name}
          maxLength={MAX_PUPIL_NAME}
          onChange={(typed) => desk.sitting.change((before) => ({ ...before, name: typed }))}
        />
        <p>{name ? text.showCode : text.nameFirst}</p>
        {name && (
          <SharedLink
            route={writeResult(assignment, { id: sitting.id, name, outcomes })}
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
            <button className="button primary" onClick={desk.nextPupil}>
              {text.nextPupil}
            </button>
          </div>
        </Dialog>
      )}
    </main>
  );
}

function Pupil({ assignment }: { assignment: Assignment }): ReactNode {
  const text = useText(CLASSROOM);
  const [desk] = useState(() => openDesk(assignment));
  const { round, outcomes } = useStore(desk.sitting.store);
  const { name } = assignment.theme;
  const [number, total] = [outcomes.length + 1, desk.pack.cards.length];
  usePresets(assignment.terms);
  return (
    <>
      <TopBar title={name} withoutMenu>
        {round && <Tally figures={[[text.progress, `${number}/${total}`]]} />}
      </TopBar>
      {round ? (
        <TableRound
          table={desk.table}
          topic={name}
          next={desk.next}
          nextLabel={number === total ? text.finish : undefined}
        />
      ) : (
        <HandIn assignment={assignment} desk={desk} />
      )}
    </>
  );
}

export default function PupilScreen(): ReactNode {
  const route = useRoute();
  const assignment = useMemo(() => readAssignment(route), [route]);
  return typeof assignment === 'string' ? (
    <BadLink fault={assignment} />
  ) : (
    <Pupil key={route} assignment={assignment} />
  );
}
