import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listsOf } from '../../src/formats/import/reading.ts';
import { SEEDED } from '../rules/helpers.ts';
import { imported, pairsOf, preview } from './reading.ts';

import { notesOn } from '../../src/node/notes.ts';

const sample = (name) => readFileSync(`test/fixtures/lists/${name}`);
const expected = Object.entries(JSON.parse(String(sample('expected.json'))));

test.each(expected.filter(([, { ends }]) => !ends))(
  '%s reads rightly',
  async (name, { words, language = expect.any(String), has = [], doubts, themes, unsure }) => {
    // A word that comes in two weeks counts in each.
    const whole = await preview(sample(name), { split: Boolean(themes) });
    const pairs = whole.themes
      .flatMap((theme) => theme.words)
      .map(({ word, hint, sentence = '' }) => [word, hint || sentence]);
    expect(pairs).toHaveLength(words);
    for (const entry of has)
      expect(pairs.map((pair) => pair.slice(0, entry.length))).toContainEqual(entry);
    const doubted = notesOn(whole).filter((note) => note.startsWith('Doubt'));
    expect(doubted).toHaveLength(doubts ?? doubted.length);
    // A few plain words cannot show their language.
    expect(whole.sure || (words > 4 && !unsure) ? whole.language : language).toEqual(language);
  },
);

test.each(expected.filter(([, { ends }]) => typeof ends === 'string'))(
  '%s is refused',
  async (name, { ends }) => {
    await expect(preview(sample(name))).rejects.toThrow(ends);
  },
);

test.each(expected.filter(([, { groups, themes }]) => groups ?? themes))(
  '%s splits rightly',
  async (name, { words, groups, themes: count = groups.length, groupLanguages }) => {
    const { themes } = await preview(sample(name), { split: true });
    const names = themes.map((theme) => theme.name);
    expect(new Set(names.filter((each) => /\p{L}{2}/u.test(each))).size).toBe(count);
    expect(names).toEqual(groups ?? names);
    const languages = themes.map((theme) => theme.language);
    expect(languages).toEqual(groupLanguages ?? languages.map(() => languages[0]));
    expect(themes.flatMap((theme) => theme.words)).toHaveLength(words);
  },
);

/** "a b" is a word with its hint, and an underscore a space. */
const entries = (text) =>
  text.split(', ').map((entry) => entry.split(' ').map((cell) => cell.replaceAll('_', ' ')));

