import { type ReactNode, useState } from 'react';
import { MARKER } from '../../formats/import/separators.ts';
import { practiceChooser } from '../../formats/saves/settings.ts';
import { soundAlikes } from '../../languages/homophones.ts';
import { freshId } from '../../platform/id.ts';
import type { Day } from '../../rules/days.ts';
import { unusedName } from '../../rules/names.ts';
import { newEntries, type OwnTheme } from '../../rules/words/editing.ts';
import { MAX_HINT, type Theme } from '../../rules/words/theme.ts';
import { useDraft } from '../../stores/drafts.ts';
import { currentLearner, useLearner } from '../../stores/learners.ts';
import { keepTheme } from '../../stores/library/own-themes.ts';
import { choose, useSettings } from '../../stores/settings.ts';
import { today } from '../../stores/today.ts';
import { useImport } from '../../tools/themes/import/useImport.tsx';
import { ScrollingScreen } from '../../ui/frame/ScrollingScreen.tsx';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { goTo } from '../../ui/frame/address.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { UPLOAD } from '../../ui/icons/icons.ts';
import { formatDay } from '../../ui/locale/dates.ts';
import { useText } from '../../ui/locale/text.ts';
import { LanguageSelect } from '../../ui/picker/LanguageSelect.tsx';
import { useOwnThemeList } from '../../ui/picker/own-themes.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Field, TextArea } from '../../ui/widgets/Field.tsx';
import { FieldError } from '../../ui/widgets/FieldError.tsx';
import { FileButton } from '../../ui/widgets/FileButton.tsx';
import { Form } from '../../ui/widgets/Form.tsx';
import { BackToCode } from './BackToCode.tsx';
import { LearnerChoice } from './LearnerChoice.tsx';
import { SchoolLists } from './SchoolLists.tsx';
import { setTestDay, testDayOf } from './progress.ts';
import { LONGEST_LIST } from './rules/week.ts';
import { TestDaySelect } from './TestDaySelect.tsx';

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
  const [asked, setAsked] = useState<string>();
  const language = asked ?? useSettings.getState().wordLanguage;
  const [test, setTest] = useState<Day>();
  const [fault, setFault] = useState('');
  const [browsing, setBrowsing] = useState(false);
  const [id] = useState(freshId);
  const taken = useOwnThemeList();
  const ambiguous = [
    ...new Set(typed.split(/[\n,;]/, LONGEST_LIST).map((line) => line.replace(MARKER, '').trim())),
  ].filter((word) => soundAlikes(word, language).length > 0);
  const reader = useImport({
    hasOwnBox: true,
    language: asked,
    preferred: language,
    take,
    refuse: (count) => (count > LONGEST_LIST ? text.tooMany(LONGEST_LIST) : undefined),
  });

  async function keep(theme: Theme): Promise<void> {
    if (await keepTheme(theme)) begin(theme.id, test);
  }

  function take([read]: Theme[]): void {
    if (!read) return;
    const words = newEntries(
      [],
      read.words.map((each) => ({ sentence: sentences.get(each.word)?.trim(), ...each })),
    );
    const name = unusedName(
      text.listName(formatDay(today(), own)),
      taken?.themes.map((each) => each.name) ?? [],
    );
    setTyped('');
    setTypedSentences('');
    void keep({ ...read, id, name, articles: false, words });
  }

  return (
    <>
      <Form
        className="card new-list"
        onSubmit={() => (typed.trim() ? reader.start(typed) : setFault(text.noWords))}
      >
        <TextArea
          label={text.thisWeek}
          rows={6}
          lang={language}
          autoCapitalize="off"
          placeholder={text.oneEach}
          value={typed}
          onChange={(now) => {
            setTyped(now);
            setFault('');
          }}
        />

        {ambiguous.length > 0 && <p className="note">{text.soundAlike}</p>}
        {ambiguous.map((word) => (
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
          <LanguageSelect label={themes.language} value={language} onChange={setAsked} />
        </div>
        <FieldError>{fault}</FieldError>
        <div className="buttons">
          <Button primary label={text.saveList} />
          <FileButton onFiles={reader.start}>
            <Icon path={UPLOAD} />
            {text.fromFile}
          </FileButton>
          <Button label={text.schoolLists} type="button" onClick={() => setBrowsing(true)} />
        </div>
        <p className="note">{importing.onPaper}</p>
      </Form>

      {reader.view}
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
      <Button primary label={text.saveList} />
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
    <ScrollingScreen title={screens.practice.name} className="practice">
      <BackToCode />
      <LearnerChoice />
      {own && (theme ? <SavedList key={learner} theme={theme} /> : <NewList />)}
      <UndoOffer />
    </ScrollingScreen>
  );
}
