"""A program that was written against the earlier release's API and webhooks keeps working."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.upgrade.release import lead_named, lost, recorded, rows


def promises(schema):
    """Each route, parameter, field and allowed value, with its type. And apart, what a request has to hold."""
    offered, required = set(), set()

    def walk(node, path):
        if "$ref" in node:
            node = schema["components"]["schemas"][node["$ref"].rpartition("/")[2]]
        offered.update([path], (f"{path} = {value}" for value in node.get("enum", ())))
        if "type" in node:
            offered.add(f"{path}: {node['type']}")
        if " body" in path:
            required.update(f"{path}.{name}" for name in node.get("required", ()))
        for name, field in node.get("properties", {}).items():
            walk(field, f"{path}.{name}")
        for part in (*node.get("allOf", ()), *node.get("oneOf", ()), *([node["items"]] if "items" in node else ())):
            walk(part, path)

    for address, methods in schema["paths"].items():
        for method, operation in methods.items():
            for parameter in operation.get("parameters", ()):
                walk(parameter["schema"], name := f"{method} {address} ?{parameter['name']}")
                required.update([name] if parameter.get("required") else ())
            for name, part in {"body": operation.get("requestBody", {}), **operation["responses"]}.items():
                for kind, content in part.get("content", {}).items():
                    walk(content["schema"], f"{method} {address} {name} {kind}")
    return offered, required


def test_the_schema_offers_all_that_it_did_and_requires_no_more(api):
    offered, required = promises(recorded("api-schema"))
    offered_today, required_today = promises(api.get("/api/v1/schema/").json())
    assert "post /api/v1/leads/{id}/stage/ body application/json.stage = close" in offered
    assert offered - offered_today == set()
    assert {name for name in required_today - required if name.rpartition(".")[0] in offered} == set()
    routes = {name.partition(" ?")[0] for name in offered if " ?" in name}
    assert {name for name in required_today - required if name.partition(" ?")[0] in routes} == set()


def test_the_old_token_gets_the_old_answers(api):
    old = recorded("api-answers")
    new = {address: api.get(address).json() for address in old}
    assert lost(old, new) == []


def test_each_route_that_writes_takes_the_old_body(api, chat_of, evolution):
    def send(address, body=None, method="post"):
        answer = getattr(api, method)(f"/api/v1/{address}", body or {}, "application/json")
        assert answer.status_code < 300, answer.text
        return answer.json()

    person = {"name": "Olívia", "phone": "+5581900000150", "kind": "lead", "source": "feira"}
    made = send("leads/", person | {"profile": {"city": "Olinda"}, "business": "loja-aurora"})
    assert lost(person | {"profile": {"city": "Olinda"}}, made) == []

    at = f"leads/{lead_named('Fábio').pk}/"
    assert send(at, {"profile": {"people": "5"}}, "patch")["profile"]["people"] == "5"
    assert (
        send(f"{at}stage/", {"stage": "close", "reason": "Ligou", "pin": True, "expected": "present"})["stage"]
        == "close"
    )
    assert send(f"{at}handoff/")["handled_by"] != "agent"
    assert send(f"{at}messages/", {"text": "Já separei o seu."})["author"] == "seller"
    chat_of("Fábio").work()
    assert evolution.texts == ["Já separei o seu."]
    assert send(f"{at}resume/")["handled_by"] == "agent"
    sale = {"outcome": "won", "reason": "", "offer": "Sofá Lisboa", "amount": "2990.00"}
    assert send(f"{at}outcome/", sale)["outcome"] == "won"

    upload = {"file": SimpleUploadedFile("trocas.txt", b"Trocamos em 30 dias."), "business": "loja-aurora"}
    queued = api.post("/api/v1/documents/", upload)
    chat_of("Fábio").work()
    assert (queued.status_code, api.get(f"/api/v1/documents/{queued.json()['id']}/").json()["status"]) == (202, "ready")


def test_each_webhook_address_is_heard(chat_of, client, cloud, evolution):
    before = rows("conversations.Message").count()
    for address in ("/webhook/aurora/", "/webhook/aurora", "/webhook/aurora/messages-upsert"):
        body = evolution.text_body("Oi", phone=chat_of("Davi").phone)
        assert client.post(address, body, "application/json", headers=evolution.headers()).status_code == 200
    assert rows("conversations.Message").count() == before + 3
    asked = {"hub.mode": "subscribe", "hub.verify_token": cloud.verify_token, "hub.challenge": "1234"}
    assert client.get("/webhook/aurora-meta/", asked).text == "1234"
