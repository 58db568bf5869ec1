"""Evolution API 2.x, on its Baileys channel."""

import base64
import json
import mimetypes
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, Literal
from urllib.parse import quote

from django.utils import timezone
from django.utils.translation import gettext_noop

from conversations.channels.whatsapp import evolution_events, transport
from conversations.channels.whatsapp.events import Event, Media, NewMessage
from conversations.channels.whatsapp.payloads import MAX_NAME
from conversations.channels.whatsapp.provider import Account, File, Outgoing, WhatsAppError
from conversations.channels.whatsapp.transport import Answer

EVENTS = ["MESSAGES_UPSERT", "MESSAGES_UPDATE", "MESSAGES_EDITED", "MESSAGES_DELETE", "SEND_MESSAGE"]
EVENTS += ["CONNECTION_UPDATE"]

_NOT_ON_WHATSAPP = gettext_noop("This number is not on WhatsApp.")
_DISCONNECTED = gettext_noop("The WhatsApp number is disconnected. Scan its QR code again.")
_NO_INSTANCE = gettext_noop("Evolution API has no such instance. Check the address and the instance name.")
_UNLICENSED = gettext_noop("The Evolution API server has not been activated with its vendor.")
_NO_QR_CODE = gettext_noop("Evolution API could not start connecting this number.")
_FAILED_MIDWAY = gettext_noop("Evolution API failed while sending, so the message may or may not have been sent.")
_NO_TEMPLATES = gettext_noop("Templates can be sent only through Meta's Cloud API.")
_PNG_URI = re.compile(r"data:image/png;base64,iVBORw0KGg[A-Za-z0-9+/]{1,200000}={0,2}")
_MEDIA_TYPES = {"image/jpeg": "image", "image/png": "image", "video/mp4": "video"}


