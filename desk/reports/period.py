"""The days that a report covers, and the one way in which its queries reach the database."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.utils.translation import gettext_lazy as _

from leads.models import Business

Row = dict[str, Any]

PRESETS = {7: _("7 days"), 30: _("30 days"), 90: _("90 days"), 365: _("12 months")}
USUAL_DAYS = 30
MAX_DAYS = 3 * 366
# Times are measured row by row, so a long period has them from its latest rows only. Counts and sums are whole.
SAMPLE = 5000


# A lead who bought still counts after becoming a customer. One who came as a customer never did.
_BUYERS = "(SELECT lead_id FROM sales_sale WHERE business_id = %(business)s AND type = 'first' AND lead_id IS NOT NULL)"
SALES = """(
    SELECT *, type <> 'refund' AS is_sale FROM sales_sale
    WHERE business_id = %(business)s AND at >= %(start)s AND at < %(end)s AND NOT voided
)"""


def happened(table: str) -> str:
    """SQL for those rows of a table that fall in the period and belong to a lead who counts.

    It looks for those who do not count, because they are few.
    """
    return f"""(
        SELECT * FROM {table} WHERE business_id = %(business)s AND at >= %(start)s AND at < %(end)s
        AND NOT EXISTS (
            SELECT FROM leads_lead WHERE id = {table}.lead_id AND business_id = %(business)s
            AND (kind <> 'lead' OR is_test) AND id NOT IN {_BUYERS}
        )
    )"""


NEWCOMERS = f"""(
    SELECT * FROM leads_lead WHERE business_id = %(business)s AND (kind = 'lead' OR id IN {_BUYERS}) AND NOT is_test
    AND created_at >= %(start)s AND created_at < %(end)s
)"""


@dataclass(frozen=True)
class Period:
    """Whole days in the business's time zone, both ends included."""

    business: Business
    first: date
    last: date

    @classmethod
    def latest(cls, business: Business, days: int) -> "Period":
        today = business.local_time().date()
        return cls(business, today - timedelta(days=days - 1), today)

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(days=n) for n in range((self.last - self.first).days + 1)]

    @property
    def midnights(self) -> list[datetime]:
        """The beginning of each day, and the end of the last."""
        zone = ZoneInfo(self.business.time_zone)
        return [datetime.combine(day, time(), zone) for day in [*self.days, self.last + timedelta(days=1)]]

    def sold(self) -> Row:
        """How many `sales` the ledger has in the period, and their `revenue` less refunds."""
        return self.rows(
            f"SELECT count(*) FILTER (WHERE is_sale) AS sales, coalesce(sum(amount), 0) AS revenue FROM {SALES} s"
        )[0]

    def rows(self, sql: str, **values: Any) -> list[Row]:
        """Run SQL that may name the business and the period's bounds. What users typed goes in `values` alone."""
        midnights = self.midnights
        bounds: Row = {"start": midnights[0], "end": midnights[-1], "midnights": midnights}
        with transaction.atomic(), connection.cursor() as cursor:
            # Compiling a query would take longer than running it, and a year's groups outgrow the default memory.
            cursor.execute("SELECT set_config('jit', 'off', true), set_config('work_mem', '32MB', true)")
            cursor.execute(sql, {"business": self.business.pk, "sample": SAMPLE, **bounds, **values})
            names = [column.name for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


class PeriodForm(forms.Form):
    days = forms.TypedChoiceField(choices=PRESETS, coerce=int, required=False)
    first = forms.DateField(required=False)
    last = forms.DateField(required=False)

    def period(self, business: Business) -> Period:
        """Raises ValidationError."""
        if not self.is_valid():
            raise ValidationError(_("These dates could not be read."))
        first, last = self.cleaned_data["first"], self.cleaned_data["last"]
        if not first and not last:
            return Period.latest(business, self.cleaned_data["days"] or USUAL_DAYS)
        if not (first and last and 0 <= (last - first).days < MAX_DAYS and 2000 <= first.year < 3000):
            raise ValidationError(_("Give a first day and a last day, at most three years later."))
        return Period(business, first, last)
