import type { notices as english } from '../en/notices.ts';

export const notices: typeof english = {
  notice: {
    'cannot-save':
      'Das Spiel kann nicht speichern: Der Speicher des Browsers ist voll oder gesperrt. Du kannst weiterspielen, aber der Fortschritt endet mit diesem Tab.',
    damaged:
      'Gespeicherte Daten sind beschädigt. Sie wurden unverändert beiseitegelegt, und du kannst weiterspielen.',
    newer:
      'Gespeicherte Daten stammen aus einer neueren Version. Sie wurden unverändert beiseitegelegt, bis du aktualisierst.',
    update: 'Eine neue Version ist bereit.',
    'other-tabs': 'Schließ zuerst die anderen Tabs und Fenster des Spiels und aktualisiere dann.',
  },
  update: 'Aktualisieren',
  dismiss: 'Ausblenden',
};
