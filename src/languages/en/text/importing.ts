import { number, words } from './counts.ts';

export const importing = {
  obstacle: {
    empty: 'There is nothing in it. Choose a file with a word on each line, or paste the list.',
    'too-large':
      'The file is larger than 20 MB. Split the list, or save it without pictures as CSV.',
    'too-many-words': 'The list has more than 100,000 words. Split it into smaller ones.',
    'unpacks-too-large':
      'This workbook unpacks to more than 60 MB or 5 million cells. Copy the list into a new one, or save it as CSV.',
    pdf: 'This is a PDF. Open it, select the words, copy them and paste them here.',
    word: 'This is a Word document (.docx, .doc or .rtf). Open it, copy the list or table and paste it here.',
    xls: 'This is an Excel file of an older or binary kind (.xls, .xlsb). In Excel, choose “Save As” and then .xlsx or CSV.',
    locked:
      'This Office file has a password. Save a copy without one, or copy the list and paste it here.',
    apkg: 'This is an Anki package (.apkg). In Anki, choose File, Export, “Notes in Plain Text”, and import that file.',
    office:
      'This is an OpenDocument, PowerPoint or Apple iWork file. Export it as .xlsx or CSV, or copy the list and paste it here.',
    picture:
      'This is a picture. Copy the text out of it with your phone’s photo app, or type the words, and paste them here.',
    zip: 'This is a packed archive, such as a ZIP file. Unpack it and import the list inside.',
    binary:
      'This file holds no readable text and may be damaged. Save the list again as CSV, .xlsx or plain text.',
    markup:
      'This is a web page or an XML file other than KVTML. Open it, copy the list and paste it here.',
    backup: 'This is a backup of the whole game. Open it with “Restore” under Your data.',
    newer: 'This theme file comes from a newer version of the game. Update the game and try again.',
    'broken-xlsx':
      'This Excel or ZIP file is damaged or incomplete. Download it again, or open it and save it anew.',
    'broken-xml':
      'This KVTML file is damaged at line {}. Mend that line, or export the file again.',
    'broken-json': 'This JSON file is damaged or incomplete. Export the theme file again.',
    'broken-theme':
      'This is not a complete theme file: “{}” is missing or wrong. Mend it, or export the file again.',
    unopened:
      'The file could not be opened. If it is a folder, choose a file in it; otherwise reload and try again.',
  },
  remark: {
    'no-letters': 'Nothing to guess: it has no letters',
    'too-long': 'Too long: a word may have 80 characters',
    'hint-too-long': 'Too long: a hint may have 300 characters',
    'too-many-keys': 'Needs more keys than fit on screen (50)',
    repeat: 'A repeat of an earlier word',
    'gives-away': 'The hint gives the word away',
    title: 'A title',
    header: 'The header',
    comment: 'A comment',
    'no-word': 'No word in the word column',
    loose: 'A loose line, which may belong to the hint above',
    garbled: 'Has characters that could not be read',
  },
  legacyEncoding: 'Read as Windows-1252, since it is not all UTF-8. Check the accents.',
  unused: (columns: string): string => `Columns not used: ${columns}.`,
  otherSheets: (sheets: string): string => `Sheets not used: ${sheets}.`,
  line: (line: number): string => `Line ${line}`,
  was: (text: string): string => `was: ${text}`,
  taken: words,
  noWords: 'No word could be taken from it.',

  title: 'Import a list',
  pasteLabel: 'Paste your list, or a link that someone shared',
  example: 'dog - barks and wags its tail\ncat - purrs\nrabbit',
  accepts:
    'Text, CSV, Excel (.xlsx), Anki, Quizlet, KVTML or a theme file, up to 20 MB. You can also drop a file here.',
  chooseFile: 'Choose a file',
  preview: 'Preview',
  openLink: 'Open the link',
  stage: { reading: 'Reading the file…', checking: 'Checking the words…' },
  cancel: 'Cancel',
  back: 'Back',
  sheet: 'Sheet',
  cellSeparator: 'Between word and hint',
  rowSeparator: 'Between words',
  separators: {
    none: 'Nothing',
    tab: 'Tab',
    semicolon: 'Semicolon',
    comma: 'Comma',
    pair: 'Dash, colon or =',
    line: 'New line',
    other: 'Other…',
  },
  otherSeparator: (label: string): string => `${label}: your own`,
  wordColumn: 'Word column',
  hintColumn: 'Hint column',
  noHints: 'No hints',
  header: 'The first row is a header',
  clean: 'Clean up markup, numbering and plural endings',
  firstAlternative: 'Only the first of several alternatives',
  tabs: { taken: 'Taken', skipped: 'Not taken', cleaned: 'Cleaned', flagged: 'To check' },
  more: (count: number): string => `Show more (${number(count)} left)`,
  add: (words: string): string => `Import ${words}`,
  exists: (name: string): string =>
    `You already have a theme “${name}”. Importing adds a second one.`,
  replace: 'Replace it instead',
};
