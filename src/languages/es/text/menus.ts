import type { menus as english } from '../../en/text/menus.ts';
import { number, plural, words } from './counts.ts';

export const menus: typeof english = {
  screens: {
    classic: { name: 'Clásico', line: 'Cada vez más difícil. ¡Supera tu récord!' },
    journey: { name: 'Viaje', line: 'Recorre el mapa y gana estrellas y sombreros.' },
    daily: { name: 'Enigma del día', line: 'Cinco palabras y la clave que las une.' },
    practice: { name: 'Práctica', line: 'Repasa ortografía y vocabulario.' },
    together: { name: 'En grupo', line: 'Juega en equipos, contra la máquina o a distancia.' },
    arcade: { name: 'Arcade', line: 'Cuatro juegos retro.' },
    class: { name: 'Aula', line: 'Asigna tareas a tu clase y mira quién necesita ayuda.' },
    stats: { name: 'Estadísticas', line: 'Tus aciertos y tus palabras más difíciles.' },
    hangMan: { name: 'HANG-MAN', line: 'El original de ZX Spectrum, con 13 fallos.' },
    wordWize: { name: 'WordWize', line: 'Suma todos los puntos que puedas con tres vidas.' },
    munchie: { name: 'Munchie Man', line: 'Cómete los puntos y esquiva al fantasma.' },
    wordMaze: { name: 'Word Maze', line: 'Adivina la palabra comiéndote sus letras.' },
    themes: { name: 'Mis temas', line: 'Crea, importa y comparte tus listas de palabras.' },
    settings: { name: 'Ajustes', line: 'Idioma, sonido, teclado y personaje.' },
  },
  status: {
    wordWaits: 'Partida en curso',
    done: 'Hecho',
    due: (count) => `${words(count)} para hoy`,
  },
  roundWaits: 'Tu partida está guardada tal como la dejaste.',
  install: 'Instalar',
  installByHand: 'Para instalarlo, toca «Compartir» y luego «Añadir a pantalla de inicio».',
  offline: {
    preparing: 'Preparando el juego para usarlo sin conexión…',
    games:
      'Los juegos funcionan sin conexión. Las herramientas y los otros idiomas aún se están cargando.',
    saving:
      'Los juegos funcionan sin conexión. Para ahorrar datos, las herramientas y los otros idiomas se cargan al usarlos por primera vez.',
    ready: 'Ya puedes jugar sin conexión.',
    failed:
      'Aún no puedes jugar sin conexión: ha fallado una descarga. El juego sigue intentándolo.',
    unavailable:
      'Este navegador no puede guardar el juego para usarlo sin conexión. Se necesita una dirección https.',
  },

  wordLanguage: 'Idioma de las palabras',
  learning:
    '¿Estás aprendiendo un idioma? Elígelo y verás palabras con imágenes y pistas en español.',
  level: 'Dificultad',
  levels: { any: 'Todas', easy: 'Fácil', medium: 'Media', hard: 'Difícil' },
  themes: 'Temas',
  wholeFolder: 'Toda la carpeta',
  ownThemes: 'Crear temas propios',
  words,
  solved: (count, total) =>
    `${number(count)} de ${plural(total, { one: '# acertada', other: '# acertadas' })}`,
  widened: (levels) => `también ${levels.toLowerCase()}`,
  finishFirst: 'Termina primero la palabra actual. El cambio se aplica a partir de la siguiente.',

  groups: { language: 'Idioma', game: 'Juego', look: 'Apariencia', sound: 'Sonido' },
  language: 'Idioma de los menús',
  little: 'Peques',
  littleNote:
    'Para quienes aún no saben leer. El modo Clásico muestra una imagen, dice la palabra y tiene solo diez teclas grandes.',
  figure: 'Horca o globos',
  figures: { gallows: 'Horca', balloons: 'Globos' },
  figureNote: 'Con los globos no hay horca. Cada fallo revienta un globo.',
  limit: 'Vidas',
  fromNextWord: 'Se aplica a partir de la siguiente palabra.',
  withClock: 'Permitir palabras contrarreloj',
  layout: 'Teclado',
  layouts: { qwertz: 'QWERTZ', qwerty: 'QWERTY', azerty: 'AZERTY', abc: 'A–Z' },
  letterCase: 'Letras de la palabra',
  cases: { capitals: 'En mayúsculas', written: 'Como se escribe' },
  skin: 'Estilo',
  skins: { modern: 'Moderno', spectrum: 'ZX Spectrum' },
  alwaysBlack: 'El estilo ZX Spectrum es siempre negro.',
  scheme: 'Colores',
  schemes: { system: 'Automático', light: 'Claro', dark: 'Oscuro' },
  soundOn: 'Activar sonidos',
  volume: 'Volumen',
  privacy:
    'Sin cuenta, sin rastreo y sin anuncios. Todo lo que guardas se queda en este dispositivo. En Android, las palabras que se leen en voz alta pueden enviarse al servicio de voz del dispositivo.',
  licences: 'Licencias de terceros',
  source: 'El juego en GitHub',
  search: 'Buscar',
  searchExample: 'Tema, categoría o palabra',
  topics: 'Categorías',
  topicsIn: (theme) => `Categorías de «${theme}»`,
  playedLast: 'Temas recientes',
  found: (count) =>
    count === 0
      ? 'No se ha encontrado nada. Prueba con otra palabra u otro idioma.'
      : plural(count, { one: '# resultado', other: '# resultados' }),
  audiences: {
    beginners: 'Para principiantes',
    everyone: 'Para todos',
    experts: 'Para amantes de las palabras',
    retro: 'El original de ZX Spectrum, con algunas palabras macabras',
  },
  textSize: 'Tamaño del texto',
  textSizes: ['Normal', 'Grande', 'Máximo'],
  severalLanguages: 'Depende del juego',
};
