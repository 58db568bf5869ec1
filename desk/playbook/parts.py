"""Forms that stand for a part of a playbook or an offer, alone or as rows."""

from collections.abc import Iterable
from typing import Any, ClassVar

import pydantic
from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from desk import inputs
from leads.playbook import Condition, Spec

MOST_ROWS = 100


class SpecForm(forms.Form):
    """Its fields are keys of `schema`, which has the last word. Once valid, `spec` holds the result."""

    schema: ClassVar[type[Spec]]
    wide: ClassVar[tuple[str, ...]] = ()  # fields that take a whole line
    spec: Any

    def clean(self) -> None:
        if self.errors:
            return
        values = self.cleaned_data.items()
        try:
            self.spec = self.schema(**{key: value for key, value in values if key in self.schema.model_fields})
        except pydantic.ValidationError as refusal:
            for error in refusal.errors():
                name = str(error["loc"][0]) if error["loc"] else None
                # Pydantic's own words exist only in English.
                wording = self.fields[name].error_messages if name else {}
                self.add_error(name, wording.get("invalid", error["msg"]))


class Rows(forms.BaseFormSet):
    """editing.js numbers the rows in the order shown, and drops the removed ones. A row left blank is ignored."""

    def initial_form_count(self) -> int:
        return 0 if self.is_bound else super().initial_form_count()

    @property
    def filled(self) -> list[Any]:
        return [form for form in self.forms if form.has_changed()]

    @property
    def specs(self) -> list[Any]:
        return [form.spec for form in self.filled]


def rows_of(
    form: type[forms.Form],
    prefix: str,
    data: QueryDict | None,
    stored: Iterable[Any],
    most: int = MOST_ROWS,
    **options: Any,
) -> Rows:
    formset: Any = forms.formset_factory(form, Rows, extra=0, max_num=most, absolute_max=most + 1, validate_max=True)
    return formset(data, prefix=prefix, initial=None if data else list(stored), form_kwargs=options)


class TextRow(forms.Form):
    """An entry of a list whose entries may have several lines."""

    text = inputs.Text(label=_("Text"))

    @property
    def spec(self) -> str:
        return self.cleaned_data["text"]


def text_rows(prefix: str, data: QueryDict | None, texts: Iterable[str]) -> Rows:
    return rows_of(TextRow, prefix, data, ({"text": text} for text in texts))


class ConditionForm(SpecForm):
    schema = Condition
    wide: ClassVar[tuple[str, ...]] = ("field",)

    field = forms.ChoiceField(
        label=_("Profile field"), error_messages={"invalid_choice": _("“%(value)s” is no longer a profile field.")}
    )
    one_of = inputs.Lines(label=_("Is one of"), help_text=_("One a line."))
    none_of = inputs.Lines(label=_("Is none of"), help_text=_("One a line."))
    at_least = inputs.Number(label=_("Is at least"))
    at_most = inputs.Number(label=_("Is at most"))

    def __init__(self, *args: Any, labels: dict[str, Any], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field: Any = self.fields["field"]
        field.choices = [("", "—"), *labels.items()]

    def clean(self) -> None:
        least, most = self.cleaned_data.get("at_least"), self.cleaned_data.get("at_most")
        if least is not None and most is not None and least > most:
            self.add_error("at_most", _("This is below “Is at least”, so nobody would pass."))
        super().clean()
