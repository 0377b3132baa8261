import { plural } from './counts.ts';

export const media = {
  camera: 'Camera',
  choosePhoto: 'Choose a photo',
  paste: 'Paste',
  shoot: 'Take the photo',
  hasPhoto: 'a photo',
  addedPhotos: (count: number): string =>
    plural(count, { one: 'Added # photo.', other: 'Added # photos.' }),
  photoGone: (word: string): string => `Removed the old photo for “${word}”.`,
  photoFault: {
    'too-large': 'This photo is larger than 50 MB. Choose a smaller one.',
    'too-many-pixels': 'This photo has more than 110 megapixels. Choose a smaller one.',
    unreadable: 'This browser cannot read that picture. Save it as JPEG or PNG, and try again.',
  },
  noCamera: 'The camera is not available. Allow this site to use it, or choose a photo instead.',
  nothingCopied:
    'There is no picture to paste. Copy a picture first, and allow this site to paste.',
  recordWords: 'Record your voice',
  howToRecord:
    'Tap a microphone and say the word. You can add a sentence. Recording stops when you pause, or after 10 seconds.',
  record: (word: string): string => `Record “${word}”`,
  speakNow: 'Speak now',
  stop: 'Stop recording',
  play: (word: string): string => `Play the recording of “${word}”`,
  remove: (word: string): string => `Delete the recording of “${word}”`,
  recordingGone: (word: string): string => `Removed the old recording of “${word}”.`,
  recordAgain: 'This word has a recording. Record it again if it now sounds different.',
  noMicrophone:
    'The microphone is not available. Check that there is one, and allow this site to use it.',
  nothingHeard: 'Nothing was heard, so nothing was saved. Move closer and try again.',
  notSaved:
    'This could not be saved, because this browser’s storage is full or not working. Try again in a moment.',
  saving: 'Saving the photos and recordings…',
  noRoom:
    'The photos and recordings could not be saved, so nothing was imported. Free some space and try again.',
  unread:
    'The photos and recordings could not be loaded, so no file was made. Try again in a moment.',
  tooLarge:
    'With its photos and recordings, this would be larger than 20 MB. Split it into smaller themes.',
  notInLinks:
    'Photos and recordings do not fit in a link or QR code. To give them to others, hand out the game as a file.',
  asZip: 'This theme has photos or recordings, so it is saved as a ZIP file.',
  notInList: 'This format leaves out photos and recordings.',
  listen: 'Listen',
  redo: 'Record again',
};
