import type { wordWize as english } from '../../en/text/wordwize.ts';
import { plural } from './counts.ts';

const points = (count: number): string => plural(count, { one: '# Punkt', other: '# Punkte' });

export const wordWize: typeof english = {
  welcome: 'Welcher Buchstabe?',
  hit: (key, places) => `Ja, ${key}! ${points(places)}.`,
  miss: (key) => `Kein ${key}. Ein Versuch weniger.`,
  repeat: (key) => `${key} hast du schon versucht.`,
  solved: (length) => `Gelöst! ${points(length)} dazu.`,
  bonus: (bonus) => `Gelöst! Dein Bonus: ${points(bonus)}.`,
  lifeGone: (lives) => `Keine Versuche mehr. Noch ${lives} Leben.`,
  gameOver: (score) => `Spiel vorbei: ${points(score)}.`,
  standing: (goes, score) => `Versuche: ${goes}. Punkte: ${score}.`,
  letterBox: 'Buchstabenkasten',
  topFive: 'Top 5',
  bonusStatus: 'Bonus',
  boxes: (filled) => `${filled} von 5`,
  score: 'Punkte',
  lives: 'Leben',
  goes: 'Versuche',
  length: 'Länge',
  prompt: 'Wähl einen Buchstaben',
  yourName: 'Top 5! Gib deinen Namen ein',
  nameless: 'Ohne Namen',
  newGame: 'Neues Spiel',
  menuButton: 'Esc: Spielmenü',
  menu: {
    back: 'Zurück zum Spiel',
    quit: 'Beenden und Punkte behalten',
    load: 'Bestenliste laden',
    save: 'Bestenliste speichern',
    print: 'Bestenliste drucken',
  },
  outcome: {
    loaded: 'Geladen. Die Bestenliste zeigt jetzt die besten fünf aller Ergebnisse.',
    saved: 'Als WORDWIZE.HI gespeichert.',
    wrong:
      'Das ist keine Bestenliste. Wähl eine Datei WORDWIZE.HI, die du über dieses Menü gespeichert hast. Nichts wurde geändert.',
    damaged: 'Diese Bestenliste ist beschädigt. Versuch eine andere Kopie. Nichts wurde geändert.',
    newer:
      'Diese Datei stammt aus einer neueren Version. Aktualisiere zuerst das Spiel. Nichts wurde geändert.',
  },
};
