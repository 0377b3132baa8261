import type { ReactNode } from 'react';
import type { Crossword } from '../../rules/paper/crossword.ts';
import { articleOf, keysIn } from '../../rules/words/letters.ts';
import type { Card, Theme } from '../../rules/words/theme.ts';
import { useText } from '../../ui/locale/text.ts';
import { LetterGrid } from './LetterGrid.tsx';
import { ClueText } from './Lists.tsx';
import { shareBelowGrid, type Page } from './Pages.tsx';

interface Props {
  theme: Theme;
  puzzle: Crossword;
  page: Page;
  solved: boolean;
}

/** What the squares do not show: an article that is left out, and the lengths of a phrase's words. */
function shapeOf({ word }: Card, { language, articles }: Theme): string {
  const article = articles ? articleOf(word, language) : '';
  const lengths = word
    .slice(article.length)
    .split(/[\s-]+/)
    .map((part) => keysIn(part, language).length);
  const shape = [article.trim(), lengths.length > 1 ? lengths.join(', ') : article && '…'];
  return shape[1] ? `(${shape.join(' ').trim()})` : '';
}

export function CrosswordPage({ theme, puzzle: { grid, placed }, page, solved }: Props): ReactNode {
  const text = useText().paper;
  const acrossFirst = placed.toSorted((a, b) => a.step[1] - b.step[1]);
  const onPage = shareBelowGrid(acrossFirst, page);
  const square = (letter: string, x: number, y: number) => (
    <>
      <small>{placed.find((word) => word.x === x && word.y === y)?.number}</small>
      {solved && letter}
    </>
  );
  return (
    <>
      {page.index === 0 && (
        <LetterGrid className="crossword" grid={grid} language={theme.language} square={square} />
      )}
      <div className="clues">
        {[text.across, text.down].map((heading, axis) => {
          const clues = onPage.filter(({ step }) => step[axis]);
          return (
            clues.length > 0 && (
              <section key={heading} style={{ flexGrow: clues.length }}>
                <h3>{heading}</h3>
                <ol>
                  {clues.map(({ card, number }) => (
                    <li key={number} value={number}>
                      {solved ? (
                        <bdi lang={theme.language}>{card.word}</bdi>
                      ) : (
                        <>
                          <ClueText card={card} theme={theme} />{' '}
                          <bdi className="shape">{shapeOf(card, theme)}</bdi>
                        </>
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
