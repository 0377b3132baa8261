import type { ReactNode } from 'react';
import type { Mood } from '../../figure.ts';

const BROWS: Record<Mood, string> = {
  calm: 'M6 -13q6 -3 12 -1',
  neutral: 'M6 -12.500q6 -1 12 0',
  worried: 'M5 -16q5 5 13 5',
  startled: 'M5 -18q7 0 14 6',
  dazed: 'M6 -16q6 1 12 5',
  happy: 'M6 -12q6 -5 12 -1',
};

const MOUTHS: Record<Mood, ReactNode> = {
  calm: <path d="M-10 17q10 10 20 0" />,
  neutral: <path d="M-7 20h14" />,
  worried: <path d="M-8 23l16 -5" />,
  startled: <ellipse className="mouth" cy="21.5" rx="5" ry="6" />,
  dazed: <ellipse className="mouth" cx="2" cy="21" rx="4.5" ry="4" />,
  happy: (
    <>
      <path className="mouth" d="M-13 13q13 4 26 0q-1 14 -13 14t-13 -14z" />
      <path className="tongue" d="M-6 24q6 -6 12 0q-6 4 -12 0z" />
    </>
  ),
};

/** Where he loses straw. */
const WISPS: Partial<Record<Mood, string[]>> = {
  worried: ['46 10', '-45 20'],
  startled: ['48 4', '-48 8', '56 22', '-40 24'],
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
            <circle className="ink" r={mood === 'startled' ? 3.2 : 5.6} />
            <circle className="glint" cx="1.5" cy="-1.7" r={mood === 'startled' ? 0.9 : 1.9} />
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
        <circle className="cheek" cx="20.5" cy="13" r="5" />
        <path className="weave" d="M24 -2h4M26 -4v4" />
      </Both>
      <Eyes mood={mood} />
      {hit !== null && mood !== 'happy' && <Relief key={hit} />}
      <Both>
        <path d={BROWS[mood]} />
      </Both>
      <path className="nose" d="M0 4l5 8h-10z" />
      {MOUTHS[mood]}
      {WISPS[mood]?.map((at, index) => (
        <g key={at} transform={`translate(${at})`}>
          <path
            className="straw wisp"
            style={{ animationDelay: `${index * -0.5}s` }}
            d={index % 2 ? 'M3 -7l3 2l-9 12l-3 -2z' : 'M-4 -7l3 -1.500l7 13l-3 1.500z'}
          />
        </g>
      ))}
    </g>
  );
}
