"""What a provider's webhook says, in terms that hold for every provider."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from enum import StrEnum, auto
from typing import Any, Literal


class MessageKind(StrEnum):
    TEXT = auto()
    AUDIO = auto()
    IMAGE = auto()
    VIDEO = auto()
    DOCUMENT = auto()
    STICKER = auto()
    LOCATION = auto()
    CONTACT = auto()
    UNSUPPORTED = auto()


@dataclass(frozen=True)
class Contact:
    """The other person in a chat. `address` is where replies go, exactly as received."""

    address: str
    phones: tuple[str, ...] = ()  # digits, country code first
    ids: tuple[str, ...] = ()  # opaque ids: "…@lid" and Meta's "BR.…"
    name: str = ""  # empty on the business's own messages


@dataclass(frozen=True)
class Media:
    reference: dict[str, Any]  # what the provider needs to fetch the file; JSON
    mime_type: str = ""
    file_name: str = ""


@dataclass(frozen=True)
class Ad:
    id: str = ""
    title: str = ""
    body: str = ""
    url: str = ""
    click_id: str = ""


@dataclass(frozen=True)
class Cart:
    """From WhatsApp's own catalogue. Evolution passes on the count and the total, but not the items."""

    count: int
    total: Decimal | None = None
    currency: str = ""
    items: tuple[tuple[str, int], ...] = ()  # each a product's code and a quantity


@dataclass(frozen=True)
class Product:
    code: str = ""
    title: str = ""


@dataclass(frozen=True)
class NewMessage:
    """A message. `api` is the echo of a send through the provider's API; `phone` is a person at the business."""

    id: str
    contact: Contact
    at: datetime
    origin: Literal["lead", "phone", "api"] = "lead"
    kind: MessageKind = MessageKind.TEXT
    text: str = ""  # also a caption, a button's label, or a location or contact card put into words
    media: Media | None = None  # None for view-once media, which is never kept
    quoted_id: str = ""
    quoted_text: str = ""
    ad: Ad | None = None
    cart: Cart | None = None  # `text` is then the note that came with it
    product: Product | None = None  # of WhatsApp's catalogue, that the message is about
    details: dict[str, Any] = field(default_factory=dict)  # button id, coordinates, view_once and the like; JSON
    is_notice: bool = False  # another business's automated message


@dataclass(frozen=True)
class Receipt:
    id: str
    status: Literal["sent", "delivered", "read", "failed"]
    reference: str = ""  # our own mark on the send, where the provider returns it
    error: str = ""  # in words for staff
    code: int | None = None  # Meta's


@dataclass(frozen=True)
class Edited:
    id: str
    text: str | None  # None when the edit is encrypted
    at: datetime | None = None


@dataclass(frozen=True)
class Deleted:
    id: str


@dataclass(frozen=True)
class Reacted:
    id: str
    emoji: str  # empty when removed


@dataclass(frozen=True)
class NumberChanged:
    old: Contact
    new: Contact


@dataclass(frozen=True)
class MarketingChanged:
    contact: Contact
    stopped: bool


@dataclass(frozen=True)
class ConnectionChanged:
    state: Literal["connected", "connecting", "disconnected"]


@dataclass(frozen=True)
class Unreadable:
    """A part of an authentic body that could not be understood, so the body is kept for staff."""

    reason: str


Event = (
    NewMessage
    | Receipt
    | Edited
    | Deleted
    | Reacted
    | NumberChanged
    | MarketingChanged
    | ConnectionChanged
    | Unreadable
)
