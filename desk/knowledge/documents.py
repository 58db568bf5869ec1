"""Uploading documents, watching them being read, and seeing them as the agent does."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from desk import columns
from desk.access import access_of, go_back, manager_action, member_page, page, reporting
from knowledge import documents, vectors
from knowledge.conflicts import find_conflicts
from knowledge.models import Document, Passage
from knowledge.reading.formats import SUFFIXES, suffix_of
from leads.models import Business
from salesagent.indexing import unembedded
from salesagent.searchable import BULKY_FIELDS
from salesagent.uploads import MAX_BYTES

PASSAGES_A_PAGE = 100
CONFLICTS_SHOWN = 30


@dataclass(frozen=True)
class DocumentState:
    """How far a document has come. It is found by its words once read, and by meaning once embedded."""

    document: Document
    passages: int
    unembedded: int
    embeddings_work: bool

    @property
    def embedded_percent(self) -> int:
        return 100 * (self.passages - self.unembedded) // self.passages

    @property
    def is_moving(self) -> bool:
        return bool(self.document.upload) or (self.unembedded > 0 and self.embeddings_work)


def _visible(request: HttpRequest, business: Business) -> QuerySet[Document]:
    """An exported chat is of a customer whom a seller may not be meant to see."""
    return business.documents.all() if access_of(request).is_manager else business.documents.filter(is_chat=False)


def _states(business: Business, listed: QuerySet[Document]) -> list[DocumentState]:
    rows = list(listed.select_related("edition_of"))
    passages = Passage.objects.filter(business=business, document__in=rows)
    total, waiting = (
        Counter(dict(counted.values_list("document").annotate(Count("pk"))))
        for counted in (passages, unembedded(passages))
    )
    working = not business.alerts.filter(key=vectors.ALERT).exists()
    return [DocumentState(document, total[document.pk], waiting[document.pk], working) for document in rows]


def _listing(request: HttpRequest, business: Business) -> dict[str, Any]:
    states = _states(business, _visible(request, business))
    moving = any(state.is_moving for state in states)
    # The list is fetched again and again while it moves, and finding conflicts reads every passage.
    conflicts = [] if moving else find_conflicts(business)
    return {"states": states, "moving": moving, "conflicts": conflicts, "shown": conflicts[:CONFLICTS_SHOWN]}


@member_page
def index(request: HttpRequest, business: Business) -> HttpResponse:
    return page(
        request,
        "desk/knowledge/documents.html",
        _("Documents"),
        accept=",".join(SUFFIXES),
        **_listing(request, business),
    )


@member_page
def progress(request: HttpRequest, business: Business) -> HttpResponse:
    context = _listing(request, business) | {"business": business, "access": access_of(request)}
    return TemplateResponse(request, "desk/knowledge/document_list.html", context)


@member_page
def detail(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    document = get_object_or_404(_visible(request, business), pk=pk)
    passages = document.passages.defer(*BULKY_FIELDS).order_by("position")
    conflicts = find_conflicts(business, document)
    return page(
        request,
        "desk/knowledge/document.html",
        document.name,
        document=document,
        state=_states(business, business.documents.filter(pk=pk))[0],
        suffix=suffix_of(document.name),
        rows=Paginator(passages, PASSAGES_A_PAGE).get_page(request.GET.get("page")),
        table=columns.of_document(columns.stored(document.columns)),
        conflicts=conflicts,
        shown=conflicts[:CONFLICTS_SHOWN],
        flagged={conflict.passage.pk for conflict in conflicts},
    )


@member_page
def download(request: HttpRequest, business: Business, pk: int) -> FileResponse:
    document = get_object_or_404(_visible(request, business).exclude(file=""), pk=pk)
    try:
        file = document.file.open("rb")
    except FileNotFoundError:
        raise Http404 from None
    # Never under its own type: an uploaded page would run as part of the admin.
    return FileResponse(file, as_attachment=True, filename=document.name, content_type="application/octet-stream")


@manager_action
def upload(request: HttpRequest, business: Business) -> HttpResponse:
    files = request.FILES.getlist("files")
    if not files:
        messages.error(request, _("Choose a file to upload."))
    earlier = list(business.documents.all())
    for file in files:
        _add(request, business, file.name or "", file, documents.earlier_edition(file.name or "", earlier))
    return redirect("admin:documents")


@manager_action
def replace(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    document = get_object_or_404(business.documents, pk=pk)
    file, suffix = request.FILES.get("file"), suffix_of(document.name)
    if file is None or suffix_of(file.name or "") != suffix:
        refusal = _("Choose a %(suffix)s file. For another kind, upload it as a new document and delete this one.")
        messages.error(request, refusal % {"suffix": suffix})
        return redirect("admin:document", pk)
    _add(request, business, document.name, file)
    return redirect("admin:documents")


def _add(
    request: HttpRequest, business: Business, name: str, file: UploadedFile, earlier: Document | None = None
) -> None:
    content, staff_only = file.read(MAX_BYTES + 1), "staff_only" in request.POST
    try:
        if staff_only:
            document = documents.add_document(business, name, content, staff_only=True)
        elif earlier:
            document = documents.add_edition(earlier, name, content)
        else:
            document = documents.add_unchecked(business, name, content)
    except ValidationError as refusal:
        messages.error(request, f"{name}: {' '.join(refusal.messages)}")
    else:
        if not document.upload:
            messages.info(request, _("%(name)s has not changed since it was last uploaded.") % {"name": name})


@manager_action
def allow_sending(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    business.documents.filter(pk=get_object_or_404(business.documents, pk=pk).pk).update(
        sendable="allow" in request.POST
    )
    return redirect("admin:document", pk)


@manager_action
def choose_audience(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    documents.set_staff_only(get_object_or_404(business.documents, pk=pk), "staff_only" in request.POST)
    return go_back(request, "admin:documents")


@manager_action
def choose_columns(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    document = get_object_or_404(business.documents, pk=pk)
    if changes := columns.of_document(columns.stored(document.columns)).changes(request.POST):
        documents.set_columns(document, changes)
    messages.success(request, _("Saved."))
    return redirect("admin:documents")


@manager_action
def take_edition(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    with reporting(request, _("The earlier edition was replaced.")):
        documents.replace_earlier(get_object_or_404(business.documents, pk=pk))
    return redirect("admin:documents")


@manager_action
def delete(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    document = get_object_or_404(business.documents, pk=pk)
    document.delete()
    messages.success(request, _("%(name)s was deleted.") % {"name": document.name})
    return redirect("admin:documents")
