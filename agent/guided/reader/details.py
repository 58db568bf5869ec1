"""Text fields that can be recognised wherever they stand: an e-mail address and a city."""

import re
from collections.abc import Sequence

from agent.guided.reader.clauses import Clause
from agent.guided.reader.spelling import phrases, plain
from leads.playbook import ProfileField

_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}")
_EMAIL_FIELD = phrases("e ?mail|correo")
_CITY_FIELD = phrases("cidade|city|ciudad|municipio|town")
_LIVES_IN = re.compile(
    r"(?<!nao )(?<!no )\b(?:(?:moro|moramos|resido) (?:aqui )?(?:em|n[oa])|(?:sou|somos|falo|soy) (?:aqui )?d[eoa]"
    r"|i live in|we live in|i am from|based in|vivo en) ((?:(?!(?:e|y|and|mas|ha|faz|com|desde)\b)[a-z]+ ?){1,4})"
)


def is_email(field: ProfileField) -> bool:
    return field.type == "text" and bool(_EMAIL_FIELD.search(plain(f"{field.key} {field.label}")))


def read_detail(field: ProfileField, clauses: Sequence[Clause]) -> tuple[str, Clause] | None:
    is_city = field.type == "text" and _CITY_FIELD.search(plain(f"{field.key} {field.label}"))
    for clause in reversed(clauses):
        if is_email(field) and (address := _EMAIL.search(clause.text)):
            return address[0].lower(), clause
        if is_city and (place := _LIVES_IN.search(clause.plain)):
            return clause.typed(*place.span(1)), clause
    return None
