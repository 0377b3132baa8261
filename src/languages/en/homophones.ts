/** Model-written groups of words that sound alike, between commas. */
export const homophones = `to/too/two, there/their/they're, your/you're, its/it's, whose/who's, hear/here, see/sea, be/bee,
blue/blew, night/knight, new/knew, no/know, nose/knows, not/knot, one/won, sun/son, right/write,
for/four, by/buy/bye, eight/ate, I/eye, hour/our, bare/bear, wear/where, which/witch,
weather/whether, whole/hole, wood/would, week/weak, meet/meat, piece/peace, plain/plane,
rain/rein/reign, road/rode/rowed, sail/sale, tail/tale, mail/male, made/maid, main/mane,
pair/pear, hair/hare, fair/fare, stair/stare, flower/flour, dear/deer, break/brake, great/grate,
groan/grown, heel/heal/he'll, ball/bawl, berry/bury, missed/mist, scene/seen, medal/meddle,
aloud/allowed, aisle/isle/I'll, altar/alter, cereal/serial, guessed/guest, heard/herd, led/lead,
morning/mourning, past/passed, steal/steel, stationary/stationery, principal/principle,
profit/prophet, compliment/complement, bridal/bridle, practice/practise, licence/license,
draft/draught, red/read, reed/read, sell/cell, sent/scent/cent, so/sew/sow, some/sum,
threw/through, throne/thrown, toe/tow, wait/weight, way/weigh, waist/waste, whale/wail,
wine/whine, war/wore, warn/worn, we'll/wheel, wrap/rap, ring/wring, rose/rows, role/roll,
root/route, beach/beech, bean/been, board/bored, bough/bow, bread/bred, ceiling/sealing,
cheap/cheep, check/cheque, chews/choose, course/coarse, creak/creek, currant/current, die/dye,
dew/due, doe/dough, feet/feat, find/fined, fir/fur, flea/flee, flew/flu, foul/fowl, hi/high,
higher/hire, him/hymn, horse/hoarse, in/inn, need/knead, lesson/lessen, moose/mousse,
muscle/mussel, none/nun, or/oar/ore, pail/pale, pain/pane, pause/paws, peak/peek, pray/prey,
rays/raise, seam/seem, side/sighed, sight/site, saw/sore/soar, sole/soul, stake/steak,
sweet/suite, tide/tied, toad/towed, vain/vein/vane, you/ewe, paw/pour/poor, sauce/source,
caught/court, father/farther, flaw/floor`;

const CONTRACTION = /^(he|she|let|that|what|here|there|where|how)'s$/i;

/** The girl's, the girls' and the girls. */
export function formsOf(word: string): string[] {
  const [, stem] = /^(.*[^s])(?:'s|s')$/.exec(word) ?? [];
  return stem && !CONTRACTION.test(word) ? [`${stem}'s`, `${stem}s'`, `${stem}s`] : [];
}
