import { useRef, useState, type PointerEvent, type ReactNode } from 'react';
import simplify from 'simplify-js';
import {
  cellsAlong,
  distance,
  type Dot,
  type Drawing,
  type DrawnStroke,
  GRID,
  STEPS,
} from '../../rules/drawing/strokes.ts';
import { CELL, CORNER, DrawnFace, Strokes } from '../../skins/modern/figures/Drawn.tsx';
import { useText } from '../../ui/locale/text.ts';

const SIDE = GRID * CELL;
export const EASEL = `${CORNER.x - CELL} ${CORNER.y - CELL} ${SIDE + CELL} ${SIDE + CELL}`;

/** A faint body to draw over, a part for each step. */
const GUIDE = [
  'M0 -32a32 32 0 1 0 .1 0z',
  'M-22 36h44l4 52h-52z',
  'M-24 44l-42 22',
  'M24 44l42 -22',
  'M-12 88l-6 40h-12',
  'M12 88l6 40h12',
];

/** In cells: how near the eraser has to come, and how far a simplified stroke may stray. */
const REACH = 2.5;
const TOLERANCE = 0.45;

export const touches = ({ dots }: DrawnStroke, dot: Dot): boolean =>
  cellsAlong(dots).some((each) => distance(each, dot) <= REACH);

interface Props {
  drawing: Drawing;
  /** After the last one comes the face. */
  step: number;
  /** Nothing while the pointer does not draw. */
  colour: number | undefined;
  onStroke: (stroke: DrawnStroke) => void;
  /** Where a pointer that does not draw is. `first` is set when it has just come down. */
  onPoint: (dot: Dot, first: boolean) => void;
}

/** A resting hand is wide, stays long, or slips less than this many cells. */
const WIDEST_FINGER = 60;
const LONGEST_TAP_MS = 500;
const SLIP = 1.5;

interface Contact {
  start: Dot;
  since: number;
  /** Where it has been since. Kept here, since a render may lag behind a quick stroke. */
  path: Dot[];
}

const onGrid = ({ x, y }: Dot): Dot => ({ x: Math.round(x), y: Math.round(y) });

export function Easel({ drawing, step, colour, onStroke, onPoint }: Props): ReactNode {
  const text = useText().drawing;
  const [dots, setDots] = useState<Dot[]>([]);
  const contacts = useRef(new Map<number, Contact>());
  /** The pointer that draws: the first to move, and not the first to come down, which may be her hand. */
  const drawer = useRef<number>(undefined);

  function dotOf(event: PointerEvent<SVGSVGElement>): Dot {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      event.currentTarget.getScreenCTM()?.inverse(),
    );
    const within = (place: number) => Math.max(0, Math.min(GRID - 1, place / CELL));
    return { x: within(at.x - CORNER.x), y: within(at.y - CORNER.y) };
  }

  function press(event: PointerEvent<SVGSVGElement>): void {
    if (Math.max(event.width, event.height) > WIDEST_FINGER) return;
    // A pen outranks a hand that has begun to slide.
    if (event.pointerType === 'pen') {
      contacts.current.clear();
      drawer.current = undefined;
    }
    event.currentTarget.setPointerCapture(event.pointerId);
    for (const other of contacts.current.values()) other.since = -Infinity;
    contacts.current.set(event.pointerId, {
      start: dotOf(event),
      since: event.timeStamp,
      path: [],
    });
  }

  function follow(event: PointerEvent<SVGSVGElement>): void {
    const [{ start, path = [] } = {}, dot] = [contacts.current.get(event.pointerId), dotOf(event)];
    const begins =
      start !== undefined && drawer.current === undefined && distance(start, dot) > SLIP;
    if (begins) drawer.current = event.pointerId;
    if (!start || drawer.current !== event.pointerId) return;
    path.push(dot);
    if (colour !== undefined) return setDots([start, ...path]);
    onPoint(onGrid(begins ? start : dot), begins);
  }

  function lift({ pointerId, pointerType, timeStamp, type }: PointerEvent): void {
    const contact = contacts.current.get(pointerId);
    contacts.current.delete(pointerId);
    const drew = drawer.current === pointerId;
    const tapped =
      !drew &&
      drawer.current === undefined &&
      type === 'pointerup' &&
      contact &&
      (pointerType !== 'touch' || timeStamp - contact.since < LONGEST_TAP_MS);
    if (tapped && colour === undefined) onPoint(onGrid(contact.start), true);
    const kept = (
      contact && (tapped || drew) ? simplify([contact.start, ...contact.path], TOLERANCE, true) : []
    )
      .map(onGrid)
      .filter((dot, at, all) => distance(dot, all[at - 1] ?? { x: -1, y: -1 }) > 0);
    if (colour !== undefined && kept.length > 0) onStroke({ step, colour, dots: kept });
    if (!drew) return;
    drawer.current = undefined;
    setDots([]);
  }

  const wet =
    colour === undefined || dots.length === 0
      ? []
      : [{ step, colour, dots: simplify(dots, TOLERANCE / 3), partial: true }];
  return (
    <svg
      className="figure easel"
      viewBox={EASEL}
      aria-label={text.easel}
      onPointerDown={press}
      onPointerMove={follow}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      <title>{text.easel}</title>
      {GUIDE.map((d, at) => (
        <path key={d} className="guide" d={d} data-now={at === step || undefined} />
      ))}
      <Strokes strokes={[...drawing.strokes, ...wet]} />
      {step === STEPS && (
        <g className="drawn whole">
          <DrawnFace drawing={drawing} mood="calm" />
        </g>
      )}
    </svg>
  );
}
