import json
from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta
from unittest.mock import ANY

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conversations.channels.whatsapp.cloud import Cloud
from conversations.channels.whatsapp.cloud_errors import WINDOW_CLOSED
from conversations.channels.whatsapp.cloud_events import OTHER_NUMBER, phone_number_ids
from conversations.channels.whatsapp.events import (
    Ad,
    ConnectionChanged,
    Contact,
    Deleted,
    Edited,
    Media,
    NewMessage,
    NumberChanged,
    Reacted,
    Receipt,
)
from conversations.channels.whatsapp.evolution import Evolution
from conversations.channels.whatsapp.payloads import MALFORMED, UNKNOWN
from conversations.channels.whatsapp.provider import Account
from tests.samples import PATHS, sample
from tests.standins.cloud import CloudStandIn
from tests.standins.evolution import EvolutionStandIn

ACCOUNT = Account("", "100000000000002", "key", "secret")
PROVIDERS = {"evolution": Evolution(ACCOUNT), "cloud": Cloud(ACCOUNT)}
START = datetime(2026, 12, 1, 13, tzinfo=UTC)
NOW = START + timedelta(hours=1)


def person(phone, name):
    return Contact(f"{phone}@s.whatsapp.net", (phone,), (), name)


def on_cloud(phone, name):
    return Contact(phone, (phone,), (f"BR.1000000000000{phone[-3:]}",), name)


ANA, ANA_LID = person("5511900000101", "Ana Teixeira"), "100000000000101@lid"
CARLA = Contact("100000000000103@lid", (), ("100000000000103@lid",), "Carla Menezes")
HELENA, IGOR = on_cloud("5511900000201", "Helena Prado"), on_cloud("553190000202", "Igor Lacerda")
SENT, PRICE = "3EB0762069BC07A6E1B5DF", "O sofá Lina de 3 lugares sai por *R$ 2.490*, em até 10x sem juros."
OUT_1, OUT_2 = "wamid.ZXhhbXBsZS1vdXQtMQ==", "wamid.ZXhhbXBsZS1vdXQtMg=="
AD = Ad("120000000000000001", "Semana do sofá", "Frete grátis para a capital", "https://ads.example.com/semana-do-sofa")
OGG = "audio/ogg; codecs=opus"


def said(text="", contact=ANA, id=ANY, at=ANY, **fields):
    return NewMessage(id, contact, at, text=text, **fields)


