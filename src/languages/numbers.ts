/** A phrase for each of a language's plural categories, with `#` for the number. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

interface Numbers {
  number: (count: number) => string;
  plural: (count: number, forms: Forms) => string;
}

export function numbersIn(locale: string): Numbers {
  const rules = new Intl.PluralRules(locale);
  const number = (count: number) => count.toLocaleString(locale);
  return {
    number,
    plural: (count, forms) =>
      (forms[rules.select(count)] ?? forms.other).replace('#', number(count)),
  };
}
