"""The playbook as one form of many parts."""

import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from desk import inputs
from desk.playbook.parts import ConditionForm, SpecForm, rows_of, text_rows
from desk.wording import field_label
from leads import labels
from leads.hours import WEEKDAYS
from leads.playbook import (
    LONGEST_INSTRUCTIONS,
    Closing,
    FollowUpStep,
    HandOverRule,
    OpeningHours,
    PlaybookSpec,
    ProfileField,
    QualifyingRule,
    Reminders,
)

FIELD_TYPES = {
    "text": _("Free text"),
    "name": _("Person's name"),
    "choice": _("One of a list"),
    "number": _("Number"),
    "money": _("Amount of money"),
    "file": _("Picture or document"),
}


class BasicsForm(SpecForm):
    schema = PlaybookSpec

    agent_name = forms.CharField(
        label=_("Agent's name"), required=False, help_text=_("It introduces itself by this name.")
    )
    about = inputs.Text(label=_("The business in a sentence"), help_text=_("What you sell, and to whom."))
    persona = inputs.Text(
        label=_("Manner"), help_text=_("Such as “warm and direct, never pushy”. Only a language model follows it.")
    )
    instructions = inputs.Text(
        rows=3,
        label=_("For the agent (optional)"),
        max_length=LONGEST_INSTRUCTIONS,
        help_text=_(
            "What you would tell a new seller, in up to 10,000 characters. Only a language model follows it. "
            "Prices and discounts belong in the offers."
        ),
    )
    check_claims = forms.BooleanField(
        label=_("Check what each reply claims before it is sent"),
        required=False,
        help_text=_(
            "A second call to the language model looks for anything that your documents and offers do not support. "
            "Without it, replies are quicker and cheaper. Figures and links are always checked."
        ),
    )
    quiet_from = inputs.Clock(label=_("Quiet hours, with no follow-ups, from"))
    quiet_until = inputs.Clock(label=_("Until"))
    loss_reasons = inputs.Lines(rows=3, label=_("Reasons"), help_text=_("One a line."))


