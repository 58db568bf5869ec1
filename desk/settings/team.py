"""The team's pages, and the one where an invited person chooses a password."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.password_validation import password_validators_help_texts
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from conversations.crm import team
from conversations.outbound.notifications.news import hangs_on_one_number
from desk.access import access_of, manager_action, manager_page, member_page, page, reporting, user_of
from desk.settings.team_forms import AlertsForm, InviteForm, MemberForm, SellerAlertsForm
from leads.models import Business, Member


def _members(business: Business) -> QuerySet[Member]:
    return Member.objects.filter(business=business).select_related("user").order_by("role", "user__first_name", "pk")


@manager_page
def index(request: HttpRequest, business: Business) -> HttpResponse:
    user = user_of(request)
    members = [(member, team.is_pending(member.user), team.may_change(member, user)) for member in _members(business)]
    return page(request, "desk/settings/team.html", _("Team"), members=members)


@manager_page
def invite(request: HttpRequest, business: Business) -> HttpResponse:
    member = Member(business=business)
    form = InviteForm(request.POST or None, instance=member, superuser=user_of(request).is_superuser)
    if form.is_valid():
        try:
            if form.cleaned_data.get("existing"):
                team.add_account(member, email=form.cleaned_data["email"])
            else:
                team.invite(member, name=form.cleaned_data["name"], email=form.cleaned_data["email"])
        except ValidationError as refusal:
            form.add_error("email", refusal)
        else:
            _send(request, member)
            return redirect("admin:member", member.pk)
    return page(
        request, "desk/form.html", _("Invite someone"), form=form, submit=_("Invite"), cancel=reverse("admin:team")
    )


def _send(request: HttpRequest, member: Member) -> None:
    if not settings.EMAIL_URL or not team.awaits_invitation(member):
        return
    try:
        team.send_invitation(member, request.build_absolute_uri("/"))
    except OSError:
        messages.error(request, _("The e-mail could not be sent. Send the link yourself."))
    else:
        messages.success(request, _("The invitation was sent to %(email)s.") % {"email": member.user.email})


@manager_action
def send_again(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    _send(request, get_object_or_404(_members(business), pk=pk))
    return redirect("admin:member", pk)


@manager_page
def edit(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    member = get_object_or_404(_members(business), pk=pk)
    if not team.may_change(member, user_of(request)):
        raise Http404
    form = MemberForm(request.POST or None, instance=member)
    if _saved(request, form):
        return redirect(
            "admin:team" if member.user != request.user or member.role == Member.Role.MANAGER else "admin:index"
        )
    link = team.invitation_link(member, request.build_absolute_uri("/")) if team.awaits_invitation(member) else ""
    return page(
        request,
        "desk/settings/member.html",
        str(member),
        member=member,
        form=form,
        link=link,
        days=team.INVITATION_LIFE.days,
        can_email=bool(settings.EMAIL_URL),
    )


@member_page
def own_alerts(request: HttpRequest, business: Business) -> HttpResponse:
    member = _members(business).filter(user=user_of(request)).first()
    kind = AlertsForm if access_of(request).is_manager else SellerAlertsForm
    # Only a superuser gets here without being a member, and joins by saving.
    member = member or Member(business=business, user=user_of(request), role=Member.Role.MANAGER, takes_leads=False)
    form = kind(request.POST or None, instance=member)
    if _saved(request, form):
        return redirect("admin:my_alerts")
    is_at_risk = access_of(request).is_manager and hangs_on_one_number(business)
    return page(request, "desk/settings/alerts.html", _("My alerts"), form=form, hangs_on_one_number=is_at_risk)


def _saved(request: HttpRequest, form: AlertsForm) -> bool:
    if not form.is_valid():
        return False
    try:
        team.save_member(form.instance, by=user_of(request))
    except ValidationError as refusal:
        form.add_error(None, refusal)
        return False
    messages.success(request, _("Saved."))
    return True


@manager_action
def remove(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    member = get_object_or_404(_members(business), pk=pk)
    with reporting(request, _("%(name)s is no longer on the team.") % {"name": member}):
        team.remove_member(member, by=user_of(request))
    return redirect("admin:team")


@never_cache
@transaction.atomic
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Open to anyone who holds the link."""
    member = team.invited(token)
    if member is None:
        return page(request, "desk/settings/join.html", _("Invitation"), status=404)
    form = SetPasswordForm(member.user, request.POST or None)
    form.fields["new_password1"].help_text = " ".join(password_validators_help_texts())
    if form.is_valid():
        login(request, form.save(), backend="django.contrib.auth.backends.ModelBackend")
        return redirect("admin:index")
    return page(request, "desk/settings/join.html", _("Invitation"), form=form, member=member)
