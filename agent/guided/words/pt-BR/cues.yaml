# Regular expressions over plain text: whole words, in lower case, without accents. Each line is an alternative.
# A cue names a kind of wording. A question that is missed gets a menu, and needs no cue of its own.

# Requests
price: |
  quanto (?:que |e que )?(?:custa\w*|e|fica\w*|sai\w*|esta\w*|seria|era|ficou|(?:voces? )?cobra\w*|vou pagar|eu pago)
  (?:custa|e|fica|sai|esta) (?:por )?quanto|^(?:e )?quanto$|precos?|valor|valores|investimento|orcamento|cotacao
terms: 'descont\w+|promocao|promo|parcel\w+|divid\w+|a vista|vezes'
details: 'inclu\w+|como (?:e que )?(?:funciona|e)|o que (?:vem|e)|detalhes|saber mais|(?:fala|conta|explica) mais|diferenca'
catalogue: |
  catalogo|cardapio|menu|opcoes|planos|produtos|servicos|cursos|modelos|pacotes|recomendam?|indicam?
  o que (?:e que )?voces? (?:vendem?|tem|oferecem?|fazem)
circumstance: 'quem|onde|aonde|quando|como|porque|por que'
cheapest: 'mais (?:barat[oa]|em conta)'
bot: |
  (?:voce e|tu e|isso e|e voce|^e(?! ai)|(?:falando|falo) com)(?: mesmo)?(?: uma?)?(?: mensagem| resposta| atendimento)? (?:robo|bot|chatbot|ia|inteligencia artificial|maquina|automatic[oa]|humano|pessoa|gente|real|assistente virtual)(?! (?:fisica|juridica|de lavar))
  (?:quem (?:e voce|fala|esta falando)|com quem (?:eu )?(?:falo|estou falando)|qual (?:e )?(?:o )?seu nome)$
resume: |
  (?:pode|podem|quero) (?:voltar a|continuar a?) ?(?:me )?(?:mandar|enviar|receber|falar|mandando|enviando|recebendo)
  quero (?:voltar|receber)|^voltar$|mudei de ideia|reativar|pode me (?:mandar|chamar|enviar)(?! de )
bid: |
  (?:faz|fazem|faria|fazer|fecha|fecho|fechamos|fechar|deixa|levo|sai|consegue|rola|compro)(?: \w+){0,2} (?:por|em|a)
  faz|fizer(?: por)?|aceita|topa|te (?:dou|pago)|ofereco|(?:posso|consigo) pagar|^pago|^(?:e )?por|^se for|que tal
elsewhere: 'atualmente|de luz|de aluguel|outr[oa]s?|concorrente|la'
commits: |
  fecho|fechamos|fechado$|fechou$|eu levo|levo (?:agora|hoje)|compro|assino|comprar (?:[oa]s?|ess[ea]|est[ea])
  (?:quero|vou|vamos) (?:comprar$|fechar|assinar|contratar|levar|me matricular)|(?:quero|queria|gostaria de|pode|vamos|bora) (?:marcar|agendar|reservar)
condition: 'se|com|por'
a_person: '(?:(?:quero )?falar com )?(?:uma? )?(?:atendente|humano|atendimento humano)(?: por favor)?'
no_person: 'nao (?:quero|precis[oa])(?: de| falar com| chamar)?(?: um| o| nenhum)? (?:atendente|humano|vendedor|ninguem)|(?:atendente|humano|vendedor) nao$'
refuses_something_else: 'nao quero(?: mais)? (?:gastar|pagar|esperar|perder|errar|sentir|sofrer|ficar|passar|correr) \w+'
goodbye: 'tchau|ate (?:mais|logo|breve)'

# What is wanted stands between these two.
wants: |
  (?:comprar|levar|levo|compro|contratar|assinar|encomendar|procuro|procurando)(?! (?:por|para|com|de|em|n[oa]|pel[oa]|que|se|e) )
  link d[oa]s?
  (?:quero|queria|querer|fechar|prefiro|preciso de|gostaria de|interesse n[oa]|vou (?:de|n[oa])|fico com)(?= (?:[oa]s?|uma?) )