test.each([
  ['Hund;dog\nKatze;cat\nMaus;mouse', 'Hund dog, Katze cat, Maus mouse'],
  ['Hund, bellt\nKatze, miaut\nMaus, piepst', 'Hund bellt, Katze miaut, Maus piepst'],
  ['dog - barks a lot\ncat - purrs\nrabbit', 'dog barks_a_lot, cat purrs, rabbit'],
  ['owl\ncat: purrs\nfox\nhen\nram', 'owl, cat purrs, fox, hen, ram'],
  ['the 23135851\nof 13151942\nand 12997637', 'the, of, and'],
  ['id,word,count\n1,owl,40\n2,cat,31\n3,fox,12', 'owl, cat, fox'],
  [
    'Word,Hint,Example\nowl,hoots,An owl flew by.\ncat,purrs,My cat is grey.',
    'owl hoots, cat purrs',
  ],
  ['Question;Answer\nWho hoots?;owl\nWho purrs?;cat', 'owl Who_hoots?, cat Who_purrs?'],
  [
    'Who hoots at night?\towl\nWho purrs on the sofa?\tcat',
    'owl Who_hoots_at_night?, cat Who_purrs_on_the_sofa?',
  ],
  ['Class;3b\nDate;1.2.2026\n\nWord;Hint\nowl;hoots\ncat;purrs', 'owl hoots, cat purrs'],
  ['Deutsch;Englisch\nja;yes\nnein;no', 'ja yes, nein no'],
  ['Woord;Betekenis\nuil;vogel\nkat;huisdier', 'uil vogel, kat huisdier'],
  [
    'owl\nhoots in the dark wood\n\ncat\npurrs on the sofa\n\nfox\nis red and sly',
    'owl hoots_in_the_dark_wood, cat purrs_on_the_sofa, fox is_red_and_sly',
  ],
  ['owl\n: hoots\ncat\n: purrs', 'owl hoots, cat purrs'],
  ['- [ ] *owl*: hoots\n- [x] `cat`: [purrs](https://example.org/a)', 'owl hoots, cat purrs'],
  ['desk, word, lesson, pen, bell, ruler, map', 'desk, word, lesson, pen, bell, ruler, map'],
  ['Word,Tags\nowl,night bird\ncat,pet soft\nfox,wild red', 'owl, cat, fox'],
  ['Category,Word\nBirds,owl\nPets,cat\nWild,fox', 'owl, cat, fox'],
  [
    'Birds,owl\nBirds,hen\nBirds,wren\nPets,cat\nPets,dog\nPets,rat',
    'owl, hen, wren, cat, dog, rat',
  ],
  [
    'owl,Birds\nhen,Birds\nwren,Birds\ncat,Pets\ndog,Pets\nrat,Pets',
    'owl Birds, hen Birds, wren Birds, cat Pets, dog Pets, rat Pets',
  ],
  ['owl;bird\nhen;bird\nwren;bird', 'owl bird, hen bird, wren bird'],
  [
    'Basic;owl;hoots;zoo\nBasic;hen;clucks;zoo\nBasic;cat;purrs;zoo',
    'owl hoots, hen clucks, cat purrs',
  ],
  ['one - 1\ntwo - 2\nsix - 6', 'one 1, two 2, six 6'],
  ["const WORDS = ['owl', 'cat',];", 'owl, cat'],
  [
    '// Mine\nlet words = [{ word: "owl", hint: "hoots" }, { word: "cat", hint: "purrs" }];',
    'owl hoots, cat purrs',
  ],
  [
    'amicus, amici - Freund\nvilla, villae - Haus\ntemplum, templi - Tempel',
    'amicus,_amici Freund, villa,_villae Haus, templum,_templi Tempel',
  ],
  [
    'Englisch\tLautschrift\tDeutsch\nrun\t[rʌn]\tlaufen\nlook\t[lʊk]\tschauen',
    'run laufen, look schauen',
  ],
  ['question\nqueen\nquick\nquiet', 'question, queen, quick, quiet'],
  ['owl\ncat\nfox\n\nhen\nram\newe', 'owl, cat, fox, hen, ram, ewe'],
  [
    'Übung macht den Meister\nWer rastet, der rostet\nLügen haben kurze Beine',
    'Übung_macht_den_Meister, Wer_rastet,_der_rostet, Lügen_haben_kurze_Beine',
  ],
  [
    'gern(e);gladly\n(sich) freuen;be glad\nBank [Geld];bank',
    'gern gladly, gerne gladly, freuen be_glad_(sich), Bank bank_(Geld)',
  ],
  [
    'groß;big, large, tall\nklein;small\nalt;old, aged',
    'groß big,_large,_tall, klein small, alt old,_aged',
  ],
  ['{"owl": "hoots", "cat": "purrs"}', 'owl hoots, cat purrs'],
  ['{"words": ["owl", "cat"]}', 'owl, cat'],
  ['[["owl", "hoots"], ["cat", "purrs"]]', 'owl hoots, cat purrs'],
  [
    '[{"id": 1, "clue": "hoots", "answer": "owl"}, {"id": 2, "clue": "purrs", "answer": "cat"}]',
    'owl hoots, cat purrs',
  ],
  [
    '{"owl": {"hints": ["hoots", "flies"]}, "cat": {"hints": ["purrs"]}}',
    'owl hoots;_flies, cat purrs',
  ],
])('%j reads without a doubt', async (text, words) => {
  const { themes, sheets } = await preview(text);
  expect(pairsOf(themes[0])).toEqual(entries(words));
  // But for a word with a comma in it.
  expect(sheets[0].doubt).toBe(
    themes[0].words.some(({ word }) => word.includes(',')) ? 'odd' : undefined,
  );
});

