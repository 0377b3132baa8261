import type { notices as english } from '../../en/text/notices.ts';

export const notices: typeof english = {
  notice: {
    'cannot-save':
      'Impossible d’enregistrer pour le moment. Le stockage du navigateur est plein ou ne fonctionne pas. Garde cet onglet ouvert, le jeu va réessayer.',
    'no-language':
      'Impossible de charger cette langue. Vérifie ta connexion, puis recharge la page.',
    'from-safari':
      'Tu as déjà utilisé le jeu dans Safari\u00a0? Cette application n’a pas accès à ce que tu y as enregistré.',
    'silent-mode':
      'Pas de son\u00a0? Sur iPhone et iPad, le mode silencieux coupe aussi le son du jeu.',
    damaged:
      'Certaines données sont endommagées. Rien n’a été supprimé, et tu peux continuer à jouer.',
    newer:
      'Certaines données viennent d’une version plus récente. Mets le jeu à jour pour les utiliser. Rien n’a été supprimé.',
    install: 'Ajouter Hangman à l’écran d’accueil\u00a0?',
    layout: 'Passer à ce clavier\u00a0?',
    update: 'Une nouvelle version est prête.',
    'other-tabs': 'Ferme d’abord les autres onglets et fenêtres du jeu, puis mets-le à jour.',
    'not-saved':
      'Impossible d’enregistrer cette modification, car le stockage du navigateur est plein ou ne fonctionne pas. Rien n’a été modifié. Réessaie dans un instant.',
  },
  update: 'Mettre à jour',
  dismiss: 'Fermer',
  undo: 'Annuler',
};
