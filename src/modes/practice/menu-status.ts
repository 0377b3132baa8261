import { practiceChooser } from '../../formats/saves/settings.ts';
import type { Messages } from '../../languages/messages.ts';
import type { Day } from '../../rules/days.ts';
import { currentLearner } from '../../stores/learners.ts';
import { choiceOf } from '../../stores/library/library.ts';
import { choiceFor } from '../../stores/settings.ts';
import { firstTries, memories, testDayOf, wordsOfThemes } from './progress.ts';
import { isForToday, isWeekList } from './rules/week.ts';
import { progressId } from './save.ts';

export async function menuStatus({ menus }: Messages, today: Day): Promise<string | undefined> {
  const current = currentLearner();
  const choice = choiceFor(practiceChooser(current));
  const [known, tried, themes] = await Promise.all([
    memories.read(),
    firstTries.read(),
    choiceOf(choice).themes(),
  ]);
  const test = testDayOf(choice.theme);
  const week = isWeekList(
    themes.reduce((sum, { size }) => sum + size, 0),
    test,
    today,
  );
  // Of a long list, only the themes that have been practised are loaded.
  const wanted = themes.filter(({ id }) => week || known.entries.has(progressId(current, id)));
  const words = await wordsOfThemes(
    wanted,
    current,
    { memories: known.entries, tries: tried.entries },
    today,
  );
  const due = words.filter((word) =>
    week ? isForToday(word, today, test) : word.standing === 'due',
  );
  return due.length > 0 ? menus.status.due(due.length) : undefined;
}