EXPECTED = {
    "evolution/01": [
        said("Oi, bom dia! Quanto custa o sofá Lina de 3 lugares?", id="AC982D9E3EB996F559E633F4D194DEF3", at=START)
    ],
    "evolution/02": [said("Vocês entregam em Belo Horizonte?", person("553190000102", "Bruno Farias"))],
    "evolution/03": [said("Tem na cor cinza?")],
    "evolution/04": [said("Olá, a mesa de jantar ainda está disponível?", CARLA)],
    "evolution/05": [said("E ela vem com as cadeiras?", replace(CARLA, phones=("5521900000103",)))],
    "evolution/06": [said("Qual é o prazo de entrega?", replace(ANA, address=ANA_LID, ids=(ANA_LID,)))],
    "evolution/07": [said("Consigo retirar na loja?", replace(ANA, ids=(ANA_LID,)))],
    "evolution/08": [said(PRICE, replace(ANA, name=""), SENT, origin="api")],
    "evolution/09": [said("Esse valor tem desconto no Pix?", quoted_id=SENT, quoted_text=PRICE)],
    "evolution/10": [said(ANY, person("5511900000104", "Diego Prates"), ad=replace(AD, click_id="example-click-id-1"))],
    "evolution/11": [said(kind="audio", media=Media(ANY, OGG), details={"seconds": 9})],
    "evolution/12": [said("Vocês têm um parecido com este?", kind="image", media=Media(ANY, "image/jpeg"))],
    "evolution/13": [said("Este é o espaço da minha sala", kind="video", media=Media(ANY, "video/mp4"), details=ANY)],
    "evolution/14": [
        said("Segue o comprovante", kind="document", media=Media(ANY, "application/pdf", "comprovante-pix.pdf"))
    ],
    "evolution/15": [said(kind="sticker", media=Media(ANY, "image/webp"))],
    "evolution/16": [Reacted(SENT, "👍")],
    "evolution/17": [
        said(
            "Minha casa, Rua das Amostras, 100, São Paulo, (-23.55, -46.63)",
            kind="location",
            details={"latitude": -23.55, "longitude": -46.63},
        )
    ],
    "evolution/18": [said("Elisa Teixeira, +55 11 90000-0105", kind="contact")],
    "evolution/19": [said("Pagar com Pix", quoted_id="3EB0BB619172719D183053", details={"choice": "pagar_pix"})],
    "evolution/20": [said("Linho cinza", details={"choice": "tecido_linho_cinza"})],
    "evolution/21": [said("Pode reservar um para mim?")],
    "evolution/22": [said(kind="image", details={"view_once": True})],
    "evolution/23": [
        Edited(
            "AC982D9E3EB996F559E633F4D194DEF3",
            "Oi, bom dia! Quanto custa o sofá Lina de 2 lugares?",
            START + timedelta(minutes=5),
        )
    ],
    "evolution/24": [Edited("AC2804BAD6FE94A55F18B2B37E300919", None, ANY)],
    "evolution/25": [Deleted("AC9F102FE3A7D618F9960701E25169AF")],
    "evolution/26": [Deleted("AC9F102FE3A7D618F9960701E25169AF")],
    "evolution/27": [said(ANY, replace(ANA, name=""), origin="phone")],
    "evolution/28": [Receipt(SENT, "read")],
    "evolution/29": [Receipt("3EB0D055B5E2C4225BA065", "failed", error=ANY)],
    "evolution/30": [],
    "evolution/31": [],
    "evolution/32": [],
    "evolution/33": [said(ANY, person("5511900000107", "Gabriela Nunes"), at=START - timedelta(days=3))],
    "evolution/34": [ConnectionChanged("disconnected")],
    "cloud/01": [said("Boa tarde! O rack Tauá tem em madeira clara?", HELENA, "wamid.ZXhhbXBsZS1pbi0x", START)],
    "cloud/02": [
        said("E qual é a largura?", HELENA),
        said("Vocês parcelam no cartão?", IGOR),
        Receipt(OUT_1, "delivered"),
        said("Em quantas vezes?", IGOR),
    ],
    "cloud/03": [said(ANY, Contact("BR.1000000000000204", (), ("BR.1000000000000204",), "Lia"))],
    "cloud/04": [said(ANY, on_cloud("5521900000203", "Júlia Amaral"), ad=replace(AD, click_id="example-click-id-2"))],
    "cloud/05": [said("", HELENA, kind="audio", media=Media({"id": "300000000000001"}, OGG))],
    "cloud/06": [said("Agendar entrega", HELENA, quoted_id=OUT_1, details={"choice": "agendar_entrega"})],
    "cloud/07": [Reacted(OUT_1, "")],
    "cloud/08": [said("", HELENA, kind="unsupported", details={"type": "unsupported", "content": ANY})],
    "cloud/09": [Receipt(OUT_2, "read", "out-2"), Receipt(OUT_2, "sent", "out-2")],
    "cloud/10": [Receipt("wamid.ZXhhbXBsZS1vdXQtMw==", "failed", "out-3", WINDOW_CLOSED, 131047)],
    "cloud/11": [said("Helena, aqui é o Marcos. Já separei o seu rack.", replace(HELENA, name=""), origin="phone")],
    "cloud/12": [NumberChanged(*(Contact(phone, (phone,)) for phone in ("5521900000203", "5521900000299")))],
}
evolution_says, cloud_says = PROVIDERS["evolution"].parse, PROVIDERS["cloud"].parse
from_evolution, from_cloud = EvolutionStandIn(), CloudStandIn()


@pytest.fixture(autouse=True)
def fixed_clock(monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: NOW)


@pytest.mark.parametrize("name", PATHS)
def test_each_sample_gives_its_events_before_and_after_storing(name):
    provider = PROVIDERS[name.partition("/")[0]]
    stored = provider.scrub(sample(name))
    assert provider.parse(sample(name)) == provider.parse(stored) == EXPECTED[name]
    assert not stored.keys() & {"apikey", "destination"}


@pytest.mark.parametrize(
    ("timestamp", "moment"),
    [
        *((value, START) for value in ("1796130000", 1796130000000, {"low": 1796130000, "high": 0})),
        *((value, NOW) for value in (0, -5, 10**400, 4102444800, "soon", [], {"low": "x"})),
    ],
)
def test_any_timestamp_gives_a_sensible_time(timestamp, moment):
    body = sample("evolution/01")
    body["data"]["messageTimestamp"] = timestamp
    assert evolution_says(body)[0].at == moment


def test_evolutions_answer_to_a_call_is_not_a_take_over():
    body = sample("evolution/27")
    body["data"]["status"] = "PENDING"
    assert evolution_says(body)[0].origin == "api"


