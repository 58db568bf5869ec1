"""Which past turns to replay."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from desk.search import search_leads
from leads import labels
from leads.models import Business, Lead
from operations.evaluation import replay

LEADS_OFFERED = 12
COUNTS = (10, 25, 50, 100, replay.MOST_TURNS)


def _select(label: Any, choices: dict[Any, Any]) -> forms.ChoiceField:
    widget = forms.Select({"data-autosubmit": True})
    return forms.ChoiceField(label=label, choices=list(choices.items()), required=False, widget=widget)


class ChoiceForm(forms.Form):
    count = _select(_("How many of the latest replies"), {count: count for count in COUNTS})
    stage = _select(_("Stage"), {"": _("Any stage"), **labels.STAGES})
    objection = _select(_("Objection"), {"": _("With or without one"), **labels.OBJECTIONS})
    leads = forms.ModelMultipleChoiceField(Lead.objects.none(), required=False)
    q = forms.CharField(required=False)

    def __init__(self, business: Business, data: Any) -> None:
        data = data.copy()
        data.setdefault("count", replay.Choice.count)
        super().__init__(data)
        self._business, self._leads = business, Lead.objects.filter(business=business, is_test=False)
        self.fields["leads"].queryset = self._leads  # type: ignore[attr-defined]

    def choice(self) -> replay.Choice | None:
        if not self.is_valid():
            return None
        given = self.cleaned_data
        count, lead_ids = int(given["count"] or replay.Choice.count), tuple(lead.pk for lead in given["leads"])
        return replay.Choice(count, given["stage"], given["objection"], lead_ids)

    def offered_leads(self) -> list[tuple[Lead, bool]]:
        """Those that are ticked, and then the latest that fit the search."""
        self.is_valid()
        ticked = list(self.cleaned_data.get("leads", ()))
        found = search_leads(self._leads, self._business, self.cleaned_data.get("q", ""))
        others = found.exclude(pk__in=[lead.pk for lead in ticked]).order_by("-last_message_at")[:LEADS_OFFERED]
        return [(lead, lead in ticked) for lead in [*ticked, *others]]
