import type { notices as english } from '../../en/text/notices.ts';

export const notices: typeof english = {
  notice: {
    'cannot-save':
      'Das Spiel kann gerade nicht speichern. Der Speicher des Browsers ist voll oder funktioniert nicht. Lass diesen Tab offen, das Spiel versucht es weiter.',
    'no-language': 'Diese Sprache ließ sich nicht laden. Prüf deine Verbindung und lade dann neu.',
    'from-safari':
      'Hast du das Spiel bisher in Safari genutzt? Diese App hat keinen Zugriff auf das, was du dort gespeichert hast.',
    'silent-mode': 'Kein Ton? Der Stummmodus von iPhone und iPad schaltet auch das Spiel stumm.',
    damaged:
      'Einige gespeicherte Daten sind beschädigt. Es wurde nichts gelöscht, und du kannst weiterspielen.',
    newer:
      'Einige gespeicherte Daten stammen aus einer neueren Version. Aktualisiere das Spiel, um sie zu nutzen. Es wurde nichts gelöscht.',
    install: 'Hangman zum Startbildschirm hinzufügen?',
    layout: 'Zu dieser Tastatur wechseln?',
    update: 'Eine neue Version ist verfügbar.',
    'other-tabs': 'Schließ zuerst die anderen Tabs und Fenster des Spiels und aktualisiere dann.',
    'not-saved':
      'Die Änderung konnte nicht gespeichert werden. Der Speicher des Browsers ist voll oder funktioniert nicht. Nichts wurde geändert. Versuch es gleich noch einmal.',
  },
  update: 'Aktualisieren',
  dismiss: 'Ausblenden',
  undo: 'Rückgängig',
};
