import type { ReactNode } from 'react';
import type { Placed } from '../../rules/paper/cells.ts';
import type { Crossword } from '../../rules/paper/crossword.ts';
import type { WordSearch } from '../../rules/paper/word-search.ts';
import { directionOf } from '../../rules/words/direction.ts';
import type { Card, Theme } from '../../rules/words/theme.ts';
import { useText } from '../locale/text.ts';
import { ClueText } from './Lists.tsx';

interface Props<Puzzle> {
  theme: Theme;
  puzzle: Puzzle;
  solved: boolean;
}

function Ring({ x, y, step: [dx, dy], letters }: Placed): ReactNode {
  const length = (letters.length - 1) * Math.hypot(dx, dy);
  const turn = `translate(${x + 0.5} ${y + 0.5}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return (
    <rect x={-0.38} y={-0.38} width={length + 0.76} height={0.76} rx={0.38} transform={turn} />
  );
}

export function SearchGrid({
  theme,
  puzzle: { grid, placed },
  cards,
  solved,
}: Props<WordSearch> & { cards: Card[] }): ReactNode {
  const side = grid.length;
  return (
    <>
      <div
        className="letter-grid search"
        style={{ '--cell': Math.min(3, 37 / side) }}
        lang={theme.language}
        dir={directionOf(grid.flat().join(''))}
      >
        <table>
          <tbody>
            {grid.map((row, y) => (
              <tr key={y}>
                {row.map((letter, x) => (
                  <td key={x}>{letter}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {solved && (
          <svg viewBox={`0 0 ${side} ${side}`} aria-hidden>
            {placed.map((word) => (
              <Ring key={word.card.id} {...word} />
            ))}
          </svg>
        )}
      </div>
      <ul className="sought" lang={theme.language}>
        {cards.map(({ id, word }) => (
          <li key={id}>
            <bdi>{word}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}

export function CrosswordGrid({
  theme,
  puzzle: { grid, placed },
  solved,
}: Props<Crossword>): ReactNode {
  const text = useText().paper;
  const numberAt = (x: number, y: number) =>
    placed.find((word) => word.x === x && word.y === y)?.number;
  // The squares shrink to leave room for the clues, down to 6 mm.
  const lines = placed.reduce((sum, { card }) => sum + Math.ceil((card.hint.length + 5) / 42), 3);
  const cell = Math.min(
    2.8,
    44 / (grid[0]?.length ?? 1),
    Math.max(1.6, (50.5 - lines * 0.65) / grid.length),
  );
  return (
    <>
      <div
        className="letter-grid crossword"
        style={{ '--cell': cell }}
        lang={theme.language}
        dir={directionOf(grid.flat().join(''))}
      >
        <table>
          <tbody>
            {grid.map((row, y) => (
              <tr key={y}>
                {row.map((letter, x) => (
                  <td key={x} className={letter ? 'square' : undefined}>
                    <small>{numberAt(x, y)}</small>
                    {solved && letter}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="clues">
        {[text.across, text.down].map((heading, axis) => {
          const clues = placed.filter(({ step }) => step[axis]);
          return (
            clues.length > 0 && (
              <section key={heading}>
                <h3>{heading}</h3>
                <ol>
                  {clues.map(({ card, number }) => (
                    <li key={number} value={number}>
                      {solved ? (
                        <bdi lang={theme.language}>{card.word}</bdi>
                      ) : (
                        <ClueText card={card} theme={theme} />
                      )}
                    </li>
                  ))}
                </ol>
              </section>
            )
          );
        })}
      </div>
    </>
  );
}
