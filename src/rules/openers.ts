/** The very first word comes from a friendly theme, which index.html begins to load at once. */
export const OPENERS = { de: 'de-tiere', en: 'en-animals' };