def test_the_businesss_own_phone_is_never_a_leads_alias():
    body = from_evolution.text_body("Oi", phone=ANA_LID, from_me=True, senderPn="5511900000001@s.whatsapp.net")
    assert evolution_says(body)[0].contact.phones == ()


def test_a_broken_ad_or_an_unknown_type_does_not_cost_the_message():
    body = from_evolution.message_body({"pollCreationMessageV3": {"name": "Qual cor?", "contextInfo": 7}})
    body["data"]["contextInfo"] = {"externalAdReply": "?"}
    [poll] = evolution_says(body)
    assert (poll.text, poll.kind, poll.details["type"]) == ("Qual cor?", "unsupported", "pollCreationMessageV3")


def test_endless_wrappers_are_kept_for_staff():
    message = {"conversation": "Oi"}
    for _ in range(5000):
        message = {"ephemeralMessage": {"message": message}}
    assert [event.kind for event in evolution_says(from_evolution.message_body(message))] == ["unsupported"]


@pytest.mark.parametrize(
    ("event", "data", "events"),
    [
        ("presence.update", {}, []),
        ("brand.new", {}, [UNKNOWN]),
        ("messages.upsert", None, [MALFORMED]),
        ("messages.edited", {"type": 17}, []),
        ("messages.edited", {"type": 0, "key": {"id": "A"}}, [Deleted("A")]),
        ("messages.delete", {"id": "row", "key": {"id": "A"}}, [Deleted("A")]),
        ("messages.update", {"keyId": "A", "fromMe": False, "status": "READ"}, []),
        ("MESSAGES_UPDATE", [7, {"keyId": "A", "status": 3}], [MALFORMED, Receipt("A", "delivered")]),
        (
            "messages.update",
            {"keyId": "A", "status": "DELETED", "message": {"editedMessage": {"message": {"conversation": "Oi"}}}},
            [Edited("A", "Oi")],
        ),
    ],
)
def test_other_evolution_events(event, data, events):
    assert evolution_says(from_evolution.body(event, data)) == events


@pytest.mark.parametrize(
    ("kind", "content", "event"),
    [
        ("revoke", {"original_message_id": "A"}, Deleted("A")),
        (
            "edit",
            {"original_message_id": "A", "message": {"type": "text", "text": {"body": "Oi"}}},
            Edited("A", "Oi", NOW),
        ),
        ("button", {"text": "Sim", "payload": "yes"}, said("Sim", ANY, details={"choice": "yes"})),
        ("interactive", None, said("", ANY, kind="unsupported", details=ANY)),
        ("location", {"latitude": 1.5, "longitude": 2}, said("(1.5, 2.0)", ANY, kind="location", details=ANY)),
        (
            "contacts",
            [{"name": {"formatted_name": "Bia"}, "phones": [{"phone": "+1"}]}],
            said("Bia, +1", ANY, kind="contact"),
        ),
    ],
)
def test_other_cloud_messages(kind, content, event):
    assert cloud_says(from_cloud.message_body(kind, content)) == [event]


def test_one_bad_item_and_another_numbers_change_cost_nothing_else():
    body = sample("cloud/02")
    del body["entry"][0]["changes"][0]["value"]["messages"][0]["id"]
    body["entry"][1]["changes"][0]["value"]["metadata"]["phone_number_id"] = "7"
    assert cloud_says(body) == [MALFORMED, *EXPECTED["cloud/02"][1:3], OTHER_NUMBER]
    assert phone_number_ids(body) == [ACCOUNT.instance, "7"]


def test_metas_other_fields():
    assert [cloud_says(from_cloud.body(field)) for field in ("history", "brand_new")] == [[], [UNKNOWN]]


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


ODD = st.sampled_from(["a\x00b", "\ud800", "9" * 5000, 10**400, float("nan"), None, True, ""])
JSON = st.recursive(
    ODD | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["id", "message", "\x00"]), inner),
    max_leaves=3,
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.sampled_from(list(PATHS)), st.lists(st.tuples(st.integers(0, 999), JSON), min_size=1, max_size=3))
def test_a_damaged_body_never_raises_and_gives_events_fit_to_store(name, damage):
    body = sample(name)
    places = list(slots(body))
    for index, value in damage:
        holder, key = places[index % len(places)]
        holder[key] = value
    for provider in PROVIDERS.values():
        events = provider.parse(body)
        stored = [provider.scrub(body), *map(asdict, events)]
        assert b"\\u0000" not in json.dumps(stored, default=str, allow_nan=False, ensure_ascii=False).encode()
        for event in (event for event in events if isinstance(event, NewMessage)):
            assert max(map(len, (event.id, event.quoted_id, event.contact.address, event.contact.name))) <= 200
