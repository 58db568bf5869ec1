"""The tenant and its staff."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from babel.numbers import is_currency
from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from leads import labels
from salesagent.db import SecretField


def validate_time_zone(name: str) -> None:
    if name not in available_timezones():
        raise ValidationError(_("Give a time zone such as America/Sao_Paulo."))


def validate_currency(code: str) -> None:
    if not is_currency(code):
        raise ValidationError(_("Give a currency code such as BRL or USD."))


def _price(label: Any) -> Any:
    return models.DecimalField(
        label,
        max_digits=8,
        decimal_places=4,
        null=True,
        blank=True,
        validators=[MinValueValidator(0)],
        help_text=_("Used when the model's provider reports no cost."),
    )


class Business(models.Model):
    slug = models.SlugField(_("short name"), unique=True)
    name = models.CharField(_("name"), max_length=200)
    language = models.CharField(_("language"), max_length=5, choices=labels.LANGUAGES, default="pt-BR")
    time_zone = models.CharField(
        _("time zone"), max_length=60, default="America/Sao_Paulo", validators=[validate_time_zone]
    )
    currency = models.CharField(_("currency"), max_length=3, default="BRL", validators=[validate_currency])
    is_demo = models.BooleanField(_("demo"), default=False)
    paused = models.BooleanField(
        _("agent paused"), default=False, help_text=_("Messages are still stored, but the agent sends nothing.")
    )
    # A copy from `restore --paused`: nothing at all leaves it until the agent is resumed.
    frozen = models.BooleanField(default=False, editable=False)
    reply_delay_seconds = models.FloatField(
        _("quiet seconds before a reply"),
        default=4,
        validators=[MinValueValidator(0), MaxValueValidator(120)],
        help_text=_("Messages that arrive within this time of each other get one reply."),
    )
    stale_after_hours = models.PositiveSmallIntegerField(
        _("oldest message to answer, in hours"),
        default=24,
        validators=[MinValueValidator(1)],
        help_text=_("An older message goes to staff instead."),
    )
    max_replies_per_hour = models.PositiveSmallIntegerField(
        _("replies an hour in one chat"),
        default=40,
        validators=[MinValueValidator(1)],
        help_text=_("Past this the chat goes to staff, since the other side may be a bot."),
    )
    max_turns_at_once = models.PositiveSmallIntegerField(
        _("leads answered at once"), default=50, validators=[MinValueValidator(1)]
    )
    memory_messages = models.PositiveSmallIntegerField(
        _("messages remembered word for word"), default=12, validators=[MinValueValidator(10), MaxValueValidator(30)]
    )
    compact_replies = models.BooleanField(
        _("compact the agent's past replies"),
        default=True,
        help_text=_("The model sees them without line breaks, emoji or repetition, which costs less."),
    )
    alert_after_minutes = models.PositiveSmallIntegerField(
        _("minutes a lead may wait"), default=30, help_text=_("After this long in opening hours, managers are told.")
    )
    campaign_rest_days = models.PositiveSmallIntegerField(
        _("days between a lead's campaigns"),
        default=7,
        validators=[MinValueValidator(1), MaxValueValidator(365)],
        help_text=_("A lead gets at most one campaign in this many days."),
    )
    llm_model = models.CharField(_("model"), max_length=200, blank=True)
    llm_api_key = SecretField(_("model key"), blank=True)
    monthly_budget = models.DecimalField(
        _("monthly model budget, in US dollars"),
        max_digits=10,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(0)],
        help_text=_("Managers are warned at 80%. At 100% the agent carries on in guided mode."),
    )
    input_price = _price(_("price of a million input tokens, in US dollars"))
    output_price = _price(_("price of a million output tokens, in US dollars"))
    # A running total, so that no turn has to add the month up, and so that erasing a lead does not undo its cost.
    spent = models.DecimalField(max_digits=16, decimal_places=8, default=0, editable=False)
    spent_month = models.DateField(null=True, editable=False)
    model_failures = models.PositiveIntegerField(default=0, editable=False)
    guided_until = models.DateTimeField(null=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    former_staff = models.ManyToManyField(settings.AUTH_USER_MODEL, editable=False, related_name="+")

    class Meta:
        verbose_name = _("business")
        verbose_name_plural = _("businesses")

    def __str__(self) -> str:
        return self.name

    def local_time(self, moment: datetime | None = None) -> datetime:
        return timezone.localtime(moment, ZoneInfo(self.time_zone))


class BusinessRow(models.Model):
    business = models.ForeignKey(Business, models.CASCADE, verbose_name=_("business"))

    class Meta:
        abstract = True


class Member(BusinessRow):
    class Role(models.TextChoices):
        MANAGER = "manager", _("Manager")
        SELLER = "seller", _("Seller")

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(_("role"), max_length=10, choices=Role, default=Role.SELLER)
    phone = models.CharField(
        _("WhatsApp number"), max_length=20, blank=True, help_text=_("This number never becomes a lead.")
    )
    takes_leads = models.BooleanField(_("takes leads in rotation"), default=True)
    alert_by_email = models.BooleanField(_("alerts by e-mail"), default=True)
    alert_by_whatsapp = models.BooleanField(_("alerts by WhatsApp"), default=False)
    last_assigned_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name = _("team member")
        verbose_name_plural = _("team members")
        constraints = [models.UniqueConstraint(fields=["business", "user"], name="member_once")]

    def __str__(self) -> str:
        return self.user.get_full_name() or self.user.get_username()

    @classmethod
    def working_at(cls, business_id: int) -> models.QuerySet["Member"]:
        """Not those who are deactivated, or were invited and have yet to join."""
        active = cls.objects.filter(business=business_id, user__is_active=True)
        return active.exclude(user__last_login=None, user__password__startswith=UNUSABLE_PASSWORD_PREFIX)
