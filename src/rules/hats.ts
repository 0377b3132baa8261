/** In the order in which they are won. He starts in the first. */
export const HATS = [
  'straw',
  'party',
  'cap',
  'chef',
  'pirate',
  'viking',
  'top',
  'wizard',
  'crown',
] as const;
export type Hat = (typeof HATS)[number];

export function hatNamed(name: string): Hat {
  return HATS.find((hat) => hat === name) ?? 'straw';
}
