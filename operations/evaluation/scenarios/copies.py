"""A passing copy of a business, so that playing scenarios locks and changes nothing of the real one."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.db import transaction
from django.test import override_settings

from knowledge import vectors
from knowledge.models import Document, Passage
from leads.models import Business, Offer, Picture
from operations.business_file import data_of, save_business
from operations.business_schema import BusinessSchema, read_business_file
from operations.evaluation.datasets import BadData
from operations.evaluation.scenarios.schema import SUFFIXES


@contextmanager
def copies_of(names: Iterable[str]) -> Iterator[dict[str, Business]]:
    """A name is a business file or a slug. The transaction is never committed, and the files go with their folder."""
    with TemporaryDirectory() as folder, override_settings(MEDIA_ROOT=folder), transaction.atomic():
        yield {name: _copy(name, Path(folder)) for name in dict.fromkeys(names)}
        transaction.set_rollback(True)


def _copy(name: str, folder: Path) -> Business:
    try:
        is_file = name.lower().endswith(SUFFIXES)
        copy = _load(read_business_file(Path(name)), Path(name).parent) if is_file else _of_loaded(name, folder)
    except ValidationError as error:
        raise BadData("\n".join(error.messages)) from None
    vectors.refresh(copy)
    return copy


def _of_loaded(slug: str, folder: Path) -> Business:
    original = Business.objects.filter(slug=slug).first()
    if original is None:
        raise BadData(f"No business has the slug {slug!r}. Load it, or name its .yaml file in the scenario.")
    data: dict[str, Any] = data_of(original) | {"documents": [], "staff_documents": []}
    data["offers"] = [offer | {"pictures": []} for offer in data["offers"]]
    copy = _load(BusinessSchema.model_validate(data), folder)
    offers = dict(Offer.objects.filter(business=copy).values_list("name", "pk"))
    for picture in Picture.objects.filter(business=original, offer__active=True).select_related("offer"):
        # The agent knows that there are pictures. Their files stay with the original.
        kept = {"name": picture.name, "file": picture.file.name, "mime_type": picture.mime_type}
        Picture.objects.create(business=copy, offer_id=offers[picture.offer.name], **kept)
    copy.llm_api_key, copy.llm_model = original.llm_api_key, original.llm_model
    copy.save()
    for document in original.documents.all():
        twin = Document.objects.create(business=copy, name=document.name, status=Document.Status.READY)
        passages = list(document.passages.order_by("pk"))
        for passage in passages:
            passage.pk, passage.business, passage.document = None, copy, twin
        Passage.objects.bulk_create(passages, batch_size=400)
    return copy


def _load(data: BusinessSchema, folder: Path) -> Business:
    passing: dict[str, object] = {"slug": f"evaluation-{uuid4().hex}", "channels": [], "monthly_budget": None}
    return save_business(data.model_copy(update=passing), folder)
