"""Promises that something costs nothing, which have no figure to check."""

import re
from collections.abc import Collection, Iterator, Sequence

from agent.guard.products import Product, named, said_in
from agent.guard.words import flatten, sentences

_THINGS = {
    "delivery": r"frete|entreg|envio|shipping|deliver",
    "signing up": r"matricula|adesao|inscri|sign.?up|joining|enrol",
    "assembly": r"montagem|instala|montaje|assembly|installation|set.?up",
    "the material": r"materia|apostila|livro|textbook",
    "a trial": r"experiment|primeira aula|aula (?:de teste|teste|grat)|trial|first (?:class|lesson)|primera clase",
    "an assessment": r"avaliac|consulta\b|visita|diagnostic|evaluaci|assessment|consultation",
    "parking": r"estacionamento|estacionamiento|parking",
    "cancelling": r"cancel|multa",
    "a month": r"primeir[oa] (?:mes|mensalidade)|mes (?:de )?gra|first month|month free|free month|primer mes",
}
_THING = {thing: re.compile(rf"\b(?:{cue})") for thing, cue in _THINGS.items()}
_NOTHING = (
    r"\b(?:gratis|gratuit|de graca|cortesia|de brinde|isent|por nossa conta|(?<!feel )(?<!-)free\b(?! to\b)|waive|"
    r"(?:sem|sin|no|nao tem|nao ha|nao paga) (?:nenhuma? )?(?:taxa|custo|multa|cargo|costo|charge|cost|(?:\w+ )?fee)|"
    r"nao cobr(?:amos|a)\b)"
)
_FREE = re.compile(_NOTHING)
# A source may say it more loosely than a promise does.
_GIVEN = re.compile(
    rf"{_NOTHING}|\b(?:inclu|nao (?:e |sao )?cobrad|nem (?:multa|taxa)|sem fidelidade|ganha|no (?:se )?cobra)|\$ ?0\b"
)
_NO_PROMISE = re.compile(
    r"\b(?:nao|nem|not|n.t|no (?:hay|es|tenemos|ofrecemos|puedo)|se|si|if|whether|confirmar|verificar|check)\b"
)
_CLAUSE_END = re.compile(r"[,;:(—]|\s(?:e|y|and|mas|but|pero)\s")
_IS = re.compile(r"\b[éÉ]\b")


def freebie_problems(draft: str, sources: Sequence[str], priced: Collection[Product], language: str) -> Iterator[str]:
    """Each of `sources` is a sentence or row, with its heading."""
    for sentence in (sentence for sentence in sentences(draft) if not sentence.endswith("?")):
        # Without its accent "é" would end a clause, as "e" does.
        for clause in _CLAUSE_END.split(flatten(_IS.sub("eh", sentence))):
            if not (free := _FREE.search(clause)) or _NO_PROMISE.search(clause[: free.start()]):
                continue
            given = [flat for source in sources if _GIVEN.search(flat := flatten(source))]
            things = [thing for thing, cue in _THING.items() if cue.search(clause)]
            if things and not any(_THING[thing].search(source) for thing in things for source in given):
                yield f"Nothing says that {things[0]} is free of charge."
            subject = said_in(clause[: free.start()], language)
            rows = sorted(product.title for product in named(priced, subject) if product.kind == "row")
            if rows and not things and not any(subject & said_in(source, language) for source in given):
                yield f"Nothing says that {rows[0]} is free of charge."
