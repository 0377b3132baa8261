import type { ListSigns } from './profile.ts';

// Apart from the profiles, which every page carries.
const own = Object.values(
  import.meta.glob<ListSigns>('./*/lists.ts', { eager: true, import: 'signs' }),
);

/** Languages without a folder. One that gets a folder overrules its line. */
const OTHERS: ListSigns[] = [
  {
    tag: 'fr',
    names: 'franzosisch french francais fr',
    strong: /[èêàçœùâîô]|^(le|les|une?) |^l['’]/,
    weak: /é|^la |eau|eur$|oi|ette$/,
  },
  {
    tag: 'es',
    names: 'spanisch spanish espanol',
    strong: /[ñ¿¡]|^(el|los|las|una) /,
    weak: /[áíóú]|^la |rr[oa]|[^aeiou][oa]$/,
  },
  {
    tag: 'it',
    names: 'italienisch italian italiano',
    strong: /[ìò]|^(il|gli|lo) /,
    weak: /^la |zione$|(tt|ll|cc|zz)[oa]$/,
  },
  { tag: 'pt', strong: /[ãõ]/ },
  { tag: 'la', names: 'latein latin' },
  { tag: 'sv', strong: /å|^ett / },
  { tag: 'da', strong: /[øæ]/ },
  { tag: 'nl', names: 'niederlandisch dutch', strong: /^(het|een) /, weak: /ij|^de / },
  { tag: 'pl', names: 'polnisch polish', strong: /[ąęłżźśćń]/ },
  { tag: 'cs', strong: /[ěřůčšžý]/, weak: /[áí]/ },
  { tag: 'tr', names: 'turkisch turkish', strong: /[ğış]/ },
  { tag: 'el', names: 'griechisch greek', strong: /\p{sc=Greek}/u },
  { tag: 'ru', names: 'russisch russian', strong: /\p{sc=Cyrillic}/u },
  { tag: 'uk', strong: /[їієґ]/, weak: /\p{sc=Cyrillic}/u },
  { tag: 'ar', strong: /\p{sc=Arabic}/u },
  { tag: 'he', strong: /\p{sc=Hebrew}/u },
];

export const LIST_SIGNS: ListSigns[] = [
  ...own,
  ...OTHERS.filter(({ tag }) => !own.some((each) => each.tag === tag)),
];
