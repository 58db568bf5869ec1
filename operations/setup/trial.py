"""Asking the real agent a few questions about a draft, on a copy of the business that is never committed."""

from decimal import Decimal
from uuid import uuid4

from django.core.files.storage import default_storage
from django.db import transaction

from conversations.channels import internal
from conversations.turn import spending
from knowledge import vectors
from knowledge.ingestion import ingest
from leads.models import Business, Offer
from operations.models import Setup
from operations.setup.publishing import publish

EMBED_SECONDS = 10
_PRICE_QUESTION = {"pt-BR": "Quanto custa {}?", "en": "How much is {}?", "es": "¿Cuánto cuesta {}?"}


def samples_of(setup: Setup) -> list[tuple[str, str]]:
    """Each question with its reply. Raises ValidationError if the draft could not be published."""
    copy = Business.objects.get(pk=setup.business_id)
    copy.pk, copy.slug, copy.paused = None, f"trial-{uuid4().hex}", False
    before, stored = spending.spent_this_month(copy), []
    with transaction.atomic():
        copy.save()
        try:
            documents = publish(setup, copy)
            stored = [document.upload.name for document in documents]
            for document in (each for each in documents if not each.staff_only):
                ingest(document.pk, embed_seconds=0)
            vectors.refresh(copy, EMBED_SECONDS)
            samples = [(question, _reply(copy, question)) for question in _questions(setup, copy)]
        finally:
            for name in stored:
                default_storage.delete(name)
        cost = max(spending.spent_this_month(Business.objects.get(pk=copy.pk)) - before, Decimal(0))
        transaction.set_rollback(True)
    spending.add_cost(setup.business, cost)
    return samples


def _questions(setup: Setup, business: Business) -> list[str]:
    first = Offer.objects.filter(business=business, active=True, price__gt=0)[:1]
    return [*setup.draft["questions"], *(_PRICE_QUESTION[business.language].format(offer) for offer in first)][:3]


def _reply(business: Business, question: str) -> str:
    turn = internal.say(internal.start_chat(business), question)
    return turn.reply if turn else ""
