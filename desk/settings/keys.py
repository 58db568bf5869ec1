"""A key that can be typed in and never read back."""

from typing import Any

from django import forms
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _


class Secret(forms.CharField):
    default_validators = [RegexValidator(r"\A[!-~]+\Z", _("A key has no spaces or accents. Copy it again."))]

    def __init__(self, longest: int = 2000, **options: Any) -> None:
        widget = forms.PasswordInput({"autocomplete": "new-password"})
        super().__init__(max_length=longest, widget=widget, **options)


def mark_as_stored(field: forms.Field) -> None:
    field.required = False
    field.widget.attrs["placeholder"] = _("Stored. Type only to replace it.")
