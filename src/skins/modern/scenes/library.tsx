import type { ReactNode } from 'react';
import { Line } from './parts/Line.tsx';
import { Boards, Cat, dot, Glow, repeat, sparkle, Window } from './parts/room.tsx';
import type { ThingProps } from './parts/room.tsx';
import { Band, shades, type SceneProps } from './parts/sky.tsx';

const CASES = [-870, -650, -430, -210, -30, 346, 578, 798, 1018];
const CASE_WIDTH = 112;
const SHELVES = [76, 116, 156, 196, 236];
const SPINES = [
  ['#eba0a0', '#b9788f'],
  ['#f3d48e', '#c9a880'],
  ['#93ccb8', '#62989d'],
  ['#a3bdee', '#7885c4'],
  ['#f6e9dc', '#a99bb9'],
] as const;

const BOOKS = CASES.flatMap((left, bookcase) =>
  SHELVES.flatMap((y, shelf) =>
    Array.from({ length: 9 }, (_, place) => {
      const mix = place * place + place * shelf + shelf * 7 + bookcase * 4;
      const x = left + 7 + place * 11;
      const height = 21 + ((mix + place) % 4) * 3;
      const leans = place === (shelf * 3 + bookcase) % 9;
      return {
        colour: (place * 2 + shelf + bookcase + Math.floor((place + shelf) / 4)) % SPINES.length,
        spine: leans ? `M${x} ${y}l5 -24l5 1l-5 23z` : `M${x} ${y}v${-height}h10v${height}z`,
        band: leans || mix % 3 === 0 ? '' : `M${x + 2} ${y - height + 5}h6v2h-6z`,
      };
    }),
  ),
);
const ROWS = SPINES.map((_, colour) =>
  BOOKS.map((book) => (book.colour === colour ? book.spine : '')).join(''),
);
const BANDS = BOOKS.map((book) => book.band).join('');
const FRAMES = CASES.map((x) => `M${x} 242V42q56 -34 ${CASE_WIDTH} 0V242z`).join('');
const PLANKS = CASES.flatMap((x) => [40, ...SHELVES].map((y) => `M${x} ${y + 2}h${CASE_WIDTH}`));
const WALLPAPER = [-170, -110, -50, 10, 70, 130]
  .map((y, row) => repeat(72, row % 2 ? 22 : 58, (x) => sparkle(x, y, 4)))
  .join('');

