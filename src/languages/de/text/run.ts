import type { run as english } from '../../en/text/run.ts';
import { number, plural, words } from './counts.ts';

export const run: typeof english = {
  dare: 'Risiko ×3',
  dareTitle: (twist) => `Risiko: ${twist}`,
  dareTerms:
    'Löse das nächste Wort mit dieser Regel und ohne Tipp, dann bringt es dreimal so viele Punkte. Einen Buchstaben für ein Leben gibt es weiterhin. Schaffst du das Wort nicht, ist deine Runde vorbei. Ablehnen kostet nichts.',
  accept: 'Ich trau mich',
  over: 'Deine Punkte',
  place: (place) => (place === 1 ? 'Deine beste Runde' : `Platz ${place} in deinen Top 5`),
  unplaced: 'Nicht in deinen Top 5',
  bestFive: (limit) => `Deine Top 5 mit ${limit} Leben`,
  summary: (score, wins, limit) =>
    `${number(score)} Punkte für ${words(wins)} in Folge, mit ${limit} Leben`,
  points: (score) => plural(score, { one: '# Punkt', other: '# Punkte' }),
  unranked: 'Nur Runden mit der Schwierigkeit „Alle“ kommen in deine Top 5',
  bestWord: 'dein bestes Wort',
  lastWord: (place) => `Bei Wort ${place} war Schluss`,
  toBeat: (score) => `Rekord: ${score}`,
  firstRun: 'Erste Runde',
  stepUp: (multiplier, withHint) =>
    `Faktor jetzt ×${multiplier}${withHint ? ' und ein Tipp mehr' : ''}`,
  halved: (lives) => `Ab jetzt ${lives} Leben pro Wort.`,
  sum: {
    word: 'Wort',
    misses: (count) => `${count} Fehler`,
    solve: (count) => plural(count, { one: '# Lücke gelöst', other: '# Lücken gelöst' }),
    multiplier: 'Faktor',
    dare: 'Risiko',
    total: 'Punkte',
  },
  reallyGiveUp: (score) => `Wenn du aufgibst, endet deine Runde mit ${number(score)} Punkten.`,
  endTitle: 'Diese Runde beenden?',
  endTerms: (score) =>
    `Mit anderen Wörtern oder einer anderen Zahl an Leben beginnt eine neue Runde. Deine ${number(score)} Punkte zählen trotzdem.`,
  end: 'Runde beenden',
  finishFirst: 'Erst zu Ende spielen',
};
