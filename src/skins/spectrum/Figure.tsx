import type { ReactNode } from 'react';
import type { Hat } from '../../rules/hats.ts';
import { useBeat } from '../beat.ts';
import { type Cheer, type FigureState, lateness, type Mood, moodOf } from '../figure.ts';
import { FIGURE } from './glyphs.ts';
import { HAT_BITMAPS } from './hats.ts';
import { LANDMARKS } from './landmarks.ts';
import { BLUE, BRIGHT, FESTIVE, GREEN, WHITE, YELLOW } from './palette.ts';
import { figureRows } from './parts.ts';
import { PixelDrawing } from './PixelDrawing.tsx';
import { Glyphs, outlineOf } from './Pixels.tsx';
import { sprite } from './sprites.ts';

/** The original has only eyes. These go under them, so that he too can get nervous. */
const MOUTHS: Record<Mood, string[]> = {
  calm: ['', '.#....#.', '..####..'],
  neutral: ['', '', '..####..'],
  worried: ['', '.....##.', '...##...', '.##.....'],
  startled: ['...##...', '..#..#..', '..#..#..', '...##...'],
  dazed: ['...##...', '..#..#..', '..#..#..', '...##...'],
  happy: ['########', '.######.', '..####..'],
};

const DROP = ['.#.', '.#.', '###', '###'];
const MOON = [
  '..###...',
  '.###....',
  '####....',
  '####....',
  '####....',
  '#####..#',
  '.######.',
  '..####..',
];
const STARS = [
  [-52, 20],
  [-30, 70],
  [-14, 34],
  [-90, 50],
  [42, 52],
  [124, 64],
  [140, 12],
  [170, 44],
  [200, 80],
  [54, -22],
  [110, -40],
  [8, -30],
];
const GALLOWS = ['AEEEEEC', ...Array<string>(15).fill('F')];

interface FellowProps {
  mood: Mood;
  hat: Hat;
  /** Whether the latest guess was a hit. */
  relieved?: boolean;
  rows: string[];
  row: number;
  column: number;
  /** Given where a drawing may take his place. */
  state?: FigureState;
}

const lookOf = (state: FigureState) => ({
  mood: moodOf(state),
  hat: state.hat,
  relieved: state.hit !== null,
  state,
});

const BEAT_SECONDS: Partial<Record<Mood, number>> = {
  worried: 0.3,
  startled: 0.25,
  dazed: 0.65,
  happy: 0.32,
};

function Twitching({ mood, children }: { mood: Mood; children: ReactNode }): ReactNode {
  const beat = useBeat(() => BEAT_SECONDS[mood]) ?? 0;
  const frames: Record<string, number> = { '--odd': beat % 2, '--quarter': beat % 4 };
  return (
    <g className="pixel-fellow" data-mood={mood} style={frames}>
      {children}
    </g>
  );
}

export function Fellow({ mood, hat, relieved, rows, row, column, state }: FellowProps): ReactNode {
  if (state?.drawing)
    return (
      <g transform={`translate(${column * 8} ${row * 8})`}>
        <Twitching mood={mood}>
          <PixelDrawing state={state} mouth={MOUTHS[relieved ? 'calm' : mood]} />
        </Twitching>
      </g>
    );
  // His own look is bareheaded.
  const prize = hat !== 'straw' && rows[0]?.includes('E') && HAT_BITMAPS[hat];
  return (
    <g transform={`translate(${column * 8} ${row * 8})`}>
      <Twitching mood={mood}>
        <Glyphs rows={rows} ink={`var(--shirt, ${mood === 'happy' ? BRIGHT.yellow : YELLOW})`} />
        {prize && <path d={outlineOf(prize.bitmap, 8, -6)} fill={prize.ink} data-hat={hat} />}
        {rows[1]?.includes('G') && (
          <path d={outlineOf(MOUTHS[relieved ? 'calm' : mood], 16, 14)} fill={YELLOW} />
        )}
        {(mood === 'worried' || mood === 'startled') && (
          <path className="pixel-drop" d={outlineOf(DROP, 32, 6)} fill={BRIGHT.cyan} />
        )}
        {mood === 'startled' && (
          <path className="pixel-drop" d={outlineOf(DROP, 5, 9)} fill={BRIGHT.cyan} />
        )}{' '}
      </Twitching>{' '}
    </g>
  );
}

/** The parts that are not yet hoisted, as a heap that shrinks. */
function Heap({ misses, limit }: FigureState): ReactNode {
  const width = 16 + 2 * Math.round(16 * (1 - misses / limit));
  const height = Math.round(width / 5) + (misses < limit / 2 ? 4 : 0);
  const straw = Array.from({ length: height }, (_, row) => {
    const half = Math.round((width / 2) * Math.sqrt((row + 1) / height));
    return (
      '.'.repeat(width / 2 - half) + '##.###.####.#'.repeat(8).slice(row * 5, row * 5 + 2 * half)
    );
  });
  return (
    <path
      d={outlineOf(straw, 60 - width / 2, 128 - height)}
      fill={YELLOW}
      data-heap={limit - misses}
    />
  );
}

