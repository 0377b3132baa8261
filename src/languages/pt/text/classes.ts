import type { classes as english } from '../../en/text/classes.ts';
import { plural, words } from './counts.ts';

export const classes: typeof english = {
  all: 'Turmas',
  create: 'Nova turma',
  edit: 'Editar turma',
  name: 'Nome da turma',
  names: 'Nomes sem sobrenome, um por linha ou separados por vírgula',
  save: (count) =>
    count === 0 ? 'Salvar' : plural(count, { one: 'Salvar # nome', other: 'Salvar # nomes' }),
  tooMany: (most) => `Uma turma pode ter até ${most} nomes.`,
  tooLong: (name) => `“${name}” é longo demais para um nome. Coloque um nome em cada linha.`,
  nameMissing: 'Dê um nome à turma.',
  namesMissing: 'Cole ou digite os nomes das crianças.',
  class: 'Turma',
  none: 'Sem turma',
  date: 'Data',
  withNames: 'Cada criança toca no próprio nome',
  withNamesNote: 'Os nomes vão dentro do link, e qualquer pessoa com o link pode lê-los.',
  handedIn: (count, all) => `${count} de ${all} ${count === 1 ? 'entregou' : 'entregaram'}`,
  missing: (names) => `Falta receber de: ${names}`,
  strangers: (names) =>
    `Fora da lista da turma: ${names}. Para corrigir, selecione o nome na tabela.`,
  stranger: (name) => `${name} (fora da lista)`,
  really: 'De quem é este resultado?',
  tapName: 'Toque no seu nome',
  notMe: 'Não sou eu',

  year: 'Resultados da turma',
  child: 'Criança',
  overall: 'Geral',
  caption: 'Acertos em cada tarefa. Selecione uma criança para ver o que ela costuma errar.',
  noAssignments:
    'Ainda não há tarefas. Cada uma que você passar para esta turma vira uma coluna aqui.',
  remove: 'Excluir turma e resultados',
  absent: 'sem resultado',
  noMistakes: 'Acertou todas as palavras até agora.',
  nothingYet: 'Ainda não há resultados desta criança.',
  language: 'Idioma',
  habits: 'Erros frequentes',
  slips: {
    wrong: (letter, wanted) => `${letter} em vez de ${wanted}`,
    missing: (letter) => `${letter} faltando`,
    extra: (letter) => `${letter} sobrando`,
    capital: () => 'maiúsculas',
  },
  troubles: 'Palavras que errou',
  practise: (count) => `Link para treinar ${words(count)}`,
  practiceName: 'Minhas palavras de treino',
};