class ProfileFieldForm(SpecForm):
    schema = ProfileField
    wide = ("question", "choices", "required")

    label = forms.CharField(label=_("Name of the field"), required=False)
    type = forms.ChoiceField(label=_("Kind of answer"), choices=FIELD_TYPES, initial="text")
    stage = forms.ChoiceField(
        label=_("Asked in the stage"),
        choices={stage: labels.STAGES[stage] for stage in ("qualify", "understand")},
        initial="qualify",
    )
    key = forms.CharField(
        label=_("Code"),
        required=False,
        max_length=40,
        widget=forms.TextInput({"placeholder": _("Made from the name")}),
        error_messages={"invalid": _("Use lower-case letters, digits and _, starting with a letter.")},
    )
    question = inputs.Text(label=_("How the agent asks (optional)"))
    choices = inputs.Choices(
        rows=3,
        label=_("Choices"),
        help_text=_("One a line. Other ways to say it follow after semicolons: São Paulo; sp; sampa"),
    )
    required = forms.BooleanField(label=_("Needed before closing"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if key := self.initial.get("key"):
            self.fields["label"].widget.attrs["placeholder"] = field_label(PlaybookSpec(), key)

    def clean(self) -> None:
        values = self.cleaned_data
        if values.get("key") == "":
            values["key"] = re.sub(r"^[^a-z]+", "", slugify(values.get("label", "")).replace("-", "_"))[:40]
            if not values.get("label"):
                self.add_error("label", _("Give the field a name."))
        if values.get("type") == "choice" and values.get("choices") == []:
            self.add_error("choices", _("List the choices, or pick another kind of answer."))
        super().clean()


class RuleForm(ConditionForm):
    schema = QualifyingRule
    wide = ("field", "refusal")

    refusal = inputs.Text(label=_("What to tell a lead who does not pass (optional)"))


class HandOverForm(SpecForm):
    schema = HandOverRule
    wide = ("when", "say", "words", "urgent")

    when = inputs.Text(
        label=_("Call a person when"),
        required=True,
        help_text=_("The language model reads this, so describe the case: “pain or swelling after a procedure”."),
    )
    words = inputs.Lines(
        label=_("Words for guided mode (optional)"),
        help_text=_("One a line. Used only when no language model answers: a message with one of them is handed over."),
    )
    say = inputs.Text(label=_("What to tell the lead (optional)"))
    urgent = forms.BooleanField(label=_("Urgent"), required=False)


class ClosingForm(SpecForm):
    schema = Closing
    wide = ("link", "message")

    by = forms.ChoiceField(
        label=_("When a lead wants to buy"),
        choices={"link": _("Send the link to buy"), "seller": _("Hand over to a seller")},
    )
    link = inputs.Link(label=_("Link for offers that have none"), help_text=_("With no link at all, a seller closes."))
    message = inputs.Text(label=_("Message to add"), help_text=_("Such as what happens after paying."))


class HoursForm(SpecForm):
    schema = OpeningHours
    wide = ("days",)

    days = forms.MultipleChoiceField(
        label=_("Days"),
        choices=[(day, WEEKDAYS_ABBR[number]) for number, day in enumerate(WEEKDAYS)],
        widget=forms.CheckboxSelectMultiple,
    )
    opens = inputs.Clock(label=_("Opens"))
    closes = inputs.Clock(label=_("Closes"))


class FollowUpForm(SpecForm):
    schema = FollowUpStep
    wide = ("message",)

    after_hours = inputs.Number(
        label=_("Hours of silence"), required=True, error_messages={"invalid": _("Enter hours above 0, up to 8760.")}
    )
    template = forms.CharField(
        label=_("Meta template (optional)"), required=False, help_text=_("Meta's Cloud API needs one after 24 hours.")
    )
    parameters = inputs.Lines(
        rows=2, label=_("The template's parameters"), help_text=_("One a line, such as {first_name|friend}.")
    )
    message = inputs.Text(
        label=_("Message (optional)"), help_text=_("With none, the agent words one for the lead's stage.")
    )


class RemindersForm(SpecForm):
    schema = Reminders

    hours_before = inputs.Number(
        label=_("Hours before"),
        required=True,
        help_text=_("With 0, none is sent. A change applies to appointments that are booked or moved from then on."),
        error_messages={"invalid": _("Enter hours from 0 to 336.")},
    )
    template = forms.CharField(
        label=_("Meta template (optional)"), required=False, help_text=_("Meta's Cloud API needs one after 24 hours.")
    )
    parameters = inputs.Lines(
        rows=2,
        label=_("The template's parameters"),
        help_text=_("One a line, in curly brackets: first_name, service, when, date, time, professional or place."),
    )


def field_labels(fields: list[ProfileField]) -> dict[str, str]:
    playbook = PlaybookSpec.model_construct(fields=fields)  # unchecked, since a key may still be there twice
    return {field.key: field_label(playbook, field.key) for field in fields}


class PlaybookForm:
    """Shows `spec`, or reads a whole new one from `data`."""

    def __init__(self, spec: PlaybookSpec, data: QueryDict | None = None) -> None:
        stored: dict[str, Any] = spec.model_dump()
        self.basics = BasicsForm(data, initial=stored)
        self.closing = ClosingForm(data, initial=stored["closing"], prefix="closing")
        self.reminders = RemindersForm(data, initial=stored["reminders"], prefix="reminders")
        self.fields = rows_of(ProfileFieldForm, "fields", data, stored["fields"])
        # While a field has a mistake, the rules that name it have none.
        known = self.fields.specs if self.fields.is_valid() else spec.fields
        self.rules = rows_of(RuleForm, "rules", data, stored["rules"], labels=field_labels(known))
        self.hand_over = rows_of(HandOverForm, "hand_over", data, stored["hand_over"])
        self.hours = rows_of(HoursForm, "hours", data, stored["hours"])
        self.follow_ups = rows_of(FollowUpForm, "follow_ups", data, stored["follow_ups"])
        self.objections = [
            (label, text_rows(kind, data, stored["objections"].get(kind, [])))
            for kind, label in labels.OBJECTIONS.items()
        ]

    def result(self) -> PlaybookSpec | None:
        """None when there are mistakes, which the parts then show."""
        objections = [rows for _label, rows in self.objections]
        parts: list[Any] = [
            self.basics,
            self.closing,
            self.fields,
            self.rules,
            self.hand_over,
            self.hours,
            self.follow_ups,
            self.reminders,
            *objections,
        ]
        if not all(part.is_valid() for part in parts) or self._refuse_repeated_keys():
            return None
        return PlaybookSpec(
            **self.basics.cleaned_data,
            fields=self.fields.specs,
            rules=self.rules.specs,
            objections={rows.prefix: rows.specs for rows in objections if rows.specs},
            closing=self.closing.spec,
            hand_over=self.hand_over.specs,
            hours=self.hours.specs,
            follow_ups=self.follow_ups.specs,
            reminders=self.reminders.spec,
        )

    def _refuse_repeated_keys(self) -> bool:
        keys = [field.key for field in self.fields.specs]
        repeats = [form for position, form in enumerate(self.fields.filled) if form.spec.key in keys[:position]]
        for form in repeats:
            form.add_error("key", _("Another field has the code “%(key)s”.") % {"key": form.spec.key})
        return bool(repeats)
