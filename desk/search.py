"""Finding a lead, an order or a message by what staff remember, with or without accents."""

import re
from string import ascii_lowercase
from unicodedata import normalize

from django.contrib.postgres.search import SearchQuery
from django.db.models import F, Q, QuerySet, Value
from django.db.models.functions import Concat
from django.utils.text import Truncator

from conversations.models.message import WORDS, Message
from leads.models import Business, Identity, Lead
from leads.phones import home_region, parse_phone
from sales.models import Order, OrderLine
from salesagent.text import fold, storable

MAX_LENGTH, MOST_MESSAGES, LATEST = 100, 30, 1000
_LATIN = [chr(code) for code in range(0x180)]
_SPELLINGS = {plain: f"[{''.join(c for c in _LATIN if c.isalpha() and fold(c) == plain)}]" for plain in ascii_lowercase}


def search_leads(leads: QuerySet[Lead], business: Business, text: str) -> QuerySet[Lead]:
    text = cleaned(text)
    digits = re.sub(r"[\W_]", "", text)
    if digits.isdecimal():
        phone = parse_phone(text, home_region(business.currency, business.language))
        # A whole number also finds the lead who had it before changing phones.
        known = list(Identity.objects.filter(business=business, value=phone).values_list("lead", flat=True))
        return leads.filter(pk__in=known) if known else leads.filter(Q(phone__contains=digits) | Q(phone=phone))
    named = leads.alias(names=Concat("name", Value(" "), "contact_name"))
    return named.filter(*(Q(names__iregex=_with_any_accents(word)) for word in text.split()))


def search_orders(orders: QuerySet[Order], business: Business, text: str) -> QuerySet[Order]:
    """By number, by lead, or by an item's name or SKU. A few digits are a number, and no part of a phone."""
    if not (text := cleaned(text).strip().removeprefix("#")):
        return orders
    numbered = Q(pk=int(text)) if text.isdecimal() and len(text) < 19 else Q()
    if numbered and len(text) < 4:
        return orders.filter(numbered)
    leads = search_leads(Lead.objects.filter(business=business), business, text)
    words = Concat("offer_name", Value(" "), "variant_label", Value(" "), "sku")
    lines = OrderLine.objects.filter(business=business).alias(words=words).filter(beginning_words("words", text))
    return orders.filter(numbered | Q(lead__in=leads) | Q(pk__in=lines.values("order")))


def search_messages(leads: QuerySet[Lead], business: Business, text: str) -> list[tuple[Message, str]]:
    """The latest that have all these whole words, each with the part that holds the first."""
    if not (text := fold(cleaned(text)).strip()):
        return []
    messages = Message.objects.filter(business=business, deleted_at=None, lead__in=leads).alias(words=WORDS)
    matching = messages.filter(words=SearchQuery(text, config="simple")).select_related("lead")
    # A common word is among the latest messages. A rare one needs the index, which a plain order by id would pass over.
    oldest = Message.objects.filter(business=business).order_by("-pk").values_list("pk", flat=True)[LATEST : LATEST + 1]
    found = list(matching.filter(pk__gt=oldest[0]).order_by("-pk")[:MOST_MESSAGES]) if oldest else []
    if len(found) < MOST_MESSAGES:
        found = list(matching.order_by((F("pk") + 0).desc())[:MOST_MESSAGES])
    return [(message, _excerpt(message.text, text.split()[0])) for message in found]


def _excerpt(text: str, word: str) -> str:
    start = max(fold(text).find(word) - 30, 0)
    return "…" * bool(start) + Truncator(text[start:]).chars(110)


def cleaned(text: str) -> str:
    return normalize("NFC", storable(text)[:MAX_LENGTH])


def beginning_words(field: str, text: str) -> Q:
    """Each word of the text begins a word of the field."""
    return Q(*((f"{field}__iregex", rf"(^|\W){_with_any_accents(word)}") for word in text.split()))


def _with_any_accents(word: str) -> str:
    """A pattern takes half as long as unaccenting every name, and unlike an index it slows no change to a lead."""
    return "".join(_SPELLINGS.get(fold(letter), re.escape(letter)) for letter in word)
