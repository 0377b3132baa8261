import type { sharing as english } from '../../en/text/sharing.ts';
import { plural, words } from './counts.ts';

export const sharing: typeof english = {
  title: (name) => `Compartir «${name}»`,
  link: 'Enlace',
  copy: 'Copiar enlace',
  copied: 'Copiado.',
  notCopied: 'No se ha podido copiar. El texto está seleccionado para que lo copies tú.',
  fullScreen: 'Pantalla completa',
  code: 'Código QR del enlace',
  opensAs: (type) =>
    `Cualquiera que tenga este enlace o código QR puede jugar. Tipo de juego: ${type}.`,
  forResults: 'Para ver los resultados de tus estudiantes:',
  embed: 'Insertar en una página web',
  embedCode: 'Código para insertar',
  copyEmbed: 'Copiar código',

  ownChoice: 'Libre elección',
  play: 'Tipo de juego',
  plays: { guess: 'Adivinar', write: 'Escribir', little: 'Peques' },
  withoutPicture: (count) =>
    plural(count, {
      one: 'Una palabra no tiene imagen, así que en «Peques» solo se oye. Puedes añadir imágenes en el editor.',
      other:
        '# palabras no tienen imagen, así que en «Peques» solo se oyen. Puedes añadir imágenes en el editor.',
    }),
  capitals: 'Distinguir mayúsculas',
  sound: 'Sonido',
  sounds: { on: 'Sí', off: 'No' },
  withHints: 'Incluir pistas, frases e imágenes',
  private: 'Las palabras se guardan en el enlace, no en un servidor.',
  leftOut: (count) =>
    plural(count, {
      one: 'Se omite una fila con problemas.',
      other: 'Se omiten # filas con problemas.',
    }),
  tooLongForCode: 'No cabe en un código QR. Envía el enlace o divide la lista.',
  codeHolds: (count) =>
    plural(count, {
      one: 'En un código QR solo cabe la primera palabra.',
      other: 'En un código QR caben las # primeras palabras.',
    }),
  tryWithoutHints: 'Compartir sin pistas',
  tooLongForLink: 'Esta lista no cabe en un enlace. Expórtala como archivo de tema y envíalo.',
  longLink:
    'Algunas apps de mensajería cortan los enlaces tan largos. Es mejor exportar un archivo de tema.',
  dense:
    'Este código QR es difícil de escanear. Muéstralo en pantalla completa y acerca la cámara.',
  loopback: 'Un enlace creado aquí solo funciona en este dispositivo.',
  publish: 'Publicar el juego gratis en internet',
  publishSteps: [
    'Abre la página de GitHub de la que descargaste el juego y elige «Fork».',
    'En tu copia, elige Settings → Pages → Source: GitHub Actions.',
    'Elige Actions → Publish → Run workflow. Escribe abajo la dirección que aparezca.',
  ],
  address: 'Dirección del juego',

  updating: 'Buscando la versión nueva…',
  badLink: 'Este enlace no funciona',
  fault: {
    'cut-short':
      'El enlace está cortado o modificado, quizá por una app de mensajería. Pídelo de nuevo o escanea su código QR.',
    damaged: 'El enlace está dañado. Pídelo de nuevo.',
    newer: 'El enlace se creó con una versión más reciente. Actualiza el juego y vuelve a abrirlo.',
    'too-large':
      'La lista es demasiado larga (más de 1 MB o de 100.000 palabras). Pídela en un archivo.',
  },
  keep: 'Guardar',
  keepInFull: 'Guardar en mis temas',
  kept: 'Guardado',
  differs: 'Ya tienes este tema',
  hasNews: 'Este enlace trae cambios que no están en tu versión.',
  yoursIsNewer: 'Tu versión es más reciente que la de este enlace.',
  changes: {
    edited: 'Modificadas:',
    added: 'Nuevas:',
    removed: 'Eliminadas:',
    details: 'Han cambiado el nombre o los ajustes.',
  },
  removeExtra: (list) => `Quitar también las palabras que no están en este enlace: ${list}`,
  update: 'Actualizar',
  updateMine: 'Actualizar mi versión',
  updated: (name) => `Se ha actualizado «${name}».`,
  keepMine: 'Conservar mi versión',
  keepBoth: 'Conservar ambas',

  data: 'Tus datos',
  dataAdvice:
    'Los temas, las clases y las puntuaciones solo se guardan en este navegador, así que haz una copia de seguridad.',
  safariAdvice:
    'Safari los borra si pasas siete días sin entrar. Una app en la pantalla de inicio conserva sus datos, pero empieza sin los de Safari.',
  lastBackup: (when) => `Última copia de seguridad: ${when}`,
  neverBackedUp: 'Aún no hay copia de seguridad',
  backUp: 'Crear copia de seguridad',
  restore: 'Restaurar',
  restoring: 'Restaurando…',
  restored: 'Se ha restaurado la copia de seguridad. Todo lo que ya tenías sigue aquí.',
  broughtBack: (list) => `Elementos añadidos o recuperados: ${list}.`,
  counted: {
    themes: (count) => plural(count, { one: '# tema', other: '# temas' }),
    words,
    classes: (count) => plural(count, { one: '# clase', other: '# clases' }),
    children: (count) => plural(count, { one: '# estudiante', other: '# estudiantes' }),
    assignments: (count) => plural(count, { one: '# tarea', other: '# tareas' }),
    results: (count) => plural(count, { one: '# resultado', other: '# resultados' }),
  },
  unwritten:
    'No se han podido restaurar algunos ajustes, puntuaciones o partidas en curso. Libera espacio y vuelve a restaurar.',
  partly: (count) =>
    `Elementos omitidos por estar dañados o ser de una versión más reciente: ${count}.`,
  backupFault: {
    'not-a-backup':
      'Este archivo no es una copia de seguridad del juego. Si es una lista de palabras, usa «Importar lista». No se ha cambiado nada.',
    damaged: 'Esta copia de seguridad está dañada o incompleta. No se ha cambiado nada.',
    newer:
      'Esta copia de seguridad es de una versión más reciente. Actualiza antes el juego. No se ha cambiado nada.',
    'too-large':
      'Esta copia de seguridad supera los 500 MB, el máximo que el juego puede restaurar. No se ha cambiado nada.',
    full: 'No hay espacio suficiente para restaurarla. Libera espacio y vuelve a intentarlo. No se ha cambiado nada.',
    unavailable:
      'El almacenamiento del navegador no funciona. Vuelve a intentarlo en un momento. No se ha cambiado nada.',
  },
  noBackup: {
    unavailable:
      'No se ha creado la copia de seguridad porque no se han podido leer tus datos. Vuelve a intentarlo en un momento.',
    'too-large':
      'No se ha creado la copia de seguridad: superaría los 500 MB, el máximo que el juego puede restaurar. Exporta antes tus temas más largos como archivos y elimínalos de aquí.',
  },
};
