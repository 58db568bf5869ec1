"""A row of every model, with a mark in each text. The rows of one set share one id, so that it fits any address."""

from dataclasses import asdict
from datetime import timedelta
from zoneinfo import ZoneInfo

from django.apps import apps
from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.db import models
from django.utils import timezone

from leads.models import Business, Lead, Member
from operations.models import LoadedFile, Setup, SetupFile
from sales.models import Calendar, Payments
from salesagent.db import SecretField
from salesagent.providers.contracts import Call

APPS = ("leads", "knowledge", "memory", "sales", "conversations", "operations")
NEVER_BARE = {"Playbook": ["number"]}  # a business has one draft
SECRET = "storedsecret"


def mark(pk, model):
    return f"mark{pk}{'lead' if is_about_a_lead(model) else 'business'}"


def is_about_a_lead(model):
    return model is Lead or any(field.name == "lead" for field in model._meta.concrete_fields)


def phone_of(pk):
    return f"+551198765{pk}"


def mark_business(pk, provider_url):
    """A business, with a seller who owns its one lead."""
    User.objects.create_user(mark(pk, User), pk=pk, first_name=f"<script>{mark(pk, User)}", is_staff=True)
    _fill(pk, pk, _models(), provider_url)
    return Business.objects.get(pk=pk)


def mark_lead(pk, business, owner):
    _fill(pk, business.pk, list(filter(is_about_a_lead, _models())), "")
    Lead.objects.filter(pk=pk).update(owner=owner)


def mark_variants(business, provider_url=""):
    """More sets of rows, whose ids it returns. Each choice of each field occurs, and every other set is bare."""
    wanted = [model for model in _models() if model not in (Business, Member, Payments, Setup, SetupFile, LoadedFile)]
    most = max(len(field.choices or ()) for model in wanted for field in model._meta.concrete_fields)
    ids = range(business.pk + 100, business.pk + 100 + most)
    for variant, pk in enumerate(ids):
        _fill(pk, business.pk, wanted, provider_url, variant)
    return list(ids)


def _vary(row, variant):
    for field in row._meta.concrete_fields:
        if variant % 2 and field.null and field.name not in NEVER_BARE.get(type(row).__name__, ()):
            setattr(row, field.attname, None)
        elif field.choices:
            setattr(row, field.name, field.choices[variant % len(field.choices)][0])
        elif variant % 2 and field.blank and field.empty_strings_allowed:
            setattr(row, field.name, field.get_default())


def _models():
    return [model for app in APPS for model in apps.get_app_config(app).get_models()]


def _fill(pk, business_pk, wanted, provider_url, variant=None):
    """Foreign keys are checked only at commit, so any order will do."""
    for model in wanted:
        text = f"<script>{mark(pk, model)}"
        row = model(pk=pk)
        for field in model._meta.concrete_fields:
            if field.is_relation:
                target = field.related_model
                setattr(row, field.attname, pk if target in wanted else business_pk)
            elif not field.primary_key and (value := _value(field, text, pk)) is not None:
                setattr(row, field.name, value)
        for name, value in _particulars(pk, text, provider_url).get(model.__name__, {}).items():
            setattr(row, name, value)
        if variant is not None:
            _vary(row, variant)
        model._base_manager.bulk_create([row])
        if model is Calendar:
            Calendar.offers.through.objects.create(calendar_id=pk, offer_id=pk)


def _value(field, text, pk):
    if isinstance(field, SecretField):
        return SECRET
    if isinstance(field, models.FileField):
        return ContentFile(text.encode(), "file.txt")
    if field.choices:
        return None if field.has_default() else field.choices[0][0]
    if isinstance(field, models.SlugField):
        return text.removeprefix("<script>")
    if isinstance(field, models.CharField | models.TextField):
        return text if not field.has_default() and (field.max_length or len(text)) >= len(text) else None
    if field.has_default() or field.null or field.generated:
        return None
    return timezone.now() if isinstance(field, models.DateTimeField) else 1


def _particulars(pk, text, provider_url):
    """What a field's type does not tell."""
    now, playbook = timezone.now(), {"agent_name": text, "loss_reasons": [text]}
    trace = [{"node": "read", "ms": 1, "rule": "ask"}]
    trace[0] |= {"reading": {"bookings": [{"do": "book", "who": text}]}, "results": {"times": [now.isoformat()]}}
    blocked = [{"draft": text, "problems": [text]}]
    # The keys of every type of event.
    event = dict.fromkeys(("text", "owner", "name", "phone"), text) | {"key": "goal", "displaced": {"goal": text}}
    event |= {"origin": "qualify", "target": "close", "outcome": "won", "kind": "customer", "opted_out": True}
    event |= {"action": "booked", "service": text, "calendar": text, "starts_at": now.isoformat(), "appointment": pk}
    event |= {"due_at": now.isoformat(), "value": text}
    # Today, and apart from the other sets' appointments in the same calendar.
    start = timezone.localtime(now, ZoneInfo(Business().time_zone)).replace(hour=pk % 20, second=0, microsecond=0)
    hours = {"starts_at": start, "ends_at": start + timedelta(minutes=30)}
    return {
        "Business": {"monthly_budget": 0},  # so that the playground spends nothing
        "Member": {"role": "seller", "phone": ""},
        "Playbook": {"number": pk, "content": playbook},
        "Variant": {"sku": f"{text}-v"},
        "Offer": {"link": "", "minutes": 30},
        "Appointment": hours,
        "Block": hours,
        "Setup": {"status": "ready", "draft": {"about": text, "remarks": [text]}, "samples": [[text, text]]},
        "Document": {"columns": [{"name": text, "samples": [text], "meaning": "private"}]},
        "Calendar": {"feed_token": f"token{pk}"},
        "Price": {"amount": 1},
        "Order": {"status": "awaiting_payment", "fee": 0, "total": 1, "replaces_id": None},
        "Channel": {"base_url": provider_url},
        "Template": {"content": {"components": [{"type": "BODY", "text": text}]}},
        "Campaign": {"status": "running", "template": "", "rule": "", "leads": [pk], "segment_id": None},
        "RawEvent": {"body": f'{{"text": "{text}"}}'},
        "EarlyEvent": {"data": {"text": text}},
        "Lead": {"phone": phone_of(pk), "ad": {"title": text}, "waiting_since": now, "ready_to_close": True},
        "Identity": {"value": phone_of(pk)},
        "ProfileValue": {"key": "goal"},
        "LeadEvent": {"type": "note", "data": event},
        "Message": {"status": "received", "quoted_id": None},
        "Turn": {
            "reply": text,
            "node_trace": trace,
            "blocked_drafts": blocked,
            "sources": [{"document": text, "text": text}],
            "calls": [asdict(Call("reply", text, [("user", text)], 1))],
        },
        "Replay": {"content": playbook},
        "Retake": {"node_trace": trace, "blocked_drafts": blocked},
        "Fact": {"key": "goal", "removed_by_id": None},
        "Passage": {"answer_id": None},
    }