aside: 'para|com|por|pel[oa]|n[oa]|em|que|porque|se|mas|ate'
# An offer that is pointed to or turned down without its name, so not surely the one in hand.
another: |
  (?:vou|quero|queria|querer|prefiro|fech\w+|lev\w+|compr\w+|assin\w+|contrat\w+|fico com|pode ser|link) (?:[dn]?[oa]|[dn]?aquel[ea]) (?:outr[oa]|de|com|sem|mais (?:barat[oa]|em conta)|que(?! (?:eu|voce|preciso|faco|devo|tenho|falta)\b))
  nao (?:e |quero )?ess[ea]$|ess[ea] nao$
# To want one of these is to want the offer in hand.
the_deal: 'pix|boleto|cartao|chave|pagamento|matricula|inscricao|assinatura|contrato|reserva'
# Words that name nothing, beyond those that search leaves out.
neutral: |
  quer\w*|precis\w+|gost\w+|vou|vamos|pode\w*|posso|mand[ae]r?|pass[ae]r?|envi[ae]r?|diz\w*|fala\w*|inform\w+|ver|vi|conhecer|entender
  compr(?:ar|o)|lev(?:ar|o)|fech\w+|contrat(?:ar|o)|assinar|pag(?:ar|o)|faz\w*|fic\w+|sai\w*|cust\w+|cobra\w*|vend\w+|prefiro|interess\w+
  hoje|agora|logo|mesm[oa]|ainda|mais|menos|tudo|todos|cada|outr[oa]s?|entre|total|certinho|moc[oa]|amig[oa]|gente|duvida|anuncio
  link|negocio|pedido|compra|plano|curso|pacote|produto|servico|opcao|oferta|proposta|vaga|dois|duas|verdade|sem|melhor|beleza|valeu

# Picks from a menu
first: 'primeir[oa]|^um$'
second: 'segund[oa]|^dois$'
third: 'terceir[oa]|^tres$'
fourth: 'quart[oa]|^quatro$'
fifth: 'quint[oa]|^cinco$'
last: 'ultim[oa]'
none_of_them: 'nenhuma?(?: d\w+)?'
around_a_pick: '[oa]|e|eu|quero|prefiro|vou|de|n[oa]|pode ser|opcao|numero|item|por favor|ess[ea]|sobre|ver|mesmo|entao|acho que|comprar|levar|fechar'

# Answers
introduces: 'me chamo|meu nome(?: completo| certo| correto)?(?: e)?|^nome(?: e)?'
may_introduce: 'sou(?: [oa])?|aqui (?:e|quem fala e)(?: [oa])?|quem fala e(?: [oa])?|me chamar? de'
title: 'dra?|doutora?|sra?|senhora?|dona|seu|profa?|e|[oa]'
about_oneself: 'sou|moro|moramos|estou|quero|queria|prefiro|preciso|tenho|mudei|na verdade|alias'
not_ones_own: '(?:minha|meu) (?:mae|pai|irma|irmao|amig[oa]|vizinh[oa]|prim[oa]|sogra)|morava|morei|era de|em vez d[eoa]|exceto'
preamble: '(?:eu )?(?:quero|queria|gostaria de|preciso(?: de)?|procuro|moro (?:em|n[oa])|sou de|acho que(?: e)?)|e que|seria|porque|e|mas'
no_answer: '^que \w+$|saber mais|(?:mais )?informac(?:ao|oes)$|vi (?:o|um|seu) (?:anuncio|post)|uma (?:duvida|pergunta)|tenho interesse$'
around_a_number: 'uns|umas|cerca|perto|volta|torno|media|mais|menos|quase|aproximadamente|acho|entre|ate|so|apenas|maximo|minimo|total|todo|hoje|agora|atualmente|geralmente|tenho|temos|somos|sao|seria\w*|fica|vem|da|pago|gasto|(?:posso|consigo|pretendo|quero|queria) (?:pagar|gastar|investir)|verdade|quer dizer|digo|tipo|ah|bom|entao|olha|sim|ok'
zero: 'nenhuma?|zero'
a_time: 'idade|tempo|prazo|duracao'
corrects: 'quer dizer|quis dizer|^digo|errei|me enganei|corrigindo|na verdade|alias|pensando (?:bem|melhor)'
after_a_name: '^(?:\w+ ){1,2}aqui$'
# Neither a goal nor a difficulty: only a number or a time, a pause, a correction, an exclamation or the weather.
no_wish: |
  ^(?:(?:\d+(?:h\d*|:\d+)?|segunda|terca|quarta|quinta|sexta|feira|sabado|domingo|hoje|amanha|manha|tarde|noite|horas|de|n?a|as|ou)(?: |$))++$
  (?:es)?pera ?a?[ie]|^(?:pera|espera|calma|aguarda)$|^(?:so )?(?:um|1) (?:minut|moment|segund|instant)\w+|ja (?:volto|(?:te )?(?:respondo|falo))
  ^(?:estou|to) (?:dirigindo|ocupad[oa]|(?:em|numa) reuniao|no transito|de volta|aqui)(?: agora)?$
  ^(?:quer dizer|quis dizer|digo|me enganei|corrigindo)|^que (?!(?:eu|el[ae]|[oa]|meu|minha|seja|tenha|nao)\b)\w+|(?:calor|frio|chuva|chovendo|sol)(?: \w+){0,2} (?:hoje|ne|hein)
