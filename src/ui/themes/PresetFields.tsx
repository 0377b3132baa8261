import type { ReactNode } from 'react';
import type { Presets } from '../../formats/theme-link.ts';
import { MENUS } from '../../messages/menus.ts';
import { SHARING } from '../../messages/sharing.ts';
import { LIMITS } from '../../rules/hangman/round.ts';
import { CASES } from '../../rules/hangman/view.ts';
import { FIGURES } from '../../stores/settings.ts';
import { Select } from '../parts/Select.tsx';
import { useText } from '../parts/text.ts';

export function PresetFields({
  presets,
  onChange,
}: {
  presets: Presets;
  onChange: (presets: Presets) => void;
}): ReactNode {
  const text = useText(SHARING);
  const menus = useText(MENUS);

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
        onChange={(value) => onChange({ ...presets, [key]: value })}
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
