"""A stand-in for Evolution API 2.3.7. It refuses what the real one refuses, in the same shapes."""

import base64
import re
import uuid
from datetime import datetime
from urllib.parse import unquote

from django.utils import timezone

from conversations.channels.whatsapp.provider import Account
from tests.standins.scripted import Sent, WhatsAppStandIn
from tests.standins.server import Response

PHONE = "5511900000101"
QR_CODE = "data:image/png;base64," + base64.b64encode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").decode()


def error(status, message):
    return Response({"status": status, "error": "Error", "response": {"message": message}}, status)


NOT_ON_WHATSAPP = error(400, [{"jid": f"{PHONE}@s.whatsapp.net", "exists": False, "number": PHONE}])
INVALID = error(400, [['instance requires property "number"']])
BLANK = error(400, ["Text is required"])
NOT_STORED = error(400, ["Message not found"])
DISCONNECTED = error(400, ["Error: Connection Closed"])
DATABASE_DOWN = error(400, ["PrismaClientKnownRequestError: Timed out fetching a new connection"])
BAD_KEY = error(401, "Unauthorized")
NAME_TAKEN = error(403, ["This name is already in use."])
NO_INSTANCE = error(404, ['The "x" instance does not exist'])
CRASHED = error(500, "Internal Server Error")
BUSY = Response("Service Unavailable", 503)
UNLICENSED = Response({"error": "service not activated", "code": "LICENSE_REQUIRED"}, 503)

# The method, the name that `fail(on=...)` knows it by, and the required fields.
_ROUTES = {
    "message/sendText": ("POST", "send", {"number": str, "text": str}),
    "message/sendMedia": ("POST", "send", {"number": str, "mediatype": str, "media": str}),
    "chat/sendPresence": ("POST", "typing", {"number": str, "presence": str, "delay": int}),
    "chat/getBase64FromMediaMessage": ("POST", "download", {"message": dict}),
    "chat/findMessages": ("POST", "history", {"where": dict}),
    "instance/create": ("POST", "create", {"instanceName": str, "integration": str}),
    "instance/connect": ("GET", "connect", {}),
    "instance/connectionState": ("GET", "state", {}),
    "webhook/set": ("POST", "webhook", {"webhook": dict}),
}


