"""Connecting WhatsApp numbers."""

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from conversations.channels import connecting, registry
from conversations.channels.whatsapp.provider import WhatsAppError
from conversations.crm import business_controls
from conversations.models import Channel
from conversations.outbound.notifications.news import hangs_on_one_number
from desk.access import manager_action, manager_page, page, reporting, user_of
from desk.playbook.parts import text_rows
from desk.settings.number_forms import NumberForm
from leads.models import Business


def _number(business: Business, pk: int) -> Channel:
    return get_object_or_404(connecting.numbers_of(business), pk=pk)


def _may_add_evolution(request: HttpRequest, business: Business) -> bool:
    return user_of(request).is_superuser or connecting.evolution_server(business) is not None


@manager_page
def index(request: HttpRequest, business: Business) -> HttpResponse:
    return page(
        request,
        "desk/settings/numbers.html",
        _("WhatsApp numbers"),
        numbers=connecting.numbers_of(business).only("slug", "provider", "state", "live", "failing_since"),
        hangs_on_one_number=hangs_on_one_number(business),
        may_add_evolution=_may_add_evolution(request, business),
        public_url=settings.PUBLIC_URL,
    )


@manager_page
def add(request: HttpRequest, business: Business, provider: str) -> HttpResponse:
    channel = Channel(business=business, provider=provider)
    form = NumberForm(channel, request.POST or None, superuser=user_of(request).is_superuser)
    if form.is_valid():
        form.apply()
        try:
            connecting.add_number(channel, form.cleaned_data["name"])
        except ValidationError as refusal:
            form.add_error(None, refusal)
        else:
            _connect(request, channel)
            return redirect("admin:number", channel.pk)
    title = _("Connect a number through %(provider)s") % {"provider": channel.get_provider_display()}
    return page(request, "desk/form.html", title, form=form, submit=_("Connect"), cancel=reverse("admin:numbers"))


@manager_page
def edit(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    channel, data = _number(business, pk), request.POST or None
    form = NumberForm(channel, data, superuser=user_of(request).is_superuser)
    automatic = text_rows("automatic", data, channel.automatic_messages)
    if form.is_valid() and automatic.is_valid():
        account = (registry.account_of(channel), channel.account_id)
        channel.automatic_messages = automatic.specs
        channel.save(update_fields=[*form.apply(), "automatic_messages"])
        messages.success(request, _("Saved."))
        if (registry.account_of(channel), channel.account_id) != account:
            _connect(request, channel)
        return redirect("admin:number", pk)
    return page(
        request,
        "desk/settings/number.html",
        channel.slug,
        number=channel,
        form=form,
        automatic=automatic,
        hangs_on_one_number=hangs_on_one_number(business),
        webhook_url=registry.webhook_url(channel, request.build_absolute_uri("/")),
        public_url=settings.PUBLIC_URL,
    )


@manager_action
def connect(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    _connect(request, _number(business, pk))
    return redirect("admin:number", pk)


def _connect(request: HttpRequest, channel: Channel) -> None:
    try:
        connecting.connect(channel, request.build_absolute_uri("/"))
    except WhatsAppError as error:
        messages.error(request, _(str(error)))
    else:
        if channel.state == Channel.State.CONNECTED:
            messages.success(request, _("The number is connected."))


@manager_action
def state(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    """What the number's page asks for every few seconds, until the number is connected."""
    channel, qr_code, problem = _number(business, pk), None, None
    try:
        qr_code = connecting.pairing_code(channel)
    except WhatsAppError as error:
        problem = error
    context = {"number": channel, "qr_code": qr_code, "problem": problem, "asked": True}
    return TemplateResponse(request, "desk/settings/number_state.html", context)


@manager_action
def switch(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    channel = _number(business, pk)
    business_controls.set_live(channel, request.POST.get("live") == "1")
    messages.success(request, _("The number is live.") if channel.live else _("The number is back in testing."))
    return redirect("admin:number", pk)


@manager_action
def delete(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    with reporting(request, _("The number was deleted.")):
        connecting.remove_number(_number(business, pk))
    return redirect("admin:numbers")
