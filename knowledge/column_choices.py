"""Remembering what managers said that columns mean."""

from collections.abc import Mapping

from knowledge.models import ColumnChoice
from knowledge.reading.privacy import PRIVATE
from leads.models import Business

Purpose = ColumnChoice.Purpose


def choices_for(business: Business, purpose: Purpose) -> dict[str, str]:
    """A column that was made private is so in offers and documents alike. Making one public holds for less."""
    rows = list(ColumnChoice.objects.filter(business=business))
    private = {row.heading: PRIVATE for row in rows if row.meaning == PRIVATE and purpose != Purpose.CONTACTS}
    return private | {row.heading: row.meaning for row in rows if row.purpose == purpose}


def remember(business: Business, purpose: Purpose, choices: Mapping[str, str]) -> None:
    ColumnChoice.objects.bulk_create(
        [ColumnChoice(business=business, purpose=purpose, heading=key, meaning=each) for key, each in choices.items()],
        update_conflicts=True,
        unique_fields=["business", "purpose", "heading"],
        update_fields=["meaning"],
    )
