import type { media as english } from '../../en/text/media.ts';
import { plural } from './counts.ts';

export const media: typeof english = {
  camera: 'Câmera',
  choosePhoto: 'Escolher foto',
  paste: 'Colar',
  shoot: 'Tirar foto',
  hasPhoto: 'uma foto',
  addedPhotos: (count) =>
    plural(count, { one: '# foto adicionada.', other: '# fotos adicionadas.' }),
  photoGone: (word) => `A foto antiga de “${word}” foi removida.`,
  photoFault: {
    'too-large': 'Esta foto tem mais de 50 MB. Escolha uma menor.',
    'too-many-pixels': 'Esta foto tem mais de 110 megapixels. Escolha uma menor.',
    unreadable:
      'Este navegador não consegue abrir essa imagem. Salve-a como JPEG ou PNG e tente de novo.',
  },
  noCamera: 'A câmera não está disponível. Permita que este site use a câmera ou escolha uma foto.',
  nothingCopied:
    'Não há imagem para colar. Copie uma imagem primeiro e dê permissão a este site para colar.',
  recordWords: 'Gravar sua voz',
  howToRecord:
    'Toque em um microfone e diga a palavra. Você pode acrescentar uma frase. A gravação termina quando você faz uma pausa ou depois de 10 segundos.',
  record: (word) => `Gravar “${word}”`,
  speakNow: 'Fale agora',
  stop: 'Parar a gravação',
  play: (word) => `Ouvir a gravação de “${word}”`,
  remove: (word) => `Excluir a gravação de “${word}”`,
  recordingGone: (word) => `A gravação antiga de “${word}” foi removida.`,
  recordAgain: 'Esta palavra tem uma gravação. Grave de novo se o som mudou.',
  noMicrophone:
    'O microfone não está disponível. Verifique se há um conectado e permita que este site o use.',
  nothingHeard:
    'Não deu para ouvir nada, então a gravação não foi salva. Chegue mais perto e tente de novo.',
  notSaved:
    'Não foi possível salvar, porque o armazenamento do navegador está cheio ou não está funcionando. Tente de novo daqui a pouco.',
  saving: 'Salvando as fotos e gravações…',
  noRoom:
    'Não foi possível salvar as fotos e gravações, então nada foi importado. Libere espaço e tente de novo.',
  unread:
    'Não foi possível carregar as fotos e gravações, então o arquivo não foi criado. Tente de novo daqui a pouco.',
  tooLarge:
    'Com as fotos e gravações, o arquivo teria mais de 20 MB. Divida as palavras em temas menores.',
  notInLinks:
    'Fotos e gravações não cabem em um link ou QR code. Para compartilhá-las, distribua o jogo como arquivo.',
  asZip: 'Este tema tem fotos ou gravações, por isso é salvo como arquivo ZIP.',
  notInList: 'Este formato não inclui fotos nem gravações.',
  listen: 'Ouvir',
  redo: 'Gravar de novo',
};
