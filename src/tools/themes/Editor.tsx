import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';

import { withPresets } from '../../formats/presets.ts';
import {
  type Details,
  type Edit,
  isUnused,
  newEntries,
  type OwnTheme,
} from '../../rules/words/editing.ts';
import { type Content, type Entry, NO_CONTENT, sameContent } from '../../rules/words/entry.ts';
import { MAX_WORDS, review, type Theme } from '../../rules/words/theme.ts';
import { fillField } from '../../stores/library/filling.ts';
import { deleteThemes, editTheme, ownThemeById } from '../../stores/library/own-themes.ts';
import { offerUndo, type UndoStep } from '../../stores/undo.ts';
import { ScrollingScreen } from '../../ui/frame/ScrollingScreen.tsx';
import { useKeptState } from '../../ui/frame/kept-state.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { BACK, MICROPHONE, UPLOAD, WORD } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button, LinkButton } from '../../ui/widgets/Button.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { SceneHead } from '../../ui/widgets/SceneHead.tsx';
import { Switch } from '../../ui/widgets/Switch.tsx';
import { FigureChoice } from '../figure/FigureChoice.tsx';
import { Actions } from './Actions.tsx';
import { DetailFields } from './DetailFields.tsx';
import { Grid } from './Grid.tsx';
import type { Column } from './GridRow.tsx';
import { Suggestions } from './Suggestions.tsx';
import { useImport } from './import/useImport.tsx';
import { useKnownWords } from './known-words.ts';
import { addPhotoWords } from './media/photos.ts';
import { Recorder } from './media/Recorder.tsx';
import { useSuggestions } from './pictures/names.ts';
import { listRoute } from './routes.ts';

/** The value as it was when it last held still, so that half a word is not judged. */
function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), 350);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

interface Filter {
  query: string;
  ids: Set<string>;
}

