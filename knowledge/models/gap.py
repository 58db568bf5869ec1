"""Questions that the knowledge could not answer."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from pgvector.django import VectorField

from knowledge.models.source import Answer
from leads.models import BusinessRow, LeadRow


class Gap(BusinessRow):
    """Askings of one meaning. It holds no words of its own, so erasing a lead leaves none of theirs behind.

    Open -> answered or dismissed. Only open gaps take new askings: a question that comes back is listed again.
    """

    class Status(models.TextChoices):
        OPEN = "open", _("Open")
        ANSWERED = "answered", _("Answered")
        DISMISSED = "dismissed", _("Dismissed")

    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    answer = models.ForeignKey(Answer, models.SET_NULL, null=True, blank=True, verbose_name=_("answer"))

    class Meta:
        verbose_name = _("unanswered question")
        verbose_name_plural = _("unanswered questions")
        default_related_name = "gaps"

    def __str__(self) -> str:
        return self.askings.values_list("question", flat=True).first() or ""


class Asking(LeadRow):
    gap = models.ForeignKey(Gap, models.CASCADE)
    question = models.TextField(_("question"))
    asked_at = models.DateTimeField(_("asked at"), default=timezone.now)
    words = models.CharField(max_length=32, blank=True, editable=False)  # a digest of its terms; empty until grouped
    vector = VectorField(null=True, editable=False)
    vector_model = models.CharField(max_length=200, blank=True, editable=False)

    class Meta:
        default_related_name = "askings"
        ordering = ["id"]
        indexes = [models.Index(fields=["business", "words"], name="asking_words")]

    def __str__(self) -> str:
        return self.question
