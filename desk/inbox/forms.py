"""What staff fill in about one lead."""

from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from conversations.crm.replies import MAX_TEXT_LENGTH
from conversations.crm.staff import usual_amount
from desk.access import team_of
from desk.inputs import Money
from leads import labels
from leads.catalogue import playbook_of
from leads.changes import name_of
from leads.models import Business, Lead, Offer
from leads.vocabulary import EndReason, Outcome

MOST_OFFERS_LISTED = 200
_USUAL_LOSSES = [_("Too expensive"), _("Chose a competitor"), _("Not the right time"), _("Another reason")]


def loss_reasons(business: Business) -> list[tuple[str, str]]:
    """The playbook's, or else the usual ones, stored in the business's language so that reports can add them up."""
    if own := playbook_of(business).loss_reasons:
        return [(reason, reason) for reason in own]
    with translation.override(business.language):
        stored = [str(reason) for reason in _USUAL_LOSSES]
    agents = [(end.value, str(labels.END_REASONS[end])) for end in (EndReason.NOT_INTERESTED, EndReason.UNRESPONSIVE)]
    return [*agents, *zip(stored, map(str, _USUAL_LOSSES), strict=True)]


def moment_input(style: str = "") -> forms.DateTimeInput:
    return forms.DateTimeInput({"type": "datetime-local", "max": "2999-12-31T23:59", "class": style}, "%Y-%m-%dT%H:%M")


def _tomorrow_morning(lead: Lead) -> datetime:
    return (lead.business.local_time() + timedelta(days=1)).replace(hour=9, minute=0)


class People(forms.ModelChoiceField):
    def label_from_instance(self, obj: Any) -> str:
        return name_of(obj)


class LeadForm(forms.Form):
    def __init__(self, lead: Lead, *args: Any, **kwargs: Any) -> None:
        kwargs.setdefault("auto_id", f"{type(self).__name__}-%s")
        super().__init__(*args, **kwargs)
        self.prepare(lead)

    def prepare(self, lead: Lead) -> None:
        """Set the choices that depend on the lead."""

    def values(self) -> dict[str, Any]:
        """Raises ValidationError, naming the fields at fault."""
        if not self.is_valid():
            raise ValidationError([f"{self[name].label}: {errors[0]}" for name, errors in self.errors.items()])
        return self.cleaned_data


class TextForm(LeadForm):
    text = forms.CharField(label=_("Message"), required=False, max_length=MAX_TEXT_LENGTH)
    file = forms.FileField(label=_("File"), required=False, max_length=255)

    key = forms.CharField(required=False, max_length=64)

    def clean_text(self) -> str:
        return self.cleaned_data["text"].replace("\r\n", "\n")


class ReplyForm(TextForm):
    """`saved` is the saved reply whose file goes with it."""

    def prepare(self, lead: Lead) -> None:
        with_files = lead.business.saved_replies.exclude(file="")
        self.fields["saved"] = forms.ModelChoiceField(with_files, label=_("File"), required=False)


class OneOfForm(LeadForm):
    pk = forms.IntegerField(label=_("Number"), min_value=1, max_value=2**62)


class TagsForm(LeadForm):
    name = forms.CharField(label=_("Tag"), max_length=200)


class TaskForm(LeadForm):
    text = forms.CharField(label=_("What to do"), max_length=500)
    due_at = forms.DateTimeField(label=_("When"), widget=moment_input())

    def prepare(self, lead: Lead) -> None:
        team = team_of(lead.business)
        self.fields["owner"] = People(team, label=_("Who"), required=False, empty_label=_("Me"))
        self.initial = {"due_at": _tomorrow_morning(lead)}


class ValueForm(LeadForm):
    key = forms.CharField(label=_("Field"))
    value = forms.CharField(label=_("Value"), required=False)
    seen = forms.CharField(required=False)


class ConsentForm(LeadForm):
    source = forms.CharField(
        label=_("How they agreed to campaigns"),
        required=False,
        max_length=200,
        help_text=_("Such as “sign-up form in the shop”. Leave it empty to remove the record."),
    )
    on = forms.DateField(label=_("Date"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))

    def prepare(self, lead: Lead) -> None:
        self.initial = {"source": lead.consent_source, "on": lead.consent_on or lead.business.local_time().date()}


class PhoneForm(LeadForm):
    phone = forms.CharField(label=_("Phone"), max_length=40)


class StageForm(LeadForm):
    to = forms.ChoiceField(label=_("Stage"), choices=labels.STAGES)
    note = forms.CharField(label=_("Reason (optional)"), required=False, max_length=500)
    pin = forms.BooleanField(label=_("Pin: the agent does not move it"), required=False)
    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    def prepare(self, lead: Lead) -> None:
        self.initial = {"to": lead.stage, "seen": lead.stage, "pin": lead.stage_pinned}


class KindForm(LeadForm):
    kind = forms.ChoiceField(label=_("Kind"), choices=labels.KINDS)


class ObjectionForm(LeadForm):
    kind = forms.ChoiceField(label=_("Objection"), choices=labels.OBJECTIONS)


class OwnerForm(LeadForm):
    def prepare(self, lead: Lead) -> None:
        self.fields["owner"] = forms.ModelChoiceField(team_of(lead.business), label=_("Owner"), required=False)


class OutcomeForm(LeadForm):
    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    def prepare(self, lead: Lead) -> None:
        self.initial = {"seen": lead.outcome}


class WonForm(OutcomeForm):
    amount = Money(label=_("Amount"), help_text=_("Leave it empty for the order's total, or the offer's price."))

    def prepare(self, lead: Lead) -> None:
        super().prepare(lead)
        if lead.outcome == Outcome.WON and not self.is_bound:
            self.initial["amount"] = usual_amount(lead, lead.offer)
        offers = Offer.objects.filter(business_id=lead.business_id)
        offer = forms.ModelChoiceField(offers, label=_("Offer"), required=False, initial=lead.offer_id)
        # Every chat draws this form, so a large catalogue is cut short.
        listed = [*offers.filter(pk=lead.offer_id or 0), *offers.exclude(pk=lead.offer_id or 0)[:MOST_OFFERS_LISTED]]
        listed.sort(key=lambda each: (each.position, each.pk))
        offer.widget.choices = [("", offer.empty_label), *((each.pk, each.name) for each in listed)]
        other = forms.CharField(label=_("Or another offer's name or SKU"), required=False, max_length=200)
        self.offers = offers
        self.fields = {"offer": offer, **({"other": other} if len(listed) >= MOST_OFFERS_LISTED else {}), **self.fields}

    def clean(self) -> None:
        if other := self.cleaned_data.pop("other", ""):
            self.cleaned_data["offer"] = self.offers.filter(Q(name__iexact=other) | Q(sku__iexact=other)).first()
            if not self.cleaned_data["offer"]:
                self.add_error("other", _("No offer has the name or SKU “%(text)s”.") % {"text": other})


class LostForm(OutcomeForm):
    def prepare(self, lead: Lead) -> None:
        super().prepare(lead)
        self.fields["reason"] = forms.ChoiceField(label=_("Reason"), choices=loss_reasons(lead.business))


class FollowUpForm(LeadForm):
    when = forms.DateTimeField(label=_("When"), widget=moment_input())
    text = forms.CharField(
        label=_("Message"),
        required=False,
        max_length=MAX_TEXT_LENGTH,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("Leave it empty and the agent words one for the lead's stage."),
    )

    def prepare(self, lead: Lead) -> None:
        self.initial = {"when": _tomorrow_morning(lead)}