spelling: '(?:com|sem) (?:dois |um |uma |duas )?[b-df-z]$|(?:com|sem) acento|se escreve com'
# With one of these, words that follow our question are no answer to it.
pushes_back: 'voces?|achei|car[oa]$|esta caro|vou (?:pensar|ver|falar)|(?:falar|ver) com|golpe|agora nao|depois$'
leaves: 'interesse|nao (?:quero|preciso)(?: mais| nada)*$|desisto|deixa|obrigad[oa]|ja (?:comprei|fechei|resolvi|contratei)'
other_business: |
  meu pedido|comprei (?:\w+ ){0,3}(?:ai|voces)|sou (?:cliente|alun[oa]|paciente|fornecedora?)|reembolso|engano|(?:numero|pessoa|contato) errad[oa]
  (?:enviar|mandar|deixar) (?:o |meu |um )?curriculo|(?:tem|ha|sobre a|candidatar a) vagas?|trabalhar (?:ai|com voces)|estao contratando
  segunda via|remarcar|cancelar (?:[oa] )?(?:meu|minha)|minha (?:senha|nota fiscal)|(?:oferecer|apresentar) noss\w+|parceria

# Hand-over rules
emergency: |
  (?:nao (?:consigo|consegue|esta conseguindo)|dificuldade (?:para|de)) respirar|falta de ar|desmai(?:ou|ei|ando)|convulsion\w+|tendo convuls\w+
  sangrando muito|nao para de sangrar|hemorragia|envenenad[oa]|intoxicad[oa]|(?:pegou|pegando) fogo|cheiro de (?:gas|queimado)
  (?:levei|levou|tomei|tomou|deu|dando) (?:um )?choque|(?:comeu|engoliu|tomou) (?:\w+ )?veneno|saindo (?:fumaca|faisca)
symptom: |
  dor|dores|doi|doendo|dolorid[oa]|inch(?:ad[oa]|ou|aco|ando)|rox[oa]|sangr\w+|febre|pus|infecc\w+|inflam\w+|alergia|reacao|vomit\w+|diarreia
  ard(?:endo|encia)|queim(?:ou|adura|ando)|coc(?:ando|eira)|bolhas?|dormen\w+|tont(?:[oa]|ura)|pass(?:ando|ou|ei) mal|machuc\w+|mancando|ferid[oa]
after_a_treatment: |
  (?:fiz|fez|fizeram|coloquei|tirei|extrai|arranquei|operei|apliquei|passei|usei|tomei|tomou|comi|comeu|dei)\b.{0,60}\b(?:ontem|anteontem|hoje|agora|ai|voces|semana|dias|horas|comprei)
  (?:depois|desde) (?:que|d[oae]|[oa]) (?:\w+ )?(?:fiz|fez|us\w+|tom\w+|com(?:i|eu|er)|aplic\w+|procedimento|cirurgia|tratamento|sessao|consulta|extracao|banho|tosa|vacina|produto|remedio)
  apos [oa]|(?:produto|racao|remedio|creme|comida) (?:de voces|que (?:eu )?comprei)|voltou d[oa]
