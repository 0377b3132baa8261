import { useState, type ReactNode } from 'react';
import { withPresets } from '../../../formats/presets.ts';
import { PLAYS } from '../../../rules/round/round.ts';
import type { Presets } from '../../../rules/words/editing.ts';
import { ownThemeById } from '../../../stores/library/own-themes.ts';
import { useText } from '../../../ui/locale/text.ts';
import { useThemeSelect } from '../../../ui/picker/theme-select.tsx';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { RadioGroup } from '../../../ui/widgets/RadioGroup.tsx';
import { Assigning } from './Assigning.tsx';

interface Props {
  /** The id of the theme or folder to start with. */
  preset?: string;
  onClose: () => void;
}

/** The one form that makes an assignment. */
export function NewAssignment({ preset, onClose }: Props): ReactNode {
  const { classroom: text, sharing } = useText();
  const [chosen, setChosen] = useState<Presets>();
  const [wanted, setWanted] = useState(preset);
  const { id, theme, select } = useThemeSelect(wanted, setWanted, chosen?.play === 'little');
  const presets = chosen ?? ownThemeById(id ?? '')?.presets ?? {};
  return (
    <Dialog title={text.create} className="share new-assignment" onClose={onClose}>
      {select}
      <RadioGroup
        label={sharing.play}
        options={PLAYS}
        value={presets.play ?? 'guess'}
        name={(each) => sharing.plays[each]}
        onChange={(play) => setChosen(withPresets(presets, { play }))}
      />
      {theme && <Assigning {...{ theme, presets }} onPresets={setChosen} />}
    </Dialog>
  );
}
