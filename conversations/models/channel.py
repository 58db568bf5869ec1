"""Where messages come from."""

from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.channels.whatsapp.templates import TemplateSpec
from leads.models import BusinessRow, LeadRow
from salesagent.db import SecretField


class Channel(BusinessRow):
    """A WhatsApp number, or the internal channel of the demo, the playground and `chat`, which sends nothing."""

    INTERNAL_PREFIX = "_internal-"  # of the slug
    PATIENCE = timedelta(minutes=2)  # a number reconnects by itself many times a day

    class Provider(models.TextChoices):
        EVOLUTION = "evolution", "Evolution API"
        CLOUD = "cloud", "Meta Cloud API"
        INTERNAL = "internal", _("Internal")

    class State(models.TextChoices):
        CONNECTED = "connected", _("Connected")
        CONNECTING = "connecting", _("Connecting")
        DISCONNECTED = "disconnected", _("Disconnected")
        UNREACHABLE = "unreachable", _("Not answering")

    slug = models.SlugField(_("short name"), max_length=70, unique=True, help_text=_("Part of the webhook's address."))
    provider = models.CharField(_("provider"), max_length=10, choices=Provider, default=Provider.EVOLUTION)
    base_url = models.CharField(_("provider's address"), max_length=300, blank=True)
    instance = models.CharField(
        _("instance"), max_length=100, blank=True, help_text=_("Evolution's instance name, or Meta's phone number id.")
    )
    api_key = SecretField(_("API key"), blank=True, help_text=_("Evolution's key, or Meta's access token."))
    webhook_secret = SecretField(
        _("webhook secret"), blank=True, help_text=_("Evolution's X-Webhook-Secret header, or Meta's app secret.")
    )
    verify_token = SecretField(_("verify token"), blank=True, help_text=_("Meta only."))
    state = models.CharField(_("state"), max_length=12, choices=State, default=State.CONNECTED)
    live = models.BooleanField(_("live"), default=True, help_text=_("Until then the agent answers only test phones."))
    test_phones = models.JSONField(_("test phones"), default=list, blank=True)
    automatic_messages = models.JSONField(
        _("automatic messages"),
        default=list,
        blank=True,
        help_text=_("Greetings that the phone sends by itself. They do not count as a seller taking over."),
    )
    split_replies = models.BooleanField(
        _("split long replies"),
        null=True,
        blank=True,
        help_text=_("By default on for Evolution, and off for Meta, which bills each bubble."),
    )
    account_id = models.CharField(_("WhatsApp Business account id"), max_length=20, blank=True)  # Meta only
    templates_at = models.DateTimeField(null=True, blank=True)  # when they were last asked for
    failing_since = models.DateTimeField(null=True, blank=True)  # until a send works again
    is_refused = models.BooleanField(default=False)  # over its key, payment or standing, until a message arrives
    paced_until = models.DateTimeField(null=True, blank=True)  # when the next message that is no reply may go
    campaign_cap = models.PositiveIntegerField(null=True, blank=True)  # None for the provider's default

    class Meta:
        verbose_name = _("WhatsApp number")
        verbose_name_plural = _("WhatsApp numbers")

    def __str__(self) -> str:
        return self.slug

    @property
    def campaigns_a_day(self) -> int:
        """Meta lets a new business write first to 250 people a day."""
        return self.campaign_cap or (250 if self.provider == self.Provider.CLOUD else 100)

    @property
    def is_down(self) -> bool:
        has_lasted = self.failing_since is not None and timezone.now() - self.failing_since > self.PATIENCE
        return has_lasted or self.state == self.State.DISCONNECTED

    @property
    def shown_state(self) -> "Channel.State":
        """A provider may call itself connected while every send fails."""
        return self.State.UNREACHABLE if self.is_down and self.state == self.State.CONNECTED else self.State(self.state)


class Template(BusinessRow):
    """One of Meta's that a number can send, as it was last fetched."""

    channel = models.ForeignKey(Channel, models.CASCADE, db_index=False)
    name = models.CharField(max_length=200)
    language = models.CharField(max_length=200)
    content = models.JSONField()

    class Meta:
        default_related_name = "templates"
        ordering = ["name", "language"]
        constraints = [models.UniqueConstraint(fields=["channel", "name", "language"], name="template_once")]

    def __str__(self) -> str:
        return f"{self.name} ({self.language})"

    @property
    def spec(self) -> TemplateSpec:
        return TemplateSpec.model_validate({"name": self.name, "language": self.language, **self.content})


class Conversation(LeadRow):
    """A lead's chat on one channel."""

    channel = models.ForeignKey(Channel, models.RESTRICT)
    address = models.CharField(max_length=200)  # where replies go, exactly as last received
    lead_wrote_at = models.DateTimeField(null=True, blank=True)  # opens Meta's 24-hour window

    class Meta:
        default_related_name = "conversations"
        constraints = [models.UniqueConstraint(fields=["lead", "channel"], name="conversation_once")]

    def window_is_open(self) -> bool:
        """Meta allows free text only within 24 hours of the lead's last message."""
        if self.channel.provider != Channel.Provider.CLOUD:
            return True
        return self.lead_wrote_at is not None and timezone.now() - self.lead_wrote_at < timedelta(hours=24)


class RawEvent(BusinessRow):
    """An authentic webhook body that could not be understood, without its secrets. Staff can process it again."""

    channel = models.ForeignKey(Channel, models.CASCADE, verbose_name=_("WhatsApp number"))
    body = models.TextField(_("body"))  # JSON as text, since jsonb refuses some valid JSON
    digest = models.CharField(max_length=64)
    reason = models.TextField(_("reason"))
    received_at = models.DateTimeField(_("received at"), default=timezone.now)

    class Meta:
        verbose_name = _("unreadable event")
        verbose_name_plural = _("unreadable events")
        constraints = [models.UniqueConstraint(fields=["channel", "digest"], name="raw_event_once")]

    def __str__(self) -> str:
        return str(_(self.reason))


class EarlyEvent(BusinessRow):
    """A receipt, edit, deletion or reaction that arrived ahead of its message, kept until that comes."""

    channel = models.ForeignKey(Channel, models.CASCADE)
    provider_id = models.CharField(max_length=200)
    type = models.CharField(max_length=10)
    data = models.JSONField()
    received_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["channel", "provider_id"], name="early_event_target")]
