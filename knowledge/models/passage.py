"""The unit that is searched, and shown to the agent."""

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from knowledge.chunk import Chunk
from knowledge.models.source import Answer, Document
from leads.models import BusinessRow
from salesagent.searchable import Searchable, search_indexes


class Passage(BusinessRow, Searchable):
    """Part of a document, or the whole of a typed answer. Every passage that exists is in service."""

    class PlaceKind(models.TextChoices):
        PAGE = "page", _("page")
        SLIDE = "slide", _("slide")
        SHEET = "sheet", _("sheet")

    document = models.ForeignKey(Document, models.CASCADE, null=True, blank=True, verbose_name=_("document"))
    answer = models.OneToOneField(Answer, models.CASCADE, null=True, blank=True, related_name="passage")
    position = models.PositiveIntegerField(default=0)
    text = models.TextField(_("text"))
    headings = models.JSONField(_("headings"), default=list, blank=True)
    place_kind = models.CharField(max_length=5, choices=PlaceKind, blank=True)
    place_name = models.TextField(blank=True)
    cells = models.JSONField(default=list, blank=True)  # a table row's [column name, value] pairs
    question = models.TextField(_("question"), blank=True)  # the typed answer's, so that a search needs no join

    class Meta:
        verbose_name = _("passage")
        verbose_name_plural = _("passages")
        default_related_name = "passages"
        indexes = search_indexes("passage")

    def __str__(self) -> str:
        return self.text[:80]

    @property
    def place(self) -> str:
        return f"{self.get_place_kind_display()} {self.place_name}" if self.place_kind else ""

    def search_text(self) -> str:
        return "\n".join(filter(None, [*self.headings, self.question, self.text]))

    def search_labels(self) -> str:
        sheet = self.place_name if self.place_kind == self.PlaceKind.SHEET else ""
        return f"{self.document.title} {sheet}" if self.document else ""

    def as_chunk(self) -> Chunk:
        return Chunk(
            document=self.document.name if self.document else gettext("Questions and answers"),
            text=self.text,
            headings=tuple(self.headings),
            place=self.place,
            cells=tuple((name, value) for name, value in self.cells),
            question=self.question,
            passage_id=self.pk,
        )