const BIRDS = { Birds: 'robin, heron', Tools: 'chisel, mallet' };
const WEEKS = { 'Week 1': 'badge, edge', 'Week 2': 'knee, knit' };

test.each([
  ['Birds:\nrobin\nheron\nTools:\nchisel\nmallet', BIRDS],
  ['Birds\nrobin\nheron\n\nTools\nchisel\nmallet', BIRDS],
  ['**Birds**\n- robin\n- heron\n\n**Tools**\n- chisel\n- mallet', BIRDS],
  ['Birds\n=====\nrobin\nheron\n\nTools\n-----\nchisel\nmallet', BIRDS],
  ['word,category\nrobin,Birds\nchisel,Tools\nheron,Birds\nmallet,Tools', BIRDS],
  [
    'Birds;robin\n;heron\n;wren\nTools;chisel\n;mallet\n;saw',
    { Birds: 'robin, heron, wren', Tools: 'chisel, mallet, saw' },
  ],
  [
    'Birds: robin, heron, wren\nTools: chisel, mallet, saw',
    { Birds: 'robin, heron, wren', Tools: 'chisel, mallet, saw' },
  ],
  [
    'Birds,robin,heron,wren\nTools,chisel,mallet,saw',
    { Birds: 'robin, heron, wren', Tools: 'chisel, mallet, saw' },
  ],
  [
    'Birds\nrobin - red\nheron - grey\n\nTools\nchisel - sharp\nmallet - blunt',
    { Birds: 'robin red, heron grey', Tools: 'chisel sharp, mallet blunt' },
  ],
  [
    'Birds,,Tools,\nWord,Hint,Word,Hint\nrobin,red,chisel,sharp\nheron,grey,mallet,blunt',
    { Birds: 'robin red, heron grey', Tools: 'chisel sharp, mallet blunt' },
  ],
  ['Nomen;Verben\nHaus;laufen\nBaum;singen', { Nomen: 'Haus, Baum', Verben: 'laufen, singen' }],
  ['Autumn\n\nWeek 1\nbadge\nedge\n\nWeek 2\nknee\nknit', WEEKS],
  ['Birds\n- robin\n- heron\nTools\n- chisel\n- mallet', BIRDS],
  ['#deck column:1\nBirds\trobin\nBirds\theron\nTools\tchisel\nTools\tmallet', BIRDS],
  ['[Birds]\nrobin\nheron\n[Tools]\nchisel\nmallet', BIRDS],
  ['Week 1\tWeek 2\nbadge\tknee\nedge\tknit', WEEKS],
  ['Term;Term\nWeek 1;Week 2\nbadge;knee\nedge;knit', WEEKS],
  ['No.;Week 1;Week 2\n1;badge;knee\n2;edge;knit', WEEKS],
  ['Week 1,badge\nWeek 1,edge\nWeek 2,knee\nWeek 2,knit', WEEKS],
  ['Week 1: badge, edge\nWeek 2: knee, knit', WEEKS],
  ['Week 1\nbadge\nedge\nWeek 2\nknee\nedge', { 'Week 1': 'badge, edge', 'Week 2': 'knee, edge' }],
  [
    '{"categories": [{"name": "Birds", "words": ["robin", "heron"]}, {"name": "Tools", "words": ["chisel", "mallet"]}]}',
    BIRDS,
  ],
  [
    '[{"word": "robin", "category": "Birds"}, {"word": "heron", "category": "Birds"}, {"word": "chisel", "category": "Tools"}, {"word": "mallet", "category": "Tools"}]',
    BIRDS,
  ],
])('%j splits', async (text, groups) => {
  const { themes } = await preview(text, { split: true });
  expect(themes.map((theme) => [theme.name, pairsOf(theme)])).toEqual(
    Object.entries(groups).map(([name, words]) => [name, entries(words)]),
  );
});

