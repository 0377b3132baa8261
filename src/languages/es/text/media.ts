import type { media as english } from '../../en/text/media.ts';
import { plural } from './counts.ts';

export const media: typeof english = {
  camera: 'Cámara',
  choosePhoto: 'Elegir foto',
  paste: 'Pegar',
  shoot: 'Hacer una foto',
  hasPhoto: 'una foto',
  addedPhotos: (count) => plural(count, { one: 'Foto añadida.', other: '# fotos añadidas.' }),
  photoGone: (word) => `Se ha quitado la foto anterior de «${word}».`,
  photoFault: {
    'too-large': 'Esta foto ocupa más de 50 MB. Elige una más pequeña.',
    'too-many-pixels': 'Esta foto tiene más de 110 megapíxeles. Elige una más pequeña.',
    unreadable:
      'Este navegador no puede abrir esa imagen. Guárdala como JPEG o PNG y vuelve a intentarlo.',
  },
  noCamera: 'La cámara no está disponible. Permite que este sitio la use o elige una foto.',
  nothingCopied:
    'No hay ninguna imagen para pegar. Copia primero una imagen y da permiso a este sitio para pegarla.',
  recordWords: 'Grabar tu voz',
  howToRecord:
    'Toca un micrófono y di la palabra. Puedes añadir una frase. La grabación termina cuando haces una pausa o a los 10 segundos.',
  record: (word) => `Grabar «${word}»`,
  speakNow: 'Habla ahora',
  stop: 'Detener la grabación',
  play: (word) => `Escuchar la grabación de «${word}»`,
  remove: (word) => `Eliminar la grabación de «${word}»`,
  recordingGone: (word) => `Se ha quitado la grabación anterior de «${word}».`,
  recordAgain: 'Esta palabra tiene una grabación. Vuelve a grabarla si ahora suena distinta.',
  noMicrophone:
    'El micrófono no está disponible. Comprueba que haya uno y permite que este sitio lo use.',
  nothingHeard:
    'No se ha oído nada, así que no se ha guardado la grabación. Acércate y vuelve a intentarlo.',
  notSaved:
    'No se ha podido guardar porque el almacenamiento del navegador está lleno o no funciona. Vuelve a intentarlo en un momento.',
  saving: 'Guardando las fotos y grabaciones…',
  noRoom:
    'No se han podido guardar las fotos y grabaciones, así que no se ha importado nada. Libera espacio y vuelve a intentarlo.',
  unread:
    'No se han podido cargar las fotos y grabaciones, así que no se ha creado el archivo. Vuelve a intentarlo en un momento.',
  tooLarge:
    'Con las fotos y grabaciones, el archivo ocuparía más de 20 MB. Reparte las palabras en temas más pequeños.',
  notInLinks:
    'Las fotos y grabaciones no caben en un enlace ni en un código QR. Para enviarlas, comparte el juego como archivo.',
  asZip: 'Este tema tiene fotos o grabaciones, así que se guarda como archivo ZIP.',
  notInList: 'Este formato no incluye fotos ni grabaciones.',
  listen: 'Escuchar',
  redo: 'Volver a grabar',
};
