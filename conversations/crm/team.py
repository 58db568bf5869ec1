"""Inviting staff to a business, changing their place in it, and removing them.

An account belongs to the installation, and a membership to the business. So a manager reaches an account only while it
is their business's alone, and never gets a way to log in as someone who has.
"""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.core import signing
from django.core.exceptions import ValidationError
from django.core.mail import send_mail
from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from leads import changes
from leads.models import Business, Lead, Member
from leads.vocabulary import HandledBy, Outcome
from salesagent.db import release_connection

INVITATION_LIFE = timedelta(days=7)
_SALT = "conversations.team.invitation"  # not a module's path: open invitations are signed with it


def is_pending(user: User) -> bool:
    return user.last_login is None and not user.has_usable_password()


def may_change(member: Member, by: User) -> bool:
    return by.is_superuser or not member.user.is_superuser


def is_ours_alone(member: Member) -> bool:
    return not member.user.is_superuser and not member.user.memberships.exclude(pk=member.pk).exists()


def awaits_invitation(member: Member) -> bool:
    return member.user.is_active and is_pending(member.user) and is_ours_alone(member)


def accounts_at(email: str) -> list[User]:
    return list(User.objects.filter(Q(username__iexact=email) | Q(email__iexact=email)))


@transaction.atomic
def invite(member: Member, *, name: str, email: str) -> None:
    """Give an unsaved member a new account with no password yet, or the one that they had here before.

    Raises ValidationError.
    """
    Business.objects.select_for_update(no_key=True).get(pk=member.business_id)
    accounts = accounts_at(email)
    if any(member.business.former_staff.contains(account) for account in accounts):
        add_account(member, email=email)
        return
    if accounts:
        raise ValidationError(_("An account has this e-mail already. Only an administrator can add it to a team."))
    member.user = User.objects.create_user(email.lower(), email, first_name=name, is_staff=True)
    member.save()


@transaction.atomic
def add_account(member: Member, *, email: str) -> None:
    """For superusers: give an unsaved member an account that exists. Raises ValidationError."""
    accounts = accounts_at(email)
    if len(accounts) != 1:
        raise ValidationError(_("No account, or more than one, has this e-mail."))
    if Member.objects.filter(business=member.business, user=accounts[0]).exists():
        raise ValidationError(_("This person is on the team already."))
    member.user = accounts[0]
    member.user.is_staff = True
    member.user.save(update_fields=["is_staff"])
    member.save()


def invitation_link(member: Member, origin: str) -> str:
    """It works until a password is set, which makes it a one-time link."""
    token = signing.dumps(member.pk, salt=_SALT)
    return (settings.PUBLIC_URL or origin).rstrip("/") + reverse("admin:join", args=[token])


def send_invitation(member: Member, origin: str) -> None:
    """Raises OSError when the mail server fails."""
    values = {
        "business": " ".join(member.business.name.split()),
        "link": invitation_link(member, origin),
        "days": INVITATION_LIFE.days,
    }
    text = _("You are invited to the team of %(business)s. Choose your password within %(days)s days:\n\n%(link)s")
    release_connection()
    send_mail(_("Join %(business)s on SalesAgent") % values, text % values, None, [member.user.email])


def invited(token: str) -> Member | None:
    """Whom a link is for, while it works. Call it in a transaction: the lock lets only one use succeed."""
    try:
        pk = signing.loads(token, salt=_SALT, max_age=INVITATION_LIFE)
    except signing.BadSignature:
        return None
    member = Member.objects.select_related("user").select_for_update(no_key=True).filter(pk=pk).first()
    return member if member and awaits_invitation(member) else None


@transaction.atomic
def save_member(member: Member, *, by: User) -> None:
    """Raises ValidationError."""
    _check_change(member, by, stays_manager=member.role == Member.Role.MANAGER)
    member.save(force_update=bool(member.pk))  # never bring back one who was removed meanwhile


@transaction.atomic
def remove_member(member: Member, *, by: User) -> None:
    """Leads that still need someone lose their owner, and ended ones keep theirs for the reports.

    Open tasks go to whoever removes the member.
    """
    _check_change(member, by, stays_manager=False)
    heir = by if by != member.user else None
    member.business.tasks.filter(owner=member.user, done_at=None).update(owner=heir, announced=False)
    owned = Lead.objects.filter(business=member.business, owner=member.user)
    for lead in owned.filter(
        Q(outcome=Outcome.OPEN) | Q(handled_by=HandledBy.WAITING) | ~Q(waiting_since=None)
    ).order_by("pk"):
        changes.set_owner(lead, None, by=by)
    if awaits_invitation(member):
        member.user.delete()  # never used, and its e-mail is then free for a new invitation
    else:
        member.business.former_staff.add(member.user)
        member.delete()


def _check_change(member: Member, by: User, *, stays_manager: bool) -> None:
    if not may_change(member, by):
        raise ValidationError(_("Only an administrator can change an administrator."))
    # Two managers could otherwise remove each other at the same moment.
    Business.objects.select_for_update(no_key=True).get(pk=member.business_id)
    joined = Member.working_at(member.business_id).filter(role=Member.Role.MANAGER)
    if not stays_manager and list(joined.values_list("pk", flat=True)) == [member.pk]:
        raise ValidationError(_("The business needs a manager. Make someone else one first."))
