import type { menus as english } from '../../en/text/menus.ts';
import { number, plural, words } from './counts.ts';

export const menus: typeof english = {
  screens: {
    classic: { name: 'Classique', line: 'Des mots de plus en plus durs. Bats ton record\u00a0!' },
    journey: { name: 'Voyage', line: 'Gagne des étoiles et des chapeaux.' },
    // TRANSLATE
    daily: { name: 'Daily puzzle', line: 'Five words, and what links them.' },
    practice: { name: 'Révision', line: 'Apprends tes mots de dictée ou de vocabulaire.' },
    together: { name: 'Ensemble', line: 'Joue en équipes, contre l’ordi ou à distance.' },
    arcade: { name: 'Arcade', line: 'Quatre jeux rétro.' },
    class: { name: 'En classe', line: 'Donne des mots à ta classe et vois qui a besoin d’aide.' },
    stats: { name: 'Statistiques', line: 'Tes victoires et tes mots difficiles.' },
    hangMan: { name: 'HANG-MAN', line: 'L’original du ZX Spectrum, en 13\u00a0erreurs.' },
    wordWize: { name: 'WordWize', line: 'Marque un maximum de points avec trois vies.' },
    munchie: { name: 'Munchie Man', line: 'Mange tous les points, évite le fantôme.' },
    wordMaze: { name: 'Word Maze', line: 'Devine le mot en mangeant ses lettres.' },
    themes: { name: 'Mes thèmes', line: 'Crée, importe et partage tes listes de mots.' },
    settings: { name: 'Réglages', line: 'Langue, son, clavier et dessin.' },
  },
  status: {
    wordWaits: 'Partie en cours',
    done: 'Terminé',
    due: (count) => `${words(count)} à revoir`,
  },
  roundWaits: 'Ta partie est enregistrée. Tu pourras la reprendre.',
  install: 'Installer',
  installByHand:
    'Pour l’installer, touche «\u00a0Partager\u00a0», puis «\u00a0Sur l’écran d’accueil\u00a0».',
  offline: {
    preparing: 'Préparation du mode hors ligne…',
    games: 'Les jeux fonctionnent hors ligne. Les outils et les autres langues se chargent encore.',
    saving:
      'Les jeux fonctionnent hors ligne. Pour économiser les données, les outils et les autres langues se chargent à la première utilisation.',
    ready: 'Disponible hors ligne.',
    failed:
      'Pas encore disponible hors ligne\u00a0: un téléchargement a échoué. Le jeu va réessayer.',
    unavailable:
      'Ce navigateur ne peut pas garder le jeu hors ligne. Il faut une adresse en https.',
  },

  wordLanguage: 'Langue des mots',
  learning:
    'Tu apprends une langue\u00a0? Choisis-la pour avoir des mots en images, avec des indices en français.',
  level: 'Difficulté',
  levels: { any: 'Tout', easy: 'Facile', medium: 'Moyen', hard: 'Difficile' },
  themes: 'Thèmes',
  wholeFolder: 'Tout le dossier',
  ownThemes: 'Créer tes thèmes',
  words,
  solved: (count, total) =>
    `${plural(count, { one: '# trouvé', other: '# trouvés' })} sur ${number(total)}`,
  widened: (levels) => `aussi en ${levels.toLowerCase()}`,
  finishFirst: 'Finis d’abord le mot en cours. Ton choix s’appliquera au suivant.',

  groups: { language: 'Langue', game: 'Jeu', look: 'Apparence', sound: 'Son' },
  language: 'Langue des menus',
  little: 'Pour les petits',
  littleNote:
    'Pour les enfants qui ne savent pas encore lire. Le mode Classique montre une image, dit le mot et n’a que dix grosses touches.',
  // TRANSLATE
  figure: 'Gallows or balloons',
  figures: { gallows: 'Potence', balloons: 'Ballons' },
  figureNote: 'Avec les ballons, il n’y a pas de potence. Chaque erreur fait éclater un ballon.',
  // TRANSLATE
  limit: 'Lives',
  fromNextWord: 'S’applique dès le prochain mot.',
  withClock: 'Autoriser les mots contre la montre',
  layout: 'Clavier',
  layouts: { qwertz: 'QWERTZ', qwerty: 'QWERTY', azerty: 'AZERTY', abc: 'A–Z' },
  letterCase: 'Lettres du mot',
  cases: { capitals: 'Majuscules', written: 'Écriture normale' },
  skin: 'Style',
  skins: { modern: 'Moderne', spectrum: 'ZX Spectrum' },
  alwaysBlack: 'Le style ZX Spectrum est toujours noir.',
  scheme: 'Couleurs',
  schemes: { system: 'Auto', light: 'Clair', dark: 'Sombre' },
  soundOn: 'Activer le son',
  volume: 'Volume',
  // TRANSLATE
  privacy:
    'No account, no tracking, no ads. Everything you save stays on this device. On Android, words that are read aloud may be sent to the device’s speech service.',
  licences: 'Licences tierces',
  // TRANSLATE
  source: 'The game on GitHub',
  // TRANSLATE
  search: 'Search',
  // TRANSLATE
  searchExample: 'A theme, a topic or a word',
  // TRANSLATE
  topics: 'Topics',
  // TRANSLATE
  topicsIn: (theme: string): string => `Topics in “${theme}”`,
  // TRANSLATE
  playedLast: 'Played last',
  // TRANSLATE
  found: (count: number): string =>
    count === 0
      ? 'Nothing was found. Try another word, or another language.'
      : plural(count, { one: '# result', other: '# results' }),
  // TRANSLATE
  audiences: {
    beginners: 'For beginners',
    everyone: 'For everyone',
    experts: 'For word lovers',
    retro: 'The ZX Spectrum original, with some grim words',
  },
  // TRANSLATE
  textSize: 'Text size',
  // TRANSLATE
  textSizes: ['Usual', 'Large', 'Largest'],
  // TRANSLATE
  severalLanguages: 'Differs from game to game',
};
