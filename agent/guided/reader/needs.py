"""Free-text fields, above all what the lead wants and what hurts, kept short and in the lead's own words."""

import re
from collections.abc import Sequence
from textwrap import shorten

from agent.guided.reader.clauses import Clause
from agent.guided.reader.courtesies import UNSURE, is_small_talk, without_opening
from agent.guided.reader.spelling import either, phrases, plain
from leads.playbook import ProfileField

LONGEST = 160

_GOAL_FIELD = phrases("goal|objetivo|meta|purpose|finalidade|need|necessidade|necesidad|interest|interesse|interes")
_PAIN_FIELD = phrases("pain|dor|dolor|problem|problema|dificuldade|dificultad|challenge|desafio|queixa|incomodo")
_WANTS = re.compile(
    either("""
    (?:eu )?(?:so |tambem )?(?:quero|queria|gostaria de|preciso(?: de)?|pretendo|busco|procuro|desejo
    tenho interesse (?:em|n[oa]s?))(?: muito)?
    (?:eu )?(?:estou|to|estamos|tava|estava) (?:querendo|procurando(?: por)?|buscando|precisando(?: de)?|pensando em
    atras de|interessad[oa] (?:em|n[oa]s?))
    queremos|precisamos(?: de)?|(?:o )?(?:meu|minha) (?:objetivo|sonho|meta|ideia) e
    (?:i |we )?(?:really |just )?(?:want|need|would like|would love|hope|plan)(?: to)?|my goal is(?: to)?
    (?:i am |we are )?(?:looking (?:for|to)|trying to|interested in|hoping to|planning to)
    (?:yo )?(?:quiero|quisiera|necesito|necesitamos|me gustaria|estoy buscando|me interesa)|mi (?:objetivo|meta) es
    """)
    + " "
)
# What anyone who writes to a business wants, and so no goal.
_EMPTY_WISH = re.compile(
    either("""
    (?:saber|know|conhecer|conocer|entender|ver|see|ter|get|obter|receber|tener)?(?: ?(?:mais|more|mas|um pouco mais
    umas?|algumas|some|the|os|as|o
    a))* ?(?:informac\\w+|information|detalhes|details|precos?|valor|valores|prices?|precios?|catalogo|opcoes)\\b.*
    (?:saber|know|conhecer|entender melhor|learn more|hear more|tirar (?:uma|umas|algumas) duvidas?|perguntar|ask
    pensar|think|falar com|talk to|speak (?:to|with)|hablar con)\\b.*
    (?:fazer |pedir |get )?(?:um |uma |a |un |una )?(?:orcamento|cotacao|quote|presupuesto|cotizacion|desconto|discount
    ajuda|help|ayuda)(?: please| por favor)?
    (?:me matricular|me inscrever|inscribirme|enroll|comprar|fechar|contratar|assinar|pagar|comecar|buy|sign up|start
    pay|empezar|sim|nao|isso|esse|essa|este|it|that|this|mais|more|sair|parar
    cancelar)(?: (?:agora|ja|hoje|now|it|logo|um|one))*
    (?:pode )?(?:marcar|agendar|fechar)
    (?:(?:[oa]s|seus|your|the|sus|los) )?(?:servicos|produtos|services|products|servicios)(?: de voces)?
    outr[oa]
    (?:tenho |estou com )?(?:interesse|uma duvida|uma pergunta)|(?:i am )?interested|me interesa
    vi (?:o|um|seu) (?:anuncio|post)\\b.*|vim pelo .*|saw your .*|teste?
    """)
)
_HURTS = phrases("""
    nao (?:consigo|tenho tempo|aguento|entendo|sei (?:falar|como|por onde)|dou conta|durmo|sobra)|dificuldades?
    problemas?|trav[oa]|vergonha|medo de|sofro|falta de
    dor(?:es)?|doi|cansad[oa] de|perco|perdendo|quebrou|quebrad[oa]|vazando|sem tempo|atrapalha|incomoda
    (?:pago|pagar|gasto|pagando|gastando) (?:muito|caro|demais)
    (?:conta|fatura|aluguel)\\b.{0,25}\\b(?:alta|alto|cara|caro|absurd[oa])
    can not (?:seem|find|speak|sleep|keep|get|understand)|struggl\\w+|problem|trouble
    (?:no|not have(?: the| much)?) time|pain|hurts|tired of|freeze|keep losing|broke down
    (?:pay|paying|spend|spending) too much
    no (?:logro|consigo|tengo tiempo|entiendo|puedo (?:hablar|dormir))|me cuesta|dificultad|dolor|me duele|verguenza
    me trabo|pago (?:mucho|demasiado)
""")
_BECAUSE = re.compile(" (?:porque|pois|because|ya que) ")
_NO_PROBLEM = phrases("sem problemas?|nao tem problema|nenhum problema|no problem|no hay problema|sin problema")
_PREAMBLE = re.compile(
    either("""
    (?:[oa] )?(?:meu |minha )?(?:maior |principal )?(?:problema|dificuldade|desafio) (?:hoje )?e(?: que)?
    (?:eu )?acho que(?: e)?|e que|seria|porque|e|mas|and|but|y|pero
    (?:my|the) (?:main |biggest )?(?:problem|issue|challenge) is(?: that)?|i (?:think|guess)|because|it is|mostly
    (?:mi|el) (?:mayor )?problema es(?: que)?|creo que|es que|es
    """)
    + " "
)


