"""Starting a set-up, and its draft as one form of many parts."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from desk import inputs
from desk.playbook.forms import BasicsForm, HandOverForm, HoursForm
from desk.playbook.parts import Rows, SpecForm, rows_of
from knowledge.documents import check_file
from knowledge.models import Answer
from knowledge.reading.formats import SUFFIXES
from leads.offers import OfferSpec
from leads.playbook import OpeningHours
from operations.business_schema import AnswerSchema
from operations.models import Setup
from operations.setup.draft import Draft
from operations.setup.drafting import ways_to_pay
from operations.setup.steps import MOST_FILES
from sales import pix_keys
from sales.booking.slots import CalendarSpec
from sales.terms import ZoneSpec
from salesagent.uploads import MAX_BYTES


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class Files(forms.FileField):
    """By name. One that cannot be read is refused with its cause."""

    widget = FilesInput({"accept": ",".join(SUFFIXES)})

    def clean(self, data: Any, initial: Any = None) -> dict[str, bytes]:
        if len(data or ()) > MOST_FILES:
            raise ValidationError(_("Choose at most 20 files. More can be added later, under Knowledge."))
        contents: dict[str, bytes] = {}
        for file in data or ():
            try:
                content = file.read(MAX_BYTES + 1)
                if contents.setdefault(check_file(file.name, content), content) != content:
                    raise ValidationError(_("Two files have this name. Rename one."))
            except ValidationError as refusal:
                raise ValidationError(f"{file.name}: {refusal.messages[0]}") from None
        return contents


class StartForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("What kind of business is it?"), choices=Setup.Kind.choices, widget=forms.RadioSelect
    )
    documents = Files(
        label=_("What you have (optional)"),
        required=False,
        help_text=_(
            "A stock or price sheet, a PDF, a Word file, exported WhatsApp chats. No lead is told anything yet."
        ),
    )
    text = inputs.Text(
        rows=3,
        label=_("Anything else (optional)"),
        max_length=100_000,
        help_text=_("Paste the text of your site, or type your hours, address and ways to pay."),
    )

    @property
    def uploads(self) -> dict[str, bytes]:
        text, title = self.cleaned_data["text"], _("About the business")
        return self.cleaned_data["documents"] | ({f"{title}.txt": text.encode()} if text else {})


class Sourced(SpecForm):
    """A row that shows the file which it was drafted from."""

    title: ClassVar[str] = "name"

    def __init__(self, *args: Any, sources: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.source = sources.get(f"{str(self.prefix).partition('-')[0]}:{self[self.title].value()}")


class AboutForm(forms.Form):
    agent_name, about, instructions = (BasicsForm.base_fields[name] for name in ("agent_name", "about", "instructions"))
    minutes = forms.IntegerField(
        label=_("Minutes of each service, if its sheet states none"), required=False, min_value=5, max_value=24 * 60
    )
    one_each = forms.BooleanField(label=_("Each row of the sheet is a single item, such as a used car"), required=False)
    by_seller = forms.BooleanField(
        label=_("A seller closes each purchase, and the agent sends no Pix code"), required=False
    )
    pix_key = forms.CharField(label=_("Pix key"), required=False, max_length=200)
    pix_name = forms.CharField(label=_("Account holder"), required=False, max_length=100)
    pix_city = forms.CharField(label=_("City"), required=False, max_length=100)
    pix_percent_off = inputs.Percent(label=_("% off by Pix"), min_value=0.01, max_value=99.99, decimal_places=2)

    def clean_pix_key(self) -> str:
        return self.cleaned_data["pix_key"] and pix_keys.spelled(pix_keys.read_key(self.cleaned_data["pix_key"]))

    def clean(self) -> None:
        for name in ("pix_name", "pix_city") if self.cleaned_data.get("pix_key") else ():
            if not self.cleaned_data.get(name):
                self.add_error(name, _("A Pix code needs this, in Latin letters."))


class OfferRow(Sourced):
    schema = OfferSpec
    wide = ("name", "description")

    name = forms.CharField(label=_("Name"), max_length=200)
    price = inputs.Money(label=_("Price"), required=True)
    unit = forms.CharField(label=_("Unit"), required=False, max_length=60)
    cash_price = inputs.Money(label=_("Cash price"))
    instalments = forms.IntegerField(label=_("Instalments"), required=False, min_value=1, max_value=480)
    minutes = forms.IntegerField(label=_("Minutes"), required=False, min_value=5, max_value=24 * 60)
    deposit = inputs.Money(label=_("Deposit"))
    link = inputs.Link(label=_("Link to buy"), max_length=500)
    description = inputs.Text(label=_("Description"))

    def clean(self) -> None:
        if not self.errors:
            self.cleaned_data["prices"] = ways_to_pay(self.cleaned_data["cash_price"], self.cleaned_data["instalments"])
        super().clean()


class CalendarRow(Sourced, HoursForm):
    """One stretch of a calendar's week. Rows of one name are one calendar."""

    wide = ("days",)
    field_order = ["name", "services", "place", "days"]

    name = forms.CharField(label=_("Professional or room"), max_length=100)
    services = inputs.Lines(label=_("Services"), help_text=_("One a line. Empty for all."))
    place = forms.CharField(label=_("Place"), required=False, max_length=300)


