import type { run as english } from '../../en/text/run.ts';
import { plural, words } from './counts.ts';

const points = (count: number): string => plural(count, { one: '# punto', other: '# puntos' });

export const run: typeof english = {
  dare: 'Arriesgar ×3',
  dareTitle: (twist) => `Riesgo: ${twist}`,
  dareTerms:
    'Acierta la siguiente palabra con esta regla y sin pista, y gana el triple de puntos. Aún puedes pedir una letra por una vida. Si no aciertas la palabra, se acaba tu partida. Rechazarlo no cuesta nada.',
  accept: '¡Me arriesgo!',
  over: 'Tus puntos',
  place: (place) => (place === 1 ? 'Tu mejor partida' : `Puesto ${place} en tu top 5`),
  unplaced: 'Fuera de tu top 5',
  bestFive: (limit) => `Tu top 5 con ${limit} vidas`,
  summary: (score, wins, limit) =>
    `${points(score)} por una racha de ${words(wins)}, con ${limit} vidas`,
  points,
  unranked: 'En tu top 5 solo entran partidas con la dificultad «Todas»',
  bestWord: 'tu mejor palabra',
  lastWord: (place) => `La partida acabó en la palabra ${place}`,
  toBeat: (score) => `Récord: ${score}`,
  firstRun: 'Tu debut',
  stepUp: (multiplier, withHint) =>
    `Multiplicador ×${multiplier}${withHint ? ' y una pista más' : ''}`,
  halved: (lives) => `Desde ahora, ${lives} vidas por palabra.`,
  sum: {
    word: 'Palabra',
    misses: (count) => plural(count, { one: '# fallo', other: '# fallos' }),
    solve: (count) => plural(count, { one: '# hueco', other: '# huecos' }),
    multiplier: 'Multiplicador',
    dare: 'Riesgo',
    total: 'Puntos',
  },
  reallyGiveUp: (score) => `Si te rindes, tu partida termina con ${points(score)}.`,
  endTitle: '¿Terminar esta partida?',
  endTerms: (score) =>
    `Al cambiar las palabras o el número de vidas, empieza una partida nueva. Tu resultado de ${points(score)} sigue contando.`,
  end: 'Terminar ahora',
  finishFirst: 'Seguir jugando',
};
