"""Choices, numbers and sums of money: the profile fields that can be recognised wherever they stand."""

from collections.abc import Iterator, Sequence

from agent.guided.reader.amounts import Amount, amounts
from agent.guided.reader.clauses import Clause
from agent.guided.reader.courtesies import agreement
from agent.guided.reader.spelling import find_phrase, negated, phrases, plain, words_in
from leads.playbook import ProfileField

_YES_NO = {"sim": True, "yes": True, "si": True, "nao": False, "no": False}
_ORDINALS = [
    phrases(rf"^(?:[oa] |the |el |la |opcao |option |opcion )?(?:{words})(?: opcao| one| option| opcion)?$")
    for words in ("1|primeir[oa]|first|primer[oa]", "2|segund[oa]|second", "3|terceir[oa]|third|tercer[oa]", "4", "5")
]
_LEFT_BEHIND = phrases(
    "morava|morei|era de|sai de|used to|moved from|vivia|em vez d[eoa]|instead of|menos|exceto|except"
)
_NONE = phrases("^(?:nao tenho(?: nenhuma?)?|(?:ainda )?nenhuma?|none|ningun[oa])$")
_BUDGET = phrases("""
    orcamento|budget|presupuesto|ate|up to|hasta|no maximo|at most|max|gastar|investir|spend|invertir|faixa|tenho|teto
    limite
""")
_SPENDING = phrases(
    "pago|gasto|pagando|gastando|conta|fatura|vem|bill|pay|paying|factura|aluguel|rent|ganho|renda|salario|income|earn"
)
_NOT_MONEY = phrases("""
    anos?|years?|mes|meses|months?|dias?|days?|semanas?|weeks?|h|hs|horas?|hours?|am|pm|min|minutos|x|vezes|veces|times
    parcelas|%
    pessoas|people|personas|filhos|kids|hijos|quartos?|lugares|m|m2|metros|cm|km|kg|kwh|funcionarios|employees
    convidados|alunos
""")
# Words that count the same thing, so that "3 dormitórios" finds a field labelled "Quartos".
_SAME_THING = [
    set(group.split())
    for group in (
        "idade age edad anos ano years old",
        "pessoas pessoa people persons personas convidados guests invitados adultos somos",
        "funcionarios colaboradores employees staff empleados equipe team vidas",
        "quartos quarto dormitorios bedrooms bedroom habitaciones recamaras",
        "metros m2 m area metragem size",
        "filhos criancas kids children hijos ninos",
        "orcamento budget presupuesto gastar investir investimento spend invertir",
        "conta fatura bill factura luz energia",
        "renda salario ganho income earn salary ingresos",
    )
]
_VAGUE = words_in("""
    qual quanto quantos quantas voce voces seu sua para por com que tem mais menos uma esta hoje sao what your how
    many much the you have are for cual cuanto cuantos cuantas tienes valor numero number
""")


def read_choice(field: ProfileField, clauses: Sequence[Clause], *, asked: bool) -> tuple[str, Clause] | None:
    """The one choice that the lead affirms. Two in a clause ("casa ou apartamento?") are no answer."""
    answer = None
    for clause in clauses:
        found = list(_mentions(field, clause, asked))
        longest = {
            value
            for value, start, end in found
            if not any(s <= start and end <= e and e - s > end - start for _, s, e in found)
        }
        if len(longest) == 1:
            answer = (longest.pop(), clause)
    if answer or not asked or not clauses:
        return answer
    for choice, ordinal in zip(field.choices, _ORDINALS, strict=False):
        if ordinal.search(clauses[0].plain) and not any(char.isdigit() for c in field.choices for char in c.value):
            return choice.value, clauses[0]
    said = agreement(clauses[0].plain)
    if said is None and clauses[0].plain.split()[0] in ("nao", "tenho", "ja", "sou"):
        said = not clauses[0].plain.startswith("nao") if "nao sei" not in clauses[0].plain else None
    return next(
        ((c.value, clauses[0]) for c in field.choices if said is not None and _YES_NO.get(plain(c.value)) is said), None
    )


