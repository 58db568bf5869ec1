"""Importing offers. The sheet travels inside its preview, so that any web process can take the confirmation."""

import base64
from collections import Counter

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from desk.access import manager_action, manager_page, page
from knowledge import price_sheets
from leads.models import Business
from leads.pricing import permitted_prices

# As base64 it must still fit in a form, which DATA_UPLOAD_MAX_MEMORY_SIZE limits.
MAX_BYTES = 5 * 2**20


@manager_page
def choose(request: HttpRequest, business: Business) -> HttpResponse:
    title = _("Import a price sheet")
    if request.method == "POST":
        try:
            content = _uploaded(request)
            preview = price_sheets.preview(business, content)
        except ValidationError as refusal:
            messages.error(request, " ".join(refusal.messages))
        else:
            changing = [row for row in preview.rows if row.change != "unchanged"]
            return page(
                request,
                "desk/playbook/import_preview.html",
                title,
                preview=preview,
                changing=[(row, permitted_prices(row.offer, concession=True)) for row in changing],
                counts=Counter(row.change for row in preview.rows),
                sheet=base64.b64encode(content).decode(),
            )
    return page(request, "desk/playbook/import.html", title)


def _uploaded(request: HttpRequest) -> bytes:
    if "file" not in request.FILES:
        raise ValidationError(_("Choose a file to upload."))
    content = request.FILES.getlist("file")[0].read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValidationError(_("A price sheet may have 5 MB. Save it as CSV, or without pictures."))
    return content


@manager_action
def confirm(request: HttpRequest, business: Business) -> HttpResponse:
    try:
        applied = price_sheets.apply(business, base64.b64decode(request.POST.get("sheet", "")))
    except (ValueError, ValidationError):
        messages.error(request, _("The sheet did not arrive whole, so nothing was imported. Upload it again."))
        return redirect("admin:offers_import")
    counts = Counter(row.change for row in applied.rows)
    messages.success(request, _("Offers added: %(new)s. Offers changed: %(changed)s.") % counts)
    return redirect("admin:leads_offer_changelist")
