import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

export const journey: typeof english = {
  map: 'Karte',
  stage: (number) => `Etappe ${number}`,
  locked: 'noch gesperrt',
  terms: (limit, hints) =>
    `Fünf Wörter, ${limit} Fehler erlaubt, ${plural(hints, { one: '# Tipp', other: '# Tipps' })}.`,
  advice: [
    'Bring den Strohmann heim! Fehler bleiben stehen, ein gelöstes Wort nimmt zwei zurück.',
    'Par heißt: So viele Fehler macht insgesamt, wer gut spielt.',
  ],
  initial: 'Der erste Buchstabe steht jeweils schon da.',
  start: 'Los geht’s',
  again: 'Noch einmal',
  resume: (word) => `Weiter mit Wort ${word}`,
  clearFirst: (number) => `Schaff erst Etappe ${number}`,

  word: 'Wort',
  hintsLeft: 'Tipps',
  againstPar: (count, par) => `Bisher ${count} Fehler, Par ${par}`,
  parInFull: (count, par) => `Insgesamt ${count} Fehler. Par für gutes Spiel ist ${par}.`,
  refund: (count) => `${count} Fehler zurück`,
  retry: 'Neuer Versuch',
  lastWord: (twist) => `Letztes Wort: ${twist}`,
  twists: {
    vowels: {
      name: 'Teure Vokale',
      rule: 'Ein Vokal zählt als Fehler, auch wenn er im Wort vorkommt. Beim Lösen sind Vokale umsonst.',
    },
    slippery: {
      name: 'Glitschiges Wort',
      rule: 'Solange es kann, weicht das Wort dir aus und verwandelt sich in ein anderes, das passt. Ein Tipp nagelt es fest.',
    },
    clock: { name: 'Gegen die Uhr', rule: 'Je zehn Sekunden ohne Versuch zählen als Fehler.' },
  },
  withClock: 'Gegen die Uhr spielen',
  ready: 'Bereit',
  seconds: (count) => `${count} s`,

  toStars: 'Zu deinen Sternen',
  cleared: 'Etappe geschafft!',
  onTo: (name) => `Weiter: ${name}`,
  stars: 'Sterne',
  starFor: { cleared: 'Geschafft', par: 'Par gehalten', unaided: 'Ohne Tipp' },
  won: 'gewonnen',
  notWon: 'nicht gewonnen',
  starCount: (count, all) => `${count} von ${all} Sternen`,

  hats: 'Hüte',
  hatsNote: 'Für Sterne gibt es Hüte. Deine Wahl gilt auch in den anderen Spielen.',
  hatNames: {
    straw: 'Alltag',
    party: 'Partyhut',
    cap: 'Kappe',
    chef: 'Kochmütze',
    pirate: 'Piratenhut',
    viking: 'Helm',
    top: 'Zylinder',
    wizard: 'Zauberhut',
    crown: 'Krone',
  },
  price: (stars) => `${stars} Sterne`,
  newHat: (name) => `Ein neuer Hut: ${name}`,
  wear: 'Aufsetzen',
  hatCount: (count, all) => `${count} von ${all} Hüten`,
  eachLanguage: 'Jede Sprache hat ihre eigene Reise. Für die Hüte zählen die Sterne aus allen.',

  finale: 'Finale',
  finaleLine: 'Am Ende des Wegs wartet ein Fest.',
  toFinale: 'Zum Finale',
  celebrate: 'Feiern',
  theEnd: 'Endlich wieder zu Hause!',
  epilogue: 'Kein Halm fehlt, und der ganze Hof feiert mit.',
  starsLeft: 'Die übrigen Sterne warten noch auf der Karte.',
};
