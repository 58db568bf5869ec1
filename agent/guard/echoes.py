"""Figures that a draft repeats without offering them: a counter-offer that it turns down, the lead's own budget."""

import re
from collections.abc import Sequence

from agent.guard.figures import Figure
from agent.guard.numbers import find_numbers
from agent.guard.words import flatten

_CANNOT = (
    r"(?:nao (?:consigo|conseguimos|posso|podemos|da|temos como|tenho como|fazemos|faco|rola|e possivel|vai dar)|"
    r"(?:can.?t|cannot|can not|unable to|not able to|isn.t possible|is not possible)|no (?:puedo|podemos|es posible))"
)
# Only these words may stand between: "não consigo por menos de 150" offers 150.
_GRANTING = (
    r"(?: +(?:te|lhe|pra|para|fazer|fechar|chegar|baixar|deixar|dar|oferecer|aceitar|liberar|parcelar|dividir|cobrir|"
    r"[oa]s?|um|esse|esses|seus?|sua|plano \w+|valor|desconto|proposta|de|por|em|n?os?|aos?|ate|do|go|offer|accept|"
    r"match|give|you|it|to|down|for|your|an?|hacer(?:lo)?|dejar(?:lo)?|llegar|ofrecer(?:te)?|bajar|en|un))*"
)
_REFUSED_BEFORE = re.compile(rf"\b{_CANNOT}{_GRANTING} +$")
_REFUSED_AFTER = re.compile(
    rf"(?: +(?:de desconto|por mes|off|eu|a gente|i|we|infelizmente|realmente))* +{_CANNOT}"
    r"(?: +(?:fazer|chegar|fechar|mesmo|do|hacerlo))* *(?:[^\w\s]|$|mas\b|but\b|pero\b)"
)
_THEIR_BUDGET = re.compile(
    r"\b(?:(?:seu|teu|your|tu|su) (?:orcamento|limite|teto|budget|limit|presupuesto)(?: (?:e|is|es))?(?: (?:de|of))?|"
    r"(?:sua|your|tu) (?:proposta|offer|propuesta) (?:de|of))(?: ate| up to| hasta)? +$"
)
_UNDERSTOOD = re.compile(
    r"\b(?:entend|compreend|sei que|anot|acima|passa|ultrapassa|fora d|understand|above|over|entiendo|supera)"
)
_FITS = re.compile(r"(?<!nao )\b(?:cabe|dentro|fits?|within|fech|aceit|aprov|accept)")


def is_refused(figure: Figure, flat: str) -> bool:
    return figure.kind != "period" and bool(
        _REFUSED_BEFORE.search(flat[max(0, figure.start - 100) : figure.start])
        or _REFUSED_AFTER.match(flat[figure.end : figure.end + 100])
    )


def is_their_budget(figure: Figure, flat: str, lead_said: Sequence[str], language: str) -> bool:
    """The lead must have named it, since "seu orçamento" is also the quote that a shop gives."""
    before = flat[max(0, figure.start - 100) : figure.start]
    if figure.kind != "money" or not _THEIR_BUDGET.search(before):
        return False
    near = f"{before} {flat[figure.end : figure.end + 60]}"
    named = (number.value for text in lead_said for number in find_numbers(flatten(text), language))
    return bool(_UNDERSTOOD.search(before)) and not _FITS.search(near) and figure.value in named
