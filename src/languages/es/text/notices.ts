import type { notices as english } from '../../en/text/notices.ts';

export const notices: typeof english = {
  notice: {
    'cannot-save':
      'Ahora no se puede guardar. El almacenamiento del navegador está lleno o no funciona. Deja esta pestaña abierta y el juego seguirá intentándolo.',
    'no-language': 'No se ha podido cargar ese idioma. Revisa la conexión y recarga la página.',
    'from-safari':
      '¿Ya usabas el juego en Safari? Esta app no tiene acceso a lo que guardaste allí.',
    'silent-mode': '¿No se oye? El modo Silencio del iPhone o el iPad también silencia el juego.',
    damaged:
      'Algunos datos guardados están dañados. No se ha borrado nada y puedes seguir jugando.',
    newer:
      'Algunos datos guardados son de una versión más reciente. Actualiza el juego para usarlos. No se ha borrado nada.',
    install: '¿Añadir Hangman a la pantalla de inicio?',
    layout: '¿Cambiar a este teclado?',
    update: 'Hay una versión nueva.',
    'other-tabs': 'Cierra las demás pestañas y ventanas del juego antes de actualizar.',
    'not-saved':
      'No se ha podido guardar el cambio porque el almacenamiento del navegador está lleno o no funciona. Todo sigue como estaba. Vuelve a intentarlo en un momento.',
  },
  update: 'Actualizar',
  dismiss: 'Cerrar',
  undo: 'Deshacer',
};