def is_goal(field: ProfileField) -> bool:
    return field.type == "text" and not is_pain(field) and bool(_GOAL_FIELD.search(plain(f"{field.key} {field.label}")))


def is_pain(field: ProfileField) -> bool:
    return field.type == "text" and bool(_PAIN_FIELD.search(plain(f"{field.key} {field.label}")))


def says_something(clause: Clause) -> bool:
    """Whether the clause could be the value of a text field: no question, courtesy, "não sei" or "quero saber mais"."""
    body = clause.plain[without_opening(clause.plain) :]
    wish = _WANTS.match(body)
    return not (
        clause.asks
        or not re.search(r"[^\W\d]{2}|\d", body)
        or is_small_talk(body)
        or (UNSURE.search(body) and len(body.split()) < 7)
        or _EMPTY_WISH.fullmatch(body[wish.end() if wish else 0 :])
    )


def states_goal(clause: Clause) -> bool:
    return says_something(clause) and bool(_WANTS.match(clause.plain, without_opening(clause.plain)))


def states_pain(clause: Clause) -> bool:
    return says_something(clause) and bool(_HURTS.search(clause.plain)) and not _NO_PROBLEM.search(clause.plain)


def wish_and_reason(clause: Clause) -> list[Clause]:
    """A goal and a pain, in "quero um colchão porque tenho dor nas costas"."""
    found = _BECAUSE.search(clause.plain)
    parts = [clause.part(0, found.start()), clause.part(found.end())] if found else []
    return parts if parts and states_goal(parts[0]) and states_pain(parts[1]) else [clause]


def wording(clauses: Sequence[Clause], *, goal: bool = False) -> str:
    """The clauses as a profile value: "então, quero aprender inglês!!" is the goal "aprender inglês"."""
    parts: list[str] = []
    for clause in clauses[:4]:
        start = without_opening(clause.plain)
        for opening in (_PREAMBLE, _WANTS) if goal else (_PREAMBLE,):
            if not parts and (found := opening.match(clause.plain, start)):
                start = found.end()
        parts.append(clause.typed(start))
    text = re.sub(r"([^\W\d])\1{2,}", r"\1", ", ".join(filter(None, parts)))
    text = text.lower() if text.isupper() and len(text) > 5 else text
    return shorten(text, LONGEST, placeholder="…").removeprefix("…") or text[:LONGEST]
