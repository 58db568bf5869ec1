from django.db import models

from leads.models import BusinessRow


class ColumnChoice(BusinessRow):
    """What a manager said that a column means, in place of the guess. It holds for the next file of that purpose."""

    class Purpose(models.TextChoices):
        OFFERS = "offers"
        DOCUMENTS = "documents"
        CONTACTS = "contacts"

    purpose = models.CharField(max_length=10, choices=Purpose)
    heading = models.CharField(max_length=200)  # a `heading_key`
    meaning = models.CharField(max_length=60)

    class Meta:
        default_related_name = "column_choices"
        constraints = [models.UniqueConstraint(fields=["business", "purpose", "heading"], name="column_choice_once")]