supposing: 'se(?! (?:machuc|queim|cort|coc)\w+)|caso|vai|vou|pode|costuma|causa|risco|medo|sente|da(?= (?:dor|alergia|reacao))|^doi(?: muito)?$|evitar'
our_doing: 'voces?|d?ai|atendimento|comprei|contratei|paguei|pedi|pedido|compra|encomend\w+|entrega|veio|chegou|mandaram|entregaram|cobraram'
complains: '(?:fazer|abrir|registrar|tenho) uma reclamacao|quero reclamar|(?:vou|irei) (?:n[oa]|ao|acionar o) (?:procon|reclame aqui)|quero (?:o )?meu dinheiro de volta'
paid: |
  paguei(?! (?:caro|muito|por|para|uma?|varios|\d+ cursos))|(?:fiz|mandei|enviei|efetuei|realizei) (?:o |a |um )?(?:pix|pagamento|transferencia|deposito)|transferi|depositei
  acabei de (?:pagar|transferir|fazer o (?:pix|pagamento))|(?:pix|pagamento) (?:ja )?(?:foi )?(?:feito|enviado|realizado|efetuado)|(?:esta|ja foi) pago|^pago$
  (?:segue|aqui|ai|mandei|enviei) (?:esta )?(?:o )?comprovante|^comprovante

# Orders
takes: 'quero|queria|vou querer|vou levar|levo|me (?:ve|da|manda)|coloca|poe|inclui|adiciona|acrescenta|separa|muda para|troca para'
removes: 'tira(?:r)?|remove(?:r)?|exclui(?:r)?|nao quero mais'
as_well: 'tambem|mais uma?|outr[oa]'
cancels_order: 'cancel(?:a|ar|e|amento)|desist\w+'
pix_code: '(?:codigo|chave|manda o|qual o) pix|copia e cola|qr ?code'
order_status: 'meu pedido|minha (?:compra|encomenda)'
picture: 'fotos?|fotinha|image(?:m|ns)'
unit: 'kg|quilos?|g|gramas?|l|litros?|ml|cm|m|anos?|meses|mes|dias?|horas?|reais|mil|vezes|quartos?|a'
two: 'dois|duas'
three: 'tres'
four: 'quatro'
five: 'cinco'

# Appointments
books: 'marca(?:r)?|agend(?:a|ar)|(?:tem|quais|qual) (?:o |os |algum )?(?:horarios?|vagas?)(?! de (?:funcion|atendi)\w+)'
changes_to: 'mud(?:a|ar)|troc(?:a|ar)|pass(?:a|ar)|transferir|jog(?:a|ar)'
for_two: '(?:para|pr[ao]s?) (?:(?:os|as|meus|minhas|nos) )*(?:2|dois|duas)(?! (?:h|hs|horas?|d[aeo]|e)\b)'
moves_it: 'remarca(?:r)?|reagendar|(?:mudar|trocar|passar) (?:o |meu |minha |a )+(?:horario|dia|consulta|aula|visita)|adiar'
confirms: 'confirm(?:o|ad[oa]s?|amos)|estarei (?:la|ai)'
cannot_come: 'nao (?:vou |vamos )?(?:poder|posso|consigo|conseguir|da|vai dar)'
runs_late: 'atras(?:o|ar|ad[oa]s?|ei)'
my_appointment: 'confirmad[oa]|(?:meu|minha) (?:horario|agendamento|consulta)'
from_then: 'depois d[aeo]s?|a partir d[aeo]s?|apos'
until_then: 'antes d[aeo]s?|ate (?:as|o)'
in_the_morning: 'manha|cedo'
in_the_afternoon: '(?<!boa )(?<!mais )tarde'
in_the_evening: '(?<!boa )noite'
