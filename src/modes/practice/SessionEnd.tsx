import type { ReactNode } from 'react';
import { Celebration } from '../../engine/round/Celebration.tsx';
import { Ending } from '../../engine/round/Ending.tsx';
import { Stage } from '../../engine/round/Stage.tsx';
import { builtInLanguage } from '../../languages/index.ts';
import { isolated } from '../../languages/isolate.ts';
import type { Scene } from '../../rules/words/scenes.ts';
import { useSettings } from '../../stores/settings.ts';
import { goTo } from '../../ui/frame/address.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { useProgress } from './progress.ts';
import { type FirstTry, type Practice, summaryOfSession } from './rules/session.ts';
import { TryMark } from './TryMark.tsx';
import { isMiss } from './rules/tries.ts';

const MOST_NAMED = 5;

/** How a practice or a test went. */
export function SessionEnd({ game, scene }: { game: Practice; scene: Scene }): ReactNode {
  const text = useText().practice;
  const language = useSettings((settings) => settings.language);
  const { words, unread } = useProgress();
  if (!words && !unread) return null;
  const { kind } = game;
  const { firsts, missed, toShow } = summaryOfSession(game, words ?? []);
  const right = firsts.filter((each) => !isMiss(each)).length;
  const praise = right === firsts.length ? text.allRight : text.putRight;

  function listOf(listed: FirstTry[]): string {
    const named = listed.slice(0, MOST_NAMED).map(({ spelling }) => isolated(spelling));
    const more = listed.length > MOST_NAMED ? [text.others(listed.length - MOST_NAMED)] : [];
    return new Intl.ListFormat(builtInLanguage(language).locale).format([...named, ...more]);
  }

  return (
    <Ending
      picture={<Stage scene={scene} figure="balloons" />}
      title={text.score(right, firsts.length)}
      buttons={
        <Button
          primary
          label={text.close}
          data-focus
          onClick={() => goTo(routeTo('practice'), { replace: true })}
        />
      }
    >
      <p className="advice">{missed.length === 0 ? praise : text.workOn(listOf(missed))}</p>
      {toShow.length > 0 && <p className="note">{text.toShow(listOf(toShow))}</p>}
      {kind === 'test' && (
        <ol className="test-paper">
          {firsts
            .toSorted((a, b) => +isMiss(b) - +isMiss(a))
            .map((result) => (
              <li key={result.theme + result.wordId}>
                <strong dir="auto">{result.spelling}</strong> <TryMark tried={result} />
              </li>
            ))}
        </ol>
      )}
      {missed.length === 0 && <Celebration />}
    </Ending>
  );
}
