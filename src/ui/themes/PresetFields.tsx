import type { ReactNode } from 'react';
import { FIGURES } from '../../formats/saves/settings.ts';

import { LIMITS, PLAYS } from '../../rules/round/round.ts';
import { CASES } from '../../rules/round/view.ts';
import type { Presets } from '../../rules/words/editing.ts';
import { useText } from '../locale/text.ts';
import { Select } from '../widgets/Select.tsx';
import { Switch } from '../widgets/Switch.tsx';

export function PresetFields({
  presets,
  onChange,
}: {
  presets: Presets;
  onChange: (presets: Presets) => void;
}): ReactNode {
  const text = useText().sharing;
  const menus = useText().menus;

  const { play } = presets;

  function set(change: Presets): void {
    const all = Object.entries({ ...presets, ...change });
    onChange(Object.fromEntries(all.filter(([, value]) => value !== undefined)));
  }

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
        onChange={(value) => set({ [key]: value })}
      />
    );
  }

  return (
    <>
      <div className="fields">
        {field(
          'play',
          text.play,
          PLAYS.map((each) => [each, text.plays[each]]),
        )}
        {play !== 'little' &&
          field(
            'figure',
            menus.figure,
            FIGURES.map((figure) => [figure, menus.figures[figure]]),
          )}
        {play !== 'write' &&
          field(
            'limit',
            menus.limit,
            LIMITS.map((limit) => [limit, String(limit)]),
          )}
        {play !== 'write' &&
          field(
            'letterCase',
            menus.letterCase,
            CASES.map((each) => [each, menus.cases[each]]),
          )}
        {field('sound', text.sound, [
          [true, text.sounds.on],
          [false, text.sounds.off],
        ])}
      </div>
      {play === 'write' && (
        <Switch
          label={text.capitals}
          on={presets.capitals ?? true}
          onChange={(on) => set({ capitals: on ? undefined : false })}
        />
      )}
    </>
  );
}
