import { type ReactNode, useCallback, useEffect, useId, useRef, useState } from 'react';
import { status as statusOf, type Writing } from '../../rules/round/round.ts';
import {
  givenOf,
  isDictation,
  marksOf,
  mayLook,
  type WritingAction,
} from '../../rules/round/writing.ts';
import { hasClue } from '../../rules/words/entry.ts';
import { articleOf } from '../../rules/words/letters.ts';
import { useSettings } from '../../stores/settings.ts';
import { useLoaded } from '../../ui/frame/loaded.ts';
import { EYE, PENCIL, TICK } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Celebration } from '../round/Celebration.tsx';
import { useDealCount, useLatestEvent } from '../round/hooks.ts';
import { Prompt } from '../round/Prompt.tsx';
import type { RoundProps } from '../round/RoundScreen.tsx';
import { Stage } from '../round/Stage.tsx';
import { useSpokenCue, useVoice } from '../../ui/voice/hooks.ts';
import { dictationOf, hintOf, wordOf } from '../../ui/voice/sayings.ts';
import { SpeakButton } from '../../ui/voice/SpeakButton.tsx';
import { Answer } from './Answer.tsx';
import { Cue } from './Cue.tsx';
import { useWritingKeys } from './keys.ts';
import { LayoutOffer } from './LayoutOffer.tsx';
import { Marks, marksInWords, nameOf } from './Marks.tsx';
import { WritingTiles } from './WritingTiles.tsx';
import './writing.css';

const lookingTime = (word: string): number => 2500 + 150 * word.length;

type Props = RoundProps<WritingAction>;

