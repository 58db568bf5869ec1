"""Evolution API's webhook bodies, from 1.8 to 2.4, as plain events."""

import re
from collections.abc import Callable
from typing import Any, Literal

from django.utils import timezone
from django.utils.translation import gettext_noop
from pydantic import AliasChoices, AliasPath, Field

from conversations.channels.whatsapp.events import (
    Ad,
    ConnectionChanged,
    Contact,
    Deleted,
    Edited,
    Event,
    Media,
    NewMessage,
    Reacted,
    Receipt,
)
from conversations.channels.whatsapp.evolution_content import (
    FILES,
    NOT_CONTENT,
    NOTICES,
    Body,
    Camel,
    Content,
    Context,
    Target,
    content_of,
)
from conversations.channels.whatsapp.payloads import MALFORMED, UNKNOWN, Id, Moment, Name, clean, each

STATES: dict[str, Literal["connected", "connecting", "disconnected"]] = {
    "open": "connected",
    "connecting": "connecting",
    "close": "disconnected",
    "refused": "disconnected",
}
# Enums come as names or as numbers, depending on the version.
_STATUS_NAMES = {"0": "ERROR", "1": "PENDING", "2": "SERVER_ACK", "3": "DELIVERY_ACK", "4": "READ", "5": "PLAYED"}
_RECEIPTS: dict[str, Literal["sent", "delivered", "read"]] = {
    "SERVER_ACK": "sent",
    "DELIVERY_ACK": "delivered",
    "READ": "read",
    "PLAYED": "read",
}
_REFUSED = gettext_noop("WhatsApp refused the message. It may be limiting this number's messages to new contacts.")
_SECRET_OR_BULKY = {"apikey", "destination", "base64", "jpegThumbnail", "thumbnail", "qrcode"}
_IRRELEVANT_TOPICS = {"application", "call", "chats", "contacts", "creds", "group", "group-participants", "groups"}
_IRRELEVANT_TOPICS |= {"instance", "labels", "messaging-history", "presence", "qrcode", "status", "typebot"}
_SILENT = {"albumMessage", "encReactionMessage", "keepInChatMessage", "pinInChatMessage"}
_SILENT |= {"encEventResponseMessage", "limitSharingMessage", "messageHistoryBundle", "messageHistoryNotice"}
_SILENT |= {"statusNotificationMessage", "stickerSyncRmrMessage"}
_NOT_A_PERSON = ("@g.us", "@broadcast", "@newsletter", "@bot", "@hosted", "@hosted.lid", "@c.us")
_PERSON = re.compile(r"([0-9]{5,20})(?::[0-9]{1,5})?@(s\.whatsapp\.net|lid)")


class Envelope(Camel):
    event: Id
    data: Any = None


class Key(Camel):
    id: Id
    remote_jid: Id
    from_me: bool = False
    remote_jid_alt: Id = ""
    sender_pn: Id = ""
    sender_lid: Id = ""
    previous_remote_jid: Id = ""


class Upsert(Camel):
    key: Key
    message: dict[str, Any] | None = None
    push_name: Name = ""
    status: Name = ""
    context_info: Context = Context()
    message_timestamp: Moment = Field(default_factory=timezone.now)


class Update(Camel):
    id: Id = Field(validation_alias=AliasChoices("keyId", AliasPath("key", "id"), "id"))
    remote_jid: Name = ""
    from_me: bool = True
    status: Name = ""
    message: dict[str, Any] = {}


class ProtocolMessage(Camel):
    key: Target | None = None
    type: Name = ""
    edited_message: dict[str, Any] = {}
    timestamp_ms: Moment | None = None


class Reaction(Camel):
    key: Target
    text: Name = ""


class Encrypted(Camel):
    target_message_key: Target


class Connection(Camel):
    state: Id


def scrub(payload: Any) -> Any:
    return clean(payload, without=_SECRET_OR_BULKY)


def parse(payload: Any) -> list[Event]:
    return each(scrub(payload), _envelope)


def own_messages(records: Any) -> list[NewMessage]:
    """The business's messages among rows of the provider's history."""
    return [
        event for event in each(scrub(records), _upsert) if isinstance(event, NewMessage) and event.origin != "lead"
    ]


def _envelope(item: Any) -> list[Event]:
    envelope = Envelope.model_validate(item)
    name = envelope.event.lower().replace("_", ".")
    if name in _READERS:
        return each(envelope.data, _READERS[name])
    return [] if name == "messages.set" or name.partition(".")[0] in _IRRELEVANT_TOPICS else [UNKNOWN]


