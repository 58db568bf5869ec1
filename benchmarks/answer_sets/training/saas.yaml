documents:
  produto.md: |
    # ComandaJá

    O ComandaJá é um sistema de gestão para restaurantes, bares e lanchonetes. Roda no navegador e em celulares Android; não há versão para iPhone.

    ## Recursos

    ### Cardápio digital

    O cliente lê um QR Code na mesa e faz o pedido sozinho. Não cobramos comissão sobre os pedidos.

    ### Integrações

    Os pedidos do iFood e do Rappi entram direto na tela da cozinha. Funciona com impressoras térmicas Epson e Elgin.

    ### Fiscal

    A emissão de NFC-e exige um certificado digital A1, que o cliente providencia.

    ### Sem internet

    Se a conexão cair, o caixa continua funcionando e sincroniza depois.

    ## Implantação

    A implantação leva 2 dias e inclui o cadastro do cardápio e um treinamento de 1 hora por vídeo. Importamos os produtos do seu sistema anterior por planilha.

    ## Teste e contrato

    São 14 dias de teste, sem pedir cartão. Não há fidelidade. No pagamento anual, dois meses saem de graça. Você pode mudar de plano a qualquer momento.

    ## Suporte

    O suporte responde por chat todos os dias, das 9h às 2h da manhã.

    ## Dados

    Fazemos cópias de segurança diárias, em servidores no Brasil. Ao cancelar, você tem 90 dias para exportar tudo.
  planos.md: |
    # Planos

    | Plano | Preço mensal | Usuários | Inclui |
    |---|---|---|---|
    | Balcão | R$ 79 | 2 | caixa e cardápio digital |
    | Salão | R$ 149 | 8 | mesas, comandas e controle de estoque |
    | Rede | R$ 329 | ilimitados | várias lojas e relatórios consolidados |

    Cada usuário adicional custa R$ 12 por mês. O módulo fiscal custa R$ 39 por mês.
answerable:
  Quanto custa o plano Salão?: '149'
  qual a mensalidade do rede: '329'
  Quantos usuários tem no plano Balcão?: '2'
  Qual plano tem controle de estoque?: Salão
  Tenho três lojas, qual plano serve?: Rede
  Quanto pago por usuário extra?: R\$ 12
  Qual o preço do módulo fiscal?: '39'
  Funciona no iPhone?: iPhone
  Serve pra lanchonete?: lanchonetes
  Tem cardápio por QR code?: QR Code
  Vocês cobram comissão por pedido?: comissão
  Integra com o iFood?: iFood
  Qual impressora é compatível?: Epson
  O sistema emite nota fiscal?: NFC-e
  Preciso de certificado digital?: A1
  Funciona offline?: conexão cair
  Quanto tempo leva pra implantar?: 2 dias
  Vocês dão treinamento?: treinamento
  Consigo trazer os dados do meu sistema antigo?: Importamos
  Tem período de teste grátis?: 14 dias
  Tem contrato de fidelidade?: fidelidade
  Tem desconto no plano anual?: dois meses
  Posso fazer upgrade depois?: mudar de plano
  O suporte atende de madrugada?: 2h
  Vocês fazem backup?: cópias
  Se eu cancelar perco meus dados?: 90 dias
unanswerable:
- Integra com balança?
- Vocês fornecem a maquininha de cartão?
- Tem programa de fidelidade para os meus clientes?
- Serve para farmácia?
- Tem API?
- Quanto custa a impressora?
- Integra com o 99Food?
- Faz folha de pagamento?
- Tem versão em espanhol?
- Quantos clientes vocês têm?
- Posso ser revendedor?
- Tem rastreamento do motoboy?
- Onde fica o escritório de vocês?
