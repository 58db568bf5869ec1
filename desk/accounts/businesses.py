"""Choosing the business to work in, and starting, copying, pausing or deleting one."""

import re
from itertools import count
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from conversations.crm import business_controls
from desk.access import (
    access_of,
    go_back,
    manager_action,
    manager_page,
    member_action,
    page,
    reporting,
    superusers_only,
    switch_to,
    user_of,
)
from desk.setup.forms import StartForm
from leads.models import Business, Member
from operations.copying import copy_business
from operations.setup import steps


class NewBusinessForm(forms.ModelForm):
    class Meta:
        model = Business
        fields = ["name", "language", "time_zone", "currency"]
        widgets = {"time_zone": forms.Select(choices=[(name, name) for name in sorted(available_timezones())])}

    def clean_name(self) -> str:
        return _unused(self.cleaned_data["name"])


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=200)

    def clean_name(self) -> str:
        return _unused(self.cleaned_data["name"])


def _unused(name: str) -> str:
    """Or a form sent twice would make two that nobody can tell apart."""
    if Business.objects.filter(name__iexact=name).exists():
        raise forms.ValidationError(_("There is a business of this name already."))
    return name


@member_action
def switch(request: HttpRequest, _business: Business) -> HttpResponse:
    chosen = [business for business in access_of(request).businesses if str(business.pk) == request.POST.get("to")]
    if not chosen:
        raise Http404
    switch_to(request, chosen[0].pk)
    return redirect("admin:index")


@admin.site.admin_view
@superusers_only
def new(request: HttpRequest) -> HttpResponse:
    naming, form = NewBusinessForm(request.POST or None), StartForm(request.POST or None, request.FILES or None)
    if not (naming.is_valid() and form.is_valid()):
        return page(request, "desk/setup/start.html", _("New business"), form=form, naming=naming)
    with transaction.atomic():
        naming.instance.slug = _free_slug(naming.instance.name)
        steps.start(business := naming.save(), form.cleaned_data["kind"], form.uploads)
        _enter(request, business)
    return redirect("admin:setup")


@manager_page
@superusers_only
def copy(request: HttpRequest, business: Business) -> HttpResponse:
    form = NameForm(request.POST or None)
    if form.is_valid():
        with reporting(request, _("Copied. Replace what is particular to the other business, and add a Pix key.")):
            _enter(request, copy_business(business, _free_slug(name := form.cleaned_data["name"]), name))
            return redirect("admin:index")
    text = _(
        "The new business gets the playbook, offers, calendars, delivery zones, answers and documents of %(business)s. "
        "It gets no leads, team, numbers, keys or way to be paid, and no document that holds anything for staff only."
    )
    return page(request, "desk/form.html", _("Copy for a new client"), form=form, text=text % {"business": business})


def _enter(request: HttpRequest, business: Business) -> None:
    Member.objects.create(business=business, user=user_of(request), role=Member.Role.MANAGER)
    switch_to(request, business.pk)


def _free_slug(name: str) -> str:
    stem = slugify(name)[:40] or "business"
    slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in slugs if not Business.objects.filter(slug=slug).exists())


@manager_action
def pause(request: HttpRequest, business: Business) -> HttpResponse:
    business_controls.set_paused(business, request.POST.get("paused") == "1")
    messages.success(request, _("The agent is paused.") if business.paused else _("The agent is answering again."))
    return go_back(request)


@manager_page
def delete_demo(request: HttpRequest, business: Business) -> HttpResponse:
    if not business.is_demo:
        raise Http404
    return _delete(
        request, business, _("Delete the demo"), forms.Form(request.POST if request.method == "POST" else None)
    )


@manager_page
@superusers_only
def delete(request: HttpRequest, business: Business) -> HttpResponse:
    form = forms.Form(request.POST or None)
    form.fields["name"] = forms.RegexField(
        rf"(?i)\A\s*{re.escape(business.name)}\s*\Z",
        label=_("Type its name to confirm"),
        error_messages={"invalid": _("That is not its name.")},
    )
    return _delete(request, business, _("Delete the business"), form)


def _delete(request: HttpRequest, business: Business, title: Any, form: forms.Form) -> HttpResponse:
    if not form.is_valid():
        warning = _(
            "This deletes %(business)s with all its leads, conversations, sales, documents, offers and WhatsApp "
            "numbers. It cannot be undone."
        )
        text = warning % {"business": business}
        return page(request, "desk/form.html", title, form=form, text=text, submit=_("Delete"), danger=True)
    business_controls.delete_business(business)
    messages.success(request, _("%(name)s was deleted.") % {"name": business})
    return redirect("admin:index")
