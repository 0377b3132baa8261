import type { daily as english } from '../../en/text/daily.ts';

export const daily: typeof english = {
  days: 'Frühere Tage',
  daysNote: 'Ein nachgeholter Tag zählt für deine Serie.',
  today: 'Wort von heute',
  yesterday: 'Gestriges beenden',
  playOn: 'Klassisch spielen',
  guesses: 'Die Versuche der Reihe nach',
  you: 'Du',
  computer: 'Computer',
  comparison: {
    ahead: 'Du hast den Computer geschlagen!',
    level: 'Gleichauf mit dem Computer.',
    behind: 'Beide geschafft. Der Computer hatte Glück.',
    'both-lost': 'Schwer: Auch der Computer ist gescheitert.',
    'computer-only': 'Der Computer kennt ja auch die Wortliste.',
  },
  nextIn: (hours, minutes) =>
    `Nächstes Wort in ${hours > 0 ? `${hours} Std. ` : ''}${minutes} Min.`,
  statuses: { playing: 'offen', begun: 'angefangen', won: 'gewonnen', lost: 'verloren' },
  share: 'Teilen',
  shareTitle: 'Dein Ergebnis, ohne das Wort',
  copy: 'Kopieren',
  send: 'Senden',
  summary: (won, misses) => `${won ? 'Gelöst' : 'Nicht gelöst'}, ${misses} von 6 Fehlversuchen`,
};
