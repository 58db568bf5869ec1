"""What a lead asks of the agent: a price, the catalogue, a discount, an offer by name."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from agent.guided.reader.amounts import amounts
from agent.guided.reader.clauses import Clause
from agent.guided.reader.courtesies import without_opening
from agent.guided.reader.spelling import find_phrase, negated, phrases, plain, words_in
from agent.guided.reader.typed import could_be_money
from leads.offers import OfferSpec

_HOW_MUCH = phrases("""
    quanto (?:que )?(?:custam?|e|fica|ficaria|sai|sairia|esta|seria|era|ficou|custava|cobram?
    (?:es)?tava|voces? cobram?|vou pagar|eu pago)
    (?:custa|e|fica|sai|esta) (?:por )?quanto|^(?:e )?quanto$
    how much(?! time| longer)|what (?:does|would|will) .{1,30} cost|what do you charge
    cuanto (?:me )?(?:cuestan?|salen?|valen?|es|era|cobran|seria)|^cuanto$
""")
QUOTE = phrases("(?:um|uma|o|de|a|un|una) (?:orcamento|cotacao|quote|cotizacion|presupuesto)|^orcamento$")
_PRICE = phrases(
    "precos?|valor|valores|mensalidades?|investimento|prices?|pricing|costs?|rates|precios?|costos?|tarifas?"
    f"|{QUOTE.pattern}"
)
_PLEASE = phrases(
    "mand[ae]r?|pass[ae]r?|envi[ae]r?|quero|queria|gostaria|preciso|send|need|want|like|quiero|necesito"
    "|pasame|por favor|please"
)
_SIDE_COST = phrases("""
    frete|entrega|envio|taxas?|multa|juros|montagem|estacionamento|tempo|prazo|garantia|shipping|delivery|fees?|postage
    parking|interest|deposit|flete
    (?:da|do|a|o) (?:matricula|material|instalacao)
""")
CHEAPEST = phrases("""
    (?:outr[oa]|algo|algum|opcao|um|otr[oa]|(?:^|^e |^y |qual |qual e |cual es )(?:[oa]|el|la)) (?:mais
    mas) (?:barat[oa]
    em conta)|(?:anything|something) cheaper|cheapest
""")
ASKS_CATALOGUE = phrases(f"""
    {CHEAPEST.pattern}|catalogo|cardapio|catalog|catalogue|menu
    o que (?:e que )?voces? (?:vendem?|tem|oferecem?|fazem)(?: ai| disponivel| para oferecer)?$
    com o que voces trabalham|(?:qual|o que) (?:deles |delas )?(?:voces? )?(?:me )?(?:recomenda|indica)m?$
    diferenca (?:entre|d[oa]s)(?: [oa]s)? (?:planos|cursos|pacotes|opcoes|eles|elas|dois|duas)$
    (?:which|what)(?: one)? do you recommend$|difference between (?:them|the (?:plans|courses|options|two))$
    (?:cual|que) me recomiendas?$|diferencia entre (?:ellos|los planes|las opciones)$
    (?:quais|que|cuales)(?: sao| son)?(?: os| as| los| las| sus)?(?: seus| suas| outros| outras)? (?:planos|produtos
    servicos|cursos|opcoes(?! de (?:pag|hor|entr|parc))|modelos|pacotes|planes|productos|servicios|opciones(?! de pago))
    (?:ver|conhecer|tem|saber d?)(?: ?os| ?as)? (?:outros |outras )?(?:planos|produtos|opcoes|modelos|pacotes)$
    what do you (?:sell|offer|have)$|que (?:venden|ofrecen|tienen)$
    (?:what|which)(?: are| other)?(?: the| your)? (?:plans|products|services|courses|options|packages|models)
""")
_DISCOUNT = phrases("""
    descont\\w+|cupom|promocao|promo|discounts?|coupon|descuentos?|rebaja|promocion|abatimento|negociar|negotiable
    (?:a?baixar?|melhorar?|reduzir|baja[rns]?|lower|drop)(?: um pou\\w+)? (?:n?o|esse|el|the) (?:preci?o|valor|price)
    (?:faz|fazer|consegue) (?:por menos|mais barato|um (?:preco|precinho|valor) (?:melhor|menor))|(?:better|best) price
    any cheaper|melhor preco|mejor precio
""")
_ARTICLE = "(?: um| uma| a| an| un| una)?"
_MACHINE = (
    "(?:robo|robot|bot|chatbot|ia|ai|inteligencia artificial|maquina|machine|automatic[oa]|automated|humano"
    "|human|pessoa|person|persona|gente|real|assistente virtual)"
)
_ARE_YOU = "(?:voce e|tu e|isso e|e voce|are you|is this|is it|eres|sos|usted es|esto es|^e(?! ai)|^es)(?: mesmo)?"
_AM_I_TALKING = "(?:(?:estou|to) falando|^falo|am i (?:talking|speaking|chatting)|estoy hablando|^hablo)"
ASKS_IF_BOT = phrases(rf"""
    {_ARE_YOU}{_ARTICLE}(?: real| mensagem| resposta| atendimento)? {_MACHINE}(?! (?:fisica|juridica|de lavar|estate))
    {_AM_I_TALKING} (?:com|to|with|con){_ARTICLE}(?: real)? {_MACHINE}
    (?:quem (?:e voce|fala|esta falando)|com quem (?:eu )?(?:falo|estou falando)|qual (?:e )?(?:o )?seu nome)$
    (?:who (?:are you|is this)|what is your name|quien eres|con quien hablo)$
