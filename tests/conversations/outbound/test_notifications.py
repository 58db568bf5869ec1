import base64
import hmac
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from conversations import tasks
from conversations.channels import internal
from conversations.crm import handoff, staff
from conversations.models import Notice, Subscription
from conversations.outbound.notifications.webhooks import subscribe
from leads.alerts import raise_alert
from leads.changes import move_lead
from leads.models import Lead, Member
from tests.staff import client_of, hire
from tests.standins.server import Response, StandIn
from tests.whatsapp_chat import later


class Receiver(StandIn):
    status = 200

    def respond(self, request):
        return Response(status=self.status)


@pytest.fixture
def receiver():
    with Receiver() as server:
        yield server


@pytest.fixture
def team(chat, settings):
    settings.EMAIL_URL, settings.PUBLIC_URL = "smtp://127.0.0.1", "https://crm.example.com"
    return hire(chat.business, "marta", "manager"), hire(chat.business, "sergio", "seller")


def notify(chat):
    tasks.announce_overdue()
    tasks.announce()
    chat.work()


def test_the_owner_hears_of_a_hand_off_once_by_email_and_whatsapp(chat, team, mailoutbox):
    Member.objects.filter(role="seller").update(phone="+5511900000900", alert_by_whatsapp=True)
    chat.says("quero falar com um atendente", name="Bia\r\nBcc: x@example.com")
    notify(chat)
    notify(chat)
    [mail] = mailoutbox
    assert mail.recipients() == ["sergio@example.com"]
    assert f"https://crm.example.com/admin/inbox/{chat.lead.pk}/" in mail.body
    alert = chat.server.sent[-1]
    assert (alert.address, alert.text) == ("5511900000900", mail.body)
    chat.deliver(chat.server.echo_body(alert))
    assert Lead.objects.count() == 1


def test_nobody_is_told_of_their_own_take_over_or_of_a_test_lead(chat, team, mailoutbox):
    chat.says("Oi")
    handoff.take_over(chat.lead, by=team[1])
    internal.say(internal.start_chat(chat.business), "quero falar com um atendente")
    notify(chat)
    assert mailoutbox == []


def test_managers_hear_once_of_a_long_wait_counted_in_opening_hours(chat, team, mailoutbox):
    chat.playbook(hours=[{"days": ["tue", "wed"], "opens": "9:00", "closes": "18:00"}])

    def at(day, hour, minute):
        return time_machine.travel(
            datetime(2026, 12, day, hour, minute, tzinfo=ZoneInfo("America/Sao_Paulo")).timestamp()
        )

    with at(1, 17, 50):
        chat.says("quero falar com um atendente")
    for moment, told in [((1, 23, 0), 0), ((2, 9, 10), 0), ((2, 9, 25), 1), ((2, 11, 0), 1)]:
        with at(*moment):
            notify(chat)
        assert [mail.to for mail in mailoutbox].count(["marta@example.com"]) == told


def test_managers_hear_of_an_ongoing_problem_once(chat, team, mailoutbox):
    for _ in range(2):
        raise_alert(chat.business, "test", "Something broke.")
        notify(chat)
    assert [(mail.to, mail.subject) for mail in mailoutbox] == [
        (["marta@example.com"], "[Loja Aurora] Something broke.")
    ]


def test_a_subscriber_gets_each_event_signed(chat, staff_user, receiver):
    secret = subscribe(chat.business, receiver.url, by=User(is_superuser=True)).secret
    chat.says("Oi, sou a Bia")
    move_lead(chat.lead, to="close", by=staff_user)
    handoff.take_over(chat.lead, by=staff_user)
    staff.set_outcome(chat.lead, "won", amount=990, by=staff_user)
    notify(chat)
    assert [request.json["type"] for request in receiver.requests] == ["stage", "handoff", "sale", "outcome"]
    last = receiver.requests[-1]
    assert (last.json["data"]["amount"], last.json["lead"]["profile"]) == ("990", {"name": "Bia"})
    signed = f"{last.headers['webhook-id']}.{last.headers['webhook-timestamp']}.".encode() + last.body
    digest = hmac.digest(base64.b64decode(secret[6:]), signed, "sha256")
    assert last.headers["webhook-signature"] == f"v1,{base64.b64encode(digest).decode()}"


@pytest.mark.parametrize(("recovers", "calls"), [(True, 2), (False, 9)])
def test_a_failed_webhook_is_tried_again_but_not_for_ever(chat, staff_user, receiver, recovers, calls):
    subscribe(chat.business, receiver.url, by=User(is_superuser=True))
    move_lead(staff.create_lead(chat.business, name="Ana", by=staff_user), to="close", by=staff_user)
    receiver.status = 500
    for day in range(11):
        with later(days=day):
            notify(chat)
            notify(chat)
        receiver.status = 200 if recovers else 500
    assert (len(receiver.requests), bool(Notice.objects.get().sent_at)) == (calls, recovers)


def test_a_manager_cannot_have_the_server_call_its_own_network(chat, staff_user, receiver):
    with pytest.raises(ValidationError, match="private network"):
        subscribe(chat.business, receiver.url, by=staff_user)
    Subscription.objects.create(business=chat.business, url=receiver.url)  # as if its name had changed address
    move_lead(staff.create_lead(chat.business, name="Ana", by=staff_user), to="close", by=staff_user)
    notify(chat)
    assert (receiver.requests, "private network" in Notice.objects.get().error) == ([], True)


def test_a_token_and_a_secret_are_shown_once(business, receiver):
    client = client_of(User.objects.create_superuser("admin"))
    token = client.post("/admin/integrations/", {"token": ""}, follow=True).context["new_token"].key
    secret = client.post("/admin/integrations/", {"url": receiver.url}, follow=True).context["new_webhook"].secret
    page = client.get("/admin/integrations/").text
    assert (receiver.url in page, token in page, secret in page) == (True, False, False)
    assert client.get("/api/v1/leads/", headers={"Authorization": f"Token {token}"}).status_code == 200
    client.post("/admin/integrations/token/revoke/")
    assert client.get("/api/v1/leads/", headers={"Authorization": f"Token {token}"}).status_code == 401


def test_an_alert_to_a_phone_that_also_tests_the_agent_stays_out_of_its_chat(chat, team):
    tester = "5531990000102"
    Member.objects.filter(role="seller").update(phone=f"+{tester}", alert_by_whatsapp=True)
    chat.change(chat.channel, test_phones=[f"+{tester}"])
    chat.says("Oi", phone=tester)
    chat.says("Sou a Zuleica", "quero falar com um atendente")
    notify(chat)
    assert "Zuleica" in chat.sent[-1]
    chat.deliver(chat.server.echo_body(chat.server.sent[-1]))
    assert not Lead.objects.get(is_test=True).messages.filter(text__contains="Zuleica").exists()