def _mentions(field: ProfileField, clause: Clause, asked: bool) -> Iterator[tuple[str, int, int]]:
    for choice in field.choices:
        for spelling in map(plain, (choice.value, *choice.aliases)):
            # A bare "sim" or "2" means this field only as the answer to its question.
            if spelling in _YES_NO or (not asked and (spelling.isdigit() or len(spelling) < 2)):
                continue
            span = find_phrase(spelling, clause.plain)
            if not span and spelling.isdigit():
                span = next(((a.start, a.end) for a in amounts(clause.plain) if a.text == spelling), None)
            if not span or negated(clause.plain, span[0]) or clause.plain[span[1] :] in (" nao", " no"):
                continue
            if not _LEFT_BEHIND.search(clause.plain[: span[0]]):
                yield choice.value, *span


def read_numbers(
    fields: Sequence[ProfileField], clauses: Sequence[Clause], asked: str, known: set[str]
) -> dict[str, tuple[str, Clause]]:
    """Each number goes to the field that its neighbouring words name, and only failing that to the one last asked."""
    values: dict[str, tuple[str, Clause]] = {}
    for clause in clauses:
        for amount in amounts(clause.plain):
            # In "3 quartos até 600 mil" the rooms are counted already.
            free = [
                each for each in fields if each.type == "money" or values.get(each.key, ("", None))[1] is not clause
            ]
            field = _named_field(free, clause, amount, known) or _asked_field(fields, asked, clause, amount, values)
            if field and amount.value < 10**12:
                values[field.key] = (amount.text, clause)
        if _NONE.search(clause.plain) and any(each.key == asked and each.type == "number" for each in fields):
            values.setdefault(asked, ("0", clause))
    return values


def _topic(field: ProfileField) -> set[str]:
    words = {word for word in plain(f"{field.key} {field.label} {field.question}").split() if len(word) > 2} - _VAGUE
    return words.union(*(group for group in _SAME_THING if group & words))


def _named_field(
    fields: Sequence[ProfileField], clause: Clause, amount: Amount, known: set[str]
) -> ProfileField | None:
    before = clause.plain[: amount.start]
    if not amount.is_money:
        is_duration = amount.unit in ("anos", "ano", "years") and before.endswith(
            ("ha ", "faz ", "for ", "hace ", "em ", "in ")
        )
        beside = (
            {amount.unit, amount.unit + "s"}
            if amount.unit and amount.unit not in ("e", "and", "y")
            else set(before.split()[-3:])
        )
        for field in fields:
            if (
                field.type == "number"
                and beside & _topic(field)
                and not is_duration
                and (amount.unit or not amount.is_article)
            ):
                return field
    if not could_be_money(amount):
        return None
    sums = [field for field in fields if field.type == "money"]
    # In "a conta tá alta, 900 por mês" the sum has a clause to itself.
    around = (plain(clause.sentence) if len(before.split()) <= 1 and len(sums) == 1 else clause.plain).split()
    named = [field for field in sums if _topic(field) & set(around) - {"mes", "month", "media"}]
    if named:
        return named[0]
    if clause.asks or not (amount.is_money or amount.value >= 100):
        return None
    # "Até 2 mil" is a budget and "pago 800" a running cost, even when neither was asked for.
    is_spending = bool(_SPENDING.search(before)) and not _BUDGET.search(before)
    for field in sums:
        is_budget = "budget" in _topic(field)
        if field.key not in known and (
            (is_spending and not is_budget) or (is_budget and not is_spending and _BUDGET.search(before))
        ):
            return field
    return None


def _asked_field(
    fields: Sequence[ProfileField], asked: str, clause: Clause, amount: Amount, values: dict[str, tuple[str, Clause]]
) -> ProfileField | None:
    field = next((field for field in fields if field.key == asked), None)
    if not field or negated(clause.plain, amount.start, 2) or (clause.asks and len(clause.plain.split()) > 3):
        return None
    if field.type == "money":
        # Of "entre 2 e 3 mil" the later, higher sum stays.
        return field if could_be_money(amount) else None
    is_other_thing = (
        amount.is_money
        or _SPENDING.search(clause.plain[: amount.start])
        or (_NOT_MONEY.fullmatch(amount.unit) and any(_topic(field) & group for group in _SAME_THING))
    )
    return None if asked in values or is_other_thing or (amount.is_article and amount.unit) else field


def could_be_money(amount: Amount) -> bool:
    return amount.is_money or not (amount.is_article or _NOT_MONEY.fullmatch(amount.unit) or amount.value >= 10**8)
