import type { ReactNode } from 'react';
import rude from 'virtual:rude-words';
import { gapsIn } from '../../rules/paper/gaps.ts';
import { hasHint, type Content } from '../../rules/words/entry.ts';
import { collatorFor, placesOf } from '../../rules/words/letters.ts';
import type { Card, Theme } from '../../rules/words/theme.ts';
import { useText } from '../../ui/locale/text.ts';
import { Photo } from '../../ui/widgets/Photo.tsx';
import { shareOf, type Page } from './Pages.tsx';
import { longestOf } from './worksheet.ts';

function PaperPicture({ picture, photo }: Content): ReactNode {
  return (
    (photo || picture) && <span className="emoji">{photo ? <Photo name={photo} /> : picture} </span>
  );
}

export function ClueText({ card, theme }: { card: Content; theme: Theme }): ReactNode {
  return (
    <span className="clue-text" lang={theme.hintLanguage ?? theme.language} dir="auto">
      <PaperPicture {...card} />
      {card.hint}
    </span>
  );
}

interface Props {
  theme: Theme;
  cards: Card[];
  page: Page;
}

/** Up to this many words on a page have a line each. */
const FEW = 12;
/** A word or phrase of more characters may not fit half a line. */
const LONG = 16;
/** One of more does not fit it in any size that a child can write in. */
const LONGEST = 24;

export function MissingLetters({
  theme,
  cards,
  page,
  seed,
  solved,
}: Props & { seed: number; solved: boolean }): ReactNode {
  const { slot } = useText().paper;
  const [shown, before] = shareOf(cards, page);
  const longest = longestOf(cards);
  // Long words wrap in two columns, which is worth it only to keep to one page.
  const columns =
    cards.length <= FEW * page.count || longest > (page.count > 1 ? LONG : LONGEST) ? 1 : 2;
  // With nothing else to go by, a word with gaps could be any of several.
  const bank = shown
    .filter((card) => !hasHint(card))
    .map(({ word }) => word)
    .sort(collatorFor(theme.language).compare);

  function withGaps({ word }: Card, row: number): ReactNode {
    const places = placesOf(word, theme.language, theme.articles);
    const gaps = gapsIn(places, rude, seed + row);
    // A box for each word of a phrase, or a line could end at any gap.
    const words: ReactNode[][] = [[]];
    for (const [index, { text }] of places.entries()) {
      const gap = <u key={index}>{solved ? text : <span className="unseen">{slot}</span>}</u>;
      words.at(-1)?.push(gaps.has(index) ? gap : text);
      if (text === ' ') words.push([]);
    }
    return words.map((letters, index) => <span key={index}>{letters}</span>);
  }

  return (
    <>
      {bank.length > 0 && !solved && (
        <p className="word-bank" lang={theme.language} dir="auto">
          {bank.join(' · ')}
        </p>
      )}
      <ol
        className="missing-letters"
        start={before + 1}
        style={{
          '--columns': columns,
          '--rows': Math.ceil(shown.length / columns),
          '--longest': longest,
        }}
      >
        {shown.map((card, row) => (
          <li key={card.id}>
            <div>
              <p lang={theme.language} dir="auto">
                {withGaps(card, before + row)}
                <PaperPicture {...card} />
              </p>
              <ClueText card={{ ...card, picture: '', photo: '' }} theme={theme} />
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

const TRIES = [1, 2, 3];

export function Copying({ theme, cards, page }: Props): ReactNode {
  const { paper: text, classroom } = useText();
  // A long word needs the room of a third try.
  const tries = TRIES.slice(0, longestOf(cards) > 11 ? 2 : 3);
  return (
    <table
      className="copying"
      style={{ '--columns': tries.length + 1, '--longest': longestOf(cards) }}
    >
      <thead>
        <tr>
          <th>{classroom.word}</th>
          {tries.map((number) => (
            <th key={number}>{text.attempt(number)}</th>
          ))}
          <th>✓</th>
        </tr>
      </thead>
      <tbody>
        {shareOf(cards, page)[0].map(({ id, word }) => (
          <tr key={id}>
            <th scope="row" lang={theme.language} dir="auto">
              {word}
            </th>
            {[0, ...tries].map((number) => (
              <td key={number}>&nbsp;</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The key to sheets on which there is nothing to work out. */
export function WordList({ theme, cards, page }: Props): ReactNode {
  const [shown, before] = shareOf(cards, page);
  return (
    <ol className="key-list" start={before + 1}>
      {shown.map((card) => (
        <li key={card.id}>
          <b lang={theme.language} dir="auto">
            {card.word}
          </b>{' '}
          <ClueText card={card} theme={theme} />
        </li>
      ))}
    </ol>
  );
}
