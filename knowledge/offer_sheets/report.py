"""What an import changes, or would change, as plain data that can be stored as JSON."""

from typing import Self

from django.utils.translation import gettext as _
from pydantic import BaseModel

from salesagent.sheets import Column

MOST_SHOWN = 200


class Problem(BaseModel):
    sheet: str
    number: int
    message: str

    def __str__(self) -> str:
        row = _("Row %(number)s") % {"number": self.number}
        return f"{self.sheet} · {row}: {self.message}" if self.sheet else f"{row}: {self.message}"


class Change(BaseModel):
    """`differences` are what, before and after. A new offer has nothing before."""

    name: str
    is_new: bool
    differences: list[tuple[str, str, str]]


class Report(BaseModel):
    """A product with a row in `errors` is not imported. `warnings` stop nothing. `changes` holds only the first."""

    columns: list[Column] = []
    new: int = 0
    changed: int = 0
    unchanged: int = 0
    changes: list[Change] = []
    errors: list[Problem] = []
    warnings: list[Problem] = []

    @property
    def changing(self) -> int:
        return self.new + self.changed

    def add(self, other: "Report") -> Self:
        self.new += other.new
        self.changed += other.changed
        self.unchanged += other.unchanged
        # A changed price matters more than one more new offer.
        self.changes = sorted(self.changes + other.changes, key=lambda change: change.is_new)[:MOST_SHOWN]
        self.errors = sorted(self.errors + other.errors, key=lambda problem: (problem.sheet, problem.number))
        self.warnings += other.warnings
        return self
