import { type ReactNode, useState } from 'react';
import { practiceChooser } from '../../formats/saves/settings.ts';
import { soundAlikes } from '../../languages/homophones.ts';
import { isolated } from '../../languages/isolate.ts';
import { freshId } from '../../platform/id.ts';
import type { Day } from '../../rules/days.ts';
import { unusedName } from '../../rules/names.ts';
import { newEntries, type OwnTheme } from '../../rules/words/editing.ts';
import { hasClue } from '../../rules/words/entry.ts';
import { MAX_HINT, review, type Theme } from '../../rules/words/theme.ts';
import { useDraft } from '../../stores/drafts.ts';
import { currentLearner, useLearner } from '../../stores/learners.ts';
import { keepTheme } from '../../stores/library/own-themes.ts';
import { choose, useSettings } from '../../stores/settings.ts';
import { today } from '../../stores/today.ts';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { goTo } from '../../ui/frame/address.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { formatDay } from '../../ui/locale/dates.ts';
import { useText } from '../../ui/locale/text.ts';
import { LanguageSelect } from '../../ui/picker/LanguageSelect.tsx';
import { useOwnThemeList } from '../../ui/picker/own-themes.ts';
import { Field } from '../../ui/widgets/Field.tsx';
import { FieldError } from '../../ui/widgets/FieldError.tsx';
import { Form } from '../../ui/widgets/Form.tsx';
import { BackToCode } from './BackToCode.tsx';
import { LearnerChoice } from './LearnerChoice.tsx';
import { SchoolLists } from './SchoolLists.tsx';
import { setTestDay, testDayOf } from './progress.ts';
import { LONGEST_LIST } from './rules/week.ts';
import { TestDaySelect } from './TestDaySelect.tsx';
import { readTypedList } from './typed-list.ts';

/** More words than this on one line are a list with spaces in place of new lines. */
const LONGEST_PHRASE = 4;

function begin(id: string, test: Day | undefined): void {
  setTestDay(id, test);
  choose(practiceChooser(currentLearner()), { theme: id });
  goTo(routeTo('practice'), { replace: true });
}

/** Makes a theme of this week's words, typed or from a school list, and has it practised. */
export function NewList(): ReactNode {
  const { practice: text, themes, importing } = useText();
  const own = useSettings((settings) => settings.language);
  const [typed, setTyped] = useDraft('week');
  const [typedSentences, setTypedSentences] = useDraft('sentences');
  const sentences = new Map(
    typedSentences.split('\n').map((line) => line.split('\t', 2) as [string, string]),
  );
  const setSentence = (word: string, sentence: string) =>
    setTypedSentences([...sentences.set(word, sentence)].map((pair) => pair.join('\t')).join('\n'));
  const [language, setLanguage] = useState(useSettings.getState().wordLanguage);
  const [test, setTest] = useState<Day>();
  const [fault, setFault] = useState('');
  const [browsing, setBrowsing] = useState(false);
  const [id] = useState(freshId);
  const taken = useOwnThemeList();
  const read = readTypedList(typed, language);
  const ambiguous = read
    .slice(0, LONGEST_LIST)
    .filter((each) => !hasClue(each) && soundAlikes(each.word, language).length > 0);

  async function keep(theme: Theme): Promise<void> {
    if (await keepTheme(theme)) begin(theme.id, test);
  }

  function submit(): void {
    if (read.length === 0) return setFault(text.noWords);
    if (read.length > LONGEST_LIST) return setFault(text.tooMany(LONGEST_LIST));
    if (read.length === 1 && (read[0]?.word.split(' ').length ?? 0) > LONGEST_PHRASE)
      return setFault(text.oneEach);
    const words = newEntries(
      [],
      read.map((each) => ({ sentence: sentences.get(each.word)?.trim(), ...each })),
    );
    const name = unusedName(
      text.listName(formatDay(today(), own)),
      taken?.themes.map((each) => each.name) ?? [],
    );
    const theme = { id, name, language, icon: '', mix: true, articles: false, words };
    const [word, refusal] = [...review(theme).refused][0] ?? [];
    if (word && refusal)
      return setFault(`“${isolated(word.slice(0, 30))}” – ${importing.remark[refusal]}`);
    setTyped('');
    setTypedSentences('');
    void keep(theme);
  }

  return (
    <>
      <Form className="card new-list" onSubmit={submit}>
        <label className="field">
          <span>{text.thisWeek}</span>
          <textarea
            rows={6}
            dir="auto"
            lang={language}
            autoCapitalize="off"
            placeholder={text.oneEach}
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setFault('');
            }}
          />
        </label>
        {ambiguous.length > 0 && <p className="note">{text.soundAlike}</p>}
        {ambiguous.map(({ word }) => (
          <Field
            key={word}
            label={text.sentenceFor(word, soundAlikes(word, language).join(', '))}
            lang={language}
            maxLength={MAX_HINT}
            value={sentences.get(word) ?? ''}
            onChange={(sentence) => setSentence(word, sentence)}
          />
        ))}
        <div className="fields">
          <TestDaySelect value={test} onChange={setTest} />
          <LanguageSelect label={themes.language} value={language} onChange={setLanguage} />
        </div>
        <FieldError>{fault}</FieldError>
        <div className="buttons">
          <button className="button primary">{text.saveList}</button>
          <button type="button" className="button" onClick={() => setBrowsing(true)}>
            {text.schoolLists}
          </button>
        </div>
      </Form>

      {browsing && (
        <SchoolLists
          language={language}
          onChoose={(theme) => void keep(theme)}
          onClose={() => setBrowsing(false)}
        />
      )}
    </>
  );
}

/** Asks only for the day of the test, since the words came in a link. */
function SavedList({ theme }: { theme: OwnTheme }): ReactNode {
  const { practice: text, menus } = useText();
  const [test, setTest] = useState(testDayOf(theme.id));
  return (
    <Form className="card new-list" onSubmit={() => begin(theme.id, test)}>
      <h2>
        <bdi>{theme.name}</bdi> · {menus.words(theme.words.length)}
      </h2>
      {theme.words.length <= LONGEST_LIST && <TestDaySelect value={test} onChange={setTest} />}
      <button className="button primary">{text.saveList}</button>
    </Form>
  );
}

/** With the id of one of the player's themes it takes that, and else asks for the words. */
export function NewListScreen({ id = '' }: { id?: string }): ReactNode {
  const { screens } = useText().menus;
  const own = useOwnThemeList();
  const learner = useLearner();
  const theme = own?.themes.find((each) => each.id === id);
  return (
    <>
      <TopBar title={screens.practice.name} />
      <main className="page practice">
        <BackToCode />
        <LearnerChoice />
        {own && (theme ? <SavedList key={learner} theme={theme} /> : <NewList />)}
        <UndoOffer />
      </main>
    </>
  );
}
