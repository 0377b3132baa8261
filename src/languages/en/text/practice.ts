import { number, plural } from './counts.ts';

export const practice = {
  thisWeek: 'This week’s words',
  oneEach: 'Type one word on each line.',
  noWords: 'Type the words first, or choose a school list.',
  tooMany: (most: number): string =>
    `A week can have up to ${most} words. Import a longer list in “My themes”.`,
  soundAlike:
    'Some words sound like other words. Add a sentence, so that your child knows which word to write.',
  sentenceFor: (word: string, others: string): string =>
    `Sentence with “${word}” (sounds like ${others})`,
  testDay: 'Day of the test',
  noTest: 'No test',
  saveList: 'Use these words',
  listName: (date: string): string => `Words of ${date}`,
  newList: 'New week’s words',
  editList: 'Edit the words',
  schoolLists: 'School lists',
  schoolList: 'List',
  usedBefore: 'used before',
  modelWritten: 'The sentences are model-written (made by AI).',
  who: 'Who is practising?',
  children: 'Children',
  childrenNote: 'Each child has their own words and results.',
  addChild: 'Add a child',
  firstChild: 'Name of the child who has practised so far',
  childName: (child: number): string => `Name of child ${child}`,
  namesMissing: 'Give each child a different name.',
  save: 'Save',
  known: (known: number, all: number): string =>
    plural(all, { one: `${known} of # word known`, other: `${known} of # words known` }),
  ready: (all: number): string =>
    plural(all, { one: 'Ready! The word is known.', other: 'Ready! All # words are known.' }),
  doneToday: (date: string): string => `Nothing more to practise today. Next practice: ${date}.`,
  unheard:
    'The game cannot speak now. It shows a word that has no sentence first, so that word cannot count as known. Turn the sound on, or give each word a sentence.',
  eachWord: 'See each word',
  readiness: {
    missed: 'Needs work',
    seen: 'Right after a look',
    faded: 'Known a while ago',
    new: 'Not tried yet',
    known: 'Known',
  },
  marks: { missed: 'wrong', seen: 'right after seeing it', known: 'right' },
  seenNote: 'The word was on screen shortly before, so this try does not count as knowing it.',
  start: (count: number): string =>
    plural(count, { one: 'Practise # word', other: 'Practise # words' }),
  test: 'Test me',
  resume: 'Continue',
  resumeTest: 'Continue the test',
  finishFirst: 'You will finish your current word first.',
  intro:
    'In a long list you look at each new word, guess it, then write it. Words you get right come back less often.',
  standings: { due: 'For today', new: 'New', learning: 'Learning', mastered: 'Mastered' },
  left: 'To go',
  look: 'A new word. Look at it closely.',

  score: (right: number, all: number): string => `${right} of ${all}`,
  allRight: 'Every word right. Well done!',
  workOn: (list: string): string => `Work on ${list}.`,
  others: (count: number): string => `${number(count)} more`,
  close: 'Done',
  unnamed: 'No name',
  namesakes: (name: string): string =>
    `Two children are called ${name}. If they are different children, give one another name.`,
  sameChild: 'They are the same child',
  reallyJoin: 'Their words and results become one child’s. This cannot be undone.',
  join: 'Make them one',
  lookNote: 'Answers in the next 15 minutes will not count as known.',
  putRight: 'You put every mistake right. Well done!',
  toShow: (list: string): string =>
    `Right, but just after a look: ${list}. To count as known, each word has to be right again tomorrow.`,
  fromFile: 'PDF or other file',
};
