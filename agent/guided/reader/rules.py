"""Requests for a person that wording alone settles. Anything arguable is left to the classifier."""

from agent.guided.reader.clauses import Clause
from agent.guided.reader.courtesies import without_opening
from agent.guided.reader.spelling import POLITE_END, negated, phrases

DECLINES_PERSON = phrases("""
    nao (?:quero|precis[oa])(?: de| falar com| chamar)?(?: um| o| nenhum)? (?:atendente|humano|vendedor|ninguem)
    (?:quero|precisa)(?: falar com| chamar)?(?: um| o)? (?:atendente|humano|vendedor) nao(?! (?:robo|um|uma|com
    maquina))
    (?:no need (?:for|to talk to)|do not (?:need|want)(?: to talk to)?) an? (?:human|agent|person)
""")
_PERSON = (
    "(?:atendente|humano|pessoa|alguem|vendedora?|consultora?|gerente|human|person|someone|somebody|agent"
    "|representative|manager|persona|asesora?|alguien|agente)"
)
_HUMAN = phrases(rf"""
    (?:quero|queria|preciso|gostaria de|posso|prefiro|quiero|necesito|puedo|quisiera) (?:falar|conversar|hablar) (?:com
    con) (?:um |uma |o |a |un |una |el )?{_PERSON}(?! (?:da minha|aqui|la |de casa|de mi|antes))
    (?:(?:want|like|need) to|can i|let me) (?:talk|speak) (?:to
    with) (?:a |an |the |your )?(?:real |live )?{_PERSON}(?! (?:at home|first|in my))
    me (?:passa|passe|transfere|transfira) para (?:um |uma |o |a )?{_PERSON}
    ^(?:falar com )?(?:um |uma )?(?:atendente|humano|atendimento humano|human|live agent|representative
    asesor){POLITE_END}
""")


def asks_for_person(clause: Clause) -> bool:
    text = clause.plain[without_opening(clause.plain) :]
    found = _HUMAN.search(text)
    return bool(found and not negated(text, found.start(), 2) and not DECLINES_PERSON.search(text))