function Bookcases({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  return (
    <>
      <path d={FRAMES} fill={shade('#9a88bd', '#463f72')} />
      {SPINES.map(([byDay, byNight], colour) => (
        <path key={byDay} d={ROWS[colour]} fill={shade(byDay, byNight)} />
      ))}
      <path d={BANDS} fill="#fff" opacity={night ? 0.3 : 0.6} />
      <Line d={FRAMES + PLANKS.join('')} ink={shade('#b7a2d0', '#7a679c')} width={5} />
      <path d={CASES.map((x) => sparkle(x + 56, 33, 5)).join('')} fill="#f3d48e" />
    </>
  );
}

/** Dozes by day and is wide awake by night. */
function Owl({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  return (
    <g transform={`translate(${at})`}>
      <path
        d="M-16 -47l9 5q7 -2 14 0l9 -5q7 47 -16 47t-16 -47z"
        fill={shade('#c39d88', '#bd988f')}
      />
      <ellipse cy="-12" rx="10" ry="11" fill="#f6e6d0" />
      <path d="M-17 -26q12 10 3 23q-9 -8 -3 -23zM17 -26q-12 10 -3 23q9 -8 3 -23z" fill="#a07e78" />
      <path d={dot(-7, -31, 8) + dot(7, -31, 8)} fill={shade('#fff7ec', '#ffeeb0')} />
      <path d={dot(-7, -31, 3.4) + (night ? dot(7, -31, 3.4) : '')} fill="#62587e" />
      {!night && <Line d="M3.5 -31q3.5 3 7 0" ink="#62587e" width={1.5} />}
      <Line d="M-6 -15q2 3 4 0M2 -15q2 3 4 0M-2 -9q2 3 4 0" ink="#c39d88" width={1.2} />
      <path d="M-3 -27h6l-3 7zM-9 1a3.5 3.5 0 0 1 7 0zM2 1a3.5 3.5 0 0 1 7 0z" fill="#f0b45f" />
    </g>
  );
}

function Candle({ night, at }: ThingProps): ReactNode {
  return (
    <g transform={`translate(${at})`}>
      {night && <Glow y={-24} r={34} />}
      <Line d="M0 -3v-12" ink="#fff7e4" width={6} />
      <path d="M0 -31q7 11 0 12q-7 -1 0 -12z" fill="#ffcf6a" />
    </g>
  );
}

function Table({ night, at }: ThingProps): ReactNode {
  const shade = shades(night);
  const stars = sparkle(-20, -24, 5) + sparkle(2, -15, 4) + sparkle(21, -27, 5);
  return (
    <g transform={`translate(${at})`}>
      <path
        d="M-32 -46h64q5 0 7 44q-10 5 -20 0q-19 5 -38 0q-10 5 -20 0q2 -44 7 -44z"
        fill={shade('#80b9bb', '#57899d')}
      />
      <path d={stars} fill="#fbe5a6" />
      <rect x="-28" y="-56" width="42" height="10" rx="3" fill={shade(...SPINES[0])} />
      <rect x="-25" y="-65" width="36" height="9" rx="3" fill={shade(...SPINES[1])} />
      <path d="M-23 -53h37v4h-37zM-25 -62h31v3h-31z" fill="#fff7ec" />
      <Owl night={night} at="-7 -66" />
    </g>
  );
}

function Cauldron({ night, at }: ThingProps): ReactNode {
  const iron = shades(night)('#8683ad', '#7d79a8');
  return (
    <g transform={`translate(${at})`}>
      <path
        d={dot(-7, -31, 6) + dot(5, -32, 8) + dot(-4, -49, 3) + dot(6, -58, 4) + dot(-2, -70, 2)}
        fill="#a9e6bd"
      />
      <path d="M-14 -29c-14 34 42 34 28 0z" fill={iron} />
      <Line d="M-16 -29h32M-9 -7l-3 6M9 -7l3 6" ink={iron} width={5} />
      <path d={sparkle(0, -16, 5)} fill="#fbe5a6" />
    </g>
  );
}

function Hat({ night, at }: ThingProps): ReactNode {
  return (
    <g transform={`translate(${at})`}>
      <path
        d="M-23 0q2 -6 10 -7q5 -36 30 -30q-12 5 -4 30q8 1 10 7z"
        fill={shades(night)('#8c9be0', '#8f94d8')}
      />
      <path d={`M-13 -7l1 -4h24l1 4z${sparkle(1, -21, 4)}`} fill="#fbe5a6" />
      <Line d="M-24 2h48M-16 2v6M16 2v6" ink={shades(night)('#b7a2d0', '#7a679c')} width={4} />
    </g>
  );
}

export default function Library({ night }: SceneProps): ReactNode {
  const shade = shades(night);
  const windows = [-704, -484, -264, 300, 524, 744, 964, 1184];
  return (
    <>
      <Band fill={shade('#e2d9f2', '#5c5490')} />
      <path d={WALLPAPER} fill={shade('#f1ebfb', '#6c64a0')} />
      <Band from={196} fill={shade('#d1c4e8', '#534a85')} />
      <Boards fill={shade('#cdb1bd', '#75608c')} seams={shade('#bfa1b1', '#67537f')} />
      <ellipse cx="205" cy="262" rx="150" ry="15" fill={shade('#e5a9b0', '#9a6890')} />
      <ellipse cx="205" cy="262" rx="128" ry="10" fill={shade('#eebfbd', '#aa7999')} />
      <Bookcases night={night} />
      {windows.map((x) => (
        <Window
          key={x}
          night={night}
          at={`${x} 124`}
          frame={shade('#fbf5ec', '#a497c4')}
          main={x === 300}
        />
      ))}
      {['-484 190', '-64 130', '150 -50', '270 -70', '524 176', '744 190'].map((at) => (
        <Candle key={at} night={night} at={at} />
      ))}
      <Hat night={night} at="134 134" />
      <Cauldron night={night} at="134 246" />
      <Table night={night} at="302 256" />
      <Cauldron night={night} at="-264 252" />
      <rect x="498" y="238" width="52" height="16" rx="8" fill={shade(...SPINES[0])} />
      <Cat night={night} at="524 239" fur={shade('#8f8bb3', '#b3aed0')} />
    </>
  );
}
