documents:
  guide.md: |
    # Contábil Prisma

    Contabilidade digital para MEI, autônomos e pequenas empresas do Simples Nacional. Atendemos todo o Brasil, de forma
    100% remota. Não atendemos indústrias nem empresas do Lucro Real.

    ## Planos mensais

    | Plano | Mensalidade | Notas por mês | Funcionários |
    |---|---|---|---|
    | MEI | R$ 69 | 10 | 1 |
    | Serviços | R$ 219 | 50 | 3 |
    | Comércio | R$ 349 | ilimitadas | 5 |

    Todos os planos incluem cálculo de impostos, folha de pagamento e declarações anuais. Não cobramos 13ª mensalidade.

    ## Serviços avulsos

    - Abertura de empresa: grátis para quem assina por 12 meses (as taxas da Junta são por conta do cliente)
    - Declaração de imposto de renda: R$ 180
    - Certificado digital A1: R$ 199
    - Baixa de empresa: R$ 600

    ## Perguntas frequentes

    ### Em quanto tempo sai o CNPJ?

    Em média, 10 dias úteis.

    ### Já tenho contador. Como migrar?

    Nós mesmos pedimos os documentos ao seu contador atual. A migração não tem custo.

    ### Como é o atendimento?

    Por WhatsApp, e-mail e videochamada, em dias úteis das 9h às 18h. Respondemos em até 2 horas.

    ### Posso usar o endereço da minha casa?

    Na maioria das cidades, sim. Também oferecemos endereço fiscal por R$ 49 mensais.

    ### Como pago?

    Por boleto ou cartão, com vencimento todo dia 10.

    ### Vocês têm registro?

    Sim, somos registrados no CRC-PR sob o número 012345.
answerable:
  atende mei?: MEI
  sou de manaus, vcs atendem outros estados?: todo o Brasil
  fazem lucro real?: Lucro Real
  quanto é pra mei?: '69'
  qual a mensalidade pra comercio?: '349'
  quantas notas posso emitir no plano serviços?: '50'
  quais os planos e valores?: '219'
  vcs fazem folha?: folha
  cobra decimo terceiro?: 13ª
  quanto custa pra abrir empresa?: grátis
  fazem imposto de renda?: '180'
  preço do certificado digital: '199'
  qto pra fechar minha empresa?: '600'
  demora pra sair o cnpj?: 10 dias
  quero trocar de contador, como faz?: contador atual
  qual horario de atendimento?: 9h
  da pra falar por video?: videochamada
  posso abrir no meu endereço residencial?: maioria das cidades
  tem endereço fiscal?: '49'
  qual o dia do vencimento?: dia 10
  pode ser no boleto?: boleto
  vcs tem crc?: CRC-PR
  é tudo online?: remota
unanswerable:
  - fazem registro de marca?
  - vcs tem advogado?
  - aceita pix?
  - conseguem emprestimo pra empresa?
  - quanto custa uma auditoria?
  - fazem aposentadoria?
  - tem aplicativo?
  - qual a aliquota do simples?
  - integra com mercado livre?
  - tem desconto no plano anual?
  - quantos clientes vcs tem?
  - atendem condominio?
