import * as v from 'valibot';
import { Count, RoundSchema } from '../../formats/saves/round.ts';
import type { Save } from '../../formats/saves/save.ts';

import type { Duel } from './rules.ts';

const DuelSchema = v.object({
  names: v.tuple([v.string(), v.string()]),
  scores: v.tuple([Count, Count]),
  setter: v.picklist([0, 1]),
  round: v.nullable(RoundSchema),
});

export const DUEL_SAVE: Save<Duel> = {
  key: 'duel',
  place: 'local',
  version: 1,
  read: (data) => v.parse(DuelSchema, data),
  merge: (mine) => mine,
};

export const SAVES: Save<unknown>[] = [DUEL_SAVE];
