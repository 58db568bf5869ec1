import pytest
from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.test import Client

from conversations.models import Turn
from desk.access import visible_leads
from desk.inbox.actions import ACTIONS
from leads.alerts import raise_alert
from leads.models import Business, Lead, Member
from operations.demo import load_demo
from tests.chats import add_message, chatting_lead, url
from tests.staff import PASSWORD, client_of


@pytest.fixture
def as_superuser(db):
    return client_of(User.objects.create_superuser("admin"))


@pytest.mark.parametrize("who", ["as_seller", "as_outsider"])
def test_a_colleagues_lead_and_another_businesss_are_out_of_reach(business, manager, who, request):
    client, lead = request.getfixturevalue(who), chatting_lead(business, "Segredo", owner=manager)
    message = add_message(lead, file=ContentFile(b"x", "x"))
    turn = Turn.objects.create(business=business, lead=lead)
    before = Lead.objects.values().get()
    pages = [url(name, lead.pk) for name in ("chat", "chat_news", "leads_lead_change", "lead_merge")]
    pages += [url("chat_earlier", lead.pk, message.pk), url("message_file", message.pk), url("why", turn.pk)]
    posts = [url("lead_action", lead.pk, name) for name in ACTIONS]
    posts += [url(name, lead.pk) for name in ("chat_draft", "lead_merge", "lead_export", "leads_lead_delete")]
    posts += [url("message_action", message.pk, name) for name in ("retry", "dismiss")]

    assert {client.get(page).status_code for page in pages} == {404}
    assert {client.post(post, {"text": "oi"}).status_code for post in posts} <= {403, 404}
    for name in ("inbox", "inbox_news", "leads_lead_changelist"):
        assert "Segredo" not in client.get(url(name)).text
    assert Lead.objects.values().get() == before


def test_a_seller_sees_their_own_and_unowned_leads(business, manager, seller, outsider):
    own, free, _theirs = (chatting_lead(business, owner=owner) for owner in (seller, None, manager))
    assert set(visible_leads(seller, business)) == {own, free}
    assert visible_leads(manager, business).count() == 3
    assert not visible_leads(outsider, business)


def test_changes_need_a_login_a_post_and_its_token(business, manager, as_manager):
    lead = chatting_lead(business)
    take_over, strict = url("lead_action", lead.pk, "take-over"), Client(enforce_csrf_checks=True)
    strict.force_login(manager)
    assert Client().post(take_over).url.startswith(url("login"))
    assert as_manager.get(take_over).status_code == 405
    assert strict.post(take_over).status_code == 403
    assert Lead.objects.get().handled_by == "agent"


def test_only_superusers_see_users_and_start_businesses(as_manager, as_superuser):
    for name in ("auth_user_changelist", "auth_user_add", "auth_group_changelist", "new_business"):
        assert (as_manager.get(url(name)).status_code, as_superuser.get(url(name)).status_code) == (403, 200)


def test_switching_business_and_a_form_left_open_in_another_tab(business, other_business, manager, as_manager):
    assert as_manager.post(url("switch_business"), {"to": other_business.pk}).status_code == 404
    Member.objects.create(business=other_business, user=manager, role="manager")
    chatting_lead(other_business, "Bruno")
    assert "Bruno" not in as_manager.get(url("inbox")).text
    as_manager.post(url("switch_business"), {"to": other_business.pk})
    assert "Bruno" in as_manager.get(url("inbox")).text

    page = as_manager.post(url("pause_agent"), {"paused": "1", "_business": business.pk}, follow=True)
    assert "another tab" in page.text
    assert not Business.objects.filter(paused=True)


def test_a_link_to_a_lead_opens_its_business_in_the_role_held_there(other_business, manager, as_manager):
    Member.objects.create(business=other_business, user=manager, role="seller")
    lead = chatting_lead(other_business, "Bruno")
    assert "Bruno" in as_manager.get(url("chat", lead.pk)).text
    assert as_manager.post(url("leads_lead_delete", lead.pk)).status_code == 403


def test_deleting_the_demo_and_starting_ones_own_business(as_superuser):
    load_demo()
    assert url("delete_demo") in as_superuser.get(url("inbox")).text
    assert "cannot be undone" in as_superuser.get(url("delete_demo")).text
    assert "There is no business yet" in as_superuser.post(url("delete_demo"), follow=True).text

    form = {"name": "Ótica São João", "language": "pt-BR", "time_zone": "America/Manaus", "currency": "BRL"}
    form["kind"] = "shop"
    for _ in range(2):
        as_superuser.post(url("new_business"), form)
    assert sorted(Business.objects.values_list("slug", flat=True)) == ["otica-sao-joao"]
    assert as_superuser.post(url("delete_demo")).status_code == 404


def test_staff_without_a_business_are_told_so(db):
    client = client_of(User.objects.create_user("new", is_staff=True))
    for name in ("index", "inbox", "leads_lead_changelist"):
        assert "Ask a manager to add you" in client.get(url(name), follow=True).text


def test_alerts_and_a_pause_show_on_every_page_and_managers_resume(business, as_manager, as_seller):
    raise_alert(business, "number", "The number is disconnected.")
    as_manager.post(url("pause_agent"), {"paused": "1"})
    assert as_seller.post(url("pause_agent"), {"paused": "0"}).status_code == 403
    for name in ("inbox", "leads_lead_changelist", "playground"):
        page = as_seller.get(url(name)).text
        assert "The number is disconnected." in page
        assert "The agent is paused" in page
    as_manager.post(url("pause_agent"), {"paused": "0"})
    assert not Business.objects.get().paused


def test_five_wrong_passwords_lock_one_name_out(manager, seller, client):
    for _ in range(5):
        client.post(url("login"), {"username": manager.username, "password": "wrong"})
    locked = client.post(url("login"), {"username": manager.username, "password": PASSWORD})
    assert locked.status_code == 429
    assert "Try again in 15 minutes" in locked.text
    assert client.post(url("login"), {"username": seller.username, "password": PASSWORD}).status_code == 302


def test_the_language_can_be_switched(as_manager):
    as_manager.post(url("set_language"), {"language": "pt-br"})
    assert 'lang="pt-br"' in as_manager.get(url("inbox")).text
