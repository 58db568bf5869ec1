"""A phone out of a cell, whatever a spreadsheet program has done to it; and text that stays text in one."""

import re
from decimal import Decimal

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from leads.identities import clean_phone
from leads.models import Business
from leads.phones import home_region, parse_phone

_FORMULA = re.compile(r"'*\s*[=+\-@]")
_SCIENTIFIC = re.compile(r"(\d)(?:[.,](\d+))?e\+?(\d{1,3})", re.IGNORECASE)
_EMPTY_DECIMALS = re.compile(r"(\+?\d{8,}|\d{1,3}(?:[., '’]\d{3}){3,})[.,]0{1,2}")
_SEVERAL = re.compile(r"[/;,|]|:::| (?:ou|or|o|e|y) ")
_MAX_PHONE_CELL = 200


def shield(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet program from running the text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unshield(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def read_phones(business: Business, text: str, number: Decimal | None = None, area: str = "") -> list[str]:
    """At least one. `number` is the cell's exact value, if a workbook stores it as one. Raises ValidationError."""
    text = text[:_MAX_PHONE_CELL]
    if number is not None and number == int(number):
        text = str(int(number))
    elif scientific := _SCIENTIFIC.fullmatch(text):
        digits = scientific[1] + (scientific[2] or "")
        if len(digits) <= int(scientific[3]):
            message = _(
                "The spreadsheet program shortened this phone to %(text)s, and its last digits are lost. "
                "Upload the original XLSX file, or format the column as text and fill it in again."
            )
            raise ValidationError(message % {"text": text})
        text = digits[: int(scientific[3]) + 1]
    elif whole := _EMPTY_DECIMALS.fullmatch(text):
        text = whole[1]
    text = re.sub(r"^(\d{1,3}(?:,\d{3})+)$", lambda grouped: grouped[1].replace(",", ""), text)
    phones, region = [], home_region(business.currency, business.language)
    for part in _SEVERAL.split(text):
        # Eight or nine digits can pass for a whole number elsewhere, so a stated area code is tried first.
        spellings = [f"{area} {part}", part] if area and len(re.sub(r"\D", "", part)) <= 9 else [part]
        phones += [phone for spelling in spellings if (phone := parse_phone(spelling, region))][:1]
    return phones or [clean_phone(business, text)]
