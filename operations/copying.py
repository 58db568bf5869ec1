"""Starting a new client's business from another's set-up."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.files.base import ContentFile
from django.db import transaction

from conversations.models import SavedReply
from knowledge.documents import add_document
from leads.models import Business, Offer, Picture, Tag
from operations.business_file import data_of, save_business
from operations.business_schema import BusinessSchema


@transaction.atomic
def copy_business(original: Business, slug: str, name: str) -> Business:
    """It gets no leads, team, numbers, keys or way to be paid, and nothing that is for staff only."""
    data: dict[str, Any] = data_of(original) | {
        "slug": slug,
        "name": name,
        "channels": [],
        "documents": [],
        "staff_documents": [],
    }
    data["payments"] = {key: data["payments"][key] for key in ("on_delivery", "hold_hours")}
    data["offers"] = [offer | {"pictures": []} for offer in data["offers"]]
    copy = save_business(BusinessSchema.model_validate(data), Path())
    offers = dict(Offer.objects.filter(business=copy).values_list("name", "pk"))
    for picture in Picture.objects.filter(business=original, offer__active=True).select_related("offer"):
        with suppress(FileNotFoundError), picture.file.open("rb") as file:
            picture.pk, picture.business, picture.offer_id = None, copy, offers[picture.offer.name]
            picture.file.save(picture.name, ContentFile(file.read()))
    for model in (Tag, SavedReply):
        for row in model.objects.filter(business=original):
            if not getattr(row, "file", None):
                row.pk, row.business = None, copy
                row.save()
    for document in original.documents.filter(staff_only=False, is_chat=False).exclude(file=""):
        if not document.private_columns:
            with suppress(FileNotFoundError), document.file.open("rb") as file:
                twin = add_document(copy, document.name, file.read())
                twin.choices, twin.sendable = document.choices, document.sendable
                twin.save(update_fields=["choices", "sendable"])
    return copy
