import type { practice as english } from '../../en/text/practice.ts';
import { plural, words } from './counts.ts';

export const practice: typeof english = {
  thisWeek: 'Palavras da semana',
  oneEach: 'Digite uma palavra por linha.',
  noWords: 'Digite as palavras primeiro ou escolha uma lista escolar.',
  tooMany: (most) =>
    `Uma semana pode ter até ${most} palavras. Importe listas maiores em “Meus temas”.`,
  soundAlike:
    'Algumas palavras têm o mesmo som de outras. Adicione uma frase para a criança saber qual palavra escrever.',
  sentenceFor: (word, others) => `Frase com “${word}” (tem o som de ${others})`,
  testDay: 'Dia da prova',
  noTest: 'Sem prova',
  saveList: 'Usar estas palavras',
  listName: (date) => `Palavras de ${date}`,
  newList: 'Nova semana',
  editList: 'Editar palavras',
  schoolLists: 'Listas escolares',
  schoolList: 'Lista',
  usedBefore: 'já usada',
  modelWritten: 'As frases foram escritas por um modelo de IA.',
  who: 'Quem vai treinar?',
  children: 'Crianças',
  childrenNote: 'Cada criança tem suas próprias palavras e resultados.',
  addChild: 'Adicionar criança',
  firstChild: 'Nome da criança que treinou até agora',
  childName: (child) => `Nome da criança ${child}`,
  namesMissing: 'Dê um nome diferente a cada criança.',
  save: 'Salvar',
  known: (known, all) => `Você sabe ${known} de ${words(all)}`,
  ready: (all) =>
    plural(all, {
      one: 'Tudo pronto! Você sabe a palavra.',
      other: 'Tudo pronto! Você sabe as # palavras.',
    }),
  doneToday: (date) => `Nada mais para treinar hoje. Próximo treino: ${date}.`,
  unheard:
    'O jogo não consegue falar agora. Ele mostra antes as palavras sem frase, que por isso não contam como aprendidas. Ligue o som ou adicione uma frase a cada palavra.',
  eachWord: 'Ver cada palavra',
  readiness: {
    missed: 'Treinar mais',
    seen: 'Certa depois de ver',
    faded: 'Aprendida há um tempo',
    new: 'Não treinada',
    known: 'Aprendida',
  },
  marks: { missed: 'errada', seen: 'certa depois de ver a palavra', known: 'certa' },
  seenNote:
    'A palavra apareceu na tela pouco antes, então nesta tentativa ela ainda não conta como aprendida.',
  start: (count) => `Treinar ${words(count)}`,
  test: 'Fazer um teste',
  resume: 'Continuar',
  resumeTest: 'Continuar o teste',
  finishFirst: 'Primeiro você termina a palavra que começou.',
  intro:
    'Em uma lista longa, você vê cada palavra nova, adivinha e depois escreve. As palavras que você acerta aparecem menos vezes.',
  standings: { due: 'Para hoje', new: 'Novas', learning: 'Em treino', mastered: 'Aprendidas' },
  left: 'Faltam',
  look: 'Palavra nova. Olhe com atenção.',

  score: (right, all) => `${right} de ${all}`,
  allRight: 'Você acertou todas. Parabéns!',
  workOn: (list) => `Treine mais: ${list}.`,
  others: (count) => plural(count, { one: 'mais uma palavra', other: 'mais # palavras' }),
  close: 'Concluir',
  unnamed: 'Sem nome',
  namesakes: (name) =>
    `Duas crianças se chamam ${name}. Se forem crianças diferentes, mude o nome de uma delas.`,
  sameChild: 'São a mesma criança',
  reallyJoin:
    'As palavras e os resultados das duas passam a ser de uma só criança. Não é possível desfazer.',
  join: 'Juntar as duas',
  lookNote: 'As palavras que você acertar nos próximos 15 minutos não contam como aprendidas.',
  putRight: 'Você corrigiu todos os erros. Parabéns!',
  toShow: (list) =>
    `Você acertou, mas logo depois de ver: ${list}. Para uma palavra contar como aprendida, é preciso acertar de novo amanhã.`,
  fromFile: 'PDF ou outro arquivo',
};
