"""Form fields that show a stored value the way people type it, and read it back unchanged."""

import csv
import io
import re
from contextlib import suppress
from datetime import date
from decimal import Decimal
from itertools import groupby
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from leads.money import parse_amount


class Text(forms.CharField):
    """An optional text of several lines."""

    widget = forms.Textarea

    def __init__(self, rows: int = 1, required: bool = False, **options: Any) -> None:
        super().__init__(required=required, **options)
        # The blank placeholder lets the stylesheet tell that the box is empty.
        self.widget.attrs |= {"rows": rows, "placeholder": " "}

    def to_python(self, value: Any) -> Any:
        return str(super().to_python(value)).replace("\r\n", "\n")


class Lines(Text):
    """A list, one entry a line."""

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return [line.strip() for line in super().clean(value).split("\n") if line.strip()]


class Pairs(Text):
    """Names with their values, one a line: `Tamanho: M`."""

    def __init__(self, placeholder: Any = " ", **options: Any) -> None:
        super().__init__(**options)
        self.widget.attrs["placeholder"] = placeholder

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return "\n".join(" ".join(f"{name}: {text}".split()) for name, text in value.items())

    def clean(self, value: Any) -> dict[str, str]:
        pairs: dict[str, str] = {}
        for line in filter(str.strip, super().clean(value).split("\n")):
            name, colon, text = (part.strip() for part in line.partition(":"))
            if not (name and colon):
                raise ValidationError(_("Write “%(line)s” as a name, a colon and a value."), params={"line": line[:60]})
            if name.lower() in map(str.lower, pairs):
                raise ValidationError(_("“%(name)s” is given twice."), params={"name": name})
            pairs[name] = text
        return {name: text for name, text in pairs.items() if text}


class Choices(Text):
    """One choice a line, followed by its aliases: `São Paulo; sp; sampa`. Quoted as in a CSV."""

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        return "\n".join("; ".join(map(_quoted, [choice["value"], *choice["aliases"]])) for choice in value)

    def clean(self, value: Any) -> list[dict[str, Any]]:
        text = io.StringIO(super().clean(value), newline="")
        try:
            lines = list(csv.reader(text, delimiter=";", skipinitialspace=True, strict=True))
        except csv.Error:
            raise ValidationError(_("Remove the quotation marks, or put them around a whole choice.")) from None
        entries = ([word.strip() for word in line if word.strip()] for line in lines)
        return [{"value": words[0], "aliases": words[1:]} for words in entries if words]


def _quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""')) if re.search(r'^"|[;\r\n]', text) else text


class Number(forms.DecimalField):
    """Takes 1.990,00 and 1,990.00 alike, whatever the language of the page."""

    widget = forms.TextInput
    default_error_messages = {"invalid": _("Enter a number, such as 1990 or 1.990,00.")}

    def __init__(self, required: bool = False, **options: Any) -> None:
        super().__init__(required=required, **options)
        self.widget.attrs["inputmode"] = "decimal"

    def prepare_value(self, value: Any) -> Any:
        if value is None or isinstance(value, str):
            return value
        number = Decimal(str(value))
        places = len(f"{number.normalize():f}".partition(".")[2])
        # Three decimals would be read back as thousands.
        return number_format(number, decimal_pos=4 if places == 3 else places)

    def to_python(self, value: Any) -> Any:
        text = str(value if value is not None else "").strip()
        if not text:
            return None
        amount = parse_amount(text.removeprefix("-")) if len(text) <= 40 else None
        if amount is None:
            raise ValidationError(self.error_messages["invalid"], code="invalid")
        return -amount if text.startswith("-") else amount


class Money(Number):
    default_error_messages = {"invalid": _("Write an amount such as 1.990,00.")}

    def __init__(self, max_digits: int = 12, **options: Any) -> None:
        super().__init__(max_digits=max_digits, decimal_places=2, min_value=0, **options)

    def prepare_value(self, value: Any) -> Any:
        return number_format(value, 2, force_grouping=True) if isinstance(value, Decimal) else value


class Percent(Number):
    default_error_messages = {"invalid": _("Enter a percentage above 0 and below 100, with at most two decimals.")}

    def to_python(self, value: Any) -> Any:
        return super().to_python(value.strip().removeprefix("+").removesuffix("%") if isinstance(value, str) else value)


class Link(forms.CharField):
    """The spec judges it."""

    default_error_messages = {"invalid": _("A link starts with https:// and has no spaces.")}

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.widget.attrs["inputmode"] = "url"


class Clock(forms.TimeField):
    widget = forms.TimeInput({"type": "time"})


class Days(Lines):
    """Dates, one a line or a first and a last. The day comes before the month, unless the year comes first."""

    MOST = 1000
    DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)|(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)")

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        runs = ([day for _, day in run] for _, run in groupby(enumerate(value), lambda p: p[1].toordinal() - p[0]))
        return "\n".join(" - ".join(f"{day:%d/%m/%Y}" for day in sorted({run[0], run[-1]})) for run in runs)

    def clean(self, value: Any) -> list[Any]:
        days: set[int] = set()
        for line in (part.strip() for text in super().clean(value) for part in re.split("[,;]", text)):
            days.update(self._ordinals(line) if line else ())
            if len(days) > self.MOST:
                raise ValidationError(_("That is too many."))
        return [date.fromordinal(day) for day in sorted(days)]

    def _ordinals(self, line: str) -> range:
        with suppress(ValueError):
            found = (parts[:3] if parts[0] else parts[:2:-1] for parts in self.DATE.findall(line))
            ends = [
                date(int(year) + 2000 * (len(year) == 2), int(month), int(day)).toordinal()
                for year, month, day in found
            ]
            if 1 <= len(ends) <= 2 and ends[0] <= ends[-1] and not re.search(r"\d", self.DATE.sub("", line)):
                return range(ends[0], ends[-1] + 1)
        raise ValidationError(_("Write “%(line)s” as day/month/year."), params={"line": line[:60]})
