"""Loading a business from a YAML file, and writing one out."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import yaml
from django.core.exceptions import ValidationError
from django.db import models, transaction

from conversations.models import Channel
from knowledge.answers import save_answer
from knowledge.documents import add_document
from knowledge.ingestion import ingest
from knowledge.models import Document
from leads.catalogue import offers_of, playbook_of, publish_playbook
from leads.identities import clean_phone
from leads.models import Business
from operations.business_offers import read_file, save_offers
from operations.business_schema import BusinessSchema, ChannelSchema, Settings, read_business_file
from operations.business_terms import dump_terms, save_terms

SECRETS = {"api_key", "webhook_secret", "verify_token"}
_ABROAD = {"currency": "USD", "time_zone": "UTC"}


def load_business(
    path: Path, *, embed_seconds: float | None = None, is_demo: bool = False, say: Callable[[str], object] = str
) -> Business:
    """Create or update the business. After a ValidationError nothing is stored, unless it says otherwise.

    `say` is told what the catalogue changed.
    """
    return save_business(read_business_file(path), path.parent, embed_seconds=embed_seconds, is_demo=is_demo, say=say)


def save_business(
    data: BusinessSchema,
    folder: Path,
    *,
    embed_seconds: float | None = None,
    is_demo: bool = False,
    say: Callable[[str], object] = str,
) -> Business:
    """The files that `data` names are in `folder`."""
    told: list[str] = []
    with transaction.atomic():
        business = _save_settings(data, is_demo)
        if data.playbook:
            publish_playbook(business, data.playbook)
        _refuse_repeats("offers", (offer.name for offer in data.offers or []))
        save_offers(business, data, folder, told.append)
        save_terms(business, data)
        _refuse_repeats("channels", (channel.slug for channel in data.channels))
        for channel in data.channels:
            _save_channel(business, channel)
        for entry in data.answers:
            save_answer(business, entry.question, entry.answer)
        _refuse_repeats("documents", (Path(name).name for name in data.documents))
        documents = [_add_document(business, folder / name) for name in data.documents]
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
    _save(channel, values, place)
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


def _add_document(business: Business, path: Path) -> Document:
    # A dump names documents whose files are in storage alone.
    if not path.exists() and (stored := Document.objects.filter(business=business, name=path.name).first()):
        return stored
    content = read_file(path)
    try:
        return add_document(business, path.name, content)
    except ValidationError as error:
        raise ValidationError(f"{path}: {' '.join(error.messages)}") from None


def dump_business(business: Business) -> str:
    """The business as YAML, without secrets. Loading it again changes nothing."""
    channels = Channel.objects.filter(business=business).exclude(provider=Channel.Provider.INTERNAL).order_by("pk")
    data = Settings.model_validate(business, from_attributes=True).model_dump(mode="json", exclude_none=True) | {
        "playbook": playbook_of(business).model_dump(mode="json", exclude_defaults=True),
        "offers": [offer.model_dump(mode="json", exclude_defaults=True) for offer in offers_of(business)],
        **dump_terms(business),
        "documents": [document.name for document in business.documents.exclude(file="")],
        "answers": [{"question": row.question, "answer": row.text} for row in business.answers.order_by("pk")],
        "channels": [_public_fields(channel) for channel in channels],
    }
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=120)


def _public_fields(channel: models.Model) -> dict[str, Any]:
    values = {name: getattr(channel, name) for name in ChannelSchema.model_fields if name not in SECRETS}
    return {name: value for name, value in values.items() if value not in (None, "", [])}
