import { type ReactNode, useState } from 'react';
import { isolated } from '../../languages/isolate.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { FieldError } from '../../ui/widgets/FieldError.tsx';
import { Form } from '../../ui/widgets/Form.tsx';
import {
  canName,
  type DailyAction,
  type DailyGame,
  isSolved,
  LIMIT,
  placeOf,
  roundIn,
  totalMisses,
  wrongNames,
} from './rules/attempt.ts';
import { type Link, WORDS } from './rules/puzzle.ts';

/** A typed name has room for a phrase, but not for a list of guesses. */
const LONGEST_NAME = 60;

function Words({ game }: { game: DailyGame }): ReactNode {
  const text = useText().daily;
  const over = game.attempt.status !== 'playing';
  return (
    <ol className="linked-words" aria-label={text.words}>
      {game.puzzle.words.slice(0, WORDS).map(
        ({ word, language }, at) =>
          (over || isSolved(game, at)) && (
            <li key={word} lang={language} data-unsolved={!isSolved(game, at) || undefined}>
              {word}
            </li>
          ),
      )}
    </ol>
  );
}

interface Props {
  game: DailyGame;
  link: Link;
  act: (action: DailyAction) => void;
}

function NameDialog({ game, link, act, onClose }: Props & { onClose: () => void }): ReactNode {
  const { daily: text, play } = useText();
  const [typed, setTyped] = useState('');
  const wrong = wrongNames(game);
  const { language } = roundIn(game).puzzle;
  function submit(): void {
    act({ type: 'name', text: typed });
    setTyped('');
  }
  return (
    <Dialog title={text.name} description={text.nameTerms} onClose={onClose}>
      <Words game={game} />
      <Form className="stack" onSubmit={submit}>
        <Field
          label={link.frame}
          lang={language}
          value={typed}
          maxLength={LONGEST_NAME}
          autoCapitalize="off"
          data-focus
          onChange={setTyped}
        />
        <FieldError>
          {wrong.length > 0 &&
            `${text.wrongNames(wrong.map(isolated).join(', '))} ${play.missesLeft(LIMIT - totalMisses(game))}.`}
        </FieldError>
        <Button primary label={play.check} />
      </Form>
    </Dialog>
  );
}

/** The link's frame and the solved words, beside the figure. */
export function Board(props: Props): ReactNode {
  const { game, link } = props;
  const text = useText().daily;
  const [naming, setNaming] = useState(false);
  const { language } = roundIn(game).puzzle;
  const known = game.attempt.named !== undefined || game.attempt.status !== 'playing';
  const [before, after] = link.frame.split('…');
  const frame = (
    <span lang={language}>
      {before}
      {known ? <u>{link.keys[0]}</u> : '…'}
      {after}
    </span>
  );
  return (
    <section
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- on a low screen it is scrolled
      tabIndex={0}
      className="sign link-board"
      aria-label={text.link}
      data-first={placeOf(game) === 0 || undefined}
    >
      {canName(game) ? (
        <Button className="link" aria-haspopup="dialog" onClick={() => setNaming(true)}>
          {frame} <small>{text.name}</small>
        </Button>
      ) : (
        <p className="link" data-link={known ? link.keys[0] : undefined}>
          {frame}
        </p>
      )}
      {isSolved(game, 0) || known ? <Words game={game} /> : <p>{text.howTo}</p>}
      {naming && canName(game) && <NameDialog {...props} onClose={() => setNaming(false)} />}
    </section>
  );
}
