"""A person, the addresses they write from, and what is known of them."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from leads import labels
from leads.models.business import BusinessRow
from leads.models.selling import Offer
from leads.vocabulary import HandledBy, Kind, Outcome, Stage


class Lead(BusinessRow):
    """Its row is the lock for everything about the person: turns, take-overs, staff edits, merges and erasure."""

    name = models.CharField(_("name"), max_length=200, blank=True)  # the profile's name, or else `contact_name`
    contact_name = models.CharField(_("name on WhatsApp"), max_length=200, blank=True)
    phone = models.CharField(_("phone"), max_length=20, blank=True)  # E.164
    kind = models.CharField(_("kind"), max_length=10, choices=labels.KINDS, default=Kind.LEAD.value)
    is_test = models.BooleanField(_("test lead"), default=False)
    source = models.CharField(_("source"), max_length=60, blank=True)
    ad = models.JSONField(_("ad"), default=dict, blank=True)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("owner")
    )

    stage = models.CharField(_("stage"), max_length=12, choices=labels.STAGES, default=Stage.QUALIFY.value)
    stage_pinned = models.BooleanField(_("stage pinned"), default=False)
    outcome = models.CharField(_("outcome"), max_length=12, choices=labels.OUTCOMES, default=Outcome.OPEN.value)
    cycle = models.PositiveIntegerField(default=1)
    offer = models.ForeignKey(Offer, models.SET_NULL, null=True, blank=True, verbose_name=_("offer"))
    ready_to_close = models.BooleanField(_("ready to close"), default=False)
    progress = models.JSONField(default=dict, blank=True)
    opted_out_at = models.DateTimeField(_("opted out at"), null=True, blank=True)
    marketing_stopped_at = models.DateTimeField(null=True, blank=True)  # in WhatsApp, as Meta reports
    consent_source = models.CharField(_("how they agreed"), max_length=200, blank=True)  # to campaigns, as staff record
    consent_on = models.DateField(_("date of the consent"), null=True, blank=True)
    campaign_at = models.DateTimeField(null=True, blank=True)  # the last one's, which spares most leads a query

    handled_by = models.CharField(_("handled by"), max_length=8, choices=labels.HANDLERS, default=HandledBy.AGENT.value)
    handoff_reason = models.CharField(_("reason"), max_length=20, choices=labels.HANDOFF_REASONS, blank=True)
    briefing = models.TextField(_("briefing"), blank=True)
    # Since when the lead has been owed a word from a person, whether `waiting` or in a chat that a person holds.
    waiting_since = models.DateTimeField(_("waiting since"), null=True, blank=True)

    # Staff's changes raise it, which tells a running turn that it worked from an outdated lead.
    revision = models.PositiveIntegerField(default=0)
    reply_due_at = models.DateTimeField(null=True, blank=True)
    lease_token = models.UUIDField(null=True, blank=True)
    lease_expires_at = models.DateTimeField(null=True, blank=True)
    draft_dropped = models.BooleanField(default=False)

    created_at = models.DateTimeField(_("first contact"), default=timezone.now)
    last_message_at = models.DateTimeField(_("last message"), default=timezone.now)

    class Meta:
        verbose_name = _("lead")
        verbose_name_plural = _("leads")
        indexes = [
            models.Index(fields=["business", "-last_message_at"], name="lead_inbox"),
            models.Index(fields=["business", "outcome", "stage", "-last_message_at"], name="lead_board"),
            models.Index(
                fields=["business", "waiting_since"], condition=Q(waiting_since__isnull=False), name="lead_waiting"
            ),
            models.Index(fields=["business", "last_message_at"], condition=Q(ready_to_close=True), name="lead_ready"),
            models.Index(fields=["business", "created_at"], name="lead_period"),
            models.Index(
                fields=["business", "reply_due_at"], condition=Q(reply_due_at__isnull=False), name="lead_reply_due"
            ),
            models.Index(fields=["business"], condition=Q(lease_token__isnull=False), name="lead_leased"),
        ]

    def __str__(self) -> str:
        return self.name or self.phone or gettext("Lead %(number)s") % {"number": self.pk}

    @property
    def profile(self) -> dict[str, str]:
        return {row.key: row.value for row in self.profile_values.all()}

    @property
    def tag_names(self) -> list[str]:
        return [row.tag.name for row in self.taggings.all()]


class LeadRow(BusinessRow):
    """A row about one person. It follows the lead in a merge, an export and an erasure."""

    lead = models.ForeignKey(Lead, models.CASCADE, verbose_name=_("lead"))

    class Meta:
        abstract = True


class Identity(LeadRow):
    """One of a person's addresses: a phone in the form of `leads.phones.canonical`, or a provider's opaque id."""

    value = models.CharField(max_length=200)
    is_typed = models.BooleanField(default=False)  # by staff, who may have mistyped it

    class Meta:
        default_related_name = "identities"
        constraints = [models.UniqueConstraint(fields=["business", "value"], name="identity_has_one_lead")]


class ProfileValue(LeadRow):
    """A value comes from a message or from staff. The agent never overwrites what staff set."""

    key = models.CharField(max_length=40)
    value = models.TextField()
    message = models.ForeignKey("conversations.Message", models.SET_NULL, null=True, blank=True, related_name="+")
    by_staff = models.BooleanField(default=False)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    needs_review = models.BooleanField(default=False)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        default_related_name = "profile_values"
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["lead", "key"], name="profile_value_once")]

    @property
    def version(self) -> str:
        return self.updated_at.isoformat()
