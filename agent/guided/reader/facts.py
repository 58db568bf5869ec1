"""Lasting things that leads say of themselves, under stable keys so that a changed fact replaces the old one."""

from collections.abc import Sequence

from agent.guided.reader.clauses import Clause
from agent.guided.reader.needs import wording
from agent.guided.reader.spelling import negated, phrases
from memory.context import NewFact

MOST_FACTS = 5

_MY = "(?:meu|minha|meus|minhas|my|mi|mis|nosso|nossa|our)"
_HAVE = r"(?:tenho|temos|i have|we have|tengo|tenemos) (?:\w+ ){0,2}"
_SAYS_MORE = r"(?:se chama|chama|e|tem|esta|vai|faz|trabalha|mora|is|has|works|will|se llama|es|tiene|trabaja) \w+"
_CHILD = "(?:filh[oa]s?|bebe|sons?|daughters?|kids?|child|children|baby|hij[oa]s?)"
_PET = "(?:cachorr[oa]s?|cao|caes|gat[oa]s?|dogs?|cats?|perr[oa]s?)"
_TRADE = (
    r"(?:\w{3,}(?:ista|eir[oa]|log[oa])(?<!brasileir[oa])(?<!solteir[oa])(?<!primeir[oa])(?<!paulista)"
    r"|professora?|profesora?|medic[oa]|advogad[oa]|abogad[oa]|arquitet[oa]|contadora?|vendedora?|programadora?"
    r"|autonom[oa]|aposentad[oa]|empresari[oa]|estudante|estudiante|ingenier[oa]|enfermer[oa]|gerente|designer"
    r"|teacher|nurse|doctor|lawyer|engineer|student|retired|developer|manager|accountant|driver)"
)
# Key, importance, and the words that announce it. A group named `value` is the fact; else the whole clause is.
_KINDS = [
    (key, importance, phrases(words))
    for key, importance, words in (
        (
            "city",
            2,
            r"(?:moro|moramos|resido|mudei|vivo|vivimos|i live|we live|i am based|moved"
            r"|me mude)(?: aqui)? (?:em|n[oa]|para|in|to|en|a) (?!(?:um|uma|a|an|un|una|casa|apartamento"
            r"|apto)\b)(?P<value>\w+(?: (?!e |ha |faz |com |and |with |y |con |desde |since |agora"
            r"|now)\w+){0,3})|(?:sou d[eoa]|i am from|soy de) (?!(?:manha|boa|casa|area|equipe"
            r"|empresa)\b)(?P<origin>\w+(?: \w+){0,2})$",
        ),
        (
            "work",
            2,
            rf"(?:sou|soy|i am an?|i am) {_TRADE}|(?:trabalho|i work|trabajo) (?:como|com|n[oa]|em|as|at|in"
            r"|for|en|de) \w+|(?:tenho uma?|i (?:own|run) an?|tengo una?) (?:loja|empresa|clinica|restaurante"
            r"|padaria|salao|oficina|shop|business|company|restaurant|tienda|negocio)",
        ),
        (
            "children",
            2,
            rf"{_HAVE}{_CHILD}|{_MY} {_CHILD} (?:\w+ )?{_SAYS_MORE}|estou gravida|i am pregnant|estoy embarazada",
        ),
        (
            "partner",
            2,
            rf"{_MY} (?:marido|espos[oa]|mulher|noiv[oa]|namorad[oa]|husband|wife|partner"
            rf"|novi[oa]) (?:\w+ )?{_SAYS_MORE}|(?:sou|soy|estoy) casad[oa]|i am married",
        ),
        ("pets", 1, rf"{_HAVE}{_PET}|{_MY} {_PET} (?:\w+ )?{_SAYS_MORE}"),
        ("age", 1, r"^(?:eu )?(?:tenho|tengo) \d\d anos$|i am \d\d(?: years old)?$"),
        (
            "health",
            3,
            r"alergi\w+|allerg\w+|intoleran\w+|diabet\w+|celiac[oa]?|hipertens\w+|cadeirante|wheelchair"
            r"|(?:sou|soy|i am) (?:vegan[oa]?|vegetarian[oa]?)",
        ),
        (
            "availability",
            3,
            r"(?:so (?:posso|consigo|tenho tempo)|only (?:free|available)|can only|solo puedo|trabalho"
            r"|i work)\b.{0,25}\b(?:manha|tarde|noite|sabados?|domingos?|semana|\d+h|mornings?|evenings?"
            r"|nights?|weekends?|noche|mananas?)",
        ),
        (
            "deadline",
            3,
            r"(?:viajo|viagem|viajar|casamento|caso|prova|entrevista|mudanca|mudo|festa|formatura|aniversario"
            r"|preciso|trip|wedding|exam|interview|moving|need it|viaje|boda|examen)\b.{0,30}\b(?:(?:em|in|en"
            r"|ate|by|para|de) (?:janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro"
            r"|novembro|dezembro|january|february|march|april|may|june|july|august|september|october|november"
            r"|december|enero|febrero|marzo|mayo|junio|julio|septiembre|octubre|noviembre|diciembre)|dia \d+"
            r"|\d+/\d+|(?:mes|semana|ano) que (?:vem|viene)|next (?:week|month|year))",
        ),
        ("preference", 1, r"(?:prefiro|i prefer|prefiero) (?!nao|not|no |pensar|esperar|falar com)\w+"),
    )
]


def read_facts(clauses: Sequence[Clause]) -> tuple[NewFact, ...]:
    facts = {}
    for clause in clauses:
        for key, importance, words in [] if clause.asks else _KINDS:
            found = words.search(clause.plain)
            if found and not negated(clause.plain, found.start(), 2):
                value = clause.typed(*found.span(found.lastgroup)) if found.lastgroup else wording([clause])
                facts[key] = NewFact(key, value, clause.text, importance)
    return tuple(sorted(facts.values(), key=lambda fact: -fact.importance)[:MOST_FACTS])
