"""Tagging leads. Two names that differ only in case or accents are one tag."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.db.models.functions import JSONArray
from django.utils.translation import gettext as _

from leads.models import Business, Lead, Tag, Tagging
from salesagent.text import fold, one_line

MOST_TAGS, MOST_FOR_THE_AGENT = 500, 50


def key_of(name: str) -> str:
    return fold(one_line(name))[:200]


def names_in(text: str) -> list[str]:
    """Of a list as it is typed, or as Google Contacts writes it, whose own groups begin with a star."""
    names = (one_line(part) for part in re.split(r"[,;|\n]|:::", text))
    return list({key_of(name): name for name in names if name and not name.startswith("* ")}.values())


def tags_named(business: Business, names: Iterable[str]) -> list[Tag]:
    """Those that are new are made. Raises ValidationError."""
    wanted = {key_of(name): name for text in names for name in names_in(text)}
    known = set(business.tags.filter(key__in=wanted).values_list("key", flat=True))
    if new := [Tag(business=business, key=key, name=name) for key, name in wanted.items() if key not in known]:
        if long := next((tag.name for tag in new if len(tag.name) > Tag.LONGEST), None):
            raise ValidationError(_("“%(name)s” is too long for a tag, which has 40 characters.") % {"name": long})
        if business.tags.count() + len(new) > MOST_TAGS:
            raise ValidationError(_("A business can have 500 tags. Delete some first."))
        Tag.objects.bulk_create(new, ignore_conflicts=True)
    return list(business.tags.filter(key__in=wanted))


def add_tags(lead_ids: Collection[int], tags: Iterable[Tag], by: User | None) -> None:
    rows = [Tagging(business_id=tag.business_id, lead_id=pk, tag=tag, author=by) for tag in tags for pk in lead_ids]
    Tagging.objects.bulk_create(rows, ignore_conflicts=True)


def set_tags(lead: Lead, names: Iterable[str], *, by: User) -> None:
    add_tags([lead.pk], tags := tags_named(lead.business, names), by)
    lead.taggings.exclude(tag__in=tags).delete()


def for_the_agent(business: Business) -> QuerySet[Any]:
    """Each one's name, and when it applies."""
    return business.tags.exclude(when="").values(pair=JSONArray("name", "when"))[:MOST_FOR_THE_AGENT]
