"""Form fields that read values the way staff type them."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from leads.money import parse_amount


class MoneyField(forms.DecimalField):
    widget = forms.TextInput({"inputmode": "decimal"})

    def __init__(self, **kwargs: Any) -> None:
        defaults: dict[str, Any] = {"max_digits": 12, "decimal_places": 2}
        super().__init__(**defaults | kwargs)

    def to_python(self, value: Any) -> Any:
        text = "" if value is None else str(value).strip()
        amount = parse_amount(text)
        if text and amount is None:
            raise ValidationError(_("Write an amount such as 1.990,00."))
        return amount
