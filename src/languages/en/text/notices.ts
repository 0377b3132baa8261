export const notices = {
  notice: {
    'cannot-save':
      'The game cannot save right now. This browser’s storage is full or not working. Keep this tab open, and the game will keep trying.',
    'no-language': 'That language could not be loaded. Check your connection, then reload.',
    'from-safari':
      'Did you use the game in Safari before? This app cannot see what you saved there.',
    'silent-mode': 'No sound? Silent mode on an iPhone or iPad mutes the game too.',
    damaged: 'Some saved data is damaged. Nothing has been deleted, and you can keep playing.',
    newer:
      'Some saved data comes from a newer version. Update the game to use it. Nothing has been deleted.',
    install: 'Put Hangman on your home screen?',
    layout: 'Switch to this keyboard?',
    update: 'A new version is ready.',
    'other-tabs': 'Close the game’s other tabs and windows first, then update.',
    'not-saved':
      'That change could not be saved, because this browser’s storage is full or not working. Nothing was changed. Try again in a moment.',
  },
  update: 'Update',
  dismiss: 'Dismiss',
  undo: 'Undo',
};
