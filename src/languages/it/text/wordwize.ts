import type { wordWize as english } from '../../en/text/wordwize.ts';
import { plural } from './counts.ts';

const points = (count: number): string => plural(count, { one: '# punto', other: '# punti' });

export const wordWize: typeof english = {
  welcome: 'Quale lettera?',
  hit: (key, places) => `Sì, ${key}! ${points(places)}.`,
  miss: (key) => `La ${key} non c’è. Perdi un tentativo.`,
  repeat: (key) => `Hai già provato la ${key}.`,
  solved: (length) => `Risolta! ${points(length)} in più.`,
  bonus: (bonus) => `Risolta, con un bonus di ${bonus}!`,
  lifeGone: (lives) =>
    `Tentativi finiti. ${plural(lives, { one: 'Resta una vita', other: 'Restano # vite' })}.`,
  gameOver: (score) => `Fine partita: ${points(score)}.`,
  standing: (goes, score) => `Tentativi: ${goes}. Punti: ${score}.`,
  letterBox: 'Lettere',
  topFive: 'Classifica',
  bonusStatus: 'Bonus',
  boxes: (filled) => `${filled} su 5`,
  score: 'Punti',
  lives: 'Vite',
  goes: 'Tentativi',
  length: 'Caselle',
  prompt: 'Scegli una lettera',
  yourName: 'Top 5! Scrivi il nome',
  nameless: 'Senza nome',
  newGame: 'Nuova partita',
  menuButton: 'Esc: menu',
  menu: {
    back: 'Torna al gioco',
    quit: 'Esci e tieni i punti',
    load: 'Carica la classifica',
    save: 'Salva la classifica',
    print: 'Stampa la classifica',
  },
  outcome: {
    loaded: 'Classifica caricata. Ora mostra i cinque punteggi migliori in assoluto.',
    saved: 'Salvata come WORDWIZE.HI.',
    wrong:
      'Questo file non è una classifica. Scegli un WORDWIZE.HI salvato da questo menu. Non è stato modificato nulla.',
    damaged:
      'Il file della classifica è danneggiato. Prova un’altra copia. Non è stato modificato nulla.',
    newer:
      'Questo file proviene da una versione più recente. Prima aggiorna il gioco. Non è stato modificato nulla.',
  },
};
