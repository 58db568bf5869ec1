"""The guided set-up: give what you have, review the draft on one page, publish."""

from collections.abc import Iterator
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from desk import columns
from desk.access import manager_action, manager_page, page, reporting
from desk.setup.forms import DraftForm, StartForm
from knowledge.private_columns import heading_key
from leads.models import Business, Offer
from operations.models import Setup, SetupFile
from operations.setup import files, steps
from operations.setup.draft import Draft
from sales.orders import payments_of

Use = SetupFile.Use


@manager_page
def show(request: HttpRequest, business: Business) -> HttpResponse:
    setup = Setup.objects.filter(business=business).first()
    if setup and setup.can_be_reviewed:
        return _review(request, business, setup)
    if setup and not (setup.status == Setup.Status.PUBLISHED and "again" in request.GET):
        return page(request, "desk/setup/waiting.html", _("Guided set-up"), setup=setup)
    form = StartForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        with reporting(request):
            steps.start(business, form.cleaned_data["kind"], form.uploads)
        return redirect("admin:setup")
    return page(request, "desk/setup/start.html", _("Guided set-up"), form=form)


def _review(request: HttpRequest, business: Business, setup: Setup) -> HttpResponse:
    if request.POST and "revision" not in request.POST:  # the first form, sent twice
        return redirect("admin:setup")
    draft, uploads = Draft.model_validate(setup.draft), list(setup.setup_files.all())
    form = DraftForm(draft, request.POST or None)
    changed = [file for file in uploads if _take_choices(file, request.POST)]
    if request.POST and (result := form.result()):
        is_fresh = request.POST["revision"] == str(setup.revision)
        if is_fresh and steps.save(setup, result, changed, publish="publish" in request.POST):
            if "publish" in request.POST and not setup.publish_if_sound:
                messages.info(request, _("You changed how a file is read. See the result, and then publish."))
            return redirect("admin:setup")
        messages.error(request, _("This draft was saved from another page meanwhile. Save again to replace that."))
    elif request.POST:
        messages.error(request, _("Not saved. Correct what is marked in red."))
    if changed:
        setup.error = ""
    shown = [(file, _uses_of(file), _table_of(file)) for file in uploads]
    context: dict[str, Any] = {
        "setup": setup,
        "form": form,
        "files": shown,
        "remarks": [*_missing(setup, draft, uploads), *draft.remarks],
    }
    return page(request, "desk/setup/review.html", _("Review your agent"), draft=draft, **context)


def _uses_of(file: SetupFile) -> list[tuple[str, Any]]:
    return [(use, label) for use, label in Use.choices if use != Use.OFFERS or files.is_sheet(file)]


def _table_of(file: SetupFile) -> columns.ColumnTable:
    table = columns.of_offers if file.use == Use.OFFERS else columns.of_document
    return table(columns.stored(file.columns) if file.use != Use.STAFF else [], f"{file.pk}-")


def _take_choices(file: SetupFile, posted: QueryDict) -> bool:
    changes, use = _table_of(file).changes(posted), posted.get(f"{file.pk}-use")
    if changes:
        file.choices[file.use], file.error = file.choices.get(file.use, {}) | changes, ""
        for column in file.columns:
            column["meaning"] = changes.get(heading_key(column["name"]), column["meaning"])
    is_moved = use != file.use and use in dict(_uses_of(file))
    file.use = str(use) if is_moved else file.use
    return is_moved or bool(changes)


def _missing(setup: Setup, draft: Draft, uploads: list[SetupFile]) -> Iterator[str]:
    business = setup.business
    has_offers = any(file.use == Use.OFFERS for file in uploads) or Offer.objects.filter(business=business).exists()
    if not (draft.offers or has_offers or setup.kind == Setup.Kind.QUOTES):
        yield _("There is nothing to sell yet. Add an offer below.")
    if draft.pix_key and not (draft.pix_name and draft.pix_city):
        yield _("The Pix key needs its account holder and city. Fill them in below.")
    if not draft.hours:
        yield _("There are no opening hours, so the agent takes your team to be always there.")
    if setup.kind == Setup.Kind.SHOP and not (draft.pix_key or payments_of(business).sends_pix):
        yield _("There is no Pix key, so your team will have to collect each payment.")


@manager_page
def progress(request: HttpRequest, business: Business) -> HttpResponse:
    setup = get_object_or_404(Setup, business=business)
    template = "samples" if "samples" in request.GET else "progress"
    return TemplateResponse(request, f"desk/setup/{template}.html", {"setup": setup})


@manager_action
def discard(request: HttpRequest, business: Business) -> HttpResponse:
    Setup.objects.filter(business=business).exclude(status=Setup.Status.PUBLISHING).delete()
    return redirect("admin:setup")
