import { SHARED_MIGRATIONS, SHARED_SAVES } from '../formats/saves/index.ts';
import type { Catalogue } from '../formats/saves/migration.ts';
import { mergeSpares } from '../formats/saves/spares.ts';
import { HANG_MAN_SAVE } from '../modes/arcade/hang-man/save.ts';
import { SCORES_SAVE, WORDWIZE_SAVE } from '../modes/arcade/wordwize/save.ts';
import { CLASSIC_SAVE, RUNS_SAVE } from '../modes/classic/save.ts';
import { DAY_SAVE, DUELS_SAVE, splitDays } from '../modes/daily/save.ts';
import { awardLostStars, STAGE_SAVE, STARS_SAVE } from '../modes/journey/save.ts';
import { followLearners, noteSpellings, separateLearners } from '../modes/practice/migrations.ts';
import {
  MEMORIES_SAVE,
  PRACTICE_SAVE,
  TEST_DAYS_SAVE,
  TRIES_SAVE,
} from '../modes/practice/save.ts';
import { challengesToRallies, gatherMatches } from '../modes/together/migrations.ts';
import { MATCHES_SAVE, RALLIES_SAVE, SETUP_SAVE } from '../modes/together/save.ts';
import { keepLeavers, pointResultsToChildren } from '../tools/class/migration.ts';
import { MARKBOOK_SAVE, PUPIL_SAVE, ROSTER_SAVE } from '../tools/class/save.ts';
import { DRAWINGS_SAVE } from '../tools/figure/save.ts';

/** Whatever is listed here is in every backup. */
export const CATALOGUE: Catalogue = {
  kinds: [
    ...SHARED_SAVES,
    CLASSIC_SAVE,
    RUNS_SAVE,
    STAGE_SAVE,
    STARS_SAVE,
    DAY_SAVE,
    DUELS_SAVE,
    MEMORIES_SAVE,
    TRIES_SAVE,
    TEST_DAYS_SAVE,
    PRACTICE_SAVE,
    SETUP_SAVE,
    MATCHES_SAVE,
    RALLIES_SAVE,
    HANG_MAN_SAVE,
    WORDWIZE_SAVE,
    SCORES_SAVE,
    MARKBOOK_SAVE,
    ROSTER_SAVE,
    PUPIL_SAVE,
    DRAWINGS_SAVE,
  ],
  migrations: [
    ...SHARED_MIGRATIONS,
    awardLostStars,
    splitDays,
    gatherMatches,
    challengesToRallies,
    pointResultsToChildren,
    keepLeavers,
    noteSpellings,
    separateLearners,
    followLearners,
    mergeSpares,
  ],
};
