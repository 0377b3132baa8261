/** A phrase for each of a language's plural categories, with `#` for the number. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

interface Numbers {
  number: (count: number) => string;
  plural: (count: number, forms: Forms) => string;
}

export function numbersIn(locale: string): Numbers {
  const rules = new Intl.PluralRules(locale);
  // The first formatted number takes longer than drawing a round, and a small one needs no format.
  const number = (count: number) =>
    Number.isInteger(count) && count < 1000 ? String(count) : count.toLocaleString(locale);
  return {
    number,
    plural: (count, forms) =>
      (forms[rules.select(count)] ?? forms.other).replace('#', number(count)),
  };
}
