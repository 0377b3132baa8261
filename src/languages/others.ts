import type { Profile } from './profile.ts';

/** Languages that only imported themes come in. One that gets a folder overrules its line. */
export const OTHER_PROFILES: Profile[] = [
  { tag: 'nl', articles: /^(de|het|een) /i },
  { tag: 'sv', articles: /^(en|ett) /i },
  { tag: 'el', articles: /^(ο|η|το|οι|τα) /i },
  { tag: 'ru', cyrillic: 'ЁИЙЩЪЫЬЭЮЯ', ownLetters: 'Ё' },
  { tag: 'uk', cyrillic: 'ҐЄИІЇЙЩЬЮЯ' },
  { tag: 'be', cyrillic: 'ЁІЙЎЫЬЭЮЯ', ownLetters: 'Ё' },
  { tag: 'bg', cyrillic: 'ИЙЩЪЬЮЯ' },
  { tag: 'sr', cyrillic: 'ЂИЈЉЊЋЏ' },
  { tag: 'mk', cyrillic: 'ЃЅИЈЉЊЌЏ' },
];
