"""A person's rights under the LGPD: a copy of all that is held about them, and its erasure."""

import json
import re
import zipfile
from contextlib import suppress
from functools import reduce
from operator import or_
from pathlib import PurePosixPath
from typing import IO, Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.contrib.postgres.search import SearchVectorField
from django.core.serializers.json import DjangoJSONEncoder
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.text import get_valid_filename
from pgvector.django import HalfVectorField, VectorField

from conversations.models import EarlyEvent, RawEvent
from knowledge.models import Answer
from leads import changes
from leads.models import Lead
from leads.phones import spellings

_INDEX_FIELDS = (VectorField, HalfVectorField, SearchVectorField)


def export_lead(lead: Lead, target: IO[bytes]) -> None:
    """Write a ZIP file with `lead.json`, which holds every row about the lead, and the files of its messages."""
    data = {"lead": _rows(Lead.objects.filter(pk=lead.pk))[0], "unreadable_events": _rows(_raw_events(lead))}
    for relation in Lead._meta.related_objects:
        model = relation.field.model
        data[model._meta.label_lower] = _rows(model._default_manager.filter(**{relation.field.name: lead}))
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("lead.json", json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1))
        for message in lead.messages.exclude(file=""):
            name = get_valid_filename(f"{message.pk}-{PurePosixPath(message.download_name).name}")
            with suppress(FileNotFoundError), message.file.open("rb") as content:
                archive.writestr(f"files/{name}", content.read())


@transaction.atomic
def erase_lead(lead: Lead) -> None:
    """Every row about the lead goes with it, but its sales stay, nameless. What names it otherwise is sought out."""
    changes.lock(lead)
    _raw_events(lead).delete()
    message_ids = lead.messages.values("provider_id")
    EarlyEvent.objects.filter(business_id=lead.business_id, provider_id__in=message_ids).delete()
    LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(Lead), object_id=str(lead.pk)).delete()
    lead.business.bulk_changes.filter(leads__contains=[lead.pk]).exclude(file="").delete()
    lead.delete()


def answers_from(lead: Lead) -> QuerySet[Answer]:
    """Those that staff wrote to this lead's questions. They are the business's and stay, but may quote the lead."""
    return Answer.objects.filter(business=lead.business_id, gaps__askings__lead=lead).distinct().order_by("pk")


def _rows(queryset: QuerySet) -> Any:
    fields = [f.attname for f in queryset.model._meta.concrete_fields if not isinstance(f, _INDEX_FIELDS)]
    return list(queryset.order_by("pk").values(*fields))


def _raw_events(lead: Lead) -> QuerySet[RawEvent]:
    """Kept bodies that name one of the lead's addresses."""
    addresses = lead.identities.values_list("value", flat=True)
    names = {name for address in addresses for name in (spellings(address) if address[0] == "+" else [address])}
    patterns = (rf"\m{re.escape(name.split('@')[0])}\M" for name in names)
    named = reduce(or_, (Q(body__regex=pattern) for pattern in patterns), Q(pk=None))
    return RawEvent.objects.filter(named, business_id=lead.business_id)
