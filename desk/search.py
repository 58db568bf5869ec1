"""Finding a lead by what staff remember: part of a name, with or without accents, or a phone in any spelling."""

import re
from string import ascii_lowercase
from unicodedata import normalize

from django.db.models import Q, QuerySet, Value
from django.db.models.functions import Concat

from leads.models import Business, Identity, Lead
from leads.phones import home_region, parse_phone
from salesagent.text import fold, storable

MAX_LENGTH = 100
_LATIN = [chr(code) for code in range(0x180)]
_SPELLINGS = {plain: f"[{''.join(c for c in _LATIN if c.isalpha() and fold(c) == plain)}]" for plain in ascii_lowercase}


def search_leads(leads: QuerySet[Lead], business: Business, text: str) -> QuerySet[Lead]:
    text = storable(text)[:MAX_LENGTH]
    digits = re.sub(r"[\W_]", "", text)
    if digits.isdecimal():
        phone = parse_phone(text, home_region(business.currency, business.language))
        # A whole number also finds the lead who had it before changing phones.
        known = list(Identity.objects.filter(business=business, value=phone).values_list("lead", flat=True))
        return leads.filter(pk__in=known) if known else leads.filter(Q(phone__contains=digits) | Q(phone=phone))
    named = leads.alias(names=Concat("name", Value(" "), "contact_name"))
    return named.filter(*(Q(names__iregex=_with_any_accents(word)) for word in normalize("NFC", text).split()))


def _with_any_accents(word: str) -> str:
    """A pattern takes half as long as unaccenting every name, and unlike an index it slows no change to a lead."""
    return "".join(_SPELLINGS.get(fold(letter), re.escape(letter)) for letter in word)
