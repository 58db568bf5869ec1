"""The writer's arithmetic, such as `12*249-2388`, worked out by code."""

import ast
import operator
from collections.abc import Collection, Iterable
from decimal import ROUND_HALF_UP, Decimal, DecimalException

from leads.pricing import CENT

LONGEST = 200
MOST_COUNTED = 60  # months, lessons or items, which need no source
_OPERATIONS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}


def work_out(written: str, known: Collection[Decimal] | None = None) -> Decimal | None:
    """None unless it is plain arithmetic and, if `known` is given, on those figures and counts of them."""
    try:
        tree = ast.parse(written.partition("=")[0].strip()[:LONGEST], mode="eval")
        value, founded = _value(tree.body, known)
        return abs(value).quantize(CENT, ROUND_HALF_UP) if founded else None
    except (SyntaxError, ValueError, DecimalException):
        return None


def worked_out(sums: Iterable[str]) -> list[str]:
    results = ((written.partition("=")[0].strip(), work_out(written)) for written in sums)
    return [f"{written} = {value}" for written, value in results if value is not None]


def _value(node: ast.expr, known: Collection[Decimal] | None) -> tuple[Decimal, bool]:
    """With whether it comes from a known figure, rather than being a mere count."""
    match node:
        case ast.Constant(value=int() | float() as number) if not isinstance(number, bool):
            value = Decimal(str(number))
            if known is None or value in known:
                return value, True
            if (value % 1 == 0 and value <= MOST_COUNTED) or value in (100, 365):
                return value, False
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATIONS:
            (first, first_known), (second, second_known) = _value(left, known), _value(right, known)
            # A count multiplies. Only the whole in "1 - 10/100" and "100 - 10" may be added to.
            adds_a_count = (not first_known and first not in (1, 100)) or not second_known
            if isinstance(sign, ast.Mult | ast.Div) or not adds_a_count:
                return _OPERATIONS[type(sign)](first, second), first_known or second_known
    raise ValueError
