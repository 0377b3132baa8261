import type { ReactNode } from 'react';
import { practiceChooser } from '../../formats/saves/settings.ts';
import { useLearner } from '../../stores/learners.ts';
import { useOwnThemes } from '../../stores/library/own-themes.ts';
import { useChoice } from '../../stores/settings.ts';
import { useToday } from '../../stores/today.ts';
import { ReadError } from '../../ui/frame/ReadError.tsx';
import { hrefTo } from '../../ui/frame/routes.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { PENCIL, PLUS } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { ThemeButton } from '../../ui/picker/ThemeButton.tsx';
import { SceneHead } from '../../ui/widgets/SceneHead.tsx';
import { BackToCode } from './BackToCode.tsx';
import { Deck } from './Deck.tsx';
import { LearnerChoice, LearnersButton, Namesakes } from './LearnerChoice.tsx';
import { NewList } from './NewList.tsx';
import { firstTries, memories, useProgress, useTestDay } from './progress.ts';
import { type Practice, wordsLeft } from './rules/session.ts';
import { Week } from './Week.tsx';
import { isWeekList } from './rules/week.ts';
import '../../ui/widgets/chips.css';

export function Overview({ game }: { game: Practice }): ReactNode {
  const { practice: text, menus, play } = useText();
  const learner = useLearner();
  const { theme } = useChoice(practiceChooser(learner));
  const { words, unread } = useProgress();
  const today = useToday();
  const test = useTestDay(theme);
  const own = useOwnThemes((all) => all?.entries.get(theme ?? ''));

  const week = theme !== null && words && isWeekList(words.length, test, today);
  const past = test !== undefined && test < today;
  return (
    <>
      <TopBar title={menus.screens.practice.name}>
        <ThemeButton chooser={practiceChooser(learner)} />
      </TopBar>
      <main className="page practice">
        <BackToCode />
        <SceneHead scene={own?.scene ?? 'classroom'} />
        <LearnerChoice />
        {words && <Namesakes />}
        {unread && (
          <ReadError
            what="progress"
            onRetry={() => Promise.all([memories.read(), firstTries.read()])}
          />
        )}
        {theme === null && <NewList />}
        {past && (
          <a className="button primary" href={hrefTo('practiceList', '')}>
            <Icon path={PLUS} />
            {text.newList}
          </a>
        )}
        {words && week && <Week key={learner} list={theme} {...{ words, game }} />}
        {words && !week && theme !== null && <Deck {...{ words, game }} />}
        {words && theme === null && (
          <details
            open={words.some(({ standing }) => standing !== 'new') || wordsLeft(game).length > 0}
          >
            <summary>{play.allThemes}</summary>
            <div className="stack">
              <Deck {...{ words, game }} />
            </div>
          </details>
        )}
        {words && (
          <div className="starts">
            {theme !== null && !past && (
              <a className="button slim" href={hrefTo('practiceList', '')}>
                <Icon path={PLUS} />
                {text.newList}
              </a>
            )}
            {own && (
              <a className="button slim" href={hrefTo('theme', own.id)}>
                <Icon path={PENCIL} />
                {text.editList}
              </a>
            )}
            <LearnersButton />
          </div>
        )}
        <UndoOffer />
      </main>
    </>
  );
}
