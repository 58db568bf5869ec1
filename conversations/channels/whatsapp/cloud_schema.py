"""The parts of Meta's webhook bodies that are read."""

from decimal import Decimal
from typing import Annotated, Any, Literal

from django.utils import timezone
from pydantic import AliasPath, Field, StringConstraints

from conversations.channels.whatsapp.payloads import Amount, Count, Currency, Id, Moment, Name, Part, Text

Phone = Annotated[str, StringConstraints(pattern=r"^[0-9]{5,20}$")]


class Envelope(Part):
    entry: list[Any]


class Entry(Part):
    id: Phone = ""  # the account's
    changes: list[Any]


class Change(Part):
    field: Id
    value: dict[str, Any]
    number: Id = Field("", validation_alias=AliasPath("value", "metadata", "phone_number_id"))


class Person(Part):
    wa_id: Phone = ""
    user_id: Id = ""
    name: Name = Field("", validation_alias=AliasPath("profile", "name"))


class People(Part):
    contacts: list[Person] = []


class Status(Part):
    id: Id
    status: Literal["sent", "delivered", "read", "played", "failed"]
    biz_opaque_callback_data: Name = ""
    code: int | None = Field(None, validation_alias=AliasPath("errors", 0, "code"))
    title: Name = Field("", validation_alias=AliasPath("errors", 0, "title"))


class Preference(Person):
    category: Name = ""
    value: Literal["stop", "resume"]


class Referral(Part):
    source_id: Name = ""
    headline: Name = ""
    body: Text = ""
    source_url: Text = ""
    ctwa_clid: Text = ""


class Card(Part):
    name: Name = Field("", validation_alias=AliasPath("name", "formatted_name"))
    phone: Name = Field("", validation_alias=AliasPath("phones", 0, "phone"))
    email: Name = Field("", validation_alias=AliasPath("emails", 0, "email"))


class Message(Part):
    id: Id
    type: Name = ""
    timestamp: Moment = Field(default_factory=timezone.now)
    sender: Phone = Field("", validation_alias="from")
    from_user_id: Id = ""
    to: Phone = ""
    to_user_id: Id = ""
    quoted_id: Id = Field("", validation_alias=AliasPath("context", "id"))
    product: Name = Field("", validation_alias=AliasPath("context", "referred_product", "product_retailer_id"))
    referral: Referral | None = None
    contacts: list[Card] = []


CHOICE = "choice:"  # begins the id of a button of ours, which holds its whole text


class Choice(Part):
    id: Name = ""
    title: Text = ""


class Item(Part):
    product_retailer_id: Name = ""
    quantity: Count = 1
    item_price: Amount = Decimal(0)
    currency: Currency = ""


class Body(Part):
    """The fields read from the object that a message's type names. They do not clash, so one schema serves for all."""

    body: Text = ""
    caption: Text = ""
    text: Text = ""
    id: Id = ""
    mime_type: Name = ""
    filename: Name = ""
    latitude: float | None = None
    longitude: float | None = None
    name: Name = ""
    address: Text = ""
    payload: Name = ""
    button_reply: Choice | None = None
    list_reply: Choice | None = None
    answers: Text = Field("", validation_alias=AliasPath("nfm_reply", "response_json"))
    product_items: list[Item] = []
    message_id: Id = ""
    emoji: Name = ""
    original_message_id: Id = ""
    message: dict[str, Any] = {}
    wa_id: Phone = ""
    user_id: Id = ""
    previous_user_id: Id = ""
