import { plural, words } from './counts.ts';

export const classes = {
  all: 'Classes',
  create: 'New class',
  edit: 'Edit class',
  name: 'Class name',
  renameClass: 'Rename class',
  names: 'Names, one on each line. You can paste them from a spreadsheet.',
  across: 'Each line has several children',
  roles: { name: 'Name', unused: 'Leave out' },
  header: 'Column headings',
  alreadyListed: 'Already in this class',
  addChildren: 'Add children',
  add: (count: number): string =>
    count === 0 ? 'Add' : plural(count, { one: 'Add # child', other: 'Add # children' }),
  addedChildren: (count: number): string =>
    plural(count, { one: 'Added # child.', other: 'Added # children.' }),
  renameChild: (name: string): string => `Rename ${name}`,
  renamed: (before: string, after: string): string => `Renamed ${before} to ${after}.`,
  nameTaken: 'Another child in this class has that name. Add an initial.',
  keepsResults: (count: number): string =>
    plural(count, {
      one: 'This child has # result, and keeps it under the new name.',
      other: 'This child has # results, and keeps them under the new name.',
    }),
  otherInstead: 'This is a different child',
  replacedChild: (before: string, after: string): string => `Removed ${before} and added ${after}.`,
  removeChild: (name: string): string => `Remove ${name}`,
  removedChild: (name: string): string => `Removed ${name} from the class.`,
  notDeleted:
    'Nothing was deleted, because this browser’s storage is not working. Try again in a moment.',
  save: (count: number): string =>
    count === 0 ? 'Save' : plural(count, { one: 'Save # child', other: 'Save # children' }),
  tooMany: (most: number): string => `A class may have up to ${most} names.`,
  tooLong: (name: string): string =>
    `“${name}” is too long for a name. Put each name on a line of its own.`,
  nameMissing: 'Give the class a name.',
  namesMissing: 'Paste or type the children’s names.',
  class: 'Class',
  none: 'No class',
  date: 'Date',
  withNames: 'Pupils tap their name',
  withNamesNote: 'This puts the names into the link, where anyone who has it can read them.',
  handedIn: (count: number, all: number): string => `${count} of ${all} handed in`,
  missing: (names: string): string => `Missing: ${names}`,
  strangers: (names: string): string =>
    `Not matched to a child: ${names}. Choose the name in the table to say whose result it is.`,
  stranger: (name: string): string => `${name} (not matched)`,
  unmatched: (count: number): string =>
    plural(count, { one: '# name to check', other: '# names to check' }),
  typedNames: 'These pupils typed their names. Are they the children on your list?',
  confirmNames: (count: number): string =>
    plural(count, { one: 'Confirm # result', other: 'Confirm # results' }),
  matched: (count: number): string =>
    plural(count, { one: 'Confirmed # result.', other: 'Confirmed # results.' }),
  otherChild: 'Is it another child’s result?',
  givenTo: (name: string): string => `The result now counts for ${name}.`,
  notTheirs: (name: string): string => `Do not count it for ${name}`,
  takenFrom: (name: string): string => `The result no longer counts for ${name}.`,
  really: 'Whose result is it?',
  tapName: 'Tap your name',
  reallyYours: 'Is this you, and did you play these words yourself?',
  yesMine: 'Yes, that’s me',
  notMe: 'That’s not me',

  year: 'Results by child',
  child: 'Child',
  overall: 'Overall',
  caption: 'Words solved in each assignment. Choose a child to see their most common mistakes.',
  noAssignments: 'No assignments yet. Each assignment for this class becomes a column here.',
  remove: 'Delete the class and its results',
  absent: 'no result',
  noMistakes: 'Every word was right so far.',
  nothingYet: 'There is no result from this child yet.',
  language: 'Language',
  habits: 'Common mistakes',
  slips: {
    wrong: (letter: string, wanted: string): string => `${letter} instead of ${wanted}`,
    missing: (letter: string): string => `${letter} left out`,
    extra: (letter: string): string => `an extra ${letter}`,
    capital: (): string => 'capital letters',
    swapped: (): string => 'two letters swapped',
    double: (): string => 'one letter instead of a double letter',
  },
  troubles: 'Missed words',
  practise: (count: number): string => `A link to practise ${words(count)}`,
  practiceName: 'My practice words',
  left: (name: string): string => `${name} (has left)`,
  leavers: 'Children who have left',
  bringBack: 'Back in class',
  keepResults: (count: number): string =>
    plural(count, {
      one: 'Remove from the class, and keep # result',
      other: 'Remove from the class, and keep # results',
    }),
  deleteChild: (name: string): string => `Delete ${name} and all their results`,
  deletedChild: (name: string): string => `Deleted ${name} and all their results.`,
};