test.each([
  ['Birds,Tools\nrobin,chisel\nheron,mallet\nwren,saw', 'close'],
  ['Vögel;Werkzeug;Wetter\nAmsel;Hammer;Regen\nMeise;Zange;Nebel', 'close'],
  ['owl\nEule\n\ncat\nKatze\n\nfox\nFuchs', 'close'],
  ['Hund;a dog that barks;un chien qui aboie\nKatze;a cat that purrs;un chat qui dort', 'close'],
  ['猫,cat\n山,mountain\n川,river\nそら,sky', 'close'],
  ['Tiere\nHund\nKatze\nMaus\n\nObst\nApfel\nBirne\nKirsche', 'close'],
  ['dog-Hund\ncat-Katze\nhorse-Pferd', 'close'],
  ['the and said was\nthey have like some\ncome were there little', 'close'],
  ['English - Englisch\nFrench - Französisch\nmaths - Mathe\nart - Kunst', 'close'],
  ['Helm\nAmpel\nBitte bis Freitag üben!\nKreuzung\nVerkehr\nRad\nWeg', 'odd'],
  ['dog - Hund\ncat - Katze\nhorse -Pferd\ncow - Kuh\npig - Schwein', 'odd'],
  ['owl\n007\n42\n1984', 'wasteful'],
])('%j raises a doubt', async (text, doubt) => {
  const [sheet] = (await preview(text)).sheets;
  expect(sheet.doubt).toBe(doubt);
  const other = sheet.rival && (await imported(text, { sheet: { reading: sheet.rival.reading } }));
  expect(other).not.toEqual(await imported(text));
});

test.each(['Wort;Tipp', 'Week 1,Week 2\n'])('%j is a header without words', async (text) => {
  expect(await imported(text)).toEqual([]);
});

test('a heading or header that the user skips names its group', async () => {
  const names = async (text, sheet) =>
    (await preview(text, { sheet, split: true })).themes.map(({ name }) => name);
  expect(
    await names('pets\ndog\ncat\n\nfruit\npear\nplum', { rows: { 0: false, 3: false } }),
  ).toEqual(['pets', 'fruit']);
  const reading = { cut: { cell: ';', row: '\n' }, header: null, roles: { 0: 'word', 1: 'word' } };
  expect(await names('Tiere;Obst\nHund;Apfel', { reading, rows: { 0: false } })).toEqual([
    'Tiere',
    'Obst',
  ]);
});

test('a note under a list does not make its first word a heading', async () => {
  const words = await imported(
    'Klasse 3b\n\nFahrrad\nAmpel\nHelm\nKreuzung\nVerkehr\n\nBitte bis Freitag üben!',
  );
  expect(words).toContainEqual(['Fahrrad']);
});

test('a language is in doubt after a few plain words, and not after a list', async () => {
  expect((await preview('taxi\nhotel\nradio')).sure).toBe(false);
  for (const file of ['de/tiere', 'de/sport', 'en/food', 'en/space']) {
    const { words, language } = JSON.parse(readFileSync(`src/themes/${file}.json`, 'utf8'));
    const list = words.slice(0, 25).map(({ word }) => word);
    expect(await preview(list.join('\n'))).toMatchObject({ language, sure: true });
  }
});

