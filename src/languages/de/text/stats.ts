import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Noch gibt es nichts zu zählen',
  emptyAdvice:
    'Spiel eine Runde zu Ende, dann stehen hier deine Siege, Serien und schwersten Wörter.',
  games: 'Spiele',
  wins: 'Siege',
  streak: 'Aktuelle Serie',
  longest: 'Beste Serie',
  chart: 'Fehlversuche pro Runde',
  misses: 'Fehlversuche',
  rounds: 'Runden',
  lost: 'Verloren',
  byTheme: 'Nach Thema',
  theme: 'Thema',
  hardest: 'Deine schwersten Wörter',
  word: 'Wort',
  noneHard: 'Bisher hat dir kein Wort viel Mühe gemacht.',
  practise: 'Diese üben',
  gone: 'Diese Wörter stehen in keinem Thema auf diesem Gerät mehr.',
};
