import { AT_REST } from '../../skins/figure.ts';
import { editTheme, ownThemes, useOwnThemes } from '../../stores/library/own-themes.ts';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { Scarecrow } from '../../skins/modern/figures/Scarecrow.tsx';
import { changeSettings, useSettings } from '../../stores/settings.ts';
import { localSave } from '../../stores/storage/local.ts';
import { type SavedValue, savedValue } from '../../stores/storage/saved-value.ts';
import { offerUndo } from '../../stores/undo.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { PLUS, UNDO } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { RadioGroup } from '../../ui/widgets/RadioGroup.tsx';
import { DrawDialog } from './DrawDialog.tsx';
import { EASEL } from './Easel.tsx';
import { Paints } from './Paints.tsx';
import { DRAWINGS_SAVE } from './save.ts';
import './figure-choice.css';

const drawings: SavedValue<string[]> = savedValue(localSave(DRAWINGS_SAVE), []);

/** The settings and the themes each hold a copy of their drawing, which has to follow a change. */
async function replaceCopies(old: string, drawing: string): Promise<void> {
  if (useSettings.getState().drawing === old) changeSettings({ drawing });
  await ownThemes.open();
  for (const { id, presets } of useOwnThemes.getState()?.entries.values() ?? [])
    if (presets.drawing === old)
      void editTheme(id, { type: 'details', details: { presets: { ...presets, drawing } } });
}

function Thumbnail({ drawing }: { drawing: string }): ReactNode {
  return (
    <svg className="figure" viewBox={EASEL} aria-hidden="true">
      <g className="whole">
        <Scarecrow state={{ ...AT_REST, drawing }} />
      </g>
    </svg>
  );
}

interface Props {
  /** A drawing, or empty for none. */
  value: string;
  onChange: (drawing: string) => void;
  note: string;
}

/** The scarecrow and the player's drawings, and the way to draw another. */
export function FigureChoice({ value, onChange, note }: Props): ReactNode {
  const { drawing: text, themes } = useText();
  const route = useRoute();
  const saved = useStore(drawings.store);
  const [editing, setEditing] = useState<string>();
  // A theme may have come with somebody else's.
  const all = [...new Set(['', ...saved, value])];

  function save(drawing: string): void {
    drawings.change((before) => [
      ...new Set([...before.map((each) => (each === editing ? drawing : each)), drawing]),
    ]);
    if (editing) void replaceCopies(editing, drawing);
    (editing ? onChange : change)(drawing);
    setEditing(undefined);
  }

  function change(drawing: string): void {
    // One that came with a theme joins the player's own, or choosing another would lose it.
    if (value) drawings.change((before) => [...new Set([...before, value])]);
    onChange(drawing);
  }

  function remove(): void {
    drawings.change((before) => before.filter((each) => each !== value));
    onChange('');
    const undo = () => {
      drawings.change((before) => [...new Set([...before, value])]);
      onChange(value);
    };
    offerUndo({ message: text.deleted, undo, routes: [route] });
  }

  return (
    <div className="figure-choice stack">
      <RadioGroup
        label={text.character}
        options={all}
        value={value}
        onChange={change}
        note={all.length > 1 ? note : undefined}
        name={(drawing) => (
          <>
            <Thumbnail drawing={drawing} />
            <span className="unseen">
              {drawing ? text.drawing(all.indexOf(drawing)) : text.scarecrow}
            </span>
          </>
        )}
      />
      <div className="buttons">
        <Button slim icon={PLUS} label={text.draw} type="button" onClick={() => setEditing('')} />
        {value && (
          <>
            <Button slim label={themes.edit} type="button" onClick={() => setEditing(value)} />
            <Button slim danger label={themes.remove} type="button" onClick={remove} />
          </>
        )}
      </div>
      {editing !== undefined && (
        <DrawDialog start={editing} onSave={save} onClose={() => setEditing(undefined)} />
      )}
    </div>
  );
}

/** For whoever cannot draw. */
export function Outfit(): ReactNode {
  const text = useText().drawing;
  const outfit = Array.from(useSettings((settings) => settings.outfit));
  return (
    <details>
      <summary>{text.outfit}</summary>
      <div className="stack">
        {text.clothes.map((label, at) => (
          <Paints
            key={label}
            label={label}
            value={outfit[at] === '-' ? -1 : Number(outfit[at])}
            other={[text.usual, <Icon key="usual" path={UNDO} />]}
            onChange={(colour) =>
              changeSettings({
                outfit: outfit.with(at, colour < 0 ? '-' : String(colour)).join(''),
              })
            }
          />
        ))}
      </div>
    </details>
  );
}
