import { type ReactNode, useState } from 'react';
import { MAX_DRAWING } from '../../rules/drawing/format.ts';
import {
  distance,
  type Dot,
  type Drawing,
  isInside,
  middleOfHead,
  readDrawing,
  STEPS,
  writeDrawing,
} from '../../rules/drawing/strokes.ts';
import { hashOf } from '../../rules/hash.ts';
import { useDraft } from '../../stores/drafts.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { BACK, ERASER, UNDO } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { FieldError } from '../../ui/widgets/FieldError.tsx';
import { RadioGroup } from '../../ui/widgets/RadioGroup.tsx';
import { Easel, touches } from './Easel.tsx';
import { Paints } from './Paints.tsx';

const EMPTY: Drawing = { face: { x: 32, y: 19, size: 1 }, strokes: [] };
const ERASING = -1;

interface Props {
  /** The drawing to change, or empty for a new one. */
  start: string;
  onSave: (drawing: string) => void;
  onClose: () => void;
}

/** Six steps, one for each miss, and then the face. What is drawn outlasts closing it, and its tab. */
export function DrawDialog({ start, onSave, onClose }: Props): ReactNode {
  const { drawing: text, notices, importing } = useText();

  const [draft, setDraft] = useDraft(`drawing:${hashOf(start)}`);
  const history = [start || writeDrawing(EMPTY), ...draft.split(' ').filter(Boolean)].map(
    readDrawing,
  );
  const drawing = history.at(-1) ?? EMPTY;
  const [step, setStep] = useState(
    start ? 0 : Math.max(0, ...drawing.strokes.map((stroke) => stroke.step)),
  );
  const [colour, setColour] = useState(2);
  const [fault, setFault] = useState('');
  const [undone, setUndone] = useState<Drawing[]>([]);
  const placing = step === STEPS;
  const { face, strokes } = drawing;

  const setHistory = (next: Drawing[]) => setDraft(next.slice(1).map(writeDrawing).join(' '));

  /** Without `undoable` it goes with the change before it. */
  function change(next: Drawing, undoable = true): void {
    const fits = writeDrawing(next).length <= MAX_DRAWING;
    setFault(fits ? '' : text.full);
    setUndone([]);
    if (fits) setHistory([...(undoable ? history : history.slice(0, -1)), next]);
  }

  function point(dot: Dot, isFirst: boolean): void {
    const touched = strokes.filter((stroke) => touches(stroke, dot));
    // Inside shapes it takes the uppermost, and only as it comes down.
    const filled =
      isFirst && touched.length === 0 && strokes.findLast((stroke) => isInside(stroke, dot));
    const left = strokes.filter((stroke) => stroke !== filled && !touched.includes(stroke));
    if (placing) change({ strokes, face: { ...face, ...dot } }, isFirst);
    else if (left.length < strokes.length) change({ face, strokes: left });
  }

  function goOn(): void {
    const empty = Array.from({ length: Math.min(step + 1, STEPS) }).findIndex(
      (_, each) => !strokes.some((stroke) => stroke.step === each),
    );
    setFault(empty < 0 ? '' : text.drawFirst);
    if (empty >= 0) return setStep(empty);
    if (step === STEPS - 1 && distance(face, EMPTY.face) === 0 && !start)
      change({ strokes, face: { ...face, ...middleOfHead(strokes) } }, false);
    if (!placing) return setStep(step + 1);
    setDraft('');
    onSave(writeDrawing(drawing));
  }

  function undo(): void {
    const stroke = strokes.at(history.at(-2)?.strokes.length ?? Infinity);
    if (stroke) setStep(stroke.step);
    if (history.length === 1) return;
    setUndone([drawing, ...undone]);
    setHistory(history.slice(0, -1));
  }

  function redo(): void {
    const [next, ...rest] = undone;
    if (!next) return;
    setStep(next.strokes.at(strokes.length)?.step ?? step);
    setUndone(rest);
    setHistory([...history, next]);
  }

  return (
    <Dialog
      title={placing ? text.placeFace : text.step(step + 1, text.parts[step] ?? '')}
      className="draw"
      onClose={onClose}
    >
      <Easel
        {...{ drawing, step }}
        colour={placing || colour === ERASING ? undefined : colour}
        onStroke={(stroke) => change({ face, strokes: [...strokes, stroke] })}
        onPoint={point}
      />
      <div className="stack">
        {placing ? (
          <RadioGroup
            label={text.faceSize}
            options={[0, 1, 2]}
            value={face.size}
            name={(size) => text.sizes[size]}
            onChange={(size) => change({ strokes, face: { ...face, size } })}
          />
        ) : (
          <Paints
            label={text.colour}
            value={colour}
            onChange={setColour}
            other={[text.eraser, <Icon key="eraser" path={ERASER} />]}
          />
        )}
        {step === 0 && <p className="note">{text.faceLater}</p>}
        <FieldError>{fault}</FieldError>
        <div className="buttons">
          <Button
            icon={BACK}
            aria-label={importing.back}
            aria-disabled={step === 0}
            onClick={() => setStep(Math.max(0, step - 1))}
          />
          <Button
            icon={UNDO}
            aria-label={notices.undo}
            aria-disabled={history.length === 1}
            data-rapid
            onClick={undo}
          />
          <Button
            className="redo"
            icon={UNDO}
            aria-label={text.redo}
            aria-disabled={undone.length === 0}
            data-rapid
            onClick={redo}
          />
          <Button primary label={placing ? text.done : text.next} onClick={goOn} />
        </div>
      </div>
    </Dialog>
  );
}
