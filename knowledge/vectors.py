"""Giving passages and offers' listings their vectors, in the background."""

import time
from collections.abc import Sequence

from django.utils.translation import gettext_noop

from knowledge.models import Passage
from leads.alerts import clear_alert, raise_alert
from leads.models import Alert, Business, Listing
from salesagent import indexing
from salesagent.providers import embeddings
from salesagent.providers.contracts import ProviderFailure

ALERT = "embeddings"
_UNAVAILABLE = gettext_noop(
    "Search by meaning is unavailable, so the agent finds answers by their words alone. It resumes by itself."
)


def prepare(business: Business, passages: Sequence[Passage]) -> None:
    """Index unsaved passages. Call it while those that they replace still exist, so that their vectors carry over."""
    for passage in passages:
        passage.index(business.language)
    indexing.reuse_vectors(passages, Passage.objects.filter(business=business))


def refresh(business: Business, seconds: float | None = None) -> bool:
    """Bring a business's passages and listings up to its language and to the model in use, and say whether all are."""
    searched = (Passage.objects.filter(business=business), Listing.objects.filter(business=business))
    for rows in searched:
        indexing.restem(rows, business.language)
    try:
        done = all(indexing.embed(rows, seconds) for rows in searched)
        if Alert.objects.filter(business=business, key=ALERT).exists():
            # With no passage waiting, only a call of its own shows that the model is back.
            embeddings.embed_passages(["ok"])
            clear_alert(business, ALERT)
    except ProviderFailure:
        report_unavailable(business)
        return False
    return done


def refresh_all(seconds: float = 20) -> None:
    """A sweep's share of the work. The order is random, so that one large upload cannot starve other businesses."""
    deadline = time.monotonic() + seconds
    for business in Business.objects.order_by("?"):
        refresh(business, deadline - time.monotonic())
        if time.monotonic() > deadline:
            return


def report_unavailable(business: Business) -> None:
    raise_alert(business, ALERT, _UNAVAILABLE)