function Write({
  round,
  writing,
  turn,
  scene,
  act,
  next,
  nextLabel,
}: Props & { writing: Writing }): ReactNode {
  const { writing: text, voice } = useText();
  const play = useText().play;
  const speech = useSettings((settings) => settings.speech);
  const { puzzle, limit } = round;
  const { word, language } = puzzle;
  const { answer, mistakes, shown } = writing;
  const status = statusOf(round);
  const latest = useLatestEvent(turn);
  const field = useRef<HTMLTextAreaElement>(null);
  const cue = useId();
  const [echo, setEcho] = useState({ said: '', count: 0 });
  const [unheard, setUnheard] = useState(false);
  const soundedAlike = latest === 'sounded-alike';
  const romaji = useLoaded(
    useCallback(
      async () =>
        puzzle.keys.includes('あ') && !/[a-z]/i.test(word)
          ? import('./romaji.ts').catch(() => {})
          : undefined,
      [puzzle, word],
    ),
  );
  const byEar = isDictation(puzzle);
  const dictated = useVoice([wordOf(puzzle)]) && !unheard;
  const mistake = shown ? mistakes.at(-1) : undefined;
  // A look that the player asked for lasts as long as they like.
  const [askedToLook, setAskedToLook] = useState(false);
  const looking = shown && mistake === undefined && !askedToLook && !soundedAlike;
  const open = status === 'playing' && !shown;
  const given = givenOf(puzzle);
  const marks = mistake ? marksOf(round, mistake) : undefined;

  function showInstead(): void {
    setUnheard(true);
    // The word is shown only if no hint, picture or sentence says what to write.
    if (answer === '' && !hasClue(puzzle)) act({ type: 'look' });
  }

  const asked = byEar ? dictationOf(puzzle) : speech ? [hintOf(puzzle)] : [];
  useSpokenCue(
    open && mistakes.length === 0 && !writing.seen ? asked : [],
    byEar ? showInstead : undefined,
  );
  useEffect(() => {
    const timer = looking ? setTimeout(act, lookingTime(word), { type: 'cover' }) : undefined;
    return () => clearTimeout(timer);
  }, [looking, word, act]);

  function type(typed: string, complete = false): void {
    act({ type: 'write', answer: romaji?.withKana(typed, word, complete) ?? typed });
  }

  function enter(): void {
    if (status !== 'playing') return next();
    if (romaji) type(answer, true);
    act({ type: shown ? 'cover' : 'check' });
  }
  useWritingKeys(enter, () => field.current?.focus());

  /** A tile works at the caret, as a key does. Without `typed` it erases. */
  function edit(typed?: string): void {
    if (!field.current) return;
    const { selectionStart: start, selectionEnd: end, value } = field.current;
    const last = start === end && !typed ? (Array.from(value.slice(0, start)).at(-1) ?? '') : '';
    field.current.setRangeText(typed ?? '', start - last.length, end, 'end');
    act({ type: 'write', answer: field.current.value });
    const said = typed
      ? nameOf(typed, language, text)
      : last && text.erased(nameOf(last, language, text));
    setEcho({ said, count: echo.count + 1 });
  }

  function look(): void {
    setAskedToLook(true);
    act({ type: 'look' });
  }

  const hear = (
    <SpeakButton
      className="button"
      label={voice.word}
      sayings={open && byEar ? dictationOf(puzzle) : [wordOf(puzzle)]}
      onUnheard={showInstead}
    />
  );
  const spelling = (
    <span className="unseen">{marksInWords(marks ?? marksOf(round, ''), language, text)}</span>
  );

  function panel(): ReactNode {
    if (status !== 'playing') {
      const verdict =
        status === 'lost' ? text.noTries : mistakes.length > 0 ? text.rightNow : text.right;
      return (
        <Prompt
          key="over"
          message={
            <>
              <h2 className="verdict">{verdict}</h2>
              {status === 'lost' && spelling}
            </>
          }
        >
          {hear}
          <Button primary onward label={nextLabel ?? play.nextWord} data-focus onClick={next} />
        </Prompt>
      );
    }
    if (shown)
      return (
        <Prompt
          message={
            <p>
              {marks ? text.compare : soundedAlike ? text.soundsSame : text.look} {spelling}
            </p>
          }
        >
          {hear}
          <Button
            primary
            icon={PENCIL}
            label={marks ? text.again : text.ready}
            data-focus
            onClick={enter}
          />
        </Prompt>
      );
    // With a picture or a voice to go by, a look would give the word away.
    const offersLook = mistakes.length > 0 || !(hasClue(puzzle) || dictated);
    const ask = !given && articleOf(word, language) ? text.askWithArticle : text.ask;
    return (
      <>
        <div className="message note">
          {mistakes.length === 0 && <LayoutOffer />}
          {(offersLook || !byEar || ask !== text.ask) && (
            <p>{mistakes.length > 0 ? text.fromMemory : ask}</p>
          )}
          {/* A muted tablet still reports that it is speaking, so this button shows even if speech seems to work. */}
          {!offersLook && byEar && (
            <button
              className="way-out"
              onClick={() => {
                setAskedToLook(false);
                act({ type: 'look' });
              }}
            >
              {dictated ? text.cannotHear : text.showWord}
            </button>
          )}
        </div>
        {!offersLook && !byEar && !dictated && mayLook(round) && (
          <button className="unseen" tabIndex={-1} onClick={look}>
            {text.withoutPicture}
          </button>
        )}
        <div className="answers">
          {hear}
          <Button
            icon={EYE}
            label={offersLook ? text.lookAgain : text.pass}
            onClick={offersLook ? look : () => act({ type: 'pass' })}
          />
          <Button
            primary
            icon={TICK}
            label={play.check}
            aria-disabled={answer.trim() === ''}
            onClick={enter}
          />
        </div>
      </>
    );
  }

  const length = open
    ? given.length + answer.length
    : Math.max(word.length, (marks?.length ?? 0) * 0.7);
  return (
    <main className="round writing" data-status={status} data-misses={mistakes.length}>
      {/* Two parts for each mistake, so that three draw the whole figure. */}
      <Stage {...{ scene, status }} misses={2 * mistakes.length} limit={2 * limit} hit={null} />
      <Cue id={cue} puzzle={puzzle}>
        {!hasClue(puzzle) && open && <p>{dictated ? text.listen : text.remember}</p>}
      </Cue>
      <section className="word" aria-label={play.word}>
        <div
          className="answer"
          style={{ '--length': length }}
          lang={language}
          dir="auto"
          translate="no"
          data-answer={mistake ?? answer}
        >
          {given && !marks && <span className="given">{given}</span>}
          {open && <Answer ref={field} {...{ answer, cue }} onChange={type} onEnter={enter} />}
          {!open &&
            (marks ? (
              <Marks marks={marks} given={given} />
            ) : (
              <strong>{word.slice(given.length)}</strong>
            ))}
        </div>
      </section>
      <div className="panel">{panel()}</div>
      <WritingTiles {...{ puzzle, writing }} off={!open} onType={edit} onErase={() => edit()} />
      <output className="unseen" aria-live="polite">
        <span key={echo.count}>{echo.said}</span>
      </output>
      {latest === 'won' && mistakes.length === 0 && <Celebration />}
    </main>
  );
}

/**
 * The screen for "Write it": the player types the whole word from a cue, and mistakes are marked
 * letter by letter.
 */
export function WritingRound(props: Props): ReactNode {
  const count = useDealCount(props.round);
  const { writing } = props.round;
  return writing && <Write key={count} writing={writing} {...props} />;
}