test('every cell with letters is taken or visibly left out', { timeout: 60_000 }, async () => {
  const texts =
    'owl|Bär|der Igel|Word|Hint|Week 1|Tiere:|a b c d|猫|x (y)|7|1. |# |- |"|---|> |  - |**owl**'.split(
      '|',
    );
  const piece = fc.constantFrom(
    ...texts,
    ';',
    ';',
    ',',
    ', ',
    '\t',
    ' - ',
    ': ',
    '|',
    '\n',
    '\n',
    '\n',
    '\n',
    '\n\n',
  );
  const letters = (text) => (text.match(/\p{L}/gu) ?? []).join('');
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { minLength: 3, maxLength: 40, size: 'max' }),
      fc.boolean(),
      async (pieces, split) => {
        const text = pieces.join('');
        fc.pre(letters(text) !== '');
        const { sheets, themes } = await preview(text, { split, language: 'de' });
        const [{ rows, words, columns, reading, omitted, naming }] = sheets;
        // The grid has every letter of the text, and a head for every filled column.
        expect(letters(rows.flatMap(({ cells }) => cells).join())).toBe(letters(text));
        const kept = themes.flatMap((theme) => theme.words);
        for (const [row, { cells, leftOut, line }] of rows.entries()) {
          for (const [column, cell] of cells.entries()) {
            if (!letters(cell)) continue;
            expect(columns.map(({ index }) => index)).toContain(column);
            const list = listsOf(reading.roles).find(
              ({ word, hints }) => word === column || hints.includes(column),
            );
            // All that gives no word, hint or name is a doubt, but for headers and a label that every row has.
            const named = leftOut === 'header' || naming.has(row);
            const doubted = omitted.lines.includes(line) || omitted.columns.includes(column);
            const constant = rows.every(
              (each) => each.leftOut ?? each.cells[column]?.trim() === cell.trim(),
            );
            const spare = reading.roles[column] === 'group' || constant || /\d/.test(cell);
            expect(leftOut ? named || doubted : Boolean(list) || spare || doubted).toBe(true);
            if (leftOut || !list) continue;
            const own = words.filter((each) => each.row === row && each.column === list.word);
            const [read] = own;
            const entries = kept.filter(({ word }) => own.some((each) => each.word === word));
            const held = letters(
              entries.map(({ word, hint, sentence = '' }) => word + hint + sentence).join(),
            );
            const arrived = Array.from(letters(cell)).every((letter) => held.includes(letter));
            expect(read.taken ? arrived : read.remark).toBeTruthy();
          }
        }
      },
    ),
    { ...SEEDED, numRuns: 600 },
  );
});

const shape = async (text) =>
  (await preview(text, { split: true })).themes
    .map(
      (theme) =>
        `${theme.name} = ${theme.words.map(({ word, hint }) => (hint ? `${word} (${hint})` : word)).join(', ')}`,
    )
    .join(' | ');

