documents:
  manual.md: |
    # Autoescola Sinal Verde

    Formamos condutores nas categorias A (moto) e B (carro) em Uberlândia. Estamos na Avenida Rondon Pacheco, 2300.

    ## Requisitos

    Para tirar a primeira habilitação é preciso ter 18 anos completos e saber ler e escrever. Na matrícula, traga:

    - RG e CPF
    - comprovante de residência dos últimos três meses

    ## Etapas

    O processo completo leva em média 4 meses. O curso teórico tem 45 horas e pode ser feito pela internet. Depois da prova teórica vêm as 20 aulas práticas, de 50 minutos cada.

    As taxas do Detran e os exames médico e psicotécnico não estão incluídos nos pacotes e são pagos diretamente pelo aluno.

    ## Aulas práticas

    As aulas práticas acontecem de segunda a sábado, das 6h às 21h. O instrutor busca o aluno em casa nos bairros Santa Mônica e Tibery. Nossa frota é de Onix com câmbio manual e ar-condicionado. Temos instrutoras mulheres.

    Para desmarcar uma aula, avise com 24 horas de antecedência. Faltas sem aviso são cobradas como aula avulsa.

    ## Reprovação

    Quem reprova no exame de direção pode refazê-lo após 15 dias, pagando o reteste.

    ## Pagamento

    Os pacotes podem ser divididos em até 12x no cartão ou em 5x no carnê, sem consulta ao SPC. À vista, o desconto é de 8%.

    ## Desistência

    Em caso de desistência, devolvemos o valor das aulas não realizadas, descontada uma multa de 15%.
  tabela.md: |
    # Tabela de preços

    | Serviço | Valor |
    |---|---|
    | Primeira habilitação, carro (B) | R$ 2.150,00 |
    | Primeira habilitação, moto (A) | R$ 1.680,00 |
    | Carro e moto (AB) | R$ 3.200,00 |
    | Adição de categoria | R$ 1.250,00 |
    | Aula avulsa | R$ 75,00 |
    | Reteste prático | R$ 290,00 |
    | Curso de reciclagem | R$ 420,00 |
    | Treinamento para habilitados (10 aulas) | R$ 850,00 |
answerable:
  quanto ta pra tirar carteira de carro?: '2.150'
  qual o valor da habilitação de moto: '1.680'
  e pra fazer carro e moto junto quanto fica?: '3.200'
  quanto custa uma aula avulsa?: 75,00
  valor da reciclagem?: '420'
  qual o valor do reteste: '290'
  tem aula pra quem ja é habilitado?: '850'
  qual a idade minima?: 18 anos
  que documentos preciso levar?: RG
  demora quanto tempo o processo todo?: 4 meses
  a parte teorica pode ser online?: internet
  sao quantas aulas praticas?: 20 aulas
  as taxas do detran ja estao inclusas?: não estão inclu
  o exame medico ta incluso no valor?: não estão inclu
  tem aula a noite?: 21h
  o instrutor me pega em casa?: busca
  qual o carro das aulas?: Onix
  tem instrutora mulher?: instrutoras
  como faço pra desmarcar uma aula?: 24 horas
  e se eu reprovar?: 15 dias
  da pra parcelar no carne?: carnê
  to com nome sujo, consigo parcelar?: SPC
  tem desconto a vista?: 8%
  se eu desistir recebo o dinheiro de volta?: devolvemos
  onde fica a autoescola?: Rondon
  quantas horas tem o curso teorico?: 45 horas
unanswerable:
- vcs tem categoria D pra onibus?
- quanto custa pra renovar a cnh?
- tem carro automatico?
- quanto é o exame psicotecnico?
- tem simulador?
- qual o indice de aprovação de vcs?
- vcs fazem recurso de multa?
- tem carro adaptado pra pcd?
- empresta o capacete?
- quantas questoes tem a prova teorica?
- aceita a cnh social?
- tem unidade em araguari?
- qual o telefone do detran?
