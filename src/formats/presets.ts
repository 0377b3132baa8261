import * as v from 'valibot';
import { LIMITS, PLAYS } from '../rules/round/round.ts';
import { CASES } from '../rules/round/view.ts';
import type { Presets } from '../rules/words/editing.ts';
import { LAYOUTS } from '../rules/words/keyboard.ts';
import { DrawingText } from './drawing.ts';
import { FIGURES } from './saves/settings.ts';

export const PresetsSchema = v.partial(
  v.object({
    figure: v.picklist(FIGURES),
    limit: v.picklist(LIMITS),
    letterCase: v.picklist(CASES),
    sound: v.boolean(),
    play: v.picklist(PLAYS),
    capitals: v.boolean(),
    layout: v.picklist(LAYOUTS),
    drawing: DrawingText,
  }),
);

/** Presets with a change, leaving out those that only repeat a default. */
export function withPresets(presets: Presets, change: Presets): Presets {
  const given = Object.entries({ ...presets, ...change }).filter(
    ([key, value]) => value !== undefined && !(key === 'play' && value === 'guess'),
  );
  // Through the schema, which puts the fields in the order that a link gives them.
  return v.parse(PresetsSchema, Object.fromEntries(given));
}
