import type { ReactNode } from 'react';
import { moodOf, type Scene } from '../scene.ts';
import { Bird } from './Bird.tsx';
import { Fellow } from './Fellow.tsx';
import { partsOf } from './parts.ts';

export function Gallows(scene: Scene): ReactNode {
  const parts = partsOf(scene);
  const fellow = <Fellow parts={parts} mood={moodOf(scene)} hit={scene.hit} />;
  const free = scene.status === 'won';
  return (
    <g className="gallows">
      <ellipse className="shade" cx="98" cy="258" rx="46" ry="5" />
      <path
        className="beam"
        d="M97 78l38 -38h13l-51 51zM90 222l-22 26h13l9 -11zM102 222l22 26h-13l-9 -11z"
      />
      <rect className="wood" x="88" y="22" width="16" height="230" rx="4" />
      <rect className="wood" x="74" y="30" width="156" height="15" rx="4" />
      <rect className="wood" x="60" y="246" width="72" height="12" rx="4" />
      <path className="grain" d="M94 104v30M99 122v34M95 182v22M150 36h26M164 40h22" />
      <circle className="ink" cx="96" cy="37.5" r="2" />
      {parts.length > 2 && !free && <ellipse className="shade" cx="204" cy="256" rx="24" ry="4" />}
      <g transform="translate(204 44)">
        <g className="swing">
          <path className="rope-edge" d="M0 0v40" />
          <path className="rope" d="M0 0v40" />
          {(parts.length === 0 || free) && (
            <>
              <path className="rope-edge" d="M0 40c-22 18 -14 38 0 38s22 -20 0 -38" />
              <path className="rope" d="M0 40c-22 18 -14 38 0 38s22 -20 0 -38" />
              <path className="knot" d="M-5 30h10v13h-10zM-5 34.5h10M-5 39h10" />
            </>
          )}
          {!free && <g transform="translate(0 65)">{fellow}</g>}
          {scene.status === 'lost' && (
            <g transform="translate(24 35) rotate(24)">
              <Bird hit={null} />
            </g>
          )}
        </g>
        <path className="knot" d="M-6 -16h12v19h-12zM0 -16v19" />
      </g>
      {scene.status !== 'lost' && (
        <g transform="translate(160 29)">
          <Bird hit={scene.hit} />
        </g>
      )}
      {free && (
        <g transform="translate(268 130)">
          <ellipse className="shade" cy="130" rx="30" ry="5" />
          <g className="leap">
            <g className="bounce">{fellow}</g>
          </g>
        </g>
      )}
    </g>
  );
}
