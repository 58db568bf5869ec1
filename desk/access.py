"""Who may see and change what. Every page, admin class and API route asks here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from conversations.crm.handoff import taken_by
from leads.models import Business, Lead, LeadEvent, LeadRow, Member

View = Callable[..., HttpResponseBase]


class Taken(Http404):
    """A chat that this seller may have open has lately become another's."""


def businesses_of(user: User) -> QuerySet[Business]:
    businesses = Business.objects.all() if user.is_superuser else Business.objects.filter(member__user=user)
    return businesses.order_by("is_demo", "name", "pk")


def manages(user: User, business: Business) -> bool:
    return user.is_superuser or Member.objects.filter(business=business, user=user, role=Member.Role.MANAGER).exists()


def visible_leads(user: User, business: Business) -> QuerySet[Lead]:
    """A manager sees all the leads of the business, a seller their own and the unowned, anyone else none."""
    leads = Lead.objects.filter(business=business)
    if user.is_superuser:
        return leads
    member = Member.objects.filter(business=business, user=user).first()
    if member is None:
        return leads.none()
    return leads if member.role == Member.Role.MANAGER else leads.filter(Q(owner=user) | Q(owner=None))


def inbox_leads(user: User, business: Business) -> QuerySet[Lead]:
    """A test from a real phone is part of the day's work; the playground's leads, which have none, are not."""
    return visible_leads(user, business).exclude(is_test=True, phone="")


def team_of(business: Business) -> QuerySet[User]:
    return User.objects.filter(memberships__in=Member.working_at(business.pk)).order_by("first_name", "username")


@dataclass(frozen=True)
class Access:
    """Where a user is working: the business that they chose, of those that they may."""

    businesses: list[Business]
    business: Business | None
    is_manager: bool


def user_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def access_of(request: HttpRequest) -> Access:
    if "access" not in vars(request):
        user = user_of(request)
        businesses = list(businesses_of(user)) if user.is_active and user.is_staff else []
        chosen = [business for business in businesses if business.pk == request.session.get("business")]
        business = next(iter(chosen or businesses), None)
        vars(request)["access"] = Access(businesses, business, business is not None and manages(user, business))
    return vars(request)["access"]


def switch_to(request: HttpRequest, business_id: int) -> None:
    request.session["business"] = business_id
    vars(request).pop("access", None)


def business_of(request: HttpRequest) -> Business:
    business = access_of(request).business
    if business is None:
        raise Http404
    return business


def visible_rows(request: HttpRequest, model: type[LeadRow]) -> QuerySet[Any]:
    """The messages, turns or other rows of those leads whom this user may see in the current business."""
    business = business_of(request)
    return model._default_manager.filter(business=business, lead__in=visible_leads(user_of(request), business))


def lead_or_404(request: HttpRequest, pk: int) -> Lead:
    business = business_of(request)
    lead = visible_leads(user_of(request), business).filter(pk=pk).first()
    if lead is None:
        lately = {"type": LeadEvent.Type.OWNER, "at__gt": timezone.now() - timedelta(days=1)}
        given = LeadEvent.objects.filter(business=business, lead=pk, **lately).select_related("lead__owner").last()
        raise Taken(taken_by(given.lead.owner)) if given and given.lead.owner else Http404
    lead.business = business
    return lead


def open_lead(request: HttpRequest, pk: int) -> Lead:
    """For a link from outside, such as an alert: it switches to the lead's business if the user works there too."""
    home = Business.objects.filter(lead=pk).first()
    if home and home != access_of(request).business and home in access_of(request).businesses:
        switch_to(request, home.pk)
        timezone.activate(home.time_zone)  # the middleware restores the zone afterwards
    return lead_or_404(request, pk)


def page(request: HttpRequest, template: str, title: Any, /, status: int = 200, **context: Any) -> TemplateResponse:
    """A whole page of the admin, with its navigation."""
    context = admin.site.each_context(request) | {"title": title} | context
    return TemplateResponse(request, template, context, status=status)


def member_page(view: View) -> View:
    """For the staff of the current business. The view is called as `view(request, business, ...)`."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        business = access_of(request).business
        if business is None:
            return page(request, "desk/no_business.html", _("Welcome"))
        try:
            return view(request, business, *args, **kwargs)
        except Taken as taken:
            return page(request, "desk/inbox/taken.html", _("Inbox"), status=404, text=str(taken))

    return admin.site.admin_view(guarded)


def manager_page(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not access_of(request).is_manager:
            return page(request, "desk/managers_only.html", _("For managers"), status=403)
        return view(request, *args, **kwargs)

    return member_page(guarded)


def superusers_only(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not user_of(request).is_superuser:
            raise PermissionDenied
        return view(request, *args, **kwargs)

    return guarded


def member_action(view: View) -> View:
    return member_page(_action(view))


def manager_action(view: View) -> View:
    return manager_page(_action(view))


def _action(view: View) -> View:
    vars(view)["is_action"] = True  # which each wrapper copies
    return require_POST(view)


@contextmanager
def reporting(request: HttpRequest, success: Any = "") -> Iterator[None]:
    """Show an operation's refusal as a message on the next page, or else `success`."""
    try:
        yield
    except ValidationError as refusal:
        messages.error(request, " ".join(refusal.messages))
    else:
        if success:
            messages.success(request, success)


def go_back(request: HttpRequest, fallback: str = "admin:index") -> HttpResponseRedirect:
    """To the form's `next`, or the page that it was on."""
    target = request.POST.get("next") or request.headers.get("Referer", "")
    safe = url_has_allowed_host_and_scheme(target, {request.get_host()})
    return HttpResponseRedirect(target) if safe else cast(HttpResponseRedirect, redirect(fallback))
