"""A stand-in for Meta's Cloud API. It refuses what the real one refuses, with the same codes."""

import hashlib
import hmac
import json
import re
import uuid

from django.utils import timezone

from conversations.channels.whatsapp.provider import Account
from tests.standins.scripted import Sent, WhatsAppStandIn, form_of
from tests.standins.server import Response

PHONE = "5511900000201"
_CONTENT = {"text": "body", "template": "name", "image": "id", "video": "id", "audio": "id", "document": "id"}
_CONTENT["interactive"] = "action"


def template(name, body, language="pt_BR", *, status="APPROVED", category="MARKETING", parts=()):
    components = [{"type": "BODY", "text": body}, *parts]
    return {"name": name, "language": language, "status": status, "category": category, "components": components}


def error(code, status=400):
    return Response({"error": {"message": f"(#{code})", "type": "OAuthException", "code": code}}, status)


class CloudStandIn(WhatsAppStandIn):
    """With `window_open` off, only templates are accepted. `media_url` replaces the address given for a file."""

    instance = "100000000000002"
    api_key = "cloud-token"
    webhook_secret = "cloud-app-secret"
    verify_token = "cloud-verify-token"
    account_id = "200000000000002"
    templates = ()  # once there are some, no other is accepted
    window_open = True
    media_url = ""

    @property
    def settings(self):
        """The fields of a channel that talks to this server."""
        names = ("instance", "api_key", "webhook_secret", "verify_token")
        return {"base_url": f"{self.url}/v25.0"} | {name: getattr(self, name) for name in names}

    @property
    def account(self):
        return Account(**self.settings)

    def headers(self, body):
        """The signature of a body's exact bytes."""
        digest = hmac.new(self.webhook_secret.encode(), body, hashlib.sha256).hexdigest()
        return {"X-Hub-Signature-256": f"sha256={digest}"}

    def signed(self, payload):
        body = json.dumps(payload).encode()
        return body, self.headers(body)

    def body(self, field="messages", **value):
        value = {"messaging_product": "whatsapp", "metadata": {"phone_number_id": self.instance}, **value}
        change = {"field": field, "value": value}
        return {"object": "whatsapp_business_account", "entry": [{"id": self.account_id, "changes": [change]}]}

    def message_body(self, kind, content, *, phone=PHONE, user_id="", id=None, at=None, from_me=False, name="Helena"):
        timestamp = str(int((at or timezone.now()).timestamp()))
        message = {"id": id or _new_id(), "timestamp": timestamp, "type": kind, kind: content}
        side = "to" if from_me else "from"
        message |= _present({side: phone, f"{side}_user_id": user_id})
        contacts = [{"profile": {"name": name}, **_present({"wa_id": phone, "user_id": user_id})}]
        if from_me:
            return self.body("smb_message_echoes", contacts=contacts, message_echoes=[message])
        return self.body(contacts=contacts, messages=[message])

    def text_body(self, text, **options):
        return self.message_body("text", {"body": text}, **options)

    def file_body(self, kind="audio", content=b"OggS", mime_type="audio/ogg; codecs=opus", caption="", **options):
        return self.message_body(
            kind, {"id": self._keep(content), "mime_type": mime_type, "caption": caption}, **options
        )

    def receipt_body(self, id, status="delivered", reference="", code=None):
        extra = _present({"biz_opaque_callback_data": reference, "errors": code and [{"code": code}]})
        return self.body(statuses=[{"id": id, "status": status, **extra}])

    def respond(self, request):
        if request.headers.get("Authorization") != f"Bearer {self.api_key}":
            return error(190, 401)
        match request.method, request.path.split("/")[1:]:
            case "POST", ["v25.0", self.instance, "messages"] if request.json.get("messaging_product") == "whatsapp":
                return self._read(request.json) if "status" in request.json else self._send(request.json)
            case "POST", ["v25.0", self.instance, "media"] if form_of(request).keys() >= {"messaging_product", "file"}:
                return self.fault("upload") or Response({"id": self._keep(form_of(request)["file"][1])})
            case "GET", ["v25.0", self.instance]:
                return self.fault("state") or Response({"id": self.instance})
            case "GET", ["v25.0", self.account_id, "message_templates"]:
                start = int(request.query.get("after", 0))
                more = {"next": "https://graph.invalid/next"} if start + 2 < len(self.templates) else {}
                paging = {"cursors": {"after": str(start + 2)}, **more}
                return self.fault("templates") or Response(
                    {"data": self.templates[start : start + 2], "paging": paging}
                )
            case "GET", ["v25.0", id] if id in self.files:
                url = self.media_url or f"{self.url}/files/{id}"
                return self.fault("download") or Response({"id": id, "url": url, "file_size": len(self.files[id])})
            case "GET", ["files", id] if id in self.files:
                return Response(self.files[id])
        return error(100)

    def _keep(self, content):
        id = str(uuid.uuid4().int)[:15]
        self.files[id] = content
        return id

    def _read(self, body):
        if body["status"] != "read" or not body.get("message_id"):
            return error(100)
        if body.get("typing_indicator") == {"type": "text"}:
            self.typing.append(body["message_id"])
            self.run_hook("typing")
        return self.fault("typing") or Response({"success": True})

    def _send(self, body):
        kind = body.get("type")
        content = body.get(kind, {})
        text = content.get("body") or content.get("caption", "")
        if kind == "interactive":
            text = text["text"]
            if not _fits(content["action"]):
                return error(100)
        valid = (
            (re.fullmatch(r"\+?\d+", body.get("to", "")) or re.fullmatch(r"[A-Z]{2}\.\w+", body.get("recipient", "")))
            and content.get(_CONTENT.get(kind))
            and len(text) <= {"text": 4096, "audio": 0}.get(kind, 1024)
            and len(body.get("biz_opaque_callback_data", "")) <= 512
            and ("id" not in content or content["id"] in self.files)
        )
        if not valid:
            return error(100)
        if kind == "template" and not re.fullmatch(r"[a-z]{2,3}(_[A-Z]{2})?", content["language"]["code"]):
            return error(132001, 404)
        if kind == "template" and self.templates and (code := self._fault_of(content)):
            return error(code)
        if kind != "template" and not self.window_open:
            return error(131047)
        sent = Sent(_new_id(), body.get("to") or body["recipient"], text, body, self.files.get(content.get("id")))
        answer = Response({"messaging_product": "whatsapp", "messages": [{"id": sent.id}]})
        return self.fault("send") or self.deliver(sent, answer)

    def _fault_of(self, sent):
        wanted = (sent["name"], sent["language"]["code"])
        found = next((each for each in self.templates if (each["name"], each["language"]) == wanted), None)
        if found is None or found["status"] != "APPROVED":
            return 132015 if found and found["status"] == "PAUSED" else 132001
        given = [value for part in sent.get("components", ()) for value in part["parameters"]]
        takes = sum(len(set(re.findall(r"{{\w+}}", json.dumps(part)))) for part in found["components"])
        takes += any(part.get("format", "TEXT") != "TEXT" for part in found["components"])
        return 132000 if len(given) != takes else 131008 if any(value.get("text") == "" for value in given) else None


def _fits(action):
    titles = [button["reply"]["title"] for button in action.get("buttons", ())]
    rows = [row for section in action.get("sections", ()) for row in section["rows"]]
    fit = all(len(row["title"]) <= 24 and len(row.get("description", "")) <= 72 for row in rows)
    return (
        fit and len(rows) <= 10 and len(set(titles)) == len(titles) <= 3 and all(len(title) <= 20 for title in titles)
    )


def _new_id():
    return f"wamid.{uuid.uuid4().hex}"


def _present(fields):
    return {name: value for name, value in fields.items() if value}
