export const voice = {
  word: 'Speak the word',
  hint: 'Speak the hint',
  unasked: 'Speak hints and solved words',
  none: (language: string): string => `This device has no voice of its own for ${language}.`,
};
