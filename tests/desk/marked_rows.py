"""A row of every model, with a mark in each text. The rows of one set share one id, so that it fits any address."""

from dataclasses import asdict

from django.apps import apps
from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.db import models
from django.utils import timezone

from leads.models import Business, Lead
from salesagent.db import SecretField
from salesagent.providers.contracts import Call

APPS = ("leads", "knowledge", "memory", "conversations")
SECRET = "storedsecret"


def mark(pk, model):
    return f"mark{pk}{'lead' if is_about_a_lead(model) else 'shop'}"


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
    _fill(pk, business.pk, filter(is_about_a_lead, _models()), "")
    Lead.objects.filter(pk=pk).update(owner=owner)


def _models():
    return [model for app in APPS for model in apps.get_app_config(app).get_models()]


def _fill(pk, business_pk, wanted, provider_url):
    """Foreign keys are checked only at commit, so any order will do."""
    for model in wanted:
        text = f"<script>{mark(pk, model)}"
        row = model(pk=pk)
        for field in model._meta.concrete_fields:
            if field.is_relation:
                target = field.related_model
                setattr(row, field.attname, pk if is_about_a_lead(target) else business_pk)
            elif not field.primary_key and (value := _value(field, text, pk)) is not None:
                setattr(row, field.name, value)
        for name, value in _particulars(pk, text, provider_url).get(model.__name__, {}).items():
            setattr(row, name, value)
        model._base_manager.bulk_create([row])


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
    blocked = [{"draft": text, "problems": [text]}]
    return {
        "Business": {"monthly_budget": 0},  # so that the playground spends nothing
        "Member": {"role": "seller", "phone": ""},
        "Playbook": {"number": pk, "content": playbook},
        "Offer": {"link": ""},
        "Price": {"amount": 1},
        "Channel": {"base_url": provider_url},
        "RawEvent": {"body": f'{{"text": "{text}"}}'},
        "EarlyEvent": {"data": {"text": text}},
        "Lead": {"phone": phone_of(pk), "ad": {"title": text}, "waiting_since": now, "ready_to_close": True},
        "Identity": {"value": phone_of(pk)},
        "ProfileValue": {"key": "goal"},
        "LeadEvent": {"type": "note", "data": {"text": text}},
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
