"""The monthly model budget: a running total of every known cost, and the alerts that it raises."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from decimal import Decimal

from django.db.models import Case, F, When
from django.utils.translation import gettext_noop

from leads.alerts import clear_alert, raise_alert
from leads.models import Alert, Business
from leads.money import format_money
from salesagent.db import release_connection
from salesagent.providers.contracts import Call, ChatModel, Parsed, Picture, Prompt

WARNING_SHARE = Decimal("0.8")
ALERT_PREFIX, UNPRICED_ALERT = "budget:", "unpriced"
UNPRICED = gettext_noop(
    "The model's provider reports no cost, so its calls do not count towards the budget. "
    "Enter the model's prices under Settings > Business."
)
NEARLY_SPENT = gettext_noop(
    "Most of this month's model budget of %(budget)s is spent. When it runs out, the agent answers in guided mode."
)
SPENT = gettext_noop(
    "This month's model budget of %(budget)s is spent. The agent answers in guided mode until next month, "
    "or until the budget is raised."
)


def _month_of(business: Business) -> date:
    return business.local_time().date().replace(day=1)


def spent_this_month(business: Business) -> Decimal:
    """In US dollars, as of when `business` was loaded."""
    return business.spent if business.spent_month == _month_of(business) else Decimal(0)


def is_exhausted(business: Business) -> bool:
    return business.monthly_budget is not None and spent_this_month(business) >= business.monthly_budget


def add_cost(business: Business, cost: Decimal) -> None:
    row, month = Business.objects.filter(pk=business.pk), _month_of(business)
    spent = Case(When(spent_month=month, then=F("spent") + cost), default=cost)
    # A business with no budget has nothing to review, and takes one statement.
    if row.filter(monthly_budget=None).update(spent=spent, spent_month=month):
        return
    if row.update(spent=spent, spent_month=month):
        review_budget(row.get())


def review_budget(business: Business) -> None:
    """Keep only the one alert that the budget calls for now, if any."""
    budget, key = business.monthly_budget, ""
    if budget is None or None not in (business.input_price, business.output_price):
        clear_alert(business, UNPRICED_ALERT)
    if budget is not None and spent_this_month(business) >= budget * WARNING_SHARE:
        level, text = ("spent", SPENT) if is_exhausted(business) else ("nearly", NEARLY_SPENT)
        key = f"{ALERT_PREFIX}{level}:{_month_of(business):%Y-%m}"
        raise_alert(business, key, text, budget=format_money(budget, "USD", business.language))
    Alert.objects.filter(business=business, key__startswith=ALERT_PREFIX).exclude(key=key).delete()


def review_budgets() -> None:
    """For what changes with no call to a model: a new month, or another budget."""
    warned = Alert.objects.filter(key__startswith=ALERT_PREFIX).values("business")
    for business in Business.objects.filter(monthly_budget__isnull=False) | Business.objects.filter(pk__in=warned):
        review_budget(business)


class MeteredModel:
    """Adds each call's cost to the business's total, whatever becomes of the work that it was made for."""

    def __init__(self, model: ChatModel, business: Business) -> None:
        self._model, self._business = model, business
        self.calls = model.calls
        self._owed, self._waits = Decimal(0), False

    def has_time_for(self, calls: int) -> bool:
        return self._model.has_time_for(calls)

    def extract(
        self,
        prompt: Prompt,
        parsed_as: type[Parsed],
        *,
        purpose: str,
        max_tokens: int,
        pictures: Sequence[Picture] = (),
    ) -> Parsed:
        with self._metering():
            return self._model.extract(prompt, parsed_as, purpose=purpose, max_tokens=max_tokens, pictures=pictures)

    @contextmanager
    def _metering(self) -> Iterator[None]:
        before = len(self.calls)
        try:
            yield
        finally:
            self.calls[before:] = map(self._priced, self.calls[before:])
            self._owed += sum((call.cost for call in self.calls[before:] if call.cost), Decimal(0))
            self._settle()

    @contextmanager
    def adding_up(self) -> Iterator[None]:
        """The calls of a turn are added to the total together."""
        self._waits = True
        try:
            yield
        finally:
            self._waits = False
            self._settle()

    def _settle(self) -> None:
        if self._owed and not self._waits:
            add_cost(self._business, self._owed)
            self._owed = Decimal(0)
            release_connection()

    def _priced(self, call: Call) -> Call:
        business = self._business
        if call.cost is not None or (call.error and not call.prompt_tokens):
            return call
        if business.input_price is None or business.output_price is None or not call.prompt_tokens:
            if business.monthly_budget is not None:
                raise_alert(business, UNPRICED_ALERT, UNPRICED)
                release_connection()
            return call
        cost = call.prompt_tokens * business.input_price + call.completion_tokens * business.output_price
        return replace(call, cost=cost / 1_000_000)
