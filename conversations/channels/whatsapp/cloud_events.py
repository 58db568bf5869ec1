"""Meta's webhook bodies as plain events. One body can hold many changes, for any of an app's numbers."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Any

from django.utils.translation import gettext_noop
from pydantic import ValidationError

from conversations.channels.whatsapp.cloud_errors import UNDELIVERED, error_for_code
from conversations.channels.whatsapp.cloud_schema import (
    CHOICE,
    Body,
    Change,
    Entry,
    Envelope,
    Message,
    People,
    Person,
    Preference,
    Status,
)
from conversations.channels.whatsapp.events import (
    Ad,
    Cart,
    Contact,
    Deleted,
    Edited,
    Event,
    MarketingChanged,
    Media,
    MessageKind,
    NewMessage,
    NumberChanged,
    Product,
    Reacted,
    Receipt,
    Unreadable,
)
from conversations.channels.whatsapp.payloads import (
    MALFORMED,
    MAX_TEXT,
    UNKNOWN,
    clean,
    each,
    form_answers,
    in_words,
    place,
    unknown,
)

OTHER_NUMBER = Unreadable(gettext_noop("The event is for another phone number id than this number's."))
_REPORTED = Unreadable(gettext_noop("Meta reported an error that is about no particular message."))
_IRRELEVANT = ("account_", "business_", "message_template_", "phone_number_", "template_", "smb_app_state_sync")
_IRRELEVANT_FIELDS = {"calls", "flows", "history", "security", "standby"}
_FILES = {"audio", "document", "image", "sticker", "video"}


def parse(payload: Any, phone_number_id: str) -> list[Event]:
    return _each_change(payload, partial(_change, phone_number_id=phone_number_id))


def phone_number_ids(payload: Any) -> list[str]:
    """The numbers that a body is about. A Meta app has one webhook address for all of its numbers."""
    numbers: list[str] = []

    def note(item: Any) -> list[Event]:
        numbers.append(Change.model_validate(item).number)
        return []

    _each_change(payload, note)
    return [number for number in dict.fromkeys(numbers) if number]


def account_id(payload: Any) -> str:
    """The WhatsApp Business account that a body names first, whose templates its numbers use."""
    try:
        return Entry.model_validate(Envelope.model_validate(payload).entry[0]).id
    except (ValidationError, IndexError):
        return ""


def _each_change(payload: Any, read: Callable[[Any], list[Event]]) -> list[Event]:
    try:
        entries = Envelope.model_validate(clean(payload)).entry
    except ValidationError:
        return [MALFORMED]
    return each(entries, lambda entry: each(Entry.model_validate(entry).changes, read))


def _change(item: Any, phone_number_id: str) -> list[Event]:
    change = Change.model_validate(item)
    if change.field not in ("messages", "smb_message_echoes", "user_preferences"):
        return [] if change.field in _IRRELEVANT_FIELDS or change.field.startswith(_IRRELEVANT) else [UNKNOWN]
    if change.number != phone_number_id:
        return [OTHER_NUMBER if change.number else MALFORMED]
    value = change.value
    if not value.keys() & {"messages", "message_echoes", "statuses", "user_preferences"}:
        return [_REPORTED if "errors" in value else MALFORMED]
    people = {key: one for one in People.model_validate(value).contacts for key in (one.wa_id, one.user_id) if key}
    return [
        *each(value.get("messages", []), partial(_message, people=people, echo=False)),
        *each(value.get("message_echoes", []), partial(_message, people=people, echo=True)),
        *each(value.get("statuses", []), _status),
        *each(value.get("user_preferences", []), _preference),
    ]


def _status(item: Any) -> list[Event]:
    status = Status.model_validate(item)
    error = str(error_for_code(status.code, status.title) or UNDELIVERED) if status.status == "failed" else ""
    state = "read" if status.status == "played" else status.status
    return [Receipt(status.id, state, status.biz_opaque_callback_data, error, status.code)]


def _preference(item: Any) -> list[Event]:
    wish = Preference.model_validate(item)
    changed = MarketingChanged(_contact(wish.wa_id, wish.user_id), wish.value == "stop")
    return [changed] if wish.category == "marketing_messages" else []


def _message(item: Any, people: dict[str, Person], echo: bool) -> list[Event]:
    message = Message.model_validate(item)
    body = _body(item)
    if "group_id" in item or (message.type == "request_welcome" and not message.referral):
        return []
    match message.type:
        case "reaction" if body.message_id:
            return [] if echo else [Reacted(body.message_id, body.emoji)]
        case "edit" if body.original_message_id:
            new = _body(body.message)
            return [Edited(body.original_message_id, new.body or new.caption or None, message.timestamp)]
        case "revoke" if body.original_message_id:
            return [Deleted(body.original_message_id)]
        case "system":
            return _number_change(message, body)
        case "reaction" | "edit" | "revoke":
            return [MALFORMED]
    phone, user_id = (message.to, message.to_user_id) if echo else (message.sender, message.from_user_id)
    if not (phone or user_id):
        return [MALFORMED]
    person = people.get(user_id) or people.get(phone) or Person()
    kind, text, details = _meaning(message, body, item)
    ad = message.referral
    said = NewMessage(
        id=message.id,
        contact=_contact(phone or person.wa_id, user_id or person.user_id, "" if echo else person.name),
        at=message.timestamp,
        origin="phone" if echo else "lead",
        kind=kind,
        text=text,
        media=Media({"id": body.id}, body.mime_type, body.filename) if kind in _FILES and body.id else None,
        quoted_id=message.quoted_id,
        ad=Ad(ad.source_id, ad.headline, ad.body, ad.source_url, ad.ctwa_clid) if ad else None,
        cart=_cart(body),
        product=Product(message.product) if message.product else None,
        details=details,
    )
    return [said]


def _cart(body: Body) -> Cart | None:
    if not (items := body.product_items):
        return None
    total = sum((item.item_price * item.quantity for item in items), Decimal(0))
    lines = tuple((item.product_retailer_id, item.quantity) for item in items)
    return Cart(sum(item.quantity for item in items), total, items[0].currency, lines)


def _body(message: dict[str, Any]) -> Body:
    content = message.get(str(message.get("type")))
    return Body.model_validate(content if isinstance(content, dict) else {})


def _contact(phone: str, user_id: str, name: str = "") -> Contact:
    return Contact(phone or user_id, (phone,) if phone else (), (user_id,) if user_id else (), name)


def _number_change(message: Message, body: Body) -> list[Event]:
    old = _contact(message.sender, body.previous_user_id or message.from_user_id)
    new = _contact(body.wa_id, body.user_id)
    return [NumberChanged(old, new) if old.address and new.address else UNKNOWN]


def _meaning(message: Message, body: Body, item: dict[str, Any]) -> tuple[MessageKind, str, dict[str, Any]]:
    if message.type in _FILES:
        return MessageKind(message.type), body.caption, {}
    match message.type:
        case "text" | "request_welcome" if body.body or message.referral:
            return MessageKind.TEXT, body.body, {}
        case "location":
            return MessageKind.LOCATION, *place(body.name, body.address, body.latitude, body.longitude)
        case "contacts":
            return (
                MessageKind.CONTACT,
                "\n".join(in_words(c.name, c.phone, c.email) for c in message.contacts)[:MAX_TEXT],
                {},
            )
        case "button" if body.text:
            return MessageKind.TEXT, body.text, {"choice": body.payload}
        case "interactive" if choice := body.button_reply or body.list_reply:
            text = choice.id.removeprefix(CHOICE) if choice.id.startswith(CHOICE) else choice.title
            return MessageKind.TEXT, text, {"choice": choice.id}
        case "interactive" if answers := form_answers(body.answers):
            return MessageKind.TEXT, answers, {}
        case "order" if body.product_items:
            return MessageKind.TEXT, body.text, {}
    return MessageKind.UNSUPPORTED, *unknown(message.type, item.get(message.type) or item.get("errors"))
