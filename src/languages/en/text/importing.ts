import { number, plural, words } from './counts.ts';

export const importing = {
  obstacle: {
    empty: 'The list is empty. Choose a file with a word on each line, or paste the list.',
    'too-large':
      'The file is larger than 20 MB. Split the list, or save it without pictures as CSV.',
    'long-markup':
      'This Markdown or YAML file is larger than 4 MB, or nested too deeply. Split it, or save the list as CSV.',
    'too-many-words': 'The list has more than 100,000 words. Split it into smaller ones.',
    'too-many-cells':
      'The table has more than 5 million cells or 256 filled columns. Copy the list into a new file.',
    'too-many-themes':
      'This would make more than 500 themes. Import fewer at a time, or as one theme.',
    'unpacks-too-large':
      'This file unpacks to more than 60 MB. Copy the list into a new one, or save it as CSV.',
    word: 'This is an older type of Word document (.doc, .rtf). Save it as .docx, or copy the list and paste it here.',
    xls: 'The game cannot read this type of Excel file (.xls, .xlsb). In Excel, choose “Save As” and then .xlsx or CSV.',
    locked:
      'This Office file has a password. Save a copy without one, or copy the list and paste it here.',
    apkg: 'This is an Anki package (.apkg). In Anki, choose File, Export, “Notes in Plain Text”, and import that file.',
    office:
      'This is a presentation, a drawing or an Apple iWork file. Export it as PDF, .docx or .xlsx, or copy the list and paste it here.',
    picture:
      'This is a picture, and the game cannot read words from it. On a phone, tap and hold the box and choose “Scan Text”, or copy the words with Google Lens.',
    zip: 'This is a ZIP file or another archive. Unzip it and import the list inside.',
    binary:
      'This file has no readable text and may be damaged. Save the list again as CSV, .xlsx or plain text.',
    markup:
      'This is a web page or an XML file other than KVTML. Open it, copy the list and paste it here.',
    backup: 'This is a backup of the whole game. Open it with “Restore” under Your data.',
    newer: 'This theme file comes from a newer version of the game. Update the game and try again.',
    'broken-archive':
      'This Office or ZIP file is damaged or incomplete. Download it again, or open it and save it again.',
    'broken-xml': 'This KVTML file is damaged at line {}. Fix that line, or export the file again.',
    'broken-json':
      'This JSON file has an error at line {}, or is a program with more than one list. Fix it, or export it again.',
    'broken-theme':
      'This is not a complete theme file: “{}” is missing or wrong. Fix it, or export the file again.',
    unopened:
      'The file could not be opened. If it is a folder, choose a file in it; otherwise reload and try again.',
    scanned:
      'This PDF is a scan or a picture, with no text in it. Scan the words into the box with your phone’s camera, or type them.',
    'locked-pdf':
      'This PDF is locked with a password. Open it, copy the words and paste them here.',
    'broken-pdf': 'This PDF is damaged or incomplete. Download it again.',
    'too-many-pages': 'This PDF has more than 300 pages. Save only the pages with the list.',
    'too-deep': 'This file is nested too deeply to be a word list. Save the list as CSV.',
    'broken-yaml':
      'This YAML file has an error at line {}. Fix that line, and indent with spaces, not tabs.',
  },
  remark: {
    'no-letters': 'Nothing to guess: it has no letters',
    'too-long': 'Too long: a word can have up to 80 characters',
    'hint-too-long': 'Too long: a hint or sentence can have up to 300 characters',
    'too-many-keys': 'Needs more keys than fit on screen (50)',
    repeat: 'This word is already in the list',
    merged: 'Same word as above, so the two hints were joined',
    'no-picture': 'Picture skipped: it must be a single emoji',
    'no-media':
      'Photo or recording skipped: its file is missing, too large, or not JPEG, PNG, WAV, MP3 or M4A',
    odd: 'Does not look like the other words',
    skipped: 'Skipped by you',
    title: 'A title',
    header: 'Column headings',
    comment: 'A comment',
    'no-word': 'No word in the word column',
    loose: 'This line may be part of the hint above',
    garbled: 'Has characters that could not be read',
    shortened: 'Shortened: a hint or sentence can have up to 300 characters',
    aside: 'Part of another list than the words',
    sentence: 'The sentence of the word above',
  },
  doubt: {
    close: 'This list can be read in two ways.',
    odd: 'Some entries do not look like words.',
    wasteful: 'Much of this list is left out.',
    columns: 'Several columns or lists were all taken as words.',
    'first-row': 'The first row is unlike the others, and may be a heading.',
  },
  omitted: {
    sheets: (names: string): string => `Sheets left out: ${names}.`,
    columns: (names: string): string => `Columns left out: ${names}.`,
    lines: (names: string): string => `Lines left out: ${names}.`,
    title: 'Left out. Tap to take it in:',
    column: (name: string): string => `Column ${name}`,
  },
  alternating: 'Every second line is a hint',
  allWords: 'All columns are words',
  clear: 'Clear',
  whichReading: 'Which is right?',
  languageDoubt: 'The language is only a guess. Is it right?',
  encodingGuessed: (encoding: string): string =>
    `Check that letters with accents look right. The file’s encoding was guessed (${encoding}).`,
  line: (line: number): string => `Line ${line}`,
  was: (text: string): string => `was: ${text}`,
  becomes: (text: string): string => `Becomes: ${text}`,
  taken: words,
  themes: (count: number): string => plural(count, { one: '# theme', other: '# themes' }),
  noWords: 'No words were found.',

  title: 'Import a list',
  pasteLabel: 'Paste your list, or a link that someone shared',
  example: 'dog - barks and wags its tail\ncat - purrs\nrabbit',
  accepts:
    'Text, PDF, Word, Excel, OpenDocument, CSV, Markdown, JSON, YAML, Anki, Quizlet, KVTML or theme files, up to 20 MB. Photos become words, named after their files.',
  chooseFile: 'Choose files',
  preview: 'Continue',
  openLink: 'Open the link',
  stage: { reading: 'Reading the file…', checking: 'Checking the words…' },
  cancel: 'Cancel',
  back: 'Back',
  sheet: 'Sheet or file',
  takeSheet: 'Import these words',
  sheetLeftOut: (name: string): string => `${name} (left out)`,
  sheetDoubtful: (name: string): string => `${name} (please check)`,
  split: (names: string): string => `Make a folder with a theme for each: ${names}`,
  folderName: 'Folder name',
  encoding: 'Encoding',
  moreOptions: 'More options',
  cellSeparator: 'Between word and hint',
  rowSeparator: 'Between words',
  separators: {
    none: 'Nothing',
    tab: 'Tab',
    gap: 'Several tabs or spaces',
    semicolon: 'Semicolon',
    comma: 'Comma',
    pair: 'Dash, colon or =',
    line: 'New line',
    other: 'Other…',
  },
  otherSeparator: (label: string): string => `${label} (type it here)`,
  grid: 'The list, row by row',
  column: (name: string): string => `Column ${name}`,
  roles: {
    word: 'Word',
    hint: 'Hint',
    picture: 'Picture',
    sentence: 'Sentence',
    group: 'Group',
    unused: 'Leave out',
  },
  take: 'Use',
  takeLine: (line: number): string => `Use line ${line}`,
  clean: 'Remove formatting, numbering, brackets and plural endings',
  firstAlternative: 'If a line lists several words, use only the first',

  more: (count: number): string => `Show more (${number(count)} left)`,
  add: (words: string): string => `Import ${words}`,
  exists: (name: string): string =>
    `You already have a theme “${name}”. Importing adds another theme with that name.`,
  someExist: (names: string): string =>
    `You already have ${names}. Importing adds more themes with those names.`,
  replace: 'Replace it instead',
  replaceThem: 'Replace them instead',
  onPaper:
    'On paper? On an iPhone, tap and hold the box and choose “Scan Text”. On Android, copy the words with Google Lens.',
  showColumns: 'Show the columns',
  asPhotos: 'Add as picture words',
};
