import { type ReactNode, useRef, useState } from 'react';
import { saveFile } from '../../../platform/files.ts';
import { useListener } from '../../../ui/frame/listening.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { FileButton } from '../../../ui/widgets/FileButton.tsx';
import { SCORES_FILE, writeScores, type ScoresFault } from './scores-file.ts';
import { loadScores, scores, wordWizeGame } from './store.ts';
import './escape-menu.css';

export function EscapeMenu({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText().wordWize;
  const list = useRef<HTMLDivElement>(null);
  const [outcome, setOutcome] = useState<ScoresFault | 'loaded' | 'saved'>();

  /** A key presses the button that shows it. */
  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const keys = [...(list.current?.querySelectorAll('kbd') ?? [])];
    const key = keys.find(({ textContent }) => textContent === event.key.toUpperCase());
    if (!key) return;
    // It must not go on to be typed into the name field, or taken as a guess.
    event.preventDefault();
    event.stopPropagation();
    key.click();
  }
  useListener(['keydown'], press, { capture: true });

  function quit(): void {
    onClose();
    wordWizeGame.act({ type: 'quit' });
  }

  function save(): void {
    saveFile(SCORES_FILE, writeScores(scores.store.getState()), 'application/octet-stream');
    setOutcome('saved');
  }

  return (
    <Dialog title="WordWize" onClose={onClose}>
      <div ref={list} className="stack escape-menu">
        <Button onClick={onClose}>
          <kbd>Esc</kbd> {text.menu.back}
        </Button>
        <Button onClick={quit}>
          <kbd>Q</kbd> {text.menu.quit}
        </Button>
        <FileButton onFile={(file) => void loadScores(file).then(setOutcome)}>
          <kbd>L</kbd> {text.menu.load}
        </FileButton>
        <Button onClick={save}>
          <kbd>S</kbd> {text.menu.save}
        </Button>
        <Button onClick={() => print()}>
          <kbd>P</kbd> {text.menu.print}
        </Button>
      </div>
      <output className={outcome && 'callout'}>{outcome && text.outcome[outcome]}</output>
    </Dialog>
  );
}
