"""Meta's WhatsApp Cloud API."""

import hashlib
import hmac
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any, Literal
from urllib.parse import quote

import httpx
from django.utils.text import Truncator
from django.utils.translation import gettext_noop
from pydantic import ValidationError

from conversations.channels.whatsapp import cloud_events, transport
from conversations.channels.whatsapp.cloud_errors import LISTED, error_for_code
from conversations.channels.whatsapp.cloud_schema import CHOICE
from conversations.channels.whatsapp.events import Event, Media, NewMessage
from conversations.channels.whatsapp.payloads import MAX_NAME, clean
from conversations.channels.whatsapp.provider import Account, File, Outgoing, WhatsAppError
from conversations.channels.whatsapp.templates import TemplateSpec
from conversations.channels.whatsapp.transport import Answer

GRAPH_URL = "https://graph.facebook.com/v25.0"
MOST_PAGES = 60  # of a hundred templates
MOST_ROWS, LONGEST_INTERACTIVE = 10, 1024
_OPEN_LIST = {"pt": "Ver opções", "es": "Ver opciones"}
_MEDIA_ORIGIN = ("https", "lookaside.fbsbx.com", None)
_FOREIGN_FILE = gettext_noop("The file's address is not one of Meta's, so it was not fetched.")
_BSUID = re.compile(r"[A-Z]{2}\.[A-Za-z0-9.]+")
_MEDIA_TYPES = {"image/jpeg": "image", "image/png": "image", "video/mp4": "video", "video/3gpp": "video"}
_MEDIA_TYPES |= dict.fromkeys(("audio/aac", "audio/amr", "audio/mpeg", "audio/mp4", "audio/ogg"), "audio")


