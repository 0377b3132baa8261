import type { ReactNode } from 'react';
import { GLYPHS } from '../../../skins/spectrum/glyphs.ts';
import { BLACK } from '../../../skins/spectrum/palette.ts';
import { PIXEL_FONT, topOf } from '../../../skins/spectrum/pixel-font.ts';
import { outlineOf } from '../../../skins/spectrum/Pixels.tsx';
import type { Cell } from './cells.ts';

function Character({ row, column, text, ink, paper, glyph }: Cell): ReactNode {
  const [x, y] = [column * 8, row * 8];
  const bitmap = (glyph ? GLYPHS : PIXEL_FONT).get(text);
  const indent = Math.floor((8 - (bitmap?.[0]?.length ?? 0)) / 2);
  return (
    <>
      {paper && <rect x={x} y={y} width={8} height={8} fill={paper} />}
      {bitmap ? (
        <path d={outlineOf(bitmap, x + indent, y + topOf(bitmap))} fill={ink} />
      ) : (
        <g transform={`translate(${x + 4} ${y + 7}) scale(0.5)`}>
          <text textAnchor="middle" fill={ink}>
            {text}
          </text>
        </g>
      )}
    </>
  );
}

/** The 32 × 24 screen. Its last two rows take the border's colour. */
export function Television({ cells, onTap }: { cells: Cell[]; onTap?: () => void }): ReactNode {
  return (
    <div className="television">
      <svg viewBox="0 0 256 192" aria-hidden="true" onClick={onTap}>
        <rect width={256} height={176} fill={BLACK} />
        {cells.map((cell) => (
          <Character key={cell.row * 32 + cell.column} {...cell} />
        ))}
      </svg>
    </div>
  );
}
