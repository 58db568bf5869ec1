documents:
  guia.md: |
    # Conecta Vale Internet

    Somos um provedor de fibra óptica com cobertura em Lajeado, Estrela e Teutônia. Ainda não chegamos à zona rural.

    ## Instalação

    A instalação é grátis nos contratos com fidelidade de 12 meses. Sem fidelidade, a taxa de instalação é de R$ 250. O técnico vai em até 3 dias úteis, e alguém maior de 18 anos precisa estar em casa.

    O roteador Wi-Fi 6 é cedido em comodato e deve ser devolvido no cancelamento.

    ## Fatura

    Você escolhe o vencimento: dia 5, 10 ou 20. A fatura pode ser paga por boleto, Pix ou débito automático. A segunda via fica no aplicativo Conecta. Após 15 dias de atraso, a velocidade é reduzida. Os preços são reajustados uma vez por ano, pelo IPCA.

    ## Franquia

    Nenhum plano tem limite de dados. A velocidade de upload é metade da de download.

    ## Suporte

    O suporte atende todos os dias, das 7h à meia-noite, pelo 0800 555 0142. Reparos são feitos em até 24 horas.

    ## Mudança de endereço

    Levamos a sua internet para o novo endereço por R$ 80, se houver cobertura.

    ## Cancelamento

    Quem cancela antes de 12 meses paga multa de R$ 25 por mês restante.

    ## Indicação

    Cada amigo que assinar por indicação sua vale uma mensalidade grátis.
  planos.md: |
    # Planos

    | Plano | Velocidade | Mensalidade | Benefícios |
    |---|---|---|---|
    | Essencial | 300 Mega | R$ 89,90 | - |
    | Família | 600 Mega | R$ 109,90 | Globoplay incluso |
    | Gamer | 1 Giga | R$ 159,90 | IP fixo e Globoplay |

    ## Adicionais

    - Ponto extra de Wi-Fi (mesh): R$ 19,90 por mês
    - Telefone fixo ilimitado: R$ 24,90 por mês
answerable:
  quanto custa o plano de 600 mega?: 109,90
  qual o valor do plano gamer: 159,90
  qual a velocidade do essencial?: 300 Mega
  qual o plano mais barato?: 89,90
  quais os planos de vcs?: Essencial
  algum plano vem com globoplay?: Globoplay
  tem ip fixo?: Gamer
  quanto é o telefone fixo?: 24,90
  quanto custa um ponto a mais de wifi?: 19,90
  tem cobertura em estrela?: Estrela
  pega no interior, na zona rural?: rural
  é fibra?: fibra
  paga pra instalar?: grátis|250
  tem fidelidade?: 12 meses
  em quantos dias instalam?: 3 dias
  o roteador é de vcs ou tenho que comprar?: comodato
  posso escolher o dia do vencimento?: dia 5
  como tiro a segunda via?: aplicativo
  oq acontece se eu atrasar a conta?: reduzida
  o valor aumenta depois?: reajustados
  a internet é ilimitada?: limite de dados
  qual o upload?: metade
  qual o numero do suporte?: '0800'
  se eu me mudar posso levar a internet?: novo endereço
  qual a multa pra cancelar?: R\$ 25
  ganho algo se indicar alguem?: mensalidade grátis
unanswerable:
- tem tv a cabo?
- vem com netflix?
- vcs tem chip de celular?
- tem cobertura em porto alegre?
- quanto custa o plano de 2 giga?
- qual o ping nos jogos?
- como troco a senha do wifi?
- tem plano pra empresa?
- vcs consultam serasa?
- qual a marca do roteador?
- instalam camera de segurança?
- tem desconto pra estudante?
- onde fica a loja de vcs?
