"""What a new business has still to do before its agent can sell."""

from dataclasses import dataclass

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from conversations.channels.registry import number_to_write_from
from conversations.models import Channel, Turn
from knowledge.models import Passage
from leads.catalogue import published_playbook
from leads.models import Business, Member, Offer
from salesagent.providers.chat import is_configured


@dataclass(frozen=True)
class Step:
    title: str
    text: str
    url_name: str
    done: bool


def numbers_of(business: Business) -> QuerySet[Channel]:
    return Channel.objects.filter(business=business).exclude(provider=Channel.Provider.INTERNAL)


def steps_of(business: Business) -> list[Step]:
    return [
        Step(
            _("Draft and publish your agent"),
            _("From your own files, or from a starter for your kind of business."),
            "admin:setup",
            published_playbook(business) is not None,
        ),
        Step(
            _("Add your offers"),
            _("What you sell, and the only prices that the agent may name."),
            "admin:leads_offer_changelist",
            Offer.objects.filter(business=business, active=True).exists(),
        ),
        Step(
            _("Upload your knowledge"),
            _("Brochures, price lists and common questions. Answers rest on these."),
            "admin:documents",
            Passage.objects.filter(business=business).exists(),
        ),
        Step(
            _("Try the agent in the playground"),
            _("Write as a lead would. Nothing is sent."),
            "admin:playground",
            Turn.objects.filter(business=business, lead__is_test=True).exists(),
        ),
        Step(
            _("Set a model key"),
            _("Optional. A language model words the replies more naturally; without one the agent uses guided mode."),
            "admin:model_settings",
            is_configured(business.llm_api_key) and not business.alerts.filter(key="model").exists(),
        ),
        Step(
            _("Choose who gets alerts"),
            _("By e-mail or WhatsApp, when a lead needs a person."),
            "admin:team",
            _can_be_alerted(business),
        ),
        Step(
            _("Connect your WhatsApp number"),
            _("Try it from a test phone first, then go live."),
            "admin:numbers",
            numbers_of(business).filter(state=Channel.State.CONNECTED, live=True).exists(),
        ),
    ]


def _can_be_alerted(business: Business) -> bool:
    number = number_to_write_from(business)
    can_send = number is not None and number.state == Channel.State.CONNECTED
    reachable = Q(alert_by_whatsapp=True) & ~Q(phone="") if can_send else Q(pk__in=[])
    if settings.EMAIL_URL:
        reachable |= Q(alert_by_email=True) & ~Q(user__email="")
    return Member.objects.filter(reachable, business=business, user__is_active=True).exists()
