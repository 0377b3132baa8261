import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../ui/locale/text.ts';
import { useFocusHome } from '../../ui/round/hooks.ts';
import { SharedLink } from '../../ui/sharing/SharedLink.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import type { Assignment } from './links.ts';
import { NameButtons } from './NameButtons.tsx';
import type { PupilStore } from './pupil.ts';
import { resultCodes, writeResult } from './result-links.ts';
import { MAX_PUPIL_NAME, outcomesOf } from './rules/assignment.ts';
import type { Pupil } from './rules/marks.ts';
import '../../ui/widgets/chips.css';

const EACH_CODE_MS = 1200;

function Code({ assignment, result }: { assignment: Assignment; result: Pupil }): ReactNode {
  const codes = useMemo(() => resultCodes(assignment, result), [assignment, result]);
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer =
      codes.length > 1 ? setInterval(setTurn, EACH_CODE_MS, (last: number) => last + 1) : undefined;
    return () => clearInterval(timer);
  }, [codes]);
  return (
    <SharedLink
      route={writeResult(assignment, result)}
      code={codes[turn % codes.length]}
      title={result.name}
      forPupil
    />
  );
}

interface Props {
  assignment: Assignment;
  pupil: PupilStore;
  onNextPupil: () => void;
}

/** How it went, whose work it is, and the code for the teacher. */
export function HandIn({ assignment, pupil, onNextPupil }: Props): ReactNode {
  const { classroom: text, classes, listEnd } = useText();
  const run = useStore(pupil.run.store);
  const home = useFocusHome();
  const { names = [], theme } = assignment;
  const result = useMemo(
    () => ({
      id: run.resultId ?? run.id,
      name: run.name.trim(),
      outcomes: outcomesOf(pupil.pack, run),
    }),
    [pupil, run],
  );
  const { name, outcomes } = result;
  const missed = pupil.pack.cards.filter((_, index) => !outcomes[index]?.won);
  const setName = (typed: string) => pupil.run.change((before) => ({ ...before, name: typed }));
  const tapped = names.includes(run.name);
  const [typing, setTyping] = useState(false);
  const chosen = tapped && !typing;
  const nextPupil = (
    <button className={chosen ? 'button slim' : 'button'} onClick={onNextPupil}>
      {text.nextPupil}
    </button>
  );

  return (
    <main className="page">
      <section ref={home} className="card" tabIndex={-1}>
        <h2 className="verdict">
          {text.done} {text.solved(outcomes.length - missed.length, outcomes.length)}
        </h2>
        {names.length > 0 && !name && (
          <NameButtons label={classes.tapName} names={names} onChoose={setName} />
        )}
        {chosen ? (
          <div className="buttons whose">
            <h3 dir="auto">{name}</h3>
            <button className="button slim" onClick={() => setName('')}>
              {classes.notMe}
            </button>
            {/* Right here, or the next child would take this one's result by "That's not me". */}
            {nextPupil}
          </div>
        ) : (
          <Field
            label={text.yourName}
            value={run.name}
            maxLength={MAX_PUPIL_NAME}
            onChange={setName}
            onFocus={() => setTyping(true)}
            onBlur={() => setTyping(false)}
          />
        )}
        <p>{name ? text.showCode : text.nameFirst}</p>
        {name && <Code assignment={assignment} result={result} />}
      </section>
      {missed.length > 0 && (
        <section className="card">
          <h2>{listEnd.missed}</h2>
          <ul className="chips" lang={theme.language}>
            {missed.map(({ id, word }) => (
              <li key={id} dir="auto">
                {word}
              </li>
            ))}
          </ul>
        </section>
      )}
      {!chosen && <div className="buttons">{nextPupil}</div>}
    </main>
  );
}
