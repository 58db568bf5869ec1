"""Gathering askings of one meaning into one gap, in the background."""

import hashlib
import re

from django.db import transaction
from django.db.models import Min, Q, QuerySet
from pgvector.django import CosineDistance

from knowledge.models import Asking, Gap
from leads.models import Business
from salesagent.providers import embeddings
from salesagent.providers.contracts import ProviderFailure
from salesagent.terms import terms
from salesagent.text import fold

# Cosine similarities: from the first, questions may mean the same; from the second, they need share no word.
SIMILAR, NEARLY_IDENTICAL = 0.78, 0.93
# A number, or a name in mid-sentence.
_PARTICULAR = re.compile(r"\d+|(?<=\w )[A-ZÀ-Ý][a-zà-ÿ]+")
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
                near = near.filter(distance__lte=1 - SIMILAR).exclude(pk=asking.pk).order_by("distance")
                for pk, question, distance in near.values_list("pk", "question", "distance")[:10]:
                    if mean_the_same(asking.question, question, 1 - distance):
                        _join(asking, askings.filter(pk=pk))
                        break


def group_all() -> None:
    """The sweep's share of the work. It also drops the gaps whose askers have all been erased."""
    Gap.objects.filter(askings=None).delete()
    waiting = Asking.objects.filter(Q(words="") | ~Q(vector_model=embeddings.model_name()), gap__status=Gap.Status.OPEN)
    for business in Business.objects.filter(pk__in=waiting.values("business")):
        group_gaps(business)


def mean_the_same(one: str, other: str, similarity: float) -> bool:
    """Vectors barely tell Saturday from Sunday, or one town from another, so the words have a say.

    A wrong merge hides a question from the manager, while a missed one only lists it twice.
    """
    ones, others = _roots(one), _roots(other)
    if not ones or not others:
        return False
    particulars = set(_roots(" ".join(_PARTICULAR.findall(f"{one}\n{other}"))))
    if not particulars <= set(ones) & set(others):
        return False
    one_word_swapped = len(ones) == len(others) and sum(a != b for a, b in zip(ones, others, strict=True)) == 1
    # A question tends to end on its subject.
    same_subject = ones[-1] in others or others[-1] in ones
    return not one_word_swapped and similarity >= (SIMILAR if same_subject else NEARLY_IDENTICAL)


def _roots(text: str) -> list[str]:
    """Words cut short, to forgive their endings, and without the shortest, such as articles."""
    return [word if word.isdigit() else word[:4] for word in re.findall(r"\d+|[^\W\d]{3,}", fold(text))]


def _words(question: str, language: str) -> str:
    found = set(terms(question, language)) - set(terms(_COURTESIES, language))
    return hashlib.sha256((" ".join(sorted(found)) or fold(question)).encode()).hexdigest()[:32]


@transaction.atomic
def _join(asking: Asking, alike: QuerySet[Asking]) -> None:
    """Merge the asking's gap with the first other gap among `alike`. The older of the two remains."""
    own = Asking.objects.filter(pk=asking.pk).values_list("gap", flat=True).first()
    other = alike.exclude(gap=own).values_list("gap", flat=True).first()
    both = [pk for pk in (own, other) if pk]
    gaps = list(Gap.objects.filter(pk__in=both, status=Gap.Status.OPEN).order_by("pk").select_for_update())
    if len(gaps) == 2:
        gaps[1].askings.update(gap=gaps[0])
        gaps[1].delete()
