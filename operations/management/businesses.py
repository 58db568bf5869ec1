"""Which business a command means."""

from django.core.management.base import CommandError

from leads.models import Business


def business_named(slug: str) -> Business:
    if business := Business.objects.filter(slug=slug).first():
        return business
    known = ", ".join(Business.objects.order_by("slug").values_list("slug", flat=True)) or "none"
    raise CommandError(f"No business has the slug {slug!r}. Loaded: {known}. Add one with load_business.")
