import type { notices as english } from '../../en/text/notices.ts';

export const notices: typeof english = {
  notice: {
    'cannot-save':
      'Não foi possível salvar. O armazenamento do navegador está cheio ou não está funcionando. Deixe esta aba aberta para o jogo continuar tentando.',
    'no-language':
      'Não foi possível carregar esse idioma. Verifique a conexão e recarregue a página.',
    'from-safari': 'Você já usava o jogo no Safari? Este app não tem acesso ao que você salvou lá.',
    'silent-mode': 'Sem som? O modo silencioso do iPhone ou iPad também silencia o jogo.',
    damaged:
      'Alguns dados salvos estão corrompidos. Nada foi apagado, e você pode continuar jogando.',
    newer:
      'Alguns dados salvos são de uma versão mais recente. Atualize o jogo para usá-los. Nada foi apagado.',
    install: 'Colocar o Hangman na tela inicial?',
    layout: 'Mudar para este teclado?',
    update: 'Nova versão disponível.',
    'other-tabs': 'Feche as outras abas e janelas do jogo antes de atualizar.',
    'not-saved':
      'Não foi possível salvar a mudança, porque o armazenamento do navegador está cheio ou não está funcionando. Nada foi alterado. Tente de novo daqui a pouco.',
  },
  update: 'Atualizar',
  dismiss: 'Fechar',
  undo: 'Desfazer',
};
