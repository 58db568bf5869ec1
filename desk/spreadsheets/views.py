"""Upload, preview, confirm; and export. Between steps the contacts travel signed in the form, and nowhere else."""

import time
from dataclasses import astuple
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.core import signing
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter

from desk.access import manager_action, manager_page, page, user_of
from desk.columns import ColumnTable
from desk.reports.sales import export_rows
from desk.spreadsheets import importing
from desk.spreadsheets.columns import FIELD, IGNORED, PHONE, importable
from desk.spreadsheets.exporting import lead_rows, write_csv, write_xlsx
from desk.spreadsheets.reading import Contact, read_contacts, tables_of
from desk.wording import field_label
from knowledge.column_choices import Purpose, choices_for, remember
from leads import labels
from leads.catalogue import playbook_of
from leads.models import Business, Lead
from leads.vocabulary import Kind
from sales.models import Sale
from salesagent.sheets import Table
from salesagent.uploads import MAX_BYTES, Refused

TITLE = _("Import a spreadsheet")
SHOWN, PROBLEMS_SHOWN = 20, 200
# A long import goes on over several requests, so that none of them outlasts a proxy's patience.
SECONDS_A_REQUEST = 5.0
VALID_SECONDS = 24 * 3600
NAMES = {"name": _("Name"), "middle_name": _("Middle name"), "surname": _("Surname")}
OTHER_MEANINGS = {
    **{PHONE: _("Phone"), "area": _("Area code"), "source": _("Source"), "kind": _("Kind")},
    **{"tags": _("Tags"), "opted_out": _("Opted out"), IGNORED: _("Left out")},
}
_TABLES = TypeAdapter(list[Table])
EXPORTED: dict[str, Any] = {"leads": (Lead, lead_rows), "sales": (Sale, export_rows)}
EXPORTS = {
    "csv": ("text/csv; charset=utf-8", write_csv),
    "xlsx": ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", write_xlsx),
}


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("Spreadsheet, Google Contacts or vCard file"),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,.ods,.vcf"}),
        help_text=_("It needs a column of phones. Name, source and your playbook's profile fields are read too."),
    )
    kind = forms.ChoiceField(
        label=_("Who is in it?"),
        widget=forms.RadioSelect,
        initial=Kind.LEAD.value,
        choices={
            Kind.LEAD.value: _("Leads: the agent sells to them when they write"),
            Kind.CUSTOMER.value: _("Customers: their messages go to your team"),
            Kind.IGNORED.value: _("Contacts to ignore, such as suppliers and family"),
        },
    )
    consent_source = forms.CharField(
        label=_("How they agreed to campaigns"),
        required=False,
        max_length=200,
        help_text=_(
            "Only if they all did, such as “sign-up form in the shop”. Otherwise they get none until they write."
        ),
    )
    consent_on = forms.DateField(label=_("When they agreed"), required=False, widget=forms.DateInput({"type": "date"}))

    def clean(self) -> None:
        source, on = self.cleaned_data.get("consent_source"), self.cleaned_data.get("consent_on")
        if bool(source) != bool(on):
            self.add_error("consent_on" if source else "consent_source", _("A consent needs its source and its date."))
        elif on and on > timezone.localdate():
            self.add_error("consent_on", _("The date of a consent cannot be in the future."))
        self.consent = [source, on.isoformat()] if source and on else []


def _signer(business: Business) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"import-{business.pk}")


def _signed(business: Business, value: object) -> str:
    signed = _signer(business).sign_object(value, compress=True)
    if len(signed) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE * 0.9:
        raise Refused("too_long")
    return signed


@manager_page
def upload(request: HttpRequest, business: Business) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        try:
            tables = tables_of(form.cleaned_data["file"].read(MAX_BYTES + 1), business)
            file = _signed(
                business, [form.cleaned_data["kind"], _TABLES.dump_python(tables, mode="json"), form.consent]
            )
        except ValidationError as refusal:
            form.add_error("file", refusal)
        else:
            shown = _preview(business, tables, Kind(form.cleaned_data["kind"]), form.consent)
            return page(request, "desk/spreadsheets/preview.html", TITLE, file=file, **shown)
    return page(request, "desk/spreadsheets/upload.html", TITLE, form=form)


