import { useState, type ReactNode } from 'react';
import { askToPersist } from '../../platform/files.ts';
import { freshId } from '../../platform/id.ts';
import { useText } from '../../ui/locale/text.ts';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { FieldError } from '../../ui/widgets/FieldError.tsx';
import { Form } from '../../ui/widgets/Form.tsx';
import { editRoster, keepRoster } from './rosters.ts';
import { MAX_PUPIL_NAME } from './rules/assignment.ts';
import { MAX_CLASS, readNames, type Roster } from './rules/roster.ts';
import '../../ui/widgets/chips.css';

interface Props {
  /** Without one, it makes a new class. */
  roster?: Roster;
  onSaved?: (id: string) => void;
  onClose: () => void;
}

/** By class, what was typed and not saved, so that a tap beside the dialog loses nothing. */
const drafts = new Map<string | undefined, [name: string, pasted: string]>();

export function RosterDialog({ roster, onSaved, onClose }: Props): ReactNode {
  const text = useText().classes;
  const [id] = useState(() => roster?.id ?? freshId());
  const [name, setName] = useState(drafts.get(roster?.id)?.[0] ?? roster?.name ?? '');
  const [listed] = useState(roster?.pupils.join('\n') ?? '');
  const [pasted, setPasted] = useState(drafts.get(roster?.id)?.[1] ?? listed);
  const [tried, setTried] = useState(false);
  const pupils = roster && pasted === listed ? roster.pupils : readNames(pasted.slice(0, 100_000));
  const long = pupils.find((each) => each.length > MAX_PUPIL_NAME);

  function putAside(): void {
    drafts.set(roster?.id, [name, pasted]);
    onClose();
  }

  function fault(): string | undefined {
    if (pupils.length > MAX_CLASS) return text.tooMany(MAX_CLASS);
    if (long) return text.tooLong(long.slice(0, 60));
    if (name.trim() === '') return text.nameMissing;
    return pupils.length === 0 ? text.namesMissing : undefined;
  }

  async function save(): Promise<void> {
    if (fault()) return setTried(true);
    askToPersist();
    const saved = { id, name: name.trim(), pupils };
    await (roster ? editRoster(roster, saved) : keepRoster(saved));
    drafts.delete(roster?.id);
    onClose();
    onSaved?.(id);
  }

  return (
    <Dialog title={roster ? text.edit : text.create} onClose={putAside}>
      <Form className="stack" onSubmit={() => void save()}>
        <Field
          label={text.name}
          placeholder="3b"
          value={name}
          maxLength={40}
          onChange={setName}
          data-focus
        />
        <label className="field">
          <span>{text.names}</span>
          <textarea
            rows={6}
            value={pasted}
            spellCheck={false}
            onChange={({ target }) => setPasted(target.value)}
          />
        </label>
        {pupils.length > 0 && pupils.length <= MAX_CLASS && (
          <ul className="chips note">
            {pupils.map((each) => (
              <li key={each} dir="auto">
                {each}
              </li>
            ))}
          </ul>
        )}
        <FieldError>{tried && fault()}</FieldError>
        <button className="button primary">{text.save(pupils.length)}</button>
      </Form>
    </Dialog>
  );
}