class ZoneRow(Sourced):
    schema = ZoneSpec

    name = forms.CharField(label=_("Name"), max_length=100)
    places = inputs.Lines(label=_("Places"), help_text=_("One a line."))
    fee = inputs.Money(max_digits=8, label=_("Fee"), required=True)
    free_above = inputs.Money(label=_("Free from"))


class RuleRow(Sourced, HandOverForm):
    title = "when"


class AnswerRow(Sourced):
    schema = AnswerSchema
    title = "question"
    wide = ("question", "answer")

    question = forms.CharField(label=_("Question"), max_length=Answer.LONGEST_QUESTION)
    answer = inputs.Text(label=_("Answer"), required=True, max_length=Answer.LONGEST_TEXT)


class DraftForm:
    """Shows `draft`, or reads it from `data`."""

    def __init__(self, draft: Draft, data: QueryDict | None = None) -> None:
        def rows(form: type[Sourced], prefix: str, stored: Iterable[Any]) -> Rows:
            return rows_of(form, prefix, data, map(dict, stored), most=300, sources=draft.sources)

        self.draft, self.about = draft, AboutForm(data, initial=dict(draft))
        self.hours = rows_of(HoursForm, "hours", data, map(dict, draft.hours))
        self.offers = rows(OfferRow, "offers", map(_offer_values, draft.offers))
        stretches = (
            dict(hours, name=each.name, services=each.offers, place=each.place)
            for each in draft.calendars
            for hours in each.hours
        )
        self.calendars = rows(CalendarRow, "calendars", stretches)
        self.delivery = rows(ZoneRow, "delivery", draft.delivery)
        self.hand_over = rows(RuleRow, "hand_over", draft.hand_over)
        self.answers = rows(AnswerRow, "answers", draft.answers)

    def result(self) -> Draft | None:
        """None when there are mistakes, which the parts then show."""
        lists = {name: getattr(self, name) for name in ("hours", "offers", "delivery", "hand_over", "answers")}
        if not all([self.about.is_valid(), self.calendars.is_valid(), *(rows.is_valid() for rows in lists.values())]):
            return None
        values = self.about.cleaned_data | {name: rows.specs for name, rows in lists.items()}
        by_name = sorted(self.calendars.filled, key=lambda form: form.cleaned_data["name"].casefold())
        calendars = [
            _calendar([*rows]) for _name, rows in groupby(by_name, lambda form: form.cleaned_data["name"].casefold())
        ]
        return self.draft.model_copy(update=values | {"calendars": calendars})


def _offer_values(offer: OfferSpec) -> dict[str, Any]:
    cash = next((way.amount for way in offer.prices if way.amount), None)
    return dict(offer, cash_price=cash, instalments=next((w.instalments for w in offer.prices if not w.amount), None))


def _calendar(rows: list[Any]) -> CalendarSpec:
    hours: list[OpeningHours] = [form.spec for form in rows[:50]]
    services = dict.fromkeys(name for form in rows for name in form.cleaned_data["services"])
    place = max((form.cleaned_data["place"] for form in rows), key=bool)
    return CalendarSpec(name=rows[0].cleaned_data["name"], offers=list(services), place=place, hours=hours)
