"""Reading and changing a business's playbook and offers."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, Max, OuterRef, Prefetch, QuerySet, prefetch_related_objects
from django.utils import timezone

from leads import pictures, revisions
from leads.models import Business, Offer, Picture, Playbook, Price, Variant
from leads.offers import OfferSpec, VariantSpec
from leads.playbook import PlaybookSpec


def published_playbook(business: Business) -> Playbook | None:
    return Playbook.objects.filter(business=business, number__isnull=False).order_by("-number").first()


def draft_playbook(business: Business) -> Playbook | None:
    return Playbook.objects.filter(business=business, number=None).first()


def playbook_of(business: Business) -> PlaybookSpec:
    """The playbook in force. A business that has published none sells by the defaults."""
    version = published_playbook(business)
    return version.spec if version else PlaybookSpec()


def save_draft(business: Business, spec: PlaybookSpec, by: User | None = None) -> Playbook:
    values = {"content": spec.model_dump(mode="json"), "author": by, "saved_at": timezone.now()}
    return Playbook.objects.update_or_create(business=business, number=None, defaults=values)[0]


@transaction.atomic
def publish_playbook(business: Business, spec: PlaybookSpec, by: User | None = None) -> Playbook:
    """Put `spec` in force as a new version, unless it is in force already. Rolling back is publishing an old spec."""
    Business.objects.select_for_update(no_key=True).get(pk=business.pk)
    content = spec.model_dump(mode="json")
    # Compared as specs, since a draft stored by an earlier release lacks the newer keys.
    if (draft := draft_playbook(business)) and draft.spec == spec:
        draft.delete()
    current = published_playbook(business)
    if current and current.spec == spec:
        return current
    number = (current.number or 0) + 1 if current else 1
    return Playbook.objects.create(business=business, number=number, content=content, author=by)


def offers_of(business: Business) -> tuple[OfferSpec, ...]:
    return catalogue_of(business)[0]


def catalogue_of(business: Business) -> tuple[tuple[OfferSpec, ...], tuple[OfferSpec, ...]]:
    """The offers on sale, and those that are not."""
    return by_state(Offer.objects.filter(business=business))


def by_state(rows: QuerySet[Offer]) -> tuple[tuple[OfferSpec, ...], tuple[OfferSpec, ...]]:
    """Most catalogues have nothing in one or more of these tables, which is then not asked."""
    parts: dict[str, Any] = {"prices": Price, "variants": Variant, "pictures": Picture}
    marks = {f"has_{name}": Exists(model.objects.filter(offer=OuterRef("pk"))) for name, model in parts.items()}
    offers = list(rows.annotate(**marks))
    for name, model in parts.items():
        if not any(getattr(offer, f"has_{name}") for offer in offers):
            prefetch_related_objects(offers, Prefetch(name, model.objects.none()))
    specs = list(zip(offers, specs_of(offers), strict=True))
    return tuple(spec for row, spec in specs if row.active), tuple(spec for row, spec in specs if not row.active)


def specs_of(offers: Sequence[Offer]) -> tuple[OfferSpec, ...]:
    """`stock` is what is on the shelf. `sales.stock.available` takes off what is held."""
    prefetch_related_objects(offers, "prices", "variants", "pictures")
    return tuple(offer.spec for offer in offers)


@transaction.atomic
def change_offer(offer: Offer, changes: Mapping[str, Any], files: Mapping[str, bytes] | None = None) -> Offer:
    """Change some keys of an offer's spec, `active` or `private`, and add `files` to its pictures. It may be new.

    A variant that is found by its SKU or options keeps what `changes` does not give of it.
    Raises Django's or Pydantic's ValidationError, or Offer.DoesNotExist.
    """
    prepared = {name: pictures.prepare(name, content) for name, content in (files or {}).items()}
    business, terms = offer.business, dict(changes)
    revisions.lock(business)
    if offer.pk:
        offer = Offer.objects.select_for_update(no_key=True).get(pk=offer.pk)
    else:
        offer.position = next_position(business)
    offer.active, offer.private = terms.pop("active", offer.active), terms.pop("private", offer.private)
    stored = dict(offer.spec) if offer.pk else {}
    given = [dict(values) for values in terms.get("variants", stored.get("variants", []))]
    private = [values.pop("private", None) for values in given]
    rows = revisions.variant_rows(offer, [VariantSpec(**values) for values in given])
    terms["variants"] = [(dict(row.spec) if row else {}) | values for row, values in zip(rows, given, strict=True)]
    terms["pictures"] = [*terms.get("pictures", stored.get("pictures", [])), *prepared]
    revision = revisions.revise(offer, OfferSpec(**stored | terms), rows)
    for row, values in zip(revision.variants, private, strict=True):
        row.private = row.private if values is None else values
    return store_offer(revision, prepared)


def store_offer(revision: revisions.Revision, files: Mapping[str, pictures.Prepared]) -> Offer:
    """One locked offer, with its pictures. Call it in a transaction."""
    revisions.store(revision.offer.business, [revision])
    pictures.set_pictures(revision.offer, revision.spec.pictures, files)
    return revision.offer


def next_position(business: Business) -> int:
    return Offer.objects.filter(business=business).aggregate(last=Max("position", default=0))["last"] + 1