export function Editor({ theme }: { theme: OwnTheme }): ReactNode {
  const messages = useText();
  const { themes: text, menus, media } = messages;
  const [recording, setRecording] = useState(false);

  // The rows found are fixed when the search is made, so that none vanishes while it is mended.
  const [filter, setFilter] = useKeptState<Filter | null>(routeTo('theme', theme.id), null);
  const [withSentences, setWithSentences] = useState(() =>
    theme.words.some(({ sentence }) => sentence),
  );

  const settled = useSettled(theme);
  const { refused } = useMemo(() => review(settled), [settled]);
  const { id, words } = theme;
  const suggest = useSuggestions(theme.language);
  const known = useKnownWords(settled);
  const shown = useMemo(
    () => (filter ? words.filter((entry) => filter.ids.has(entry.id)) : words),
    [words, filter],
  );
  const edit = (...edits: Edit[]) => void editTheme(id, ...edits);
  const note = (step: Omit<UndoStep, 'routes'>) =>
    offerUndo({ ...step, routes: [routeTo('theme', id)] });
  // An empty theme takes these from its first list, unless they were chosen.
  const open = (detail: keyof Details) => words.length === 0 && !theme.edited[detail];

  const leave = useEffectEvent(() => {
    const left = ownThemeById(id);
    if (left && isUnused(left, text.untitled)) deleteThemes([left]);
  });
  useEffect(() => () => leave(), []);

  async function add(entries: Entry[]): Promise<boolean> {
    if (words.length + entries.length <= MAX_WORDS)
      return editTheme(id, { type: 'add', at: words.length, entries });
    note({ message: text.full });
    return false;
  }

  async function addMany([imported]: Theme[]): Promise<void> {
    if (!imported) return;
    const entries = newEntries(words, imported.words);
    if (!(await add(entries))) return;
    if (words.length === 0) {
      const { language, hintLanguage, articles } = imported;
      const details = {
        language,
        ...(open('hintLanguage') && { hintLanguage }),
        ...(open('articles') && { articles }),
      };
      edit({ type: 'details', details });
    }
    setFilter(null);
    const undo = () => editTheme(id, { type: 'remove', ids: entries.map((entry) => entry.id) });
    note({ message: text.added(menus.words(entries.length)), undo });
  }

  function remove(entry: Entry): void {
    const at = words.indexOf(entry);
    edit({ type: 'remove', ids: [entry.id] });
    if (!sameContent(entry, NO_CONTENT))
      note({
        message: text.deleted(entry.word || entry.hint || '…'),
        undo: () => edit({ type: 'restore', at, entry }),
      });
  }

  function setPicture(entry: Entry, chosen: Pick<Content, 'picture' | 'photo'>): void {
    const write = (field: 'picture' | 'photo', value = '') =>
      edit({ type: 'write', id: entry.id, field, text: value });
    if (chosen.picture !== undefined) write('picture', chosen.picture);
    if ((chosen.photo ?? '') === (entry.photo ?? '')) return;
    write('photo', chosen.photo);
    if (entry.photo)
      note({ message: media.photoGone(entry.word), undo: () => write('photo', entry.photo) });
  }

  function search(query: string): void {
    const wanted = query.trim().normalize('NFC').toLowerCase();
    const found = words.filter(({ word, hint, sentence = '' }) =>
      `${word}\n${hint}\n${sentence}`.toLowerCase().includes(wanted),
    );
    setFilter(query === '' ? null : { query, ids: new Set(found.map((entry) => entry.id)) });
  }

  const importing = useImport({
    take: (themes) => void addMany(themes),
    takePhotos: (files) => {
      setFilter(null);
      void addPhotoWords(id, files, messages);
    },
    language: open('language') ? undefined : theme.language,
    preferred: theme.language,
  });

  /** As in a spreadsheet, a column pasted onto a hint fills the hints from there down. */
  function paste(pasted: string, row: number, column: Column): void {
    const lines = pasted.trim().split(/\r\n?|\n/);
    const entries = shown.slice(row, row + lines.length);
    if (column === 'word' || pasted.includes('\t') || entries.length < lines.length)
      return importing.start(pasted);
    const hints = lines.map((line) => line.trim());
    void fillField(id, 'hint', entries, hints).then(
      (undo) => undo && note({ message: text.hintsPasted, undo }),
    );
  }

  const onlyProblems = filter?.query === '';

  return (
    <ScrollingScreen title={theme.name || text.untitled} className="editor">
      <SceneHead scene={theme.scene ?? 'meadow'} />
      <div className="editor-head">
        <LinkButton
          icon={BACK}
          href={`#/${listRoute(theme.folder)}`}
          aria-label={theme.folder || text.allThemes}
        >
          <span dir="auto">{theme.folder || text.allThemes}</span>
        </LinkButton>
        <Actions theme={theme} />
      </div>
      <DetailFields theme={theme} onChange={(details) => edit({ type: 'details', details })}>
        <Switch label={text.withSentences} on={withSentences} onChange={setWithSentences} />
        <FigureChoice
          value={theme.presets.drawing ?? ''}
          note={messages.drawing.playersOwn}
          onChange={(drawing) =>
            edit({
              type: 'details',
              details: { presets: withPresets(theme.presets, { drawing: drawing || undefined }) },
            })
          }
        />
      </DetailFields>
      <div className="tools">
        <h2>
          <Icon path={WORD} />
          {menus.words(words.length)}
        </h2>
        {words.length > 0 || filter ? (
          <Field
            type="search"
            label={text.search}
            placeholder={text.search}
            value={filter?.query ?? ''}
            onChange={search}
          />
        ) : (
          <span />
        )}
        <Button
          icon={UPLOAD}
          aria-label={text.importList}
          title={text.importList}
          onClick={() => importing.start()}
        />
      </div>
      <Grid
        entries={shown}
        open={!filter}
        withSentences={withSentences}
        language={theme.language}
        problems={refused}
        suggest={suggest}
        hintFor={known.hintFor}
        onAdd={(entry) => void add([entry])}
        onWrite={(entry, field, value) => edit({ type: 'write', id: entry.id, field, text: value })}
        onFinish={(entry) => edit({ type: 'finish', id: entry })}
        onRemove={remove}
        onPicture={setPicture}

        onPaste={paste}
      />
      {words.length > 0 && (
        <Button icon={MICROPHONE} label={media.recordWords} onClick={() => setRecording(true)} />
      )}
      {recording && <Recorder theme={theme} onClose={() => setRecording(false)} />}
      <Suggestions
        theme={settled}
        pictureFor={suggest}
        known={known}
        onAdd={(more) =>
          void add(
            newEntries(
              words,
              more.filter(({ word }) => !words.some((each) => each.word === word)),
            ),
          )
        }
      />
      {shown.length === 0 && filter && <p className="note">{text.noMatch}</p>}

      <p className="note">{text.keysHelp}</p>
      <div className="editor-foot">
        {(refused.size > 0 || onlyProblems) && (
          <div className="problems warning">
            <strong>{text.problems(refused.size)}</strong>
            <Button
              slim
              label={text.onlyProblems}
              aria-pressed={onlyProblems}
              onClick={() =>
                setFilter(onlyProblems ? null : { query: '', ids: new Set(refused.keys()) })
              }
            />
          </div>
        )}
        <UndoOffer />
      </div>
      {importing.view}
    </ScrollingScreen>
  );
}
