"""Importing a sheet of offers: upload, preview, confirm. A worker does the reading and the storing."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from desk import columns
from desk.access import manager_action, manager_page, page, reporting
from knowledge.models import OfferImport
from knowledge.offer_sheets import jobs
from knowledge.offer_sheets.report import Report
from leads.models import Business
from salesagent.uploads import MAX_BYTES


@manager_page
def choose(request: HttpRequest, business: Business) -> HttpResponse:
    if uploads := request.FILES.getlist("file"):
        with reporting(request):
            job = jobs.upload(business, uploads[0].name or "", uploads[0].read(MAX_BYTES + 1))
            return redirect("admin:offers_import_job", job.pk)
    elif request.method == "POST":
        messages.error(request, _("Choose a file to upload."))
    recent = OfferImport.objects.filter(business=business).defer("report").order_by("-pk")[:10]
    return page(request, "desk/playbook/import.html", _("Import a sheet of offers"), recent=recent)


@manager_page
def show(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    job = get_object_or_404(OfferImport, business=business, pk=pk)
    return page(request, "desk/playbook/import_job.html", job.name, **_state(job))


@manager_page
def progress(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    job = get_object_or_404(OfferImport, business=business, pk=pk)
    return TemplateResponse(request, "desk/playbook/import_state.html", _state(job))


@manager_action
def confirm(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    job = get_object_or_404(OfferImport, business=business, pk=pk)
    if changes := _state(job)["table"].changes(request.POST):
        jobs.preview_again(job, changes)
    elif "again" not in request.POST:
        jobs.confirm(job)
    return redirect("admin:offers_import_job", pk)


def _state(job: OfferImport) -> dict[str, Any]:
    report = Report.model_validate(job.report)
    return {"job": job, "report": report, "table": columns.of_offers(report.columns)}
