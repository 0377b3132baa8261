export const notices = {
  notice: {
    'cannot-save':
      'The game cannot save: this browser’s storage is full or switched off. You can play on, but progress ends with this tab.',
    damaged: 'Some saved data is damaged. It has been set aside untouched, and you can play on.',
    newer:
      'Some saved data comes from a newer version. It has been set aside untouched until you update.',
    update: 'A new version is ready.',
    'other-tabs': 'Close the game’s other tabs and windows first, then update.',
  },
  update: 'Update',
  dismiss: 'Dismiss',
};