function Gallows(state: FigureState): ReactNode {
  const free = state.status === 'won';
  return (
    <>
      <Glyphs rows={GALLOWS} column={1} ink={BRIGHT.red} />
      <Glyphs rows={['F']} row={1} column={7} ink={WHITE} />
      {state.status === 'playing' && <Heap {...state} />}
      <Fellow
        {...lookOf(state)}
        rows={figureRows(state)}
        row={free ? 3 : 1.625}
        column={free ? 9 : 5}
      />
    </>
  );
}

function Balloons(state: FigureState): ReactNode {
  const { status, misses, limit } = state;
  const left = status === 'lost' ? 0 : limit - misses;
  const balloons = Array.from({ length: left }, (_, index) => {
    const tier = Math.floor(index / 3);
    return {
      row: 7 - tier * 1.75,
      column: 6.5 + (index % 3) * 2 + (tier % 2),
      ink: FESTIVE[index % 5] ?? '',
    };
  });
  const strings = balloons.map(({ row, column }) => `M44 90L${column * 8 + 8} ${row * 8 + 13}`);
  return (
    <>
      <path d={strings.join('')} stroke={WHITE} strokeWidth={0.5} />
      {balloons.map((balloon, index) => (
        <g key={index}>
          <rect
            x={balloon.column * 8 + 4}
            y={balloon.row * 8 + 4}
            width={8}
            height={8}
            fill={balloon.ink}
          />
          <Glyphs rows={['AC', 'BD']} {...balloon} />
        </g>
      ))}
      <Fellow {...lookOf(state)} rows={FIGURE} row={3} column={1} />
    </>
  );
}

const DAWN = [BRIGHT.yellow, BRIGHT.red, BRIGHT.magenta, BLUE, BRIGHT.cyan];

const CHEERS: Record<Cheer, [bitmap: string[], inks: string[]]> = {
  close: [DROP, [BRIGHT.cyan]],
  flawless: [
    sprite('...#... ...#... ..###.. ####### ..###.. ...#... ...#...'),
    [BRIGHT.yellow, BRIGHT.white],
  ],
  run: [sprite('##.....## ..#...#.. ...#.#... ....#....'), FESTIVE],
};
const CHEER_SPOTS = [
  [58, 22],
  [116, 26],
  [50, 52],
  [122, 58],
  [88, 6],
  [26, 36],
] as const;

/** Sweat after a near thing, stars for a word without a miss, and birds for a long run. */
function Flourish({ cheer }: { cheer: Cheer }): ReactNode {
  const beat = useBeat((at) => (at < 12 ? 0.32 : undefined)) ?? 0;
  const [bitmap, inks] = CHEERS[cheer];
  return CHEER_SPOTS.map(([x, y], index) => (
    <path
      key={index}
      d={outlineOf(bitmap, x, y + 2 * ((beat + index) % 2))}
      fill={inks[(beat + index) % inks.length]}
    />
  ));
}

export function Figure(state: FigureState): ReactNode {
  const late = lateness(state);
  return (
    <svg
      className="pixel-figure"
      viewBox="0 -2 116 142"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
    >
      <path d={STARS.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('')} fill={WHITE} />
      {/* The moon sinks as a run grows, and then the day breaks. */}
      <path
        d={outlineOf(MOON, state.figure === 'gallows' ? 108 : -8, 4 + Math.round(late * 96))}
        fill={BRIGHT.white}
      />
      {state.figure === 'gallows' ? <Gallows {...state} /> : <Balloons {...state} />}
      {state.cheer && <Flourish cheer={state.cheer} />}
      <rect x={-600} y={128} width={1300} height={14} fill={GREEN} />
      {/* The dawn shows in the ground, clear of his feet. */}
      {DAWN.slice(0, Math.floor(late * DAWN.length)).map((ink, stripe) => (
        <rect key={ink} x={-600} y={138 - 2 * stripe} width={1300} height={2} fill={ink} />
      ))}
    </svg>
  );
}

export function Hero({ hat }: Pick<FigureState, 'hat'>): ReactNode {
  return (
    <svg className="hero" viewBox="-8 -8 56 112" aria-hidden="true" shapeRendering="crispEdges">
      <Fellow mood="calm" hat={hat} rows={FIGURE} row={0} column={0} />
    </svg>
  );
}

/** A scene's landmark, on either side of whatever stands in the middle. */
export function Scenery({ scene }: Pick<FigureState, 'scene'>): ReactNode {
  return (
    <svg
      className="backdrop landmarks"
      viewBox="0 -4 88 28"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
      shapeRendering="crispEdges"
    >
      {LANDMARKS[scene].map(({ ink, bitmap }, layer) => (
        <path key={layer} d={outlineOf(bitmap, 2, 0) + outlineOf(bitmap, 62, 0)} fill={ink} />
      ))}
    </svg>
  );
}
