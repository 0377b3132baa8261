import { plural, words } from './counts.ts';

export const sharing = {
  title: (name: string): string => `Share “${name}”`,
  link: 'Link',
  copy: 'Copy link',
  copied: 'Copied.',
  notCopied: 'It could not be copied for you. The text is selected, so you can copy it yourself.',
  fullScreen: 'Full screen',
  code: 'QR code of the link',
  opensAs: (type: string): string =>
    `Anyone with this link or QR code can play. Game type: ${type}.`,
  forResults: 'To see your pupils’ results:',
  embed: 'Embed in a web page',
  embedCode: 'Embed code',
  copyEmbed: 'Copy the code',

  ownChoice: 'Player’s choice',
  play: 'Game type',
  plays: { guess: 'Guess it', write: 'Write it', little: 'Little ones' },
  withoutPicture: (count: number): string =>
    plural(count, {
      one: 'One word has no picture, so little ones only hear it. You can add pictures in the editor.',
      other:
        '# words have no picture, so little ones only hear them. You can add pictures in the editor.',
    }),
  capitals: 'Capital letters must be right',
  sound: 'Sound',
  sounds: { on: 'On', off: 'Muted' },
  withHints: 'Include hints, sentences and pictures',
  private: 'The words are stored in the link, not on a server.',
  leftOut: (count: number): string =>
    plural(count, {
      one: 'One row with a problem is left out.',
      other: '# rows with a problem are left out.',
    }),
  tooLongForCode: 'This is too long for a QR code. Send the link instead, or split the list.',
  codeHolds: (count: number): string => `A QR code has room for the first ${count} of these words.`,
  tryWithoutHints: 'Share it without hints',
  tooLongForLink: 'This list is too long for a link. Export it as a theme file and send that.',
  longLink: 'Some messaging apps cut off links this long. It is safer to export a theme file.',
  dense: 'This QR code is hard to scan. Show it full screen, and hold the camera close.',
  loopback: 'A link from here works only on this device.',
  publish: 'Put the game online for free',
  publishSteps: [
    'Open the GitHub page that you downloaded the game from, and choose “Fork”.',
    'In your copy, choose Settings → Pages → Source: GitHub Actions.',
    'Choose Actions → Publish → Run workflow. Enter the address that it shows below.',
  ],
  address: 'Address of the game',

  updating: 'Looking for the newer version…',
  badLink: 'This link does not work',
  fault: {
    'cut-short':
      'The link was cut off or changed, perhaps by a messaging app. Ask for it again, or scan its QR code.',
    damaged: 'The link is damaged. Ask for it again.',
    newer: 'The link was made with a newer version of the game. Update the game and open it again.',
    'too-large': 'Its list is too long (over 1 MB or 100,000 words). Ask for the list as a file.',
  },
  keep: 'Save',
  keepInFull: 'Save to my themes',
  kept: 'Saved',
  differs: 'You already have this theme',
  hasNews: 'This link has changes that your copy does not have.',
  yoursIsNewer: 'Your copy is newer than this link.',
  changes: {
    edited: 'Changed:',
    added: 'New:',
    removed: 'Removed:',
    details: 'The name or the settings have changed.',
  },
  removeExtra: (words: string): string =>
    `Also remove the words that this link does not have: ${words}`,
  update: 'Update',
  updateMine: 'Update my copy',
  updated: (name: string): string => `Updated “${name}”.`,
  keepMine: 'Keep my copy',
  keepBoth: 'Keep both',

  data: 'Your data',
  dataAdvice: 'Themes, classes and scores are stored only in this browser, so keep a backup.',
  safariAdvice:
    'Safari deletes them after seven days without a visit. An app on the Home Screen keeps its data, but starts without Safari’s.',
  lastBackup: (when: string): string => `Last backup: ${when}`,
  neverBackedUp: 'No backup yet',
  backUp: 'Back up everything',
  restore: 'Restore',
  restoring: 'Restoring…',
  restored: 'The backup was restored. Everything you already had is still here.',
  broughtBack: (list: string): string => `Added or brought back: ${list}.`,
  counted: {
    themes: (count: number): string => plural(count, { one: '# theme', other: '# themes' }),
    words,
    classes: (count: number): string => plural(count, { one: '# class', other: '# classes' }),
    children: (count: number): string => plural(count, { one: '# child', other: '# children' }),
    assignments: (count: number): string =>
      plural(count, { one: '# assignment', other: '# assignments' }),
    results: (count: number): string => plural(count, { one: '# result', other: '# results' }),
  },
  unwritten:
    'Some settings, scores or games in progress could not be restored. Free some space and restore again.',
  partly: (count: number): string =>
    `Items skipped because they are damaged or from a newer version: ${count}.`,
  backupFault: {
    'not-a-backup':
      'This file is not a backup of the game. For a word list, use “Import a list”. Nothing was changed.',
    damaged: 'This backup is damaged or incomplete. Nothing was changed.',
    newer: 'This backup comes from a newer version. Update the game first. Nothing was changed.',
    'too-large':
      'This backup is larger than 500 MB, more than the game can restore. Nothing was changed.',
    full: 'There is not enough free storage to restore this. Free some space and try again. Nothing was changed.',
    unavailable:
      'This browser’s storage is not working. Try again in a moment. Nothing was changed.',
  },
  noBackup: {
    unavailable:
      'No backup was made, since your saved data could not be read. Try again in a moment.',
    'too-large':
      'No backup was made: it would be over 500 MB, more than the game can restore. Export your longest themes as files and delete them here first.',
  },
};