""")
ASKS_TO_RESUME = phrases("""
    (?:pode|podem|quero) (?:voltar a|continuar a?) ?(?:me )?(?:mandar|enviar|receber|falar|mandando|enviando|recebendo)
    quero (?:voltar|receber)|^voltar$|mudei de ideia|reativar
    pode me (?:mandar|chamar|enviar)(?! de )|^(?:start|resume|unstop|subscribe)$|resubscribe|opt (?:me )?(?:back )?in
    (?:message|text|contact) me again|changed my mind
    (?:quiero|pueden) volver a|cambie de (?:idea|opinion)|reanudar|quiero recibir
""")
_BIDS = phrases("""
    (?:faz|fazem|faria|fazer|fecha|fecho|fechamos|fechar|deixa|levo|sai|consegue|rola|compro)(?: \\w+){0,2} (?:por|em
    a)|faz|fizer(?: por)?|aceita|topa|te (?:dou|pago)|ofereco|(?:posso|consigo) pagar|^pago|^(?:e |y )?por
    ^se for|que tal
    (?:would|will|can|could) you (?:do|take|accept)|how about|i (?:can|will|could|would) (?:pay|do|give you|offer)
    (?:take|buy|do) it for|make it
    (?:dejas?|dejan|llevo|compro) (?:en|por|a)|te (?:doy|ofrezco)|puedo pagar|aceptas?
""")
_RUNNING_COST = phrases(
    "hoje|atualmente|de luz|de aluguel|currently|right now|ahora|actualmente|outr[oa]|concorrente|la"
)
_ABOUT_A_KNOWN_PRICE = phrases("inclui|incluso|include[sd]?|incluye|n?esse (?:valor|preco)|caro|alto|salgado|high")
_VERDICT = phrases("""
    bom|otimo|justo|ok|esta|e|nao|absurdo|puxado|pesado|elevado|abusivo|fora|acima|meio|muito|bem|good|fair|is|are|too
    seems?|bueno|es|muy
""")
_NO_REQUEST = phrases("vi|saw|nao (?:quero|preciso)|obrigad[oa]|thanks")
_GENERIC = words_in("""
    plano plan curso course pacote package kit combo servico service aula aulas para with from mais sem
""")


def asks_price(clause: Clause) -> bool:
    text = clause.plain[without_opening(clause.plain) :]
    # In "e o frete, quanto fica?" the subject stands in another clause.
    subject = plain(clause.sentence) if len(text.split()) <= 3 and len(clause.sentence.split()) <= 7 else text
    if _SIDE_COST.search(subject) or _DISCOUNT.search(text):
        return False
    if _HOW_MUCH.search(text):
        return not text.startswith(("sei ", "ja sei "))
    found = _PRICE.search(text)
    is_bare = (
        found is not None and text[: found.start()] in ("", "o ", "e o ", "the ", "el ") and not _VERDICT.search(text)
    )
    is_about_terms = bool(_ABOUT_A_KNOWN_PRICE.search(text))
    return bool(
        found
        and not is_about_terms
        and (clause.asks or (is_bare and len(text.split()) < 6) or _PLEASE.search(text[: found.start()]))
    )


def asks_discount(clause: Clause) -> bool:
    found = _DISCOUNT.search(clause.plain)
    return bool(found) and not _NO_REQUEST.search(clause.plain)


def counter_offer(clauses: Sequence[Clause]) -> Decimal | None:
    """The sum in "faz por 1.500?". Instalments ("faz em 10x?") and what the lead pays elsewhere are none."""
    for clause in reversed(clauses):
        for amount in amounts(clause.plain):
            before = clause.plain[: amount.start].rstrip()
            bids = any(len(before[bid.end() :].split()) <= 2 for bid in _BIDS.finditer(before))
            is_sum = could_be_money(amount) and (amount.is_money or amount.value > 24)
            if (
                bids
                and is_sum
                and not _RUNNING_COST.search(before)
                and not _RUNNING_COST.match(clause.plain, amount.end + 1)
            ):
                return amount.value
    return None


def mentioned_offers(offers: Sequence[OfferSpec], clauses: Sequence[Clause]) -> tuple[str, ...]:
    """Offers named in full, by an alias, or by a word of their name that no other offer has."""
    spellings = {offer.name: [plain(name) for name in (offer.name, *offer.aliases)] for offer in offers}
    uses = Counter(word for names in spellings.values() for word in set(" ".join(names).split()))
    mentioned: list[str] = []
    for clause in clauses:
        initials = {word[:2] for word in clause.plain.split()}
        whole: list[tuple[int, int, str]] = []
        partial: list[tuple[int, int, str]] = []
        for name, names in spellings.items():
            distinctive = [
                word for word in names[0].split() if uses[word] == 1 and len(word) > 3 and word not in _GENERIC
            ]
            for found, candidates in ((whole, names), (partial, distinctive)):
                for spelling in candidates:
                    span = find_phrase(spelling, clause.plain) if spelling[:2] in initials else None
                    if span and not negated(clause.plain, span[0], 3):
                        found.append((*span, name))
        # "Plano Anual Plus" does not also mention "Plano Anual".
        spans = whole + partial
        mentioned += [
            name
            for start, end, name in sorted(spans)
            if not any(s <= start and end <= e and e - s > end - start for s, e, _ in whole)
        ]
    return tuple(dict.fromkeys(mentioned))