class Evolution:
    def __init__(self, account: Account) -> None:
        self.account = account

    def is_authentic(self, headers: Mapping[str, str], body: bytes) -> bool:
        return transport.same_secret(transport.header(headers, "x-webhook-secret"), self.account.webhook_secret)

    def scrub(self, payload: Any) -> Any:
        return evolution_events.scrub(payload)

    def parse(self, payload: Any) -> list[Event]:
        return evolution_events.parse(payload)

    def send(self, message: Outgoing) -> str:
        if message.template:
            raise WhatsAppError("failed", _NO_TEMPLATES)
        if file := message.file:
            body = {
                "number": message.address,
                "mediatype": _MEDIA_TYPES.get(file.mime_type, "document"),
                "mimetype": file.mime_type,
                "media": base64.b64encode(file.content).decode(),
                "fileName": _named_by_type(file),
                "caption": message.text,
            }
            answer = self._call("message/sendMedia", body, sends=True, seconds=transport.FILE_SECONDS)
        else:
            answer = self._call("message/sendText", {"number": message.address, "text": message.text}, sends=True)
        if not 0 < len(sent_id := answer.text("key", "id")) <= MAX_NAME:
            raise transport.unclear(sends=True)
        return sent_id

    def show_typing(self, address: str, last_message_id: str, seconds: float) -> None:
        """Returns after `seconds`: Evolution holds the call open for as long as typing shows."""
        body = {"number": address, "presence": "composing", "delay": round(seconds * 1000)}
        with suppress(WhatsAppError):
            self._call("chat/sendPresence", body, seconds=seconds + 3)

    def download(self, media: Media) -> File:
        body = {"message": media.reference, "convertToMp4": False}
        try:
            answer = self._call("chat/getBase64FromMediaMessage", body, seconds=transport.FILE_SECONDS)
        except WhatsAppError as error:  # it answers 400 when its own download meets trouble
            raise WhatsAppError("retry", transport.BUSY) if str(error) == transport.REJECTED else error from None
        try:
            content = base64.b64decode(answer.text("base64"))
        except ValueError:
            content = b""
        if not 0 < len(content) <= transport.MAX_FILE_BYTES:
            raise WhatsAppError("failed", transport.TOO_LARGE if content else transport.NO_FILE)
        mime_type = media.mime_type or answer.text("mimetype")[:MAX_NAME]
        return File(content, mime_type, media.file_name or answer.text("fileName")[:MAX_NAME])

    def sent_since(self, address: str, since: datetime) -> list[NewMessage]:
        since = since.replace(microsecond=0)  # WhatsApp counts whole seconds
        # Rows keep the key as it was before Evolution put the phone in place of the LID; the two fields are OR-ed.
        where = {
            "key": {"remoteJid": address, "remoteJidAlt": address, "fromMe": True},
            "messageTimestamp": {"gte": since.isoformat(), "lte": (timezone.now() + timedelta(hours=1)).isoformat()},
        }
        records = self._call("chat/findMessages", {"where": where, "page": 1, "offset": 100}).find(
            "messages", "records"
        )
        if not isinstance(records, list):
            raise transport.unclear(sends=False)
        return [said for said in reversed(evolution_events.own_messages(records)) if said.at >= since]

    def connection_state(self) -> Literal["connected", "connecting", "disconnected"]:
        answer = self._call("instance/connectionState", seconds=8)
        if not answer.find("instance"):
            raise transport.unclear(sends=False)
        return evolution_events.STATES.get(answer.text("instance", "state"), "disconnected")

    def create_instance(self, webhook_url: str) -> None:
        """Afterwards the instance exists and delivers to `webhook_url`. Only a new one needs the global key."""
        body = {"instanceName": self.account.instance, "integration": "WHATSAPP-BAILEYS", "groupsIgnore": True}
        answer = self._request("instance/create", body)
        # 403 is a name in use, and 401 may be the token of an instance that exists. The next call decides both.
        if not answer.ok and answer.status not in (401, 403):
            raise _error(answer, sends=False)
        self.set_webhook(webhook_url)

    def set_webhook(self, webhook_url: str) -> None:
        headers = {"X-Webhook-Secret": self.account.webhook_secret}
        webhook = {"enabled": True, "url": webhook_url, "headers": headers, "byEvents": False, "base64": False}
        self._call("webhook/set", {"webhook": webhook | {"events": EVENTS}})

    def qr_code(self) -> str | None:
        """A PNG data URI to scan, or None when the number is connected or the code is not ready."""
        answer = self._call("instance/connect")
        if answer.find("error"):
            raise WhatsAppError("retry", _NO_QR_CODE)
        image = answer.text("base64")
        return image if _PNG_URI.fullmatch(image) else None

    def _call(self, action: str, body: Any = None, *, sends: bool = False, seconds: float | None = None) -> Answer:
        answer = self._request(f"{action}/{quote(self.account.instance, safe='')}", body, sends=sends, seconds=seconds)
        if not answer.ok:
            raise _error(answer, sends)
        return answer

    def _request(self, path: str, body: Any, **options: Any) -> Answer:
        url = f"{self.account.base_url.rstrip('/')}/{path}"
        headers = {"apikey": self.account.api_key}
        return transport.call("GET" if body is None else "POST", url, json=body, headers=headers, **options)


def _named_by_type(file: File) -> str:
    """Evolution goes by the extension, whatever type it is told, and turns every picture into a JPEG."""
    name = file.name or "file"
    if _MEDIA_TYPES.get(file.mime_type) == "image":
        return f"{re.sub(r'(?i)[.](png|jpe?g)$', '', name)}.jpg"
    is_right = mimetypes.guess_type(name)[0] == file.mime_type
    is_untyped = file.mime_type == "application/octet-stream" and "." in name
    return name if is_right or is_untyped else name + (mimetypes.guess_extension(file.mime_type) or ".bin")


def _error(answer: Answer, sends: bool) -> WhatsAppError:
    detail = json.dumps(answer.find("response", "message"))
    if answer.text("code") == "LICENSE_REQUIRED":
        return WhatsAppError("misconfigured", _UNLICENSED)
    if "Connection Closed" in detail:
        return WhatsAppError("disconnected", _DISCONNECTED)
    if '"exists": false' in detail:
        return WhatsAppError("failed", _NOT_ON_WHATSAPP)
    if "Message not found" in detail:
        return WhatsAppError("failed", transport.NO_FILE)
    if answer.status == 404:
        return WhatsAppError("misconfigured", _NO_INSTANCE)
    # Evolution also answers 400 when its database fails after the message has gone, so only validation is certain.
    if sends and answer.status in (400, 500) and not (detail.startswith("[[") or "is required" in detail):
        return WhatsAppError("unknown", _FAILED_MIDWAY)
    return transport.error_for_status(answer.status, sends)