def _upsert(item: Any, through_api: bool = False) -> list[Event]:
    upsert = Upsert.model_validate(item)
    if upsert.key.remote_jid.endswith(_NOT_A_PERSON):
        return []
    if upsert.message is None or not _PERSON.fullmatch(upsert.key.remote_jid):
        return [MALFORMED]
    content = content_of(upsert.message)
    match content.type:
        case "reactionMessage":
            reaction = Reaction.model_validate(content.raw)
            return [] if upsert.key.from_me else [Reacted(reaction.key.id, reaction.text)]
        case "secretEncryptedMessage":
            return [Edited(Encrypted.model_validate(content.raw).target_message_key.id, None, upsert.message_timestamp)]
        case "protocolMessage":
            return _protocol(content.raw)
    if not content.type and upsert.context_info.ad:
        content = Content("conversation", "", Body())
    if not content.type:  # protocol data alone, or a wrapper with nothing readable inside
        return [] if upsert.message and upsert.message.keys() <= NOT_CONTENT else [MALFORMED]
    return [] if content.type in _SILENT else [_said(upsert, content, through_api)]


def _said(upsert: Upsert, content: Content, through_api: bool) -> NewMessage:
    # A person's message has already reached WhatsApp. One still pending is Evolution's own answer to a call.
    by_program = through_api or (upsert.key.from_me and _STATUS_NAMES.get(upsert.status, upsert.status) == "PENDING")
    origin: Literal["lead", "phone", "api"] = "api" if by_program else "phone" if upsert.key.from_me else "lead"
    contexts = (upsert.context_info, content.body.context_info)
    quote = next((context for context in contexts if context.stanza_id), Context())
    ad = next((context.ad for context in contexts if context.ad), None)
    return NewMessage(
        id=upsert.key.id,
        contact=_contact(upsert.key, upsert.push_name if origin == "lead" else ""),
        at=upsert.message_timestamp,
        origin=origin,
        kind=content.kind,
        text=content.text,
        media=_media(upsert.key, content),
        quoted_id=quote.stanza_id,
        quoted_text=content_of(quote.quoted_message).text,
        ad=Ad(ad.source_id, ad.title, ad.body, ad.source_url, ad.ctwa_clid) if ad else None,
        cart=content.cart,
        product=content.product or content_of(quote.quoted_message).product,
        details=content.details | ({"view_once": True} if content.view_once else {}),
        is_notice=content.type in NOTICES,
    )


def _contact(key: Key, name: str) -> Contact:
    # On the business's own messages the sender fields describe the business, and would join all its leads into one.
    sender = () if key.from_me else (key.sender_pn, key.sender_lid)
    jids = (key.remote_jid, key.remote_jid_alt, key.previous_remote_jid, *sender)
    people = dict.fromkeys(match.groups() for jid in jids if (match := _PERSON.fullmatch(jid)))
    phones = tuple(digits for digits, server in people if server != "lid")
    return Contact(key.remote_jid, phones, tuple(f"{digits}@lid" for digits, server in people if server == "lid"), name)


def _media(key: Key, content: Content) -> Media | None:
    if content.type not in FILES or content.view_once or not isinstance(content.raw, dict):
        return None
    # With the whole message, Evolution can fetch the file even when it stores no messages.
    file = {name: value for name, value in content.raw.items() if name not in ("caption", "contextInfo")}
    reference = {
        "key": {"id": key.id, "remoteJid": key.remote_jid, "fromMe": key.from_me},
        "message": {content.type: file},
    }
    return Media(reference, content.body.mimetype, content.body.file_name)


def _update(item: Any) -> list[Event]:
    update = Update.model_validate(item)
    status = _STATUS_NAMES.get(update.status, update.status)
    if update.remote_jid.endswith(_NOT_A_PERSON):
        return []
    if update.message:  # an edit, whose status is a filler
        text = content_of(update.message).text
        return [Edited(update.id, text)] if text else []
    # Up to 2.3.6 an edit is followed by DELETED, or by no status. A real deletion has an event of its own.
    if not update.from_me or status in ("", "PENDING", "DELETED"):
        return []
    if status == "ERROR":
        return [Receipt(update.id, "failed", error=_REFUSED)]
    return [Receipt(update.id, _RECEIPTS[status])] if status in _RECEIPTS else [MALFORMED]


def _protocol(item: Any) -> list[Event]:
    """Its key is written from the editor's side, so only the id can be trusted."""
    notice = ProtocolMessage.model_validate(item)
    if notice.key and notice.type in ("REVOKE", "0"):
        return [Deleted(notice.key.id)]
    if notice.key and (notice.edited_message or notice.type in ("MESSAGE_EDIT", "14")):
        return [Edited(notice.key.id, content_of(notice.edited_message).text or None, notice.timestamp_ms)]
    return []


def _delete(item: Any) -> list[Event]:
    update = Update.model_validate(item)
    return [] if update.remote_jid.endswith(_NOT_A_PERSON) else [Deleted(update.id)]


def _connection(item: Any) -> list[Event]:
    state = Connection.model_validate(item).state
    return [ConnectionChanged(STATES[state]) if state in STATES else MALFORMED]


_READERS: dict[str, Callable[[Any], list[Event]]] = {
    "messages.upsert": _upsert,
    "send.message": lambda item: _upsert(item, through_api=True),
    "messages.update": _update,
    "messages.edited": _protocol,
    "send.message.update": _protocol,
    "messages.delete": _delete,
    "connection.update": _connection,
    "logout.instance": lambda _: [ConnectionChanged("disconnected")],
    "remove.instance": lambda _: [ConnectionChanged("disconnected")],
}
