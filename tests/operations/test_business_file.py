import io
import json
from decimal import Decimal

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from conversations.models import Channel, Turn
from leads.catalogue import offers_of, playbook_of
from leads.models import Business, Lead, Playbook

SMALLEST = """
slug: loja-aurora
name: Loja Aurora
language: pt-BR
reply_delay_seconds: 4
documents: [guia.md]
channels:
  - {slug: aurora, provider: evolution, base_url: "http://127.0.0.1:8080", instance: loja-aurora,
     api_key: chave-secreta, webhook_secret: 012345}
"""
FULLER = """
playbook:
  hours: [{days: [mon, tue], opens: 9:00, closes: 18:00}]
offers:
  - {name: Sofá Lina, price: 2.490, link: "https://example.com/lina"}
  - {name: Poltrona, price: "R$ 1.190,50"}
answers: [{question: "Tem estacionamento?", answer: "Temos, e é gratuito."}]
"""


@pytest.fixture
def load(db, tmp_path):
    (tmp_path / "guia.md").write_text("# Guia\n\n## Entrega\n\nEntregamos em Campinas em até 5 dias úteis.\n")

    def load(text, encoding="utf-8"):
        (tmp_path / "business.yaml").write_text(text, encoding)
        run("load_business", str(tmp_path / "business.yaml"))
        return Business.objects.get(slug="loja-aurora")

    return load


def run(*command):
    call_command(*command, stdout=(out := io.StringIO()))
    return out.getvalue()


def chat(monkeypatch, *lines):
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
    return [json.loads(line) for line in run("chat", "--json").splitlines()]


def test_the_smallest_file_gives_a_business_that_answers_from_its_document(load, monkeypatch):
    load(SMALLEST)
    assert (Channel.objects.get().live, Channel.objects.get().webhook_secret) == (True, "012345")
    first, second = chat(monkeypatch, "sou a Bia, vocês entregam em Campinas?", "", "/new", "oi")
    assert "5 dias úteis" in first["reply"]
    assert (first["profile"], second["profile"], first["mode"]) == ({"name": "Bia"}, {}, "guided")
    assert first["sources"][0].keys() == {"document", "text"}
    keys = "reply stage outcome handled_by mode profile signals missing_fields node_trace sources choices"
    assert list(first) == [*keys.split(), "order", "appointments"]
    assert Lead.objects.filter(is_test=True).count() == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_prices_and_times_mean_what_a_person_meant(load, encoding):
    business = load(SMALLEST + FULLER, encoding)
    assert [offer.price for offer in offers_of(business)] == [2490, Decimal("1190.50")]
    hours = playbook_of(business).hours[0]
    assert (hours.opens.hour, hours.closes.hour) == (9, 18)


def test_a_dump_has_no_secret_and_loading_it_changes_nothing(load, tmp_path):
    business = load(SMALLEST + FULLER)
    passages, dump = business.passages.count(), run("dump_business", "loja-aurora")
    assert "chave-secreta" not in dump
    (tmp_path / "guia.md").unlink()
    load(dump)
    assert run("dump_business", "loja-aurora") == dump
    assert (Playbook.objects.count(), business.passages.count()) == (1, passages)
    assert Channel.objects.get().api_key == "chave-secreta"


def test_instructions_and_hand_over_rules_survive_a_dump(load):
    rule = "{when: dor depois de um procedimento, words: inchado, say: Já avisei., urgent: true}"
    business = load(SMALLEST + f"playbook: {{instructions: Seja breve., check_claims: false, hand_over: [{rule}]}}")
    dump = run("dump_business", "loja-aurora")
    load(SMALLEST + "playbook: {agent_name: Sol}")
    assert playbook_of(business).check_claims is True

    playbook = playbook_of(load(dump))
    assert (playbook.instructions, playbook.check_claims) == ("Seja breve.", False)
    assert [rule.model_dump() for rule in playbook.hand_over] == [
        {"when": "dor depois de um procedimento", "words": ["inchado"], "say": "Já avisei.", "urgent": True}
    ]