class EvolutionStandIn(WhatsAppStandIn):
    """Set `state` to "close" to disconnect it. `history` holds the rows that findMessages searches."""

    instance = "loja-aurora"
    api_key = "evolution-key"
    webhook_secret = "evolution-secret"

    def __init__(self, **options):
        super().__init__(**options)
        self.instances = {self.instance}
        self.state = "open"
        self.qr_code = QR_CODE
        self.webhook = None
        self.history = []

    @property
    def settings(self):
        """The fields of a channel that talks to this server."""
        names = ("instance", "api_key", "webhook_secret")
        return {"base_url": self.url} | {name: getattr(self, name) for name in names}

    @property
    def account(self):
        return Account(**self.settings)

    def headers(self, body=b""):
        return {"X-Webhook-Secret": self.webhook_secret}

    def body(self, event, data):
        return {"event": event, "instance": self.instance, "data": data, "apikey": self.api_key}

    def message_body(self, message, *, phone=PHONE, id=None, at=None, from_me=False, name="Ana Teixeira", **key):
        """`phone` may be a whole JID. Other keywords go into the message's key."""
        return self.body("messages.upsert", _row(message, phone, id or _new_id("AC"), at, from_me, name, **key))

    def text_body(self, text, **options):
        return self.message_body({"conversation": text}, **options)

    def file_body(self, kind="audio", content=b"OggS", mime_type="audio/ogg; codecs=opus", caption="", **options):
        body = self.message_body({f"{kind}Message": {"mimetype": mime_type, "caption": caption}}, **options)
        self.files[body["data"]["key"]["id"]] = content
        return body

    def echo_body(self, sent):
        return self.body("send.message", _row({"conversation": sent.text}, sent.address, sent.id, status="PENDING"))

    def receipt_body(self, id, status="DELIVERY_ACK", phone=PHONE):
        return self.body("messages.update", {"keyId": id, "remoteJid": _jid(phone), "fromMe": True, "status": status})

    def respond(self, request):
        group, action, instance = [*request.path.split("/")[1:], "", ""][:3]
        method, name, required = _ROUTES.get(f"{group}/{action}", (None, None, None))
        if request.method != method:
            return error(404, [f"Cannot {request.method} {request.path}"])
        if request.headers.get("apikey") != self.api_key:
            return BAD_KEY
        if name != "create" and unquote(instance) not in self.instances:
            return NO_INSTANCE
        body = request.json if request.headers.get_content_type() == "application/json" else {}
        if not all(isinstance(body.get(field), type_) for field, type_ in required.items()):
            return INVALID
        if self.state != "open" and name in ("send", "typing"):
            return DISCONNECTED
        return self.fault(name) or getattr(self, f"_{name}")(body)

    def _send(self, body):
        file = None
        if "media" in body:
            kind = body["mediatype"]
            if kind not in ("image", "video", "audio", "document") or (kind == "document" and not body.get("fileName")):
                return INVALID
            text, file = body.get("caption", ""), base64.b64decode(body["media"], validate=True)
            message = {f"{kind}Message": {"caption": text, "mimetype": body.get("mimetype")}}
        elif (text := body["text"]).strip():
            message = {"conversation": text}
        else:
            return BLANK
        if not re.fullmatch(r"\d+(@s\.whatsapp\.net|@lid)?", body["number"]):
            return NOT_ON_WHATSAPP
        row = _row(message, body["number"], _new_id("3EB0"), status="PENDING")
        self.history.append(row)
        return self.deliver(Sent(row["key"]["id"], body["number"], text, body, file), Response(row, 201))

    def _typing(self, body):
        self.typing.append(body["number"])
        self.run_hook("typing")
        return Response({"presence": body["presence"]}, 201)

    def _download(self, body):
        content = self.files.get(body["message"]["key"]["id"])
        return NOT_STORED if content is None else Response({"base64": base64.b64encode(content).decode()}, 201)

    def _history(self, body):
        where = body["where"]
        start, end = (datetime.fromisoformat(where["messageTimestamp"][bound]).timestamp() for bound in ("gte", "lte"))
        chat = (row for row in reversed(self.history) if row["key"]["remoteJid"] == where["key"]["remoteJid"])
        records = [row for row in chat if start <= row["messageTimestamp"] <= end]
        return Response({"messages": {"total": len(records), "records": records[: body.get("offset", 50)]}})

    def _create(self, body):
        if body["instanceName"] in self.instances:
            return NAME_TAKEN
        self.instances.add(body["instanceName"])
        self.state = "connecting"
        return Response({"instance": {"instanceName": body["instanceName"]}, "hash": "instance-token"}, 201)

    def _connect(self, body):
        return self._state(body) if self.state == "open" else Response({"base64": self.qr_code, "count": 1})

    def _state(self, body):
        return Response({"instance": {"instanceName": self.instance, "state": self.state}})

    def _webhook(self, body):
        if not body["webhook"].keys() >= {"enabled", "url", "events"}:
            return CRASHED
        self.webhook = body["webhook"]
        return Response(self.webhook, 201)


def _new_id(prefix):
    return prefix + uuid.uuid4().hex[:18].upper()


def _jid(phone):
    return phone if "@" in phone else f"{phone}@s.whatsapp.net"


def _row(message, phone, id, at=None, from_me=True, name="", status=None, **key):
    return {
        "key": {"remoteJid": _jid(phone), "fromMe": from_me, "id": id, **key},
        "pushName": "Você" if from_me else name,
        "status": status or ("SERVER_ACK" if from_me else "DELIVERY_ACK"),
        "message": message,
        "messageType": next(iter(message)),
        "messageTimestamp": int((at or timezone.now()).timestamp()),
    }
