import type { ReactNode } from 'react';
import { FIGURES } from '../../formats/saves/settings.ts';

import { LIMITS } from '../../rules/round/round.ts';
import { CASES } from '../../rules/round/view.ts';
import type { Presets } from '../../rules/words/editing.ts';
import { useText } from '../locale/text.ts';
import { Select } from '../widgets/Select.tsx';

export function PresetFields({
  presets,
  onChange,
}: {
  presets: Presets;
  onChange: (presets: Presets) => void;
}): ReactNode {
  const text = useText().sharing;
  const menus = useText().menus;

  function field<Key extends keyof Presets>(
    key: Key,
    label: string,
    options: [Presets[Key], string][],
  ): ReactNode {
    return (
      <Select
        label={label}
        options={[[undefined, text.ownChoice], ...options]}
        value={presets[key]}
        onChange={(value) =>
          onChange(
            Object.fromEntries(
              Object.entries({ ...presets, [key]: value }).filter(([, set]) => set !== undefined),
            ),
          )
        }
      />
    );
  }

  return (
    <div className="fields">
      {field(
        'figure',
        menus.figure,
        FIGURES.map((figure) => [figure, menus.figures[figure]]),
      )}
      {field(
        'limit',
        menus.limit,
        LIMITS.map((limit) => [limit, String(limit)]),
      )}
      {field(
        'letterCase',
        menus.letterCase,
        CASES.map((each) => [each, menus.cases[each]]),
      )}
      {field('sound', text.sound, [
        [true, text.sounds.on],
        [false, text.sounds.off],
      ])}
    </div>
  );
}
