import { type ReactNode, useEffect, useRef, useState } from 'react';
import { dataUrlOf } from '../../../formats/media/data-url.ts';
import { MAX_RECORDING_SECONDS } from '../../../formats/media/limits.ts';
import { record } from '../../../platform/audio/recorder.ts';
import { speak, stopSpeaking } from '../../../platform/audio/speech.ts';
import type { OwnTheme } from '../../../rules/words/editing.ts';
import type { Entry } from '../../../rules/words/entry.ts';
import { wholeSentence } from '../../../rules/words/sentence.ts';
import { readMedia, saveMedia } from '../../../stores/library/media.ts';
import { editTheme } from '../../../stores/library/own-themes.ts';
import { BIN, MICROPHONE, PLAY_ICON } from '../../../ui/icons/icons.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button, IconButton } from '../../../ui/widgets/Button.tsx';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { FieldError } from '../../../ui/widgets/FieldError.tsx';
import './media.css';

const PAGE = 60;

interface Taking {
  id: string;
  /** False until the microphone is on. */
  live: boolean;
  stop: AbortController;
}

/** Records a theme's words, one tap for each. */
export function Recorder({ theme, onClose }: { theme: OwnTheme; onClose: () => void }): ReactNode {
  const { media: text, importing, notices } = useText();
  const [taking, setTaking] = useState<Taking>();
  const [fault, setFault] = useState('');
  const [most, setMost] = useState(PAGE);
  /** The recording that was last deleted or replaced. */
  const [lost, setLost] = useState<Entry>();
  /** The id of the word that was last recorded. */
  const [latestId, setLatestId] = useState<string>();
  const list = useRef<HTMLUListElement>(null);
  const words = theme.words.filter(({ word }) => word.trim());
  const latest = words.find(({ id, recording }) => id === latestId && recording);
  const play = ({ recording = '' }: Entry) =>
    void speak({ text: '', language: theme.language, recorded: () => readMedia(recording) });
  const focusRow = (row: number) =>
    list.current?.querySelector<HTMLElement>(`[data-row="${row}"]`)?.focus();
  const stop = taking?.stop;
  useEffect(() => () => stop?.abort(), [stop]);

  function write(entry: Entry, recording = ''): void {
    void editTheme(theme.id, { type: 'write', id: entry.id, field: 'recording', text: recording });
  }

  function replace(entry: Entry, recording: string): void {
    write(entry, recording);
    setLost(entry.recording ? entry : undefined);
  }

  async function start(entry: Entry, row: number): Promise<void> {
    const mine: Taking = { id: entry.id, live: false, stop: new AbortController() };
    const ifMine = (next?: Taking) => setTaking((now) => (now?.stop === mine.stop ? next : now));
    stopSpeaking();
    setFault('');
    setTaking(mine);
    const sound = await record(MAX_RECORDING_SECONDS, mine.stop.signal, () =>
      ifMine({ ...mine, live: true }),
    ).catch(() => null);
    ifMine();
    if (!sound) return setFault(sound === null ? text.noMicrophone : text.nothingHeard);
    if (document.activeElement?.matches(`[data-row="${row}"]`)) focusRow(row + 1);
    const id = await saveMedia(dataUrlOf(sound));
    setLatestId(entry.id);
    if (id) replace(entry, id);
    else setFault(text.notSaved);
  }

  return (
    <Dialog
      title={text.recordWords}
      description={text.howToRecord}
      className="recorder"
      onClose={onClose}
    >
      <ul ref={list}>
        {words.slice(0, most).map((entry, row) => {
          const { id, word, sentence, recording } = entry;
          const now = taking?.id === id ? taking : undefined;
          return (
            <li key={id}>
              <p lang={theme.language} dir="auto">
                <strong>{word}</strong>{' '}
                {sentence && <span className="note">{wholeSentence(entry)}</span>}
              </p>
              {recording && !now && (
                <>
                  <IconButton
                    icon={PLAY_ICON}
                    label={text.play(word)}
                    onClick={() => play(entry)}
                  />
                  <IconButton
                    icon={BIN}
                    label={text.remove(word)}
                    onClick={() => replace(entry, '')}
                  />
                </>
              )}
              <Button
                primary={!recording && !now}
                icon={MICROPHONE}
                label={now && (now.live ? text.speakNow : '…')}
                aria-label={now ? text.stop : text.record(word)}
                data-row={row}
                data-live={now?.live || undefined}
                data-focus={!recording || undefined}
                onClick={() => (now ? now.stop.abort() : void start(entry, row))}
              />
            </li>
          );
        })}
      </ul>
      {words.length > most && (
        <Button label={importing.more(words.length - most)} onClick={() => setMost(most + PAGE)} />
      )}
      <div className="recorder-foot">
        <FieldError>{fault}</FieldError>
        {latest && !taking && (
          <p className="callout">
            <strong lang={theme.language}>{latest.word}</strong>
            <Button slim label={text.listen} onClick={() => play(latest)} />
            <Button
              slim
              label={text.redo}
              onClick={() => {
                focusRow(words.indexOf(latest));
                void start(latest, words.indexOf(latest));
              }}
            />
          </p>
        )}
        {lost && (
          <p className="callout">
            {text.recordingGone(lost.word)}
            <Button
              slim
              label={notices.undo}
              onClick={() => {
                write(lost, lost.recording);
                setLost(undefined);
              }}
            />
          </p>
        )}
      </div>
    </Dialog>
  );
}
