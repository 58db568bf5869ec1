"""Tags on leads, and saved filters over them."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from leads.models.business import BusinessRow
from leads.models.lead import LeadRow


class Tag(BusinessRow):
    LONGEST = 40

    name = models.CharField(_("name"), max_length=LONGEST)
    key = models.CharField(max_length=200, editable=False)  # the name without case or accents
    when = models.CharField(
        _("the agent sets it when"),
        max_length=300,
        blank=True,
        help_text=_("Such as “the lead asks about wholesale”. Left empty, only your team sets it. It needs a model."),
    )

    class Meta:
        verbose_name = _("tag")
        verbose_name_plural = _("tags")
        default_related_name = "tags"
        ordering = ["key"]
        constraints = [models.UniqueConstraint(fields=["business", "key"], name="tag_once")]

    def __str__(self) -> str:
        return self.name


class Tagging(LeadRow):
    """With no author, the agent set it."""

    tag = models.ForeignKey(Tag, models.CASCADE, db_index=False)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        default_related_name = "taggings"
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["tag", "lead"], name="tagged_once")]


class Segment(BusinessRow):
    name = models.CharField(_("name"), max_length=100)
    filters = models.JSONField(default=dict)  # a `conversations.crm.segments.Filters`

    class Meta:
        verbose_name = _("segment")
        verbose_name_plural = _("segments")
        default_related_name = "segments"
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["business", "name"], name="segment_once")]

    def __str__(self) -> str:
        return self.name
