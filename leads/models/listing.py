"""What a search of the catalogue reads."""

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.utils import timezone

from leads.models.business import BusinessRow
from leads.models.selling import Offer
from salesagent.searchable import Searchable, search_indexes


class Listing(BusinessRow, Searchable):
    """One for each offer, written with it by `leads.listings`. It holds nothing private, and no stock."""

    embeds_opening = False

    offer = models.OneToOneField(Offer, models.CASCADE, related_name="listing")
    text = models.TextField()
    labels = models.TextField(blank=True)  # its codes and its variants' options
    tags = ArrayField(models.TextField(), default=list)  # "cor:azul", of the offer and of each variant
    spans = models.JSONField(default=dict)  # the least and the greatest value of each number, by its name
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_related_name = "listings"
        indexes = [
            *search_indexes("listing"),
            GinIndex(fields=["tags"], name="listing_tags"),
            models.Index(fields=["business", "changed_at"], name="listing_changes"),
        ]

    def search_text(self) -> str:
        return self.text

    def search_labels(self) -> str:
        return self.labels
