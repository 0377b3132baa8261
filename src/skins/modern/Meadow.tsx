import type { ReactNode } from 'react';

const CLOUDS = ['-18 92', '268 128', '-190 30', '450 50', '120 -62', '-20 -150'];

// prettier-ignore
const STARS: [number, number][] = [
  [20, 40], [48, 150], [140, 110], [262, 16], [330, 104], [270, 170], [-30, 130], [-70, 50],
  [400, 30], [385, 150], [-140, 110], [480, 120], [60, -30], [200, -50], [310, -90], [100, -130],
];

const FLOWERS: [number, number, string][] = [
  [30, 262, 'shirt'],
  [46, 268, 'white'],
  [312, 266, 'white'],
  [328, 260, 'shirt'],
  [-60, 270, 'white'],
  [410, 270, 'shirt'],
];

function Tree({ at }: { at: string }): ReactNode {
  return (
    <g className="tree" transform={at}>
      <path d="M-2 4v-20h4v20z" />
      <path d="M-10 -12a11 11 0 0 1 -4 -19a14 14 0 0 1 28 0a11 11 0 0 1 -4 19z" />
    </g>
  );
}

/** Runs far past the view box, so that it fills a stage of any shape. */
export function Meadow(): ReactNode {
  return (
    <g className="meadow">
      <g className="by-day">
        <circle className="halo" cx="292" cy="56" r="33" />
        <circle className="sun" cx="292" cy="56" r="22" />
      </g>
      <g className="by-night">
        <circle className="halo" cx="292" cy="56" r="33" />
        <path className="sun" d="M294 36a20 20 0 1 0 17 27a17 17 0 0 1 -17 -27z" />
        {STARS.map(([x, y], index) => (
          <circle key={index} className="sun" cx={x} cy={y} r={index % 3 ? 1.1 : 1.8} />
        ))}
      </g>
      <g className="clouds">
        {CLOUDS.map((at) => (
          <path
            key={at}
            transform={`translate(${at})`}
            d="M8 0a9 9 0 0 1 1 -18a16 16 0 0 1 30 -5a12 12 0 0 1 18 7a8 8 0 0 1 0 16z"
          />
        ))}
      </g>
      <path
        className="far-hills"
        d="M-900 230Q-640 170 -400 224Q-260 180 -130 216Q-10 168 130 226Q290 170 400 208Q470 180 580 224Q900 170 1240 220V300H-900z"
      />
      <Tree at="translate(34 201)" />
      <Tree at="translate(4 197) scale(.75)" />
      <Tree at="translate(330 198) scale(.8)" />
      <Tree at="translate(456 200)" />
      <path className="grass" d="M-900 270Q-200 262 0 250T340 250T1240 270V300H-900z" />
      {FLOWERS.map(([x, y, paint]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <path className="stem" d="M0 0v-10M0 0q0 -4 5 -5" />
          <path
            className={paint}
            d="M-2.5 -15.5a2.7 2.7 0 1 1 5 0a2.7 2.7 0 1 1 0 5a2.7 2.7 0 1 1 -5 0a2.7 2.7 0 1 1 0 -5z"
          />
          <circle className="gold" cy="-13" r="2" />
        </g>
      ))}
    </g>
  );
}
