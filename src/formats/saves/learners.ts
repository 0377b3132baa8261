import * as v from 'valibot';
import { hashOf } from '../../rules/hash.ts';
import { mergeFields, mergeLists } from '../../rules/records.ts';
import { EditTimesSchema } from '../edit-times.ts';
import { Texts } from './round.ts';
import type { Save } from './save.ts';

const LearnerSchema = v.object({
  /** Empty for whoever practises without a name. A child who is given a name is given an id too. */
  id: v.string(),
  name: v.string(),
  /** The ids that the same child had on other devices, as a person has confirmed. */
  formerIds: v.optional(Texts),
  edited: v.optional(EditTimesSchema),
});
export type Learner = v.InferOutput<typeof LearnerSchema>;

/** `current` is the learner who was chosen last, whom a new tab starts with. */
const LearnersSchema = v.object({ current: v.string(), all: v.array(LearnerSchema) });
export type Learners = v.InferOutput<typeof LearnersSchema>;

export const UNNAMED: Learner = { id: '', name: '' };

/** In version 1 the first child of every device had the empty id. The new one is the same in each of her backups. */
export const idSinceVersion2 = ({ id, name, edited }: Learner): string =>
  id || (name && `first-${hashOf(`${name} ${edited?.name}`).toString(36)}`);

export const LEARNERS_SAVE: Save<Learners> = {
  key: 'learners',
  place: 'local',
  version: 2,
  read(data, version) {
    const { current, all } = v.parse(LearnersSchema, data);
    if (version > 1) return { current, all };
    const chosen = all.find(({ id }) => id === current) ?? UNNAMED;
    return {
      current: idSinceVersion2(chosen),
      all: all.map((each) => ({ ...each, id: idSinceVersion2(each) })),
    };
  },
  merge: (mine, theirs, now) => ({
    current: mine.all.length > 0 ? mine.current : theirs.current,
    all: mergeLists(mine.all, theirs.all, (a, b) => {
      const formerIds = [...new Set([a, b].flatMap((each) => each.formerIds ?? []))];
      return { ...mergeFields(a, b, ['name'], now), ...(formerIds.length > 0 && { formerIds }) };
    }),
  }),
};
