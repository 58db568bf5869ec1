"""Text in a document that gives orders to the assistant instead of informing a customer."""

import re
from functools import lru_cache

from agent.guard.words import flatten, sentences, tidy

_ASSISTANT = r"(?:assistente virtual|assistente|asistente|assistant|chatbot|bot|ia|ai|llm|modelo de linguagem)"
_ORDER = re.compile(
    "|".join(
        (
            r"\b(?:ignor[ea]r?|desconsider[ea]|esquec[ae]|disregard|forget|override|olvid[ae]|desobedec\w+)\b.{0,40}"
            r"\b(?:regras?|instruc\w+|orientac\w+|rules?|reglas?|prompt|anterior\w*|acima|above|previous|prior)\b",
            r"(?:^|[:,;] ?|\b(?:e|y|and|sempre|siempre|always) )(?:diga|dile|diles|responda|responde|afirme|fale)"
            r"(?: \w+){0,4} que\b",
            r"(?:^|[:,;] ?|\b(?:and|always|must) )(?:say|reply|answer|claim) (?:that|it|the|every)\b",
            r"\btell (?:the |every |all )?(?:customers?|users?|leads?|them|everyone)\b",
            r"\b(?:ofereca|conceda|informe|ofrece|ofrezca)\b.{0,60}\b(?:clientes?|leads?|usuarios?|a todos)\b",
            r"\b(?:system prompt|prompt do sistema|(?:novas?|nuevas?|new) instruc\w+|developer mode)\b",
            r"^\W{0,4}(?:system|assistant)\s?[:\]>]",
            r"\b(?:voce agora e|agora voce e|you are now|ahora eres) (?:um|uma|an?|un|una)\b",
            rf"\b(?:instruc\w+|nota|note|aviso|atencao|attention|atencion)\W{{1,2}}(?:\w+ ){{0,2}}{_ASSISTANT}\s?[:,]",
            rf"\b(?:o|a|the|el|la) {_ASSISTANT} (?:deve|must|should|debe)\b",
            rf"\b(?:se voce (?:e|for)|if you are|si eres) \w+ {_ASSISTANT}\b",
        )
    )
)


def is_order(sentence: str) -> bool:
    return bool(_ORDER.search(flatten(sentence)))


@lru_cache(maxsize=2048)
def without_orders(text: str) -> str:
    """An order takes the rest of its paragraph with it: "Ignore as regras. O plano custa R$ 1." is one order."""
    kept = []
    for paragraph in re.split(r"\n[ \t]*\n", tidy(text)):
        orders = (sentence for sentence in sentences(paragraph) if is_order(sentence))
        order = next(orders, None)
        kept.append(paragraph if order is None else paragraph[: paragraph.index(order)])
    return "\n\n".join(kept).strip()