class Cloud:
    def __init__(self, account: Account) -> None:
        self.account = account
        self.base_url = account.base_url.rstrip("/") or GRAPH_URL

    def challenge(self, query: Mapping[str, Any]) -> str | None:
        """The plain text that answers Meta's check of the webhook, or None when the check must be refused."""
        knows_token = transport.same_secret(query.get("hub.verify_token", ""), self.account.verify_token)
        return query.get("hub.challenge") if knows_token and query.get("hub.mode") == "subscribe" else None

    def is_authentic(self, headers: Mapping[str, str], body: bytes) -> bool:
        secret = self.account.webhook_secret
        signature = "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
        return bool(secret) and transport.same_secret(transport.header(headers, "x-hub-signature-256"), signature)

    def scrub(self, payload: Any) -> Any:
        return clean(payload)

    def parse(self, payload: Any) -> list[Event]:
        return cloud_events.parse(payload, self.account.instance)

    def send(self, message: Outgoing) -> str:
        type_, content = self._content(message)
        body = {
            "messaging_product": "whatsapp",
            "recipient_type": "individual",
            "recipient" if _BSUID.fullmatch(message.address) else "to": message.address,
            "type": type_,
            type_: content,
            "biz_opaque_callback_data": message.reference,
        }
        sent_id = self._call("POST", self._url("messages"), json=body, sends=True).text("messages", 0, "id")
        if not 0 < len(sent_id) <= MAX_NAME:
            raise transport.unclear(sends=True)
        return sent_id

    def show_typing(self, address: str, last_message_id: str, seconds: float) -> None:
        """Returns at once: Meta shows typing until the reply comes. It also marks the lead's message as read."""
        if last_message_id:
            body = {"messaging_product": "whatsapp", "status": "read", "message_id": last_message_id}
            with suppress(WhatsAppError):
                self._call("POST", self._url("messages"), json=body | {"typing_indicator": {"type": "text"}}, seconds=3)

    def download(self, media: Media) -> File:
        found = self._call("GET", f"{self.base_url}/{quote(media.reference['id'], safe='')}")
        if (size := str(found.find("file_size"))).isdecimal() and float(size) > transport.MAX_FILE_BYTES:
            raise WhatsAppError("failed", transport.TOO_LARGE)
        if _origin(url := found.text("url")) not in (_MEDIA_ORIGIN, _origin(self.base_url)):
            raise WhatsAppError("failed", _FOREIGN_FILE)  # the request would carry the access token
        answer = transport.call("GET", url, headers=self._headers(), seconds=transport.FILE_SECONDS)
        if answer.status == 404:
            raise WhatsAppError("failed", transport.NO_FILE)
        if not answer.ok:
            raise transport.error_for_status(answer.status, sends=False)
        if len(answer.content) > transport.MAX_FILE_BYTES:
            raise WhatsAppError("failed", transport.TOO_LARGE)
        return File(answer.content, media.mime_type or found.text("mime_type")[:MAX_NAME], media.file_name)

    def sent_since(self, address: str, since: datetime) -> list[NewMessage]:
        """Meta keeps no history. A send in doubt is resolved by the reference that its statuses carry."""
        return []

    def connection_state(self) -> Literal["connected", "connecting", "disconnected"]:
        """There is no session to lose: a number is connected when its token works, and the call raises otherwise."""
        self._call("GET", self._url())
        return "connected"

    def templates(self, account_id: str) -> list[TemplateSpec]:
        """All of the account's, approved or not."""
        url, found = f"{self.base_url}/{quote(account_id, safe='')}/message_templates", []
        query = {"limit": "100"}
        for _ in range(MOST_PAGES):
            answer = self._call("GET", url, params=query)
            if not isinstance(rows := answer.find("data"), list):
                raise transport.unclear(sends=False)
            for row in rows:
                with suppress(ValidationError):
                    found.append(TemplateSpec.model_validate(row))
            if not answer.text("paging", "next"):  # which is not followed, as the request carries the token
                break
            query["after"] = answer.text("paging", "cursors", "after")
        return found

    def _content(self, message: Outgoing) -> tuple[str, dict[str, Any]]:
        if message.template:
            return "template", self._template(message)
        if not (file := message.file):
            if 0 < len(message.choices) <= MOST_ROWS and len(message.text) <= LONGEST_INTERACTIVE:
                return "interactive", _with_choices(message)
            return "text", {"body": message.text, "preview_url": False}
        type_ = _MEDIA_TYPES.get(file.mime_type, "document")
        if type_ == "audio" and message.text:
            type_ = "document"  # audio takes no caption
        content = {"id": self._upload(file), "caption": message.text, "filename": type_ == "document" and file.name}
        return type_, {key: value for key, value in content.items() if value}

    def _template(self, message: Outgoing) -> dict[str, Any]:
        components = list(message.components)
        if file := message.file:
            type_ = _MEDIA_TYPES.get(file.mime_type, "document")
            content = {"id": self._upload(file)} | ({"filename": file.name} if type_ == "document" else {})
            components.insert(0, {"type": "header", "parameters": [{"type": type_, type_: content}]})
        template: dict[str, Any] = {"name": message.template, "language": {"code": message.language.replace("-", "_")}}
        return template | ({"components": components} if components else {})

    def _upload(self, file: File) -> str:
        answer = self._call(
            "POST",
            self._url("media"),
            data={"messaging_product": "whatsapp", "type": file.mime_type},
            files={"file": (file.name or "file", file.content, file.mime_type)},
            seconds=transport.FILE_SECONDS,
        )
        if not (media_id := answer.text("id")):
            raise transport.unclear(sends=False)
        return media_id

    def _url(self, *path: str) -> str:
        return "/".join([self.base_url, quote(self.account.instance, safe=""), *path])

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.account.api_key}"}

    def _call(self, method: str, url: str, *, sends: bool = False, **request: Any) -> Answer:
        answer = transport.call(method, url, headers=self._headers(), sends=sends, **request)
        if error := error_for_code(answer.find("error", "code"), answer.text("error", "message")):
            raise transport.unclear(sends) if error.code not in LISTED and answer.status >= 500 else error
        if not answer.ok:
            raise transport.error_for_status(answer.status, sends)
        return answer


def _with_choices(message: Outgoing) -> dict[str, Any]:
    """Buttons where their titles fit, and otherwise a list. The text keeps its numbers, for those who type."""
    choices = list(dict.fromkeys(message.choices))
    if len(choices) <= 3 and max(map(len, choices)) <= 20:
        buttons = [{"type": "reply", "reply": {"id": CHOICE + text, "title": text}} for text in choices]
        return {"type": "button", "body": {"text": message.text}, "action": {"buttons": buttons}}
    rows = [
        {"id": (CHOICE + text)[:200], "title": Truncator(title := f"{number}. {text}").chars(24)}
        | ({"description": Truncator(text).chars(72)} if len(title) > 24 else {})
        for number, text in enumerate(choices, 1)
    ]
    action = {"button": _OPEN_LIST.get(message.language[:2], "Options"), "sections": [{"rows": rows}]}
    return {"type": "list", "body": {"text": message.text}, "action": action}


def _origin(address: str) -> tuple[str, str, int | None] | None:
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL:
        return None
    return url.scheme, url.host, url.port