def _preview(business: Business, tables: list[Table], kind: Kind, consent: list[Any]) -> dict[str, Any]:
    playbook = playbook_of(business)
    sheet = read_contacts(tables, business, playbook, kind, choices_for(business, Purpose.CONTACTS))
    for contact in sheet.contacts.values():
        contact.consent = consent
    changes, refused = importing.preview(business, sheet.contacts.values())
    needed = [change for change in changes if change.is_needed]
    problems, new = sheet.problems + refused, sum(change.lead is None for change in needed)
    told = NAMES | {FIELD + field.key: field_label(playbook, field.key) for field in importable(playbook)}
    return {
        "sheet": sheet,
        "table": ColumnTable(list(sheet.columns.values()), told | OTHER_MEANINGS, told),
        "needed": needed,
        "new": new,
        "updated": len(needed) - new,
        "unchanged": len(changes) - len(needed),
        "changes": [
            (change, labels.KINDS.get(change.kind or ""), [*change.profile.values(), *change.tags])
            for change in needed[:SHOWN]
        ],
        "problem_count": len(problems),
        "problems": problems[:PROBLEMS_SHOWN],
        "remarks": sheet.remarks[:PROBLEMS_SHOWN],
    }


@manager_action
def confirm(request: HttpRequest, business: Business) -> HttpResponse:
    """From the preview, which is shown again if a column was changed; or from the page of an import under way."""
    try:
        sent = _signer(business).unsign_object(
            request.POST.get("file") or request.POST.get("work", ""), max_age=VALID_SECONDS
        )
    except signing.BadSignature:
        messages.error(request, _("This preview is no longer valid. Upload the file again."))
        return redirect("admin:import_leads")
    if isinstance(sent, dict):
        return _go_on(request, business, sent)
    kind, tables, consent = Kind(sent[0]), _TABLES.validate_python(sent[1]), sent[2]
    shown = _preview(business, tables, kind, consent)
    if (choices := shown["table"].changes(request.POST)) or "again" in request.POST:
        remember(business, Purpose.CONTACTS, choices)
        shown = _preview(business, tables, kind, consent) | {"file": request.POST.get("file")}
        return page(request, "desk/spreadsheets/preview.html", TITLE, **shown)
    left = [astuple(change.contact) for change in shown["needed"]]
    return _go_on(request, business, {"left": left, "total": len(left), "new": 0, "problems": []})


def _go_on(request: HttpRequest, business: Business, work: dict[str, Any]) -> HttpResponse:
    playbook, deadline = playbook_of(business), time.monotonic() + SECONDS_A_REQUEST
    while work["left"]:
        contact = Contact(*work["left"].pop(0))
        try:
            work["new"] += importing.import_contact(business, playbook, contact, by=user_of(request))
        except ValidationError as refusal:
            work["problems"].append((contact.place, " ".join(refusal.messages)))
        if time.monotonic() >= deadline:
            break
    done = work["total"] - len(work["left"])
    return page(
        request,
        "desk/spreadsheets/progress.html",
        TITLE,
        work=_signer(business).sign_object(work, compress=True) if work["left"] else "",
        done=done,
        total=work["total"],
        new=work["new"],
        updated=done - work["new"] - len(work["problems"]),
        problem_count=len(work["problems"]),
        problems=work["problems"][:PROBLEMS_SHOWN],
    )


@manager_page
def export(request: HttpRequest, business: Business, ending: str, what: str = "leads") -> HttpResponse:
    model, rows_of = EXPORTED[what]
    try:
        rows = admin.site.get_model_admin(model).get_changelist_instance(request).queryset
    except IncorrectLookupParameters:
        messages.error(request, _("These filters could not be read."))
        return redirect(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
    name = f"{what}-{business.slug}-{business.local_time():%Y-%m-%d}.{ending}"
    content_type, write = EXPORTS[ending]
    response = HttpResponse(
        content_type=content_type, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )
    write(response, business, rows_of(business, rows))
    return response
