from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from leads.models.lead import LeadRow


class Task(LeadRow):
    """It reminds a member of staff. The lead is sent nothing."""

    text = models.CharField(_("what to do"), max_length=500)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    due_at = models.DateTimeField(_("when"))
    done_at = models.DateTimeField(null=True, blank=True)
    announced = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("task")
        verbose_name_plural = _("tasks")
        default_related_name = "tasks"
        ordering = ["due_at", "id"]
        indexes = [models.Index(fields=["business", "due_at"], condition=Q(done_at=None), name="task_open")]

    def __str__(self) -> str:
        return self.text
