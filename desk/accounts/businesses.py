"""Choosing the business to work in, starting one, pausing its agent, and deleting the demo."""

from itertools import count
from zoneinfo import available_timezones

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from conversations.crm import business_controls
from desk.access import access_of, go_back, manager_action, manager_page, member_action, page, switch_to, user_of
from leads.models import Business, Member


class NewBusinessForm(forms.ModelForm):
    class Meta:
        model = Business
        fields = ["name", "language", "time_zone", "currency"]
        widgets = {"time_zone": forms.Select(choices=[(name, name) for name in sorted(available_timezones())])}


@member_action
def switch(request: HttpRequest, _business: Business) -> HttpResponse:
    chosen = [business for business in access_of(request).businesses if str(business.pk) == request.POST.get("to")]
    if not chosen:
        raise Http404
    switch_to(request, chosen[0].pk)
    return redirect("admin:index")


@admin.site.admin_view
def new(request: HttpRequest) -> HttpResponse:
    if not user_of(request).is_superuser:
        raise PermissionDenied
    form = NewBusinessForm(request.POST or None)
    if not form.is_valid():
        return page(request, "desk/form.html", _("New business"), form=form, submit=_("Create the business"))
    form.instance.slug = _free_slug(form.instance.name)
    business = form.save()
    Member.objects.create(business=business, user=user_of(request), role=Member.Role.MANAGER)
    switch_to(request, business.pk)
    return redirect("admin:index")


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
    if request.method != "POST":
        warning = _(
            "This deletes %(business)s with all its leads, conversations, documents, offers and WhatsApp numbers, "
            "including any that you added to it. It cannot be undone."
        )
        text = warning % {"business": business}
        return page(request, "desk/form.html", _("Delete the demo"), text=text, submit=_("Delete"), danger=True)
    business_controls.delete_business(business)
    messages.success(request, _("The demo was deleted."))
    return redirect("admin:index")
