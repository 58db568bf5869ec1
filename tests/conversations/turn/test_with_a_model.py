"""What a model reads and writes, from the webhook to the send and to what staff see."""

import base64
import json

import pytest

from conversations.crm import replies, staff
from conversations.models import Turn
from knowledge.documents import add_document
from leads.vocabulary import Kind
from tests.chats import url
from tests.staff import client_of
from tests.standins.model import SENTENCE, completion, error

THOUGHT, GREETING = "The customer only said hello. I need to get the name.", "Olá! Como você se chama?"


def reads(model, **reading):
    model.reads({"signals": ["other"], **reading})


def sends_picture(chat, content=b"picture", mime_type="image/jpeg"):
    chat.deliver(chat.server.file_body("image", content, mime_type))
    chat.work()


def test_a_picture_of_a_receipt_is_seen_and_is_a_claim_and_no_sale(chat, model):
    reads(model, picture="Um comprovante de Pix de R$ 90", rule="payment_claimed")
    sends_picture(chat)
    assert model.asked[0].pictures == [f"data:image/jpeg;base64,{base64.b64encode(b'picture').decode()}"]
    assert (chat.lead.outcome, chat.lead.handled_by, chat.lead.handoff_reason) == ("open", "waiting", "payment_claimed")
    assert "comprovante" in chat.lead.briefing


def test_a_picture_of_a_type_that_models_do_not_take_is_not_sent_to_one(chat, model):
    sends_picture(chat, mime_type="image/tiff")
    assert not any(asked.pictures for asked in model.asked)
    assert "não consigo" in chat.sent[0].lower()


def test_harm_told_while_waiting_replaces_the_milder_reason(chat, model):
    reads(model, signals=["human"])
    chat.says("quero falar com alguém")
    reads(model, rule="harm")
    assert chat.says("meu lábio está roxo e doendo") == SENTENCE
    assert (chat.lead.handled_by, chat.lead.handoff_reason) == ("waiting", "harm")
    assert "roxo" in chat.lead.briefing


def test_an_opt_out_that_only_the_model_saw_waits_for_a_look_by_staff(chat, model):
    reads(model, signals=["opt_out"])
    chat.says("vai ver se eu tô na esquina")
    assert chat.lead.opted_out_at
    assert (chat.lead.handoff_reason, bool(chat.lead.waiting_since)) == ("read_as_opt_out", True)


@pytest.mark.parametrize(
    "content",
    [
        f"{THOUGHT}\n</think>\n\n{GREETING}",
        f"<thinking>{THOUGHT}</thinking>\n\n{GREETING}",
        f"Reasoning:\n_{THOUGHT}_\n\n{GREETING}",
        f"{THOUGHT}\n\n{GREETING}",
        f"{THOUGHT}\n\n{json.dumps({'reply': GREETING})}",
    ],
)
def test_reasoning_never_reaches_the_lead(chat, model, content):
    model.writes(completion(content), completion(content))
    reply = chat.says("Oi, boa tarde")
    assert reply
    assert "customer" not in reply


def test_a_private_column_of_a_document_is_in_no_prompt(chat, model):
    add_document(chat.business, "precos.csv", "Nome;Custo;Preço\nCaneca Azul;12,35;39,90\nPrato;8,15;24,50".encode())
    chat.work()
    chat.says("Quanto custa a caneca azul?")
    assert all("39,90" in asked.text and "12,35" not in asked.text for asked in model.asked)
    assert len(model.asked) == 3


def test_every_question_that_went_unanswered_reaches_unanswered(chat, model):
    questions = ["Vocês têm estacionamento?", "Aceitam cachorro?"]
    reads(model, questions=questions)
    model.writes({"reply": "Não sei dizer, e anotei para a equipe.", "unanswered": questions})
    chat.says("tem estacionamento? e aceita cachorro?")
    assert [asking.question for asking in chat.lead.askings.order_by("pk")] == questions


@pytest.mark.parametrize("fault", [None, error(500)])
@pytest.mark.parametrize("last", ["obrigada", "pare de me mandar mensagens", "quero falar com uma pessoa"])
def test_a_draft_for_staff_always_gives_something(chat, model, staff_user, last, fault):
    staff.set_kind(chat.says("Oi") and chat.lead, Kind.CUSTOMER, by=staff_user)
    chat.says(last)
    model.answer, sent = fault, list(chat.sent)
    assert replies.draft_reply(chat.lead)
    assert chat.sent == sent


def test_why_this_reply_has_the_reading_and_the_verdict_until_the_lead_deletes_the_message(chat, model, staff_user):
    chat.change(staff_user, is_staff=True)
    reads(model, questions=["Vocês têm veludo cotelê?"])
    model.writes("Temos, sim.", "Não sei dizer.")
    model.checks({"unsupported": ["Nada diz que a loja tem esse tecido."]})
    assert chat.says("tem aquele?", id="GONE") == "Não sei dizer."
    why = url("why", Turn.objects.get().pk)
    page = client_of(staff_user).get(why, headers={"Accept-Language": "en"}).text
    for shown in ("Vocês têm veludo cotelê?", "Nada diz que a loja tem esse tecido.", "Passed after one rewrite"):
        assert shown in page
    chat.deliver(chat.server.body("messages.delete", {"id": "GONE"}))
    assert "cotelê" not in client_of(staff_user).get(why).text
