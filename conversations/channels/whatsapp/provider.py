"""The one interface that both WhatsApp providers offer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, Protocol

from conversations.channels.whatsapp.events import Event, Media, NewMessage

ErrorKind = Literal["retry", "disconnected", "failed", "misconfigured", "unknown"]


@dataclass(frozen=True)
class Account:
    """A number's settings. On the Cloud API, `instance` is the phone number id and `webhook_secret` the app secret."""

    base_url: str
    instance: str
    api_key: str = field(repr=False)
    webhook_secret: str = field(repr=False)
    verify_token: str = field(default="", repr=False)


@dataclass(frozen=True)
class File:
    content: bytes
    mime_type: str
    name: str


@dataclass(frozen=True)
class Outgoing:
    """`reference` is our own mark on the send. A template replaces the text, and a file takes it as its caption.

    `components` are a template's parameters. `choices` are the options that the text numbers.
    """

    address: str
    text: str
    reference: str
    file: File | None = None
    template: str = ""
    language: str = ""
    components: Sequence[dict[str, Any]] = ()
    choices: Sequence[str] = ()


class WhatsAppError(Exception):
    """A call failed. The text says why, in words for staff, and `kind` says what to do.

    `retry` and `disconnected` surely sent nothing and may pass. `failed` and `misconfigured` will not pass, and the
    latter needs an administrator. After `unknown` the message may or may not have gone.
    """

    def __init__(self, kind: ErrorKind, reason: str, code: int | None = None) -> None:
        super().__init__(reason)
        self.kind, self.code = kind, code


class Provider(Protocol):
    def is_authentic(self, headers: Mapping[str, str], body: bytes) -> bool: ...

    def scrub(self, payload: Any) -> Any:
        """The payload without secrets or inlined files, fit to be stored."""

    def parse(self, payload: Any) -> list[Event]:
        """Never raises. What is to be ignored (groups, broadcasts, history) gives no event."""

    def send(self, message: Outgoing) -> str:
        """One attempt. Returns the provider's id for the message, or raises WhatsAppError."""

    def show_typing(self, address: str, last_message_id: str, seconds: float) -> None:
        """Never raises."""

    def download(self, media: Media) -> File: ...

    def sent_since(self, address: str, since: datetime) -> list[NewMessage]:
        """The business's own messages in the provider's history of a chat; none where it keeps no history."""

    def connection_state(self) -> Literal["connected", "connecting", "disconnected"]: ...
