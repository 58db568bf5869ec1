"""What a figure is about, so that 90 days of access is no warranty and a 10% fine is no discount."""

import re

from agent.guard.figures import Figure

WARRANTY, DELIVERY, DISCOUNT, FINE = "warranty", "delivery", "discount", "fine"
CASH, CREDIT = "cash", "credit"
_PERIODS = {
    WARRANTY: r"garanti(?:a|mos)|warrant|guarantee",
    "refund": r"devol|devuel|reembols|estorn|arrepend|de volta|troca|refund|money.back|return|exchange|cambio|desist",
    DELIVERY: r"entreg|cheg(?:a|am|ara|ue)\b|envi[oa]|despach|postag|frete|receb|deliver|ship|arriv|lleg|recib",
    "access": r"acesso|disponive|gravac|access|available|acceso",
    "notice": r"cancel|anteced|fidelidade|carencia|tranc|paus|notice|permanencia|venc",
    "trial": r"gratis|gratuit|test[ea]|free\b|trial|prueba|de graca",
    "validity": r"valid|vale\b|expir|promoc|oferta|reserv",
    "work": r"pront[oa]s?\b|instal|produc|fabric|ready|list[oa]s?\b|liber|ativ[ao]|respond|retorn|conclu|aprov",
    "length": r"dura|lasts?\b|takes?\b|leva|demora|tarda|fluen|resultado",
}
_PERCENTS = {
    DISCOUNT: r"descont|descuent|discount|off\b|abat|econom|ahorr|sav(?:e|ing)|a menos|promo|cupo[mn]|barat|cheaper|"
    r"rebaja|metade|half|mitad|reduz|tirar",
    FINE: r"multa|penal",
    "charge": r"juros|taxa|entrada|sinal|acrescimo|fee\b|interes|deposit|recargo|comiss",
    "attendance": r"presenca|frequencia|attendance|asistencia",
}
_CUES = {
    kind: re.compile("|".join(rf"\b(?P<{topic}>{cue})" for topic, cue in cues.items()))
    for kind, cues in (("period", _PERIODS), ("percent", _PERCENTS))
}
_CLAUSE_END = re.compile(r"[,;:!?(]\s|\s(?:e|y|and|mas|but|pero|entao|porque|so)\s(?!de\b|ate\b|\d)")
_DEADLINE = re.compile(r"\b(?:prazo|plazo|deadline|within|em ate|dentro de|en hasta)\b")
_NOT_PROMISED_BEFORE = re.compile(
    r"\b(?:ha|faz|hace|desde|ultimos|last|past|a cada|every|idade de|(?:seu|sua|teu|tua|your|tu|su) (?:prazo|meta|"
    r"objetivo|deadline|goal|plazo)(?: e)?(?: de| of| is)?|(?:filh|hij)[oa] (?:de|tem))(?: mais de| quase| uns)? +$"
)
_NOT_PROMISED_AFTER = re.compile(
    r" (?:atras|ago|old|de (?:idade|edad|experiencia|mercado)|of experience|(?:por|ao|al|a|per) (?:dia|"
    r"semana|day|week))\b"
)
_FROM_NOW = re.compile(r"\bdaqui(?: a)? +$")
_THEIR_PLANS = re.compile(
    r"\b(?:viag|viaj|prova|casamento|entrevista|mudanca|festa|evento|trip|travel|exam|wedding|interview|boda)"
)
_TAKEN_OFF = re.compile(r"(?<!com )(?:desconto|descuento|discount) (?:de|of) +§|§ +(?:de desconto|de descuento|off)\b")
_ON_CREDIT = re.compile(r" +(?:parcelad|dividid|(?:em|en|in) (?:ate |hasta |up to )?\d+ ?(?:x|vezes|parcelas|cuotas))")
_THEIR_WISH = re.compile(
    r"\b(?:voce (?:quer|precisa|disse|pretende|gostaria)|you (?:want|need|said)|quieres|necesitas)\b"
)
_REACH = 120


def topics_in(flat: str, kind: str) -> frozenset[str]:
    cues = _CUES.get(kind)
    return frozenset(str(cue.lastgroup) for cue in cues.finditer(flat)) if cues else frozenset()


def topics_of(figure: Figure, flat: str) -> frozenset[str]:
    """The topics named in the figure's own clause or, failing that, before it in its sentence."""
    before = flat[max(0, figure.start - _REACH) : figure.start]
    if figure.kind == "money":
        taken_off = _TAKEN_OFF.search(f"{before}§{flat[figure.end : figure.end + 20]}")
        return frozenset([DISCOUNT] if taken_off else [CREDIT] if _ON_CREDIT.match(flat, figure.end) else [])
    return topics_in(_clause(figure, flat), figure.kind) or topics_in(before, figure.kind)


def is_promise(period: Figure, flat: str) -> bool:
    """Whether a period commits the business. An age, a frequency or the lead's own timetable does not."""
    before, clause = flat[max(0, period.start - _REACH) : period.start], _clause(period, flat)
    if _NOT_PROMISED_BEFORE.search(before) or _NOT_PROMISED_AFTER.match(flat, period.end):
        return False
    topics = topics_in(clause, "period")
    if _FROM_NOW.search(before) or _THEIR_PLANS.search(clause) or _THEIR_WISH.search(clause):
        return bool(topics & {WARRANTY, "refund"} or (DELIVERY in topics and not _THEIR_PLANS.search(clause)))
    listed = before.rstrip().endswith((":", ",", " e", " e de", " sao")) and topics_of(period, flat)
    return bool(topics or listed or period.unit or _DEADLINE.search(clause))


def _clause(figure: Figure, flat: str) -> str:
    before = _CLAUSE_END.split(flat[max(0, figure.start - _REACH) : figure.end])[-1]
    return before + _CLAUSE_END.split(flat[figure.end : figure.end + _REACH])[0]
