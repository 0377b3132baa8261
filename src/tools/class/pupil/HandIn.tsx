import { type ReactNode, useMemo, useState } from 'react';
import { Stage } from '../../../engine/round/Stage.tsx';
import { linkTo } from '../../../formats/link.ts';
import type { Pack } from '../../../rules/words/theme.ts';
import { currentRoute } from '../../../ui/frame/address.ts';
import { rememberCode } from '../../../ui/frame/last-game.ts';
import { useInterval } from '../../../ui/frame/listening.ts';
import { useText } from '../../../ui/locale/text.ts';
import { useFocusHome } from '../../../engine/round/hooks.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Chips } from '../../../ui/widgets/Chips.tsx';
import { Keep } from '../../sharing/Keep.tsx';
import { useGameAddress } from '../../sharing/address.tsx';
import { CopyField } from '../../sharing/CopyField.tsx';
import { QrCode } from '../../sharing/QrCode.tsx';
import type { Assignment } from '../links.ts';
import type { PupilStore } from './pupil.ts';
import { resultCodes, writeResult } from '../result-links.ts';
import { outcomesOf, type PupilRun } from '../rules/assignment.ts';
import { Signing } from './Signing.tsx';
import '../../../ui/widgets/chips.css';
import './hand-in.css';

const EACH_CODE_MS = 1200;

function Code({
  assignment,
  pack,
  run,
}: {
  assignment: Assignment;
  pack: Pack;
  run: PupilRun;
}): ReactNode {
  const { classroom: text, sharing } = useText();
  const address = useGameAddress();
  const result = useMemo(
    () => ({
      id: run.resultId ?? run.id,
      name: run.name,
      child: run.child,
      outcomes: outcomesOf(pack, run),
    }),
    [pack, run],
  );
  const codes = useMemo(() => resultCodes(assignment, result), [assignment, result]);
  const [turn, setTurn] = useState(0);
  useInterval(EACH_CODE_MS, () => setTurn((turn + 1) % codes.length), codes);
  return (
    <div className="pupil-code">
      <QrCode link={linkTo(address, codes[turn] ?? '')} label={sharing.code} />
      <details>
        <summary>{text.sendInstead}</summary>
        <CopyField
          label={sharing.link}
          action={sharing.copy}
          value={linkTo(address, writeResult(assignment, result))}
        />
      </details>
    </div>
  );
}

interface Props {
  assignment: Assignment;
  pupil: PupilStore;
  run: PupilRun;
}

/** The code for the teacher. It shows nothing of how the work went. */
export function SignedCode({ assignment, pupil, run }: Props): ReactNode {
  const text = useText().classroom;
  return (
    <>
      <p>{text.showCode}</p>
      <Code assignment={assignment} pack={pupil.pack} run={run} />
    </>
  );
}

interface HandInProps extends Props {
  onNextPupil: () => void;
  onKeepPlaying: () => void;
}

/** A pupil's last screen. */
export function HandIn({ onNextPupil, onKeepPlaying, ...props }: HandInProps): ReactNode {
  const { classroom: text, listEnd, play } = useText();
  const home = useFocusHome();
  const {
    assignment: { theme, children = [] },
    pupil: { pack, sign },
    run,
  } = props;
  const outcomes = outcomesOf(pack, run);
  const missed = pack.cards.filter((_, index) => !outcomes[index]?.won);
  return (
    <main className="hand-in">
      <Stage scene={theme.scene} />
      <section ref={home} className="hand-in-score" tabIndex={-1}>
        <h2>{run.name ? text.doneBy(run.name) : text.done}</h2>
        <p>{text.solved(outcomes.length - missed.length, outcomes.length)}</p>
      </section>
      <section className="card">
        {run.name ? <SignedCode {...props} /> : <Signing choices={children} onSign={sign} />}
        <div className="buttons">
          {run.name && <Button primary label={play.keepPlaying} onClick={onKeepPlaying} />}
          {run.name && (
            <Keep theme={theme} practiceOnly onLeave={() => rememberCode(currentRoute())} />
          )}
          <Button label={text.nextPupil} onClick={onNextPupil} />
        </div>
        {missed.length > 0 && (
          <Chips
            words={missed.map(({ word }) => word)}
            aria-label={listEnd.missed}
            lang={theme.language}
            data-label={listEnd.missed}
          />
        )}
      </section>
    </main>
  );
}