def test_a_lone_value_serves_for_a_list_and_quoted_text_stays_text(load):
    text = SMALLEST.replace("[guia.md]", "guia.md").replace("012345", "012345, test_phones: 11 90000-0101")
    business = load(text + 'playbook: {agent_name: "null", persona: "Sim\\0pática"}')
    assert (business.documents.count(), Channel.objects.get().test_phones) == (1, ["+5511900000101"])
    assert (playbook_of(business).agent_name, playbook_of(business).persona) == ("null", "Simpática")


def test_an_offer_that_leaves_the_file_is_no_longer_on_sale(load):
    load(SMALLEST + FULLER)
    business = load(SMALLEST + "offers: [{name: Poltrona, price: 990}]")
    assert [(offer.name, offer.price) for offer in offers_of(business)] == [("Poltrona", 990)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "slug and name"),
        (SMALLEST + "colour: blue", "colour: no such key"),
        (SMALLEST + "name: Outra", "given twice"),
        (SMALLEST + "offers: [{name: X, price: caro}]", "offers.1.price"),
        (SMALLEST + "playbook: {hand_over: [{words: dor}]}", "hand_over.1.when"),
        (SMALLEST + "time_zone: Brasil", "time_zone"),
        (SMALLEST + "offers: [", "line"),
        (SMALLEST.replace("guia.md", "falta.md"), "falta.md"),
        (SMALLEST.replace(", webhook_secret: 012345", ""), "webhook_secret"),
        (SMALLEST.replace("pt-BR", "estonian"), "language"),
        (SMALLEST + "playbook: {hours: [{days: mon, opens: 09:00-12:00, closes: 18h}]}", "opens: .* one time of day"),
        (SMALLEST + "offers: [{name: X, price: 1, suits: [{field: cidade, one_of: Recife}]}]", "X: .*cidade"),
        (SMALLEST + "answers: [{question: Abre domingo, answer: ' '}]", "answers.1.answer"),
        (SMALLEST.replace("slug: aurora", "slug: _internal-7"), "taken"),
        (SMALLEST.replace("http://", ""), "base_url: .* starts with http://"),
        ("[" * 5000, "nested"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_fault_is_named_and_nothing_is_stored(load, text, cause):
    with pytest.raises(CommandError, match=cause) as caught:
        load(text)
    assert "chave-secreta" not in str(caught.value)
    assert not Business.objects.exists()


def test_a_channel_cannot_be_taken_from_another_business(load):
    load(SMALLEST)
    with pytest.raises(CommandError, match="taken"):
        load(SMALLEST.replace("slug: loja-aurora", "slug: outra"))


def test_the_demo_fills_the_funnel_spends_nothing_and_can_be_deleted(db, model):
    run("load_demo")
    turns = Turn.objects.count()
    run("load_demo")
    assert (Turn.objects.count(), model.asked) == (turns, [])
    assert {"present", "objection", "close"} <= set(Lead.objects.values_list("stage", flat=True))
    sales = Lead.objects.filter(outcome="won")
    assert {lead.stage for lead in sales} == {"close"}
    for lead in sales:
        times = list(lead.messages.order_by("pk").values_list("at", flat=True))
        assert times == sorted(times) and lead.created_at <= times[0] < times[-1] < lead.cycles.get().at
    assert sum((timezone.now() - lead.cycles.get().at).days >= 2 for lead in sales) == 2
    demo = Business.objects.get(is_demo=True)
    assert (demo.orders.get().status, demo.sales.get(order__isnull=False).amount) == ("paid", 178)
    assert demo.appointments.get(is_test=False).starts_at > timezone.now()
    Business.objects.get(is_demo=True).delete()
    assert not Lead.objects.exists()


def test_two_channels_of_one_slug_are_refused(load):
    with pytest.raises(CommandError, match="two are named aurora"):
        load(SMALLEST + "  - {slug: aurora, instance: outra}\n")
