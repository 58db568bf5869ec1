"""Gathering askings of one meaning into one gap, in the background."""

import hashlib

from django.db import transaction
from django.db.models import Min, Q, QuerySet
from pgvector.django import CosineDistance

from knowledge.models import Asking, Gap
from leads.models import Business
from salesagent.providers import embeddings
from salesagent.providers.contracts import ProviderFailure
from salesagent.terms import terms
from salesagent.text import fold

# A wrong merge hides a question from the manager, and a missed one only lists it twice, so this is set high.
SAME_MEANING = 0.85
_PER_CALL = 8
_PER_RUN = 200
_COURTESIES = (
    "oi ola hola hi hello por favor please obrigado obrigada gracias thanks voce voces vc vcs ustedes o a os as"
)


def group_gaps(business: Business) -> None:
    """Group new askings by their words, then by meaning if the embeddings are up. The sweep retries the latter."""
    askings = Asking.objects.filter(business=business, gap__status=Gap.Status.OPEN)
    for asking in askings.filter(words="")[:_PER_RUN]:
        words = _words(asking.question, business.language)
        askings.filter(pk=asking.pk).update(words=words)
        _join(asking, askings.filter(words=words))

    model = embeddings.model_name()
    waiting = list(askings.exclude(vector_model=model).exclude(words="")[:_PER_RUN])
    for start in range(0, len(waiting), _PER_CALL):
        batch = waiting[start : start + _PER_CALL]
        try:
            vectors = embeddings.embed_passages([asking.question for asking in batch])
        except ProviderFailure:
            return
        for asking, vector in zip(batch, vectors, strict=True):
            askings.filter(pk=asking.pk).update(vector=vector, vector_model=model)
            # Only a gap's first asking is compared, or a chain of near neighbours would drift from its subject.
            firsts = askings.filter(vector_model=model).values("gap").annotate(first=Min("pk")).values("first")
            if firsts.filter(first=asking.pk).exists():
                near = Asking.objects.filter(pk__in=firsts).annotate(distance=CosineDistance("vector", vector))
                _join(asking, near.filter(distance__lte=1 - SAME_MEANING).order_by("distance"))


def group_all() -> None:
    """The sweep's share of the work. It also drops the gaps whose askers have all been erased."""
    Gap.objects.filter(askings=None).delete()
    waiting = Asking.objects.filter(Q(words="") | ~Q(vector_model=embeddings.model_name()), gap__status=Gap.Status.OPEN)
    for business in Business.objects.filter(pk__in=waiting.values("business")):
        group_gaps(business)


def _words(question: str, language: str) -> str:
    found = set(terms(question, language)) - set(terms(_COURTESIES, language))
    return hashlib.sha256((" ".join(sorted(found)) or fold(question)).encode()).hexdigest()[:32]


@transaction.atomic
def _join(asking: Asking, alike: QuerySet[Asking]) -> None:
    """Merge the asking's gap with the first other gap among `alike`. The older of the two remains."""
    own = Asking.objects.filter(pk=asking.pk).values_list("gap", flat=True).first()
    other = alike.exclude(gap=own).values_list("gap", flat=True).first()
    gaps = list(Gap.objects.filter(pk__in=[own, other], status=Gap.Status.OPEN).order_by("pk").select_for_update())
    if len(gaps) == 2:
        gaps[1].askings.update(gap=gaps[0])
        gaps[1].delete()
