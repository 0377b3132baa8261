import type { ReactNode } from 'react';
import type { Mood } from '../scene.ts';

const BROWS: Record<Mood, string> = {
  calm: 'M6 -14q6 -4 12 -1',
  neutral: 'M6 -13.5q6 -1.5 12 0',
  worried: 'M5 -17q5 5 13 5',
  startled: 'M5 -20q7 0 13 6',
  dazed: 'M6 -17q6 1 12 5',
  happy: 'M6 -14q6 -5 12 -1',
};

const MOUTHS: Record<Mood, ReactNode> = {
  calm: <path d="M-8 16q8 7 16 0" />,
  neutral: <path d="M-7 18h14" />,
  worried: <path d="M-8 21l16 -5" />,
  startled: <ellipse className="mouth" cy="19.5" rx="5" ry="6" />,
  dazed: <ellipse className="mouth" cx="2" cy="19" rx="4" ry="4.5" />,
  happy: (
    <>
      <path className="mouth" d="M-12 11q12 3 24 0q-1 14 -12 14t-12 -14z" />
      <path className="tongue" d="M-6 22q6 -6 12 0q-6 4 -12 0z" />
    </>
  ),
};

const DROPS: Partial<Record<Mood, string[]>> = {
  worried: ['26 -17'],
  startled: ['27 -18', '-28 -12', '39 -27'],
};

/** Draws the right half and mirrors it. */
function Both({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

function Eyes({ mood }: { mood: Mood }): ReactNode {
  if (mood === 'happy') {
    return (
      <Both>
        <path d="M5.5 1q6 -10 12 0" />
      </Both>
    );
  }
  return [-11, 11].map((x) => (
    <g key={x} transform={`translate(${x} -1)`}>
      <g className="eye">
        <ellipse className="white" rx="8" ry={mood === 'startled' ? 10 : 8.5} />
        {mood === 'dazed' ? (
          <path
            className="swirl"
            d="M0 0a1.3 1.3 0 0 1 2.6 0a3 3 0 0 1 -6 0a4.4 4.4 0 0 1 8.6 -1"
          />
        ) : (
          <g className="pupil">
            <circle className="ink" r={mood === 'startled' ? 3 : 5} />
            <circle className="glint" cx="1.5" cy="-1.7" r={mood === 'startled' ? 0.9 : 1.6} />
          </g>
        )}
      </g>
    </g>
  ));
}

/** Shut eyes and a puff of breath, shown for a moment. */
function Relief(): ReactNode {
  return (
    <>
      <g className="relief">
        <Both>
          <ellipse className="lid" cx="11" cy="-1" rx="9.6" ry="11.4" />
          <path d="M5 -1q6 7 12 0" />
        </Both>
      </g>
      <path
        className="puff white"
        d="M18 24a4.5 4.5 0 0 1 2 -8a6 6 0 0 1 11 -1a4.7 4.7 0 0 1 0 9z"
      />
    </>
  );
}

/** Drawn around the middle of a head 60 units wide. */
export function Face({ mood, hit }: { mood: Mood; hit: number | null }): ReactNode {
  return (
    <g className="face">
      <Both>
        <ellipse className="cheek" cx="19" cy="12" rx="5.5" ry="3.8" />
      </Both>
      <Eyes mood={mood} />
      {hit !== null && mood !== 'happy' && <Relief key={hit} />}
      <Both>
        <path d={BROWS[mood]} />
      </Both>
      {mood !== 'happy' && <path className="nose" d="M-2.5 9q2.5 2.5 5 0" />}
      {MOUTHS[mood]}
      {DROPS[mood]?.map((at, index) => (
        <g key={at} transform={`translate(${at})`}>
          <path
            className="sweat"
            style={{ animationDelay: `${index * -0.5}s` }}
            d="M0 -6q5 7 4 9.5a4.2 4.2 0 0 1 -8 0q-1 -2.5 4 -9.5z"
          />
        </g>
      ))}
    </g>
  );
}
