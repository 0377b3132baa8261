import type { daily as english } from '../../en/text/daily.ts';

export const daily: typeof english = {
  days: 'Frühere Tage',
  daysNote: 'Ein nachgeholter Tag zählt für deine Serie.',
  today: 'Wort von heute',
  statuses: { playing: 'offen', won: 'gewonnen', lost: 'verloren' },
  share: 'Teilen',
  shareTitle: 'Dein Ergebnis, ohne das Wort',
  copy: 'Kopieren',
  send: 'Senden',
  summary: (won, misses) => `${won ? 'Gelöst' : 'Nicht gelöst'}, ${misses} von 6 Fehlversuchen`,
};
