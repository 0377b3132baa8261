import type { ReactNode } from 'react';
import type { Theme } from '../../rules/words/theme.ts';
import { useText } from '../../ui/locale/text.ts';
import { QrCode } from '../sharing/QrCode.tsx';
import { CrosswordPage } from './CrosswordPage.tsx';
import { Copying, MissingLetters, WordList } from './Lists.tsx';
import { Pages, type Page } from './Pages.tsx';
import { SearchPage } from './SearchPage.tsx';
import { listed, type Choice, type Worksheet } from './worksheet.ts';
import './sheet.css';
import './lists.css';
import './grids.css';

/** A slip lists its words, for a child without a phone. The longer the list, the fewer slips fit a page. */
const slipsFor = ({ length }: string): number => (length <= 220 ? 6 : length <= 600 ? 4 : 2);

interface Props {
  theme: Theme;
  choice: Choice;
  sheet: Worksheet;
  /** The game, for the QR code. */
  link: string | undefined;
  withKey: boolean;
}

/** Tells the styles how wide the preview is, so that they can scale the pages to it. */
function trackWidth(preview: HTMLElement): () => void {
  const observer = new ResizeObserver(() =>
    preview.style.setProperty('--preview-width', String(preview.clientWidth)),
  );
  observer.observe(preview);
  return () => observer.disconnect();
}

/** The pages as they print. */
export function Sheets({ theme, choice, sheet, link, withKey }: Props): ReactNode {
  const text = useText().paper;
  const { kind, hard, edition } = choice;
  const { cards, seed, search, crossword } = sheet;
  const code = link && <QrCode link={link} label={text.play} />;
  const title = <h2 dir="auto">{theme.name}</h2>;

  function head({ index, count }: Page, solved: boolean): ReactNode {
    const label = [text.kinds[kind], text.edition(edition)];
    if (count > 1) label.push(text.page(index + 1, count));
    return (
      <header>
        <div>
          {!solved && (
            <p className="lines">
              <span className="line">{text.name}</span>
              <span className="line">{text.date}</span>
            </p>
          )}
          <small>
            {solved && <strong>{text.key} · </strong>}
            {label.join(' · ')}
          </small>
          {title}
          {!solved && <p>{search && hard ? text.hardTask : text.tasks[kind]}</p>}
        </div>
        {code && !solved && index === 0 && (
          <figure>
            {code}
            <figcaption>{text.play}</figcaption>
          </figure>
        )}
      </header>
    );
  }

  function body(page: Page, solved: boolean): ReactNode {
    const props = { theme, cards, page };
    if (search) return <SearchPage puzzle={search} solved={solved} {...props} />;
    if (crossword) return <CrosswordPage puzzle={crossword} {...{ theme, page, solved }} />;
    if (kind === 'gaps') return <MissingLetters seed={seed} solved={solved} {...props} />;
    return solved ? <WordList {...props} /> : <Copying {...props} />;
  }

  const pages = (solved: boolean) => (
    <Pages most={cards.length + 1}>
      {(page) => (
        <>
          {head(page, solved)}
          {body(page, solved)}
        </>
      )}
    </Pages>
  );

  const slips = () => (
    <div className="slips">
      {Array.from({ length: slipsFor(listed(cards)) }, (_, index) => (
        <div key={index} aria-hidden={index > 0}>
          {title}
          <p className="line">{text.name}</p>
          {code}
          <p className="slip-words" lang={theme.language} dir="auto">
            {listed(cards)}
          </p>
          <p>{text.tasks.slips}</p>
        </div>
      ))}
    </div>
  );

  return (
    <section
      key={JSON.stringify([theme.name, choice, cards, link, text.key])}
      ref={trackWidth}
      className="sheets"
      aria-label={text.preview}
    >
      {kind === 'slips' ? <Pages most={1}>{slips}</Pages> : pages(false)}
      {withKey && pages(true)}
    </section>
  );
}
