import type { ListSigns } from '../profile.ts';

export const signs: ListSigns = {
  tag: 'de',
  names: 'deutsch german de',
  strong: /[äöüß]|^(der|die|das|sich) /,
  weak: /sch|ei|tz|pf|ung$|en$|[aeou]h[lmnr]|[aiu]ch|^z|^k[^in]|z$|au[sfmb]|und|el$/,
  hints: /\b(der|die|das|und|ein|eine|ist|mit|man|im)\b|wort|tipp|hinweis|begriff/,
  header: ['Wort', 'Tipp'],
};
