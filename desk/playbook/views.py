"""Editing the playbook as a draft, publishing it, and going back to an earlier version."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from desk.access import manager_action, manager_page, page, user_of
from desk.playbook.forms import PlaybookForm
from desk.rows.admin import lock_business
from desk.rows.forms import changed_meanwhile, changed_since, version_of
from leads import catalogue
from leads.models import Business, Playbook
from leads.playbook import PlaybookSpec

VERSIONS_A_PAGE = 30
# Each section of the page: its anchor, its title, and the playbook's keys in it.
SECTIONS = [
    ("persona", _("Persona"), ("agent_name", "persona", "about")),
    ("instructions", _("Instructions"), ("instructions", "check_claims")),
    ("profile", _("What to ask"), ("fields",)),
    ("rules", _("Who qualifies"), ("rules",)),
    ("objections", _("Objections"), ("objections",)),
    ("close", _("How to close"), ("closing",)),
    ("hand-over", _("When to call a person"), ("hand_over",)),
    ("hours", _("Opening hours"), ("hours",)),
    ("follow-ups", _("Follow-ups"), ("follow_ups", "quiet_from", "quiet_until")),
    ("reminders", _("Reminders of appointments"), ("reminders",)),
    ("losses", _("Loss reasons"), ("loss_reasons",)),
]


def _differences(one: PlaybookSpec, other: PlaybookSpec) -> list[str]:
    return [str(title) for _anchor, title, keys in SECTIONS if any(getattr(one, k) != getattr(other, k) for k in keys)]


def _published(business: Business) -> QuerySet[Playbook]:
    return Playbook.objects.filter(business=business, number__isnull=False).select_related("author").order_by("-number")


@manager_page
@transaction.atomic
def edit(request: HttpRequest, business: Business) -> HttpResponse:
    if request.method == "POST":
        lock_business(business)
    current, draft = catalogue.published_playbook(business), catalogue.draft_playbook(business)
    in_force = current.spec if current else PlaybookSpec()
    stored = draft.spec if draft else in_force
    form = PlaybookForm(stored, request.POST or None)
    spec = form.result()
    changes = changed_since(request.POST.get("version", ""), dict(stored))
    stale = bool(request.POST) and bool(changes) and spec != stored
    if stale:
        messages.error(
            request, changed_meanwhile(title for _anchor, title, keys in SECTIONS if set(keys) & set(changes))
        )
    elif spec:
        draft = catalogue.save_draft(business, spec, user_of(request))
        if "publish" in request.POST:
            _publish(request, business, spec)
        elif spec == in_force:
            draft.delete()
            messages.info(request, _("This is the playbook in force, so there is no draft to keep."))
        else:
            messages.success(request, _("The draft is saved."))
        return redirect("admin:playbook")
    return page(
        request,
        "desk/playbook/playbook.html",
        _("Playbook"),
        form=form,
        version=version_of(dict(stored)),
        stale=stale,
        current=current,
        draft=draft,
        differences=_differences(draft.spec, in_force) if draft else [],
        sections=SECTIONS,
    )


def _publish(request: HttpRequest, business: Business, spec: PlaybookSpec) -> None:
    number = catalogue.publish_playbook(business, spec, user_of(request)).number
    messages.success(request, _("Version %(number)s is in force.") % {"number": number})


@manager_action
def discard(request: HttpRequest, business: Business) -> HttpResponse:
    if draft := catalogue.draft_playbook(business):
        draft.delete()
    messages.success(request, _("The draft was discarded."))
    return redirect("admin:playbook")


@manager_page
def versions(request: HttpRequest, business: Business) -> HttpResponse:
    rows = Paginator(_published(business), VERSIONS_A_PAGE).get_page(request.GET.get("page"))
    earlier = _published(business)[rows.start_index() : rows.end_index() + 1]
    changes = [_differences(row.spec, before.spec) for row, before in zip(rows, earlier, strict=False)]
    listed = zip(rows, [*changes, []], strict=False)
    return page(request, "desk/playbook/versions.html", _("Versions"), rows=rows, versions=listed)


@manager_page
def version(request: HttpRequest, business: Business, number: int) -> HttpResponse:
    shown = get_object_or_404(_published(business), number=number)
    title = _("Version %(number)s") % {"number": number}
    in_force = shown == catalogue.published_playbook(business)
    return page(
        request, "desk/playbook/version.html", title, version=shown, in_force=in_force, form=PlaybookForm(shown.spec)
    )


@manager_action
def roll_back(request: HttpRequest, business: Business, number: int) -> HttpResponse:
    _publish(request, business, get_object_or_404(_published(business), number=number).spec)
    return redirect("admin:playbook_versions")
