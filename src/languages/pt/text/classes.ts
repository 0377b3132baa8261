import type { classes as english } from '../../en/text/classes.ts';
import { plural, words } from './counts.ts';

export const classes: typeof english = {
  all: 'Turmas',
  create: 'Nova turma',
  edit: 'Editar turma',
  name: 'Nome da turma',
  renameClass: 'Renomear turma',
  names: 'Nomes, um por linha. Você pode colá-los de uma planilha.',
  across: 'Cada linha tem várias crianças',
  roles: { name: 'Nome', unused: 'Ignorar' },
  header: 'Cabeçalhos das colunas',
  alreadyListed: 'Já está nesta turma',
  addChildren: 'Adicionar crianças',
  add: (count) =>
    count === 0
      ? 'Adicionar'
      : plural(count, { one: 'Adicionar # criança', other: 'Adicionar # crianças' }),
  addedChildren: (count) =>
    plural(count, { one: '# criança adicionada.', other: '# crianças adicionadas.' }),
  renameChild: (name) => `Renomear ${name}`,
  renamed: (before, after) => `Nome alterado de ${before} para ${after}.`,
  nameTaken: 'Outra criança desta turma já tem esse nome. Acrescente a inicial do sobrenome.',
  keepsResults: (count) =>
    plural(count, {
      one: 'Esta criança tem # resultado, que será mantido com o novo nome.',
      other: 'Esta criança tem # resultados, que serão mantidos com o novo nome.',
    }),
  otherInstead: 'É outra criança',
  replacedChild: (before, after) => `Você removeu ${before} e adicionou ${after}.`,
  removeChild: (name) => `Remover ${name}`,
  removedChild: (name) => `Você removeu ${name} da turma.`,
  notDeleted:
    'Nada foi excluído, pois o armazenamento do navegador não está funcionando. Tente de novo daqui a pouco.',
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
    `Resultados sem identificação: ${names}. Selecione o nome na tabela para indicar de quem é o resultado.`,
  stranger: (name) => `${name} (a identificar)`,
  unmatched: (count) =>
    plural(count, { one: '# nome para conferir', other: '# nomes para conferir' }),
  typedNames: 'Estas crianças digitaram o próprio nome. São as mesmas da sua lista?',
  confirmNames: (count) =>
    plural(count, { one: 'Confirmar # resultado', other: 'Confirmar # resultados' }),
  matched: (count) =>
    plural(count, { one: '# resultado confirmado.', other: '# resultados confirmados.' }),
  otherChild: 'O resultado é de outra criança?',
  givenTo: (name) => `O resultado agora conta para ${name}.`,
  notTheirs: (name) => `Não contar para ${name}`,
  takenFrom: (name) => `O resultado não conta mais para ${name}.`,
  really: 'De quem é este resultado?',
  tapName: 'Toque no seu nome',
  reallyYours: 'Este é o seu nome? Foi você quem jogou?',
  yesMine: 'Sim, sou eu',
  notMe: 'Não sou eu',

  year: 'Resultados por criança',
  child: 'Criança',
  overall: 'Geral',
  caption: 'Acertos em cada tarefa. Selecione uma criança para ver os erros mais frequentes dela.',
  noAssignments: 'Ainda não há tarefas. Cada tarefa desta turma vira uma coluna aqui.',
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
    swapped: () => 'duas letras invertidas',
    double: () => 'letra simples em vez de dobrada',
  },
  troubles: 'Palavras que errou',
  practise: (count) => `Link para treinar ${words(count)}`,
  practiceName: 'Minhas palavras de treino',
  left: (name) => `${name} (saiu da turma)`,
  leavers: 'Crianças que saíram da turma',
  bringBack: 'Recolocar na turma',
  keepResults: (count) =>
    plural(count, {
      one: 'Remover da turma e manter # resultado',
      other: 'Remover da turma e manter # resultados',
    }),
  deleteChild: (name) => `Excluir ${name} e todos os seus resultados`,
  deletedChild: (name) => `Você excluiu ${name} e todos os resultados dessa criança.`,
};
