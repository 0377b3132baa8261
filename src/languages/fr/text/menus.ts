import type { menus as english } from '../../en/text/menus.ts';
import { number, plural, words } from './counts.ts';

export const menus: typeof english = {
  screens: {
    classic: { name: 'Classique', line: 'Des mots de plus en plus durs. Bats ton record\u00a0!' },
    journey: { name: 'Voyage', line: 'Gagne des étoiles et des chapeaux.' },
    daily: { name: 'Énigme du jour', line: 'Cinq mots et leur point commun.' },
    practice: { name: 'Révision', line: 'Apprends tes mots de dictée ou de vocabulaire.' },
    together: { name: 'Ensemble', line: 'Joue en équipes, contre l’ordi ou à distance.' },
    arcade: { name: 'Arcade', line: 'Quatre jeux rétro.' },
    class: { name: 'En classe', line: 'Donne des mots à ta classe et vois qui a besoin d’aide.' },
    stats: { name: 'Statistiques', line: 'Tes victoires et tes mots difficiles.' },
    hangMan: { name: 'HANG-MAN', line: 'L’original du ZX Spectrum, avec 13\u00a0vies.' },
    wordWize: { name: 'WordWize', line: 'Marque un maximum de points avec trois vies.' },
    munchie: { name: 'Munchie Man', line: 'Mange tous les points, évite le fantôme.' },
    wordMaze: { name: 'Word Maze', line: 'Devine le mot en mangeant ses lettres.' },
    themes: { name: 'Mes thèmes', line: 'Crée, importe et partage tes listes de mots.' },
    settings: { name: 'Réglages', line: 'Langue, son, clavier et personnage.' },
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
  figure: 'Potence ou ballons',
  figures: { gallows: 'Potence', balloons: 'Ballons' },
  figureNote: 'Avec les ballons, il n’y a pas de potence. Chaque erreur fait éclater un ballon.',
  limit: 'Vies',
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
  privacy:
    'Sans compte, sans suivi, sans publicité. Tout ce que tu enregistres reste sur cet appareil. Sur Android, les mots lus à voix haute peuvent être envoyés au service de synthèse vocale de l’appareil.',
  licences: 'Licences tierces',
  source: 'Le jeu sur GitHub',
  search: 'Chercher',
  searchExample: 'Thème, catégorie ou mot',
  topics: 'Catégories',
  topicsIn: (theme) => `Catégories du thème «\u00a0${theme}\u00a0»`,
  playedLast: 'Joués récemment',
  found: (count) =>
    count === 0
      ? 'Aucun résultat. Essaie un autre mot ou une autre langue.'
      : plural(count, { one: '# résultat', other: '# résultats' }),
  audiences: {
    beginners: 'Pour débuter',
    everyone: 'Pour tout le monde',
    experts: 'Pour les amoureux des mots',
    retro: 'L’original du ZX Spectrum, avec quelques mots macabres',
  },
  textSize: 'Taille du texte',
  textSizes: ['Normal', 'Grand', 'Maximal'],
  severalLanguages: 'Varie selon le jeu',
};
