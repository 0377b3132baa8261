import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

export const journey: typeof english = {
  map: 'Karte',
  stage: (number) => `Etappe ${number}`,
  locked: 'gesperrt',
  terms: (limit, hints) =>
    `Fünf Wörter, ${limit} Leben und ${plural(hints, { one: '# Tipp', other: '# Tipps' })}.`,
  advice: [
    'Bring die Vogelscheuche heim! Deine Leben gelten für alle Wörter zusammen. Für jedes gelöste Wort bekommst du zwei zurück.',
    'Mach nur wenige Fehler, dann gibt es einen Extra-Stern.',
  ],
  initial: 'Du siehst von jedem Wort den ersten Buchstaben.',
  start: 'Los geht’s',
  again: 'Noch einmal',
  resume: (word) => `Weiter mit Wort ${word}`,
  clearFirst: (number) => `Schaff erst Etappe ${number}`,

  word: 'Wort',
  hintsLeft: (count) => plural(count, { one: 'Tipp', other: 'Tipps' }),
  parInFull: (count, par) =>
    `Du hast ${count || 'keinen'} Fehler gemacht. Dein Ziel: ${par === 0 ? 'kein' : `höchstens ${par}`} Fehler.`,
  refund: (count) => `${count} Leben zurück`,
  retry: 'Neuer Versuch',
  lastWord: (twist) => `Letztes Wort: ${twist}`,
  twists: {
    vowels: {
      name: 'Teure Vokale',
      rule: 'Jeder Vokal (A, E, I, O, U, Ä, Ö, Ü) kostet ein Leben, auch wenn er im Wort ist. Bei „Lösen“ kosten Vokale nichts.',
    },
    slippery: {
      name: 'Wandelwort',
      rule: 'Dieses Wort weicht deinen Buchstaben aus: Solange es kann, verwandelt es sich in ein anderes Wort, das auch passt.',
    },
    clock: {
      name: 'Gegen die Uhr',
      rule: 'Rate alle zehn Sekunden einen Buchstaben, sonst verlierst du ein Leben.',
    },
  },
  withClock: 'Gegen die Uhr spielen (sonst mit teuren Vokalen)',
  ready: 'Bereit',
  seconds: (count) => `${count} s`,

  toStars: 'Sterne ansehen',
  cleared: 'Etappe geschafft!',
  onTo: (name) => `Weiter: ${name}`,
  stars: 'Sterne',
  starFor: { cleared: 'Geschafft', par: 'Wenige Fehler', unaided: 'Ohne Tipp' },
  won: 'gewonnen',
  notWon: 'nicht gewonnen',
  starCount: (count, all) => `${count} von ${all} Sternen`,

  hats: 'Hüte',
  hatsNote:
    'Sammle Sterne und gewinne Hüte, egal in welcher Sprache. Die Vogelscheuche trägt deinen Hut in jedem Spiel.',
  hatNames: {
    straw: 'Strohhut',
    party: 'Partyhut',
    cap: 'Kappe',
    chef: 'Kochmütze',
    pirate: 'Piratenhut',
    viking: 'Helm',
    top: 'Zylinder',
    wizard: 'Zauberhut',
    crown: 'Krone',
  },
  price: (stars) => plural(stars, { one: '# Stern', other: '# Sterne' }),
  newHat: (name) => `Ein neuer Hut: ${name}`,
  wear: 'Aufsetzen',
  hatCount: (count, all) => `${count} von ${all} Hüten`,

  finale: 'Das Fest',
  finaleLine: 'Am Ende des Wegs wartet ein Fest.',
  toFinale: 'Zum Fest',
  celebrate: 'Feiern',
  theEnd: 'Die Vogelscheuche ist zu Hause!',
  epilogue: 'Sie ist gut angekommen, und der ganze Bauernhof feiert mit.',
  starsLeft: 'Auf der Karte kannst du noch mehr Sterne gewinnen.',
};
