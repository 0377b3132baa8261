import * as v from 'valibot';
import { LIMITS, PLAYS } from '../rules/round/round.ts';
import { CASES } from '../rules/round/view.ts';
import { FIGURES } from './saves/settings.ts';

export const PresetsSchema = v.partial(
  v.object({
    figure: v.picklist(FIGURES),
    limit: v.picklist(LIMITS),
    letterCase: v.picklist(CASES),
    sound: v.boolean(),
    play: v.picklist(PLAYS),
    capitals: v.boolean(),
  }),
);
