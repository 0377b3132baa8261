import type { ListSigns } from './profile.ts';

// Apart from the profiles, which every page carries.
const own = Object.values(
  import.meta.glob<ListSigns>('./*/lists.ts', { eager: true, import: 'signs' }),
);

/** Languages without a folder. One that gets a folder overrules its line. */
const OTHERS: ListSigns[] = [
  { tag: 'la', names: 'latein latin' },
  { tag: 'sv', names: 'schwedisch swedish svenska', strong: /å|^ett /, alwaysShows: true },
  { tag: 'da', names: 'danisch danish dansk', strong: /[øæå]/, alwaysShows: true },
  {
    tag: 'fi',
    names: 'finnisch finnish suomi',
    strong: /ää|[äö].*[äy]|y.*[äö]/,
    alwaysShows: true,
  },
  { tag: 'nl', names: 'niederlandisch dutch nederlands', strong: /^(het|een) |ij|aa.$|uu/ },
  { tag: 'pl', names: 'polnisch polish polski', strong: /[ąęłżźśćń]/, alwaysShows: true },
  { tag: 'cs', names: 'tschechisch czech cestina', strong: /[ěřůčšžý]/, alwaysShows: true },
  { tag: 'hu', names: 'ungarisch hungarian magyar', strong: /[őű]/, alwaysShows: true },
  { tag: 'ro', names: 'rumanisch romanian romana', strong: /[ășț]/, alwaysShows: true },
  { tag: 'tr', names: 'turkisch turkish turkce', strong: /[ğış]/, alwaysShows: true },
  { tag: 'el', names: 'griechisch greek', strong: /\p{sc=Greek}/u },
  { tag: 'ru', names: 'russisch russian', strong: /^[а-яё -]+$/ },
  { tag: 'uk', names: 'ukrainisch ukrainian', strong: /[їієґ]/ },
  { tag: 'ar', names: 'arabisch arabic', strong: /\p{sc=Arabic}/u },
  { tag: 'he', names: 'hebraisch hebrew', strong: /\p{sc=Hebrew}/u },
  { tag: 'hi', names: 'hindi', strong: /\p{sc=Devanagari}/u },
  { tag: 'pa', names: 'punjabi', strong: /\p{sc=Gurmukhi}/u },
  { tag: 'ja', names: 'japanisch japanese', strong: /[\p{sc=Hiragana}\p{sc=Katakana}]/u },
];

export const LIST_SIGNS: ListSigns[] = [
  ...own,
  ...OTHERS.filter(({ tag }) => !own.some((each) => each.tag === tag)),
];