test.each([
  [
    'Word list – years 3 and 4\n\nactual(ly)\naddress\nanswer\nappear *\nbusy/business\nequip (–ped, –ment)',
    'Word list – years 3 and 4 = actual, actually, address, answer, appear, busy, business, equip, equipped, equipment',
  ],
  [
    'actual(ly) early learn\naddress earth length\nanswer eight/eighth library\nappear enough material\narrive famous',
    'list = actual, actually, early, learn, address, earth, length, answer, eight, eighth, library, appear, enough, material, arrive, famous',
  ],
  [
    'baby(ies)\nmake(ing)\nleaf(ves)\nplay(ing)\namigo(a)\nheureux(se)\nacteur(trice)\nami(e)',
    'list = baby, babies, make, making, leaf, leaves, play, playing, amigo, amiga, heureux, heureuse, acteur, actrice, ami, amie',
  ],
  ['child/children\nmouse/mice\nfoot/feet', 'list = child, children, mouse, mice, foot, feet'],
  [
    'Week,Words\n1,"cat, hat, mat"\n2,"dog, log, fog"',
    'Week 1 = cat, hat, mat | Week 2 = dog, log, fog',
  ],
  [
    'Year 5 list\naccompany according achieve\naggressive amateur ancient apparent\nappreciate attached available average\nawkward bargain bruise category\nPage 1 of 2',
    'Year 5 list = accompany, according, achieve, aggressive, amateur, ancient, apparent, appreciate, attached, available, average, awkward, bargain, bruise, category',
  ],
  [
    '•\tmagma\no\tmelted rock\n•\tcrater\no\tthe hole at the top',
    'list = magma (melted rock), crater (the hole at the top)',
  ],
  [
    'Week 1\tWeek 2\nsaid\twhere\nhave\twhen\n\nWeek 3\tWeek 4\nwere\ttheir',
    'Week 1 = said, have | Week 2 = where, when | Week 3 = were | Week 4 = their',
  ],
  [
    'Autumn:\n  Week 1: [cat, hat]\nSpring:\n  Week 1: [sun, bun]',
    'Autumn: Week 1 = cat, hat | Spring: Week 1 = sun, bun',
  ],
  [
    'Term,Week,Word,Meaning\nAutumn,1,brave,bold\n,,calm,still\n,2,eager,keen\nSpring,1,gentle,soft\n,,humble,meek',
    'Autumn: Week 1 = brave (bold), calm (still) | Autumn: Week 2 = eager (keen) | Spring: Week 1 = gentle (soft), humble (meek)',
  ],
  ['1. about    3. every\n2. after    4. found', 'list = about, after, every, found'],
  ['sofa/couch - a seat\nlamp - a light', 'list = sofa/couch (a seat), lamp (a light)'],
  [
    'Pets :\n  Level : easy :\n    cat\n    dog\nFood :\n  Level : easy :\n    egg\n    jam',
    'Pets: Level : easy = cat, dog | Food: Level : easy = egg, jam',
  ],
  [
    'brisk\n  quick and lively\ncandid\n  honest',
    'list = brisk (quick and lively), candid (honest)',
  ],
  [
    'brisk\nquick and lively\ncandid\nhonest and direct',
    'list = brisk (quick and lively), candid (honest and direct)',
  ],
  [
    '**brisk**\nquick and lively\n\n**candid**\nhonest',
    'list = brisk (quick and lively), candid (honest)',
  ],
  [
    '# Words\n- Pets\n  - cat\n  - dog\n- Food\n  - egg\n  - jam',
    'Pets = cat, dog | Food = egg, jam',
  ],
  [
    '## A\n1. apple\n\n2. ant\n   - a small insect\n## B\n- bat',
    'list: A = apple, ant (a small insect) | list: B = bat',
  ],
  [
    'Autumn\nWeek 1\ncat\ndog\n\nWeek 2\nfox\nowl\n\nSpring\nWeek 1\negg\njam',
    'Autumn: Week 1 = cat, dog | Autumn: Week 2 = fox, owl | Spring: Week 1 = egg, jam',
  ],
  [
    'Term,Week,Word\nAutumn,1,cat\nAutumn,1,dog\nAutumn,2,hen\nSpring,1,egg\nSpring,1,jam',
    'Autumn: Week 1 = cat, dog | Autumn: Week 2 = hen | Spring: Week 1 = egg, jam',
  ],
  [
    'Deutsch;Englisch;Deutsch;Englisch\nLektion 1: Essen;;Lektion 2: Schule;\nBrot;bread;Tafel;board\nMilch;milk;Stift;pen',
    'Lektion 1: Essen = Brot (bread), Milch (milk) | Lektion 2: Schule = Tafel (board), Stift (pen)',
  ],
  [
    '- word: no\n  hint: not yes\n- word: "null"\n  hint: nothing',
    'list = no (not yes), null (nothing)',
  ],
])('the structure of %j is kept', async (text, themes) => {
  expect(await shape(text)).toBe(themes);
});

test('lines can be read in turns on request, and a table is no wider as CSV than as a workbook', async () => {
  const cut = { cell: '\n', row: '\n' };
  expect(await imported('Hund\ndog\nKatze\ncat', { sheet: { cut } })).toEqual([
    ['Hund', 'dog'],
    ['Katze', 'cat'],
  ]);
  await expect(preview(`${'owl,'.repeat(300)}\n`.repeat(3))).rejects.toThrow('too-many-cells');
});

test('words are judged apart from their hints, and a few lean to the chosen language', async () => {
  const verbs = 'aller avoir manger boire prendre venir savoir pouvoir vouloir devoir'.split(' ');
  expect((await preview(verbs.map((verb) => `${verb};to do that thing`).join('\n'))).language).toBe(
    'fr',
  );
  expect((await preview('cat\ndog\nfish\nhorse\nbird', { preferred: 'en' })).language).toBe('en');
  expect((await preview('perro\ngato\ncaballo\noveja\naraña', { preferred: 'en' })).language).toBe(
    'es',
  );
});
