"""Loading a business from a YAML file, and writing one out."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml
from django.core.exceptions import ValidationError
from django.db import models, transaction

from conversations.crm.business_controls import answer_those_waiting
from conversations.models import Channel
from knowledge.answers import save_answer
from knowledge.documents import add_document, set_staff_only
from knowledge.ingestion import ingest
from knowledge.models import Document
from leads.catalogue import offers_of, playbook_of, publish_playbook
from leads.identities import clean_phone
from leads.models import Business
from operations.business_calendars import dump_calendars, save_calendars
from operations.business_offers import as_listed, read_file, save_offers
from operations.business_schema import BusinessSchema, ChannelSchema, Settings, read_business_file
from operations.business_terms import dump_terms, save_terms
from operations.file_changes import Plan, differences, plan_for
from operations.models import LoadedFile

SECRETS = {"api_key", "webhook_secret", "verify_token"}
_ABROAD = {"currency": "USD", "time_zone": "UTC"}


def load_business(
    path: Path,
    *,
    embed_seconds: float | None = None,
    is_demo: bool = False,
    overwrite: bool = False,
    say: Callable[[str], object] = str,
) -> Business:
    """Create the business, or apply what has changed in the file: with `overwrite`, all of it.

    After a ValidationError nothing is stored, unless it says otherwise. `say` is told what changed.
    """
    data = read_business_file(path)
    return save_business(data, path.parent, embed_seconds=embed_seconds, is_demo=is_demo, overwrite=overwrite, say=say)


def save_business(
    data: BusinessSchema,
    folder: Path,
    *,
    embed_seconds: float | None = None,
    is_demo: bool = False,
    overwrite: bool = False,
    say: Callable[[str], object] = str,
) -> Business:
    """The files that `data` names are in `folder`."""
    told: list[str] = []
    _refuse_repeats("offers", (offer.name for offer in data.offers or []))
    _refuse_repeats("offers", (offer.sku for offer in data.offers or [] if offer.sku))
    _refuse_repeats("calendars", (calendar.name.casefold() for calendar in data.calendars or []))
    _refuse_repeats("channels", (channel.slug for channel in data.channels))
    _refuse_repeats("documents", (Path(name).name for name in (*data.documents, *data.staff_documents)))
    with transaction.atomic():
        plan = _plan(data, overwrite)
        business, data = _save_settings(plan.data, is_demo), plan.data
        if data.playbook:
            publish_playbook(business, data.playbook)
        save_offers(business, plan, folder, told.append)
        save_terms(business, data)
        if data.calendars is not None:
            save_calendars(business, data.calendars)
        for channel in data.channels:
            _save_channel(business, channel)
        for entry in data.answers:
            save_answer(business, entry.question, entry.answer)
        paths = {name: name in data.staff_documents for name in (*data.documents, *data.staff_documents)}
        documents = [d for name, staff in paths.items() for d in _add_document(business, plan, folder / name, staff)]
        LoadedFile.objects.update_or_create(business=business, defaults={"digests": plan.after})
    if plan.before is not None:
        before, after = ({**each, "catalogue": {}, "order": {}} for each in (plan.before, plan.after))
        changes = list(differences(before, after))
        told = changes + told or ["Nothing has changed in the file."]
        told.append("What was changed only in the admin stays. To reset it to the file, add --overwrite.")
    for line in told:
        say(line)
    for document in documents:
        ingest(document.pk, embed_seconds)
        document.refresh_from_db()
    if failed := [document for document in documents if document.status == Document.Status.FAILED]:
        raise ValidationError(
            [f"{document.name}: {document.error_message} The rest was loaded." for document in failed]
        )
    return business


def _plan(data: BusinessSchema, overwrite: bool) -> Plan:
    business = Business.objects.select_for_update(no_key=True).filter(slug=data.slug).first()
    loaded = LoadedFile.objects.filter(business=business).first()
    if business is None or loaded is None or overwrite:
        return plan_for(data, None, None)
    stored: dict[str, Any] = data_of(business) | {"offers": as_listed(business, data.offers or [])}
    stored["channels"] = [each for each in stored["channels"] if any(each["slug"] == c.slug for c in data.channels)]
    return plan_for(data, loaded.digests, BusinessSchema.model_validate(stored))


def _save_settings(data: BusinessSchema, is_demo: bool) -> Business:
    business = Business.objects.filter(slug=data.slug).first()
    business = business or Business(is_demo=is_demo, **({} if data.language == "pt-BR" else _ABROAD))
    return _save(business, data.model_dump(include=set(Settings.model_fields), exclude_unset=True), "")


def _save_channel(business: Business, data: ChannelSchema) -> None:
    place = f"channel {data.slug}: "
    channel = Channel.objects.filter(slug=data.slug).first() or Channel(business=business)
    if channel.business != business or data.slug.startswith(Channel.INTERNAL_PREFIX):
        raise ValidationError(f"{place}this slug is taken. Choose another.")
    values = data.model_dump(exclude_unset=True)
    if data.test_phones:
        values["test_phones"] = [clean_phone(business, phone) for phone in data.test_phones]
    was_live = channel.live
    _save(channel, values, place)
    if channel.live and not was_live:
        answer_those_waiting(channel)
    needed = ["api_key", "webhook_secret"] + (["base_url"] if channel.provider == Channel.Provider.EVOLUTION else [])
    if missing := [name for name in needed if not getattr(channel, name)]:
        raise ValidationError(f"{place}give its {' and '.join(missing)}.")


def _save(row: Any, values: dict[str, Any], place: str) -> Any:
    for name, value in values.items():
        setattr(row, name, value)
    try:
        row.full_clean()
    except ValidationError as error:
        raise ValidationError(
            [f"{place}{key}: {' '.join(texts)}" for key, texts in error.message_dict.items()]
        ) from None
    row.save()
    return row


def _refuse_repeats(key: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise ValidationError(f"{key}: two are named {name}.")
        seen.add(name)


def _add_document(business: Business, plan: Plan, path: Path, for_staff: bool) -> list[Document]:
    """None if the file is as it was, whatever has become of it in the admin."""
    stored = Document.objects.filter(business=business, name=path.name).first()
    has_moved = plan.has_changed("for staff only", path.name, for_staff)
    staff_only = for_staff if for_staff or (has_moved and plan.before is not None) else None
    if stored and not path.exists():  # a dump names documents whose files are in storage alone
        return [set_staff_only(stored, bool(staff_only)) if has_moved and staff_only is not None else stored]
    content = read_file(path)
    if not (
        plan.has_changed("documents", path.name, sha256(content).hexdigest()) or has_moved or (stored and stored.error)
    ):
        return []
    try:
        return [add_document(business, path.name, content, staff_only=staff_only)]
    except ValidationError as error:
        raise ValidationError(f"{path}: {' '.join(error.messages)}") from None


def dump_business(business: Business) -> str:
    """The business as YAML, without secrets. Loading it again changes nothing."""
    return yaml.safe_dump(data_of(business), allow_unicode=True, sort_keys=False, width=120)


def data_of(business: Business) -> dict[str, Any]:
    documents = business.documents.exclude(file="")
    channels = Channel.objects.filter(business=business).exclude(provider=Channel.Provider.INTERNAL).order_by("pk")
    return Settings.model_validate(business, from_attributes=True).model_dump(mode="json", exclude_none=True) | {
        "playbook": playbook_of(business).model_dump(mode="json", exclude_defaults=True),
        "offers": [offer.model_dump(mode="json", exclude_defaults=True) for offer in offers_of(business)],
        **dump_terms(business),
        "calendars": dump_calendars(business),
        "documents": [document.name for document in documents if not document.staff_only],
        "staff_documents": [document.name for document in documents if document.staff_only],
        "answers": [{"question": row.question, "answer": row.text} for row in business.answers.order_by("pk")],
        "channels": [_public_fields(channel) for channel in channels],
    }


def _public_fields(channel: models.Model) -> dict[str, Any]:
    values = {name: getattr(channel, name) for name in ChannelSchema.model_fields if name not in SECRETS}
    return {name: value for name, value in values.items() if value not in (None, "", [])}
