"""What is inside a Baileys message: its wrappers, its kind, its words and its context."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from pydantic import ConfigDict
from pydantic.alias_generators import to_camel

from conversations.channels.whatsapp.events import Cart, MessageKind, Product
from conversations.channels.whatsapp.payloads import (
    MAX_TEXT,
    Amount,
    Count,
    Currency,
    Id,
    Name,
    Part,
    Text,
    form_answers,
    in_words,
    place,
    unknown,
    words_in,
)

_VIEW_ONCE = {"viewOnceMessage", "viewOnceMessageV2", "viewOnceMessageV2Extension"}
NOT_CONTENT = {"messageContextInfo", "senderKeyDistributionMessage", "base64", "mediaUrl", "speechToText"}
FILES = {
    "audioMessage": MessageKind.AUDIO,
    "imageMessage": MessageKind.IMAGE,
    "videoMessage": MessageKind.VIDEO,
    "ptvMessage": MessageKind.VIDEO,
    "documentMessage": MessageKind.DOCUMENT,
    "stickerMessage": MessageKind.STICKER,
}
# Only a business's program can send these.
NOTICES = {"templateMessage", "highlyStructuredMessage", "interactiveMessage", "buttonsMessage", "listMessage"}
_VCARD_CONTACT = re.compile(r"^(?:item\d{1,3}\.)?(?:TEL|EMAIL)[^:\n]{0,100}:(.{1,254})", re.MULTILINE)


class Camel(Part):
    model_config = ConfigDict(alias_generator=to_camel)


class Target(Camel):
    id: Id


class AdReply(Camel):
    source_id: Name = ""
    title: Name = ""
    body: Text = ""
    source_url: Text = ""
    ctwa_clid: Text = ""


class Context(Camel):
    stanza_id: Id = ""
    quoted_message: dict[str, Any] = {}
    external_ad_reply: AdReply | None = None
    entry_point_conversion_source: Name = ""

    @property
    def ad(self) -> AdReply | None:
        """Some clicks say no more than that they came from an ad."""
        return self.external_ad_reply or (AdReply() if self.entry_point_conversion_source == "ctwa_ad" else None)


class Card(Camel):
    display_name: Name = ""
    vcard: Text = ""

    def __str__(self) -> str:
        return in_words(self.display_name, *(contact.strip() for contact in _VCARD_CONTACT.findall(self.vcard)))


class Nested(Camel):
    text: Text = ""
    selected_row_id: Name = ""
    params_json: Text = ""


class Listed(Camel):
    retailer_id: Name = ""
    title: Name = ""


class Body(Card):
    """The fields read from any type of message. Their names do not clash, so one schema serves for all."""

    text: Text = ""
    caption: Text = ""
    mimetype: Name = ""
    file_name: Name = ""
    seconds: int = 0
    view_once: bool = False
    degrees_latitude: float | None = None
    degrees_longitude: float | None = None
    name: Name = ""
    address: Text = ""
    contacts: list[Card] = []
    selected_display_text: Text = ""
    selected_button_id: Name = ""
    selected_id: Name = ""
    title: Text = ""
    single_select_reply: Nested = Nested()
    body: Nested = Nested()
    native_flow_response_message: Nested = Nested()
    comment: Text = ""
    item_count: Count = 1
    total_amount1000: Amount = Decimal(0)
    total_currency_code: Currency = ""
    product: Listed | None = None
    message: Text = ""
    context_info: Context = Context()


@dataclass(frozen=True)
class Content:
    """`type` is empty when the message holds nothing but protocol data."""

    type: str
    raw: Any
    body: Body
    view_once: bool = False
    kind: MessageKind = MessageKind.TEXT
    text: str = ""
    details: dict[str, Any] = field(default_factory=dict)

    @property
    def cart(self) -> Cart | None:
        body, is_cart = self.body, self.type == "orderMessage"
        return Cart(body.item_count, body.total_amount1000 / 1000, body.total_currency_code) if is_cart else None

    @property
    def product(self) -> Product | None:
        return Product(self.body.product.retailer_id, self.body.product.title) if self.body.product else None


def content_of(message: Any, view_once: bool = False) -> Content:
    """Wrappers nest no deeper than `payloads.clean` allows."""
    parts = message.items() if isinstance(message, dict) else ()
    found = ((key, value) for key, value in parts if key not in NOT_CONTENT and value not in (None, ""))
    type_, raw = next(found, ("", None))
    if isinstance(raw, dict) and isinstance(raw.get("message"), dict) and raw["message"]:  # a wrapper, of any name
        return content_of(raw["message"], view_once or type_ in _VIEW_ONCE)
    if type_ in _VIEW_ONCE:  # withheld from linked devices
        return Content(type_, raw, Body(), view_once=True, kind=MessageKind.UNSUPPORTED)
    if type_ in NOTICES:
        return Content(type_, raw, Body(), text=words_in(raw))
    body = Body.model_validate(raw) if isinstance(raw, dict) else Body()
    if type_ == "conversation" and isinstance(raw, str):
        return Content(type_, raw, body, text=raw[:MAX_TEXT])
    return Content(type_, raw, body, view_once or body.view_once, *_meaning(type_, body, raw))


def _meaning(type_: str, body: Body, raw: Any) -> tuple[MessageKind, str, dict[str, Any]]:
    if type_ in FILES:
        return FILES[type_], body.caption, {"seconds": body.seconds} if body.seconds else {}
    match type_:
        case "extendedTextMessage" if body.text or body.context_info.ad:
            return MessageKind.TEXT, body.text, {}
        case "locationMessage" | "liveLocationMessage":
            where, details = place(body.name, body.address, body.degrees_latitude, body.degrees_longitude)
            return MessageKind.LOCATION, f"{body.caption or body.comment}\n{where}".strip()[:MAX_TEXT], details
        case "stickerPackMessage":
            return MessageKind.STICKER, "", {}
        case "contactMessage" | "contactsArrayMessage":
            return MessageKind.CONTACT, "\n".join(map(str, body.contacts or [body]))[:MAX_TEXT], {}
        case "buttonsResponseMessage" | "templateButtonReplyMessage" if body.selected_display_text:
            return MessageKind.TEXT, body.selected_display_text, {"choice": body.selected_button_id or body.selected_id}
        case "listResponseMessage" if body.title:
            return MessageKind.TEXT, body.title, {"choice": body.single_select_reply.selected_row_id}
        case "interactiveResponseMessage" if body.body.text or body.native_flow_response_message.params_json:
            answers = form_answers(body.native_flow_response_message.params_json)
            is_a_button = not answers or answers.startswith("id: ")
            return MessageKind.TEXT, (is_a_button and body.body.text) or answers, {}
        case "orderMessage" | "productMessage" if type_ == "orderMessage" or body.product:
            return MessageKind.TEXT, body.message, {}
    return MessageKind.UNSUPPORTED, *unknown(type_, raw)
