from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client

from conversations.crm import team
from conversations.crm.numbers import set_phone
from leads.identities import clean_phone
from leads.models import Lead, Member
from tests.desk.form_pages import error_beside, queries_for, soup_of, text_of, url
from tests.staff import PASSWORD, client_of, hire

CHOSEN = {"new_password1": PASSWORD, "new_password2": PASSWORD}


def invite(client, email="Bia@example.com", **more):
    return client.post(url("team_invite"), {"name": "Bia", "email": email, "role": "seller"} | more, follow=True)


def link_on(page):
    box = soup_of(page).select_one("input[readonly]")
    return box and box["value"]


def test_an_invited_seller_chooses_a_password_once(as_manager, business, client, settings, mailoutbox):
    settings.EMAIL_URL = "smtp://localhost"
    link = link_on(invite(as_manager, phone="(11) 90000-0202"))
    assert mailoutbox[0].to == ["Bia@example.com"] and "/admin/join/" in mailoutbox[0].body
    assert "too short" in text_of(client.post(link, {"new_password1": "abc", "new_password2": "abc"}))

    assert client.post(link, CHOSEN).status_code == 302
    assert client.get(url("documents")).status_code == 200
    member = Member.objects.get(user__username="bia@example.com")
    assert (member.role, member.phone) == ("seller", clean_phone(business, "11 90000-0202"))
    assert member.user.check_password(PASSWORD) and not member.user.is_superuser
    assert Client().post(link, CHOSEN).status_code == 404
    assert link_on(as_manager.get(url("member", member.pk))) is None


@pytest.mark.parametrize("change", ["expired", "altered", "removed", "superuser", "shared", "moved"])
def test_a_link_stops_working(as_manager, other_business, client, monkeypatch, change):
    link = link_on(invite(as_manager))
    member = Member.objects.get(user__first_name="Bia")
    assert client.get(link).status_code == 200
    if change == "expired":
        monkeypatch.setattr(team, "INVITATION_LIFE", timedelta(seconds=-1))
    if change == "altered":
        link = link.replace(":", ":x", 2).replace("http:x", "http:")
    if change == "superuser":
        User.objects.filter(pk=member.user_id).update(is_superuser=True)
    if change in ("shared", "moved"):
        Member.objects.create(business=other_business, user=member.user)
    if change in ("removed", "moved"):
        as_manager.post(url("member_remove", member.pk))
    assert client.post(link, CHOSEN).status_code == 404


def test_only_a_superuser_adds_an_account_that_exists(as_manager, business, outsider):
    assert "Only an administrator" in error_beside(invite(as_manager, "OLGA@example.com", existing="on"), "email")
    assert outsider.memberships.count() == 1

    page = invite(client_of(User.objects.create_superuser("admin")), outsider.email, existing="on")
    member = outsider.memberships.get(business=business)
    assert link_on(page) is None
    as_manager.post(url("member_remove", member.pk))
    outsider.refresh_from_db()
    assert outsider.is_active and outsider.check_password(PASSWORD) and outsider.memberships.count() == 1


def test_a_manager_cannot_touch_a_superuser_or_another_businesss_member(as_manager, business, outsider):
    admin = Member.objects.create(business=business, user=User.objects.create_superuser("admin"), role="manager")
    for member in (admin, outsider.memberships.get()):
        assert as_manager.post(url("member", member.pk), {"role": "seller"}).status_code == 404
        as_manager.post(url("member_remove", member.pk))
        assert Member.objects.get(pk=member.pk).role == "manager"


def test_the_last_manager_stays_until_another_has_joined(as_manager, manager, client):
    own = manager.memberships.get()
    link = link_on(invite(as_manager, role="manager"))
    assert "needs a manager" in text_of(as_manager.post(url("member", own.pk), {"role": "seller"}))
    assert "needs a manager" in text_of(as_manager.post(url("member_remove", own.pk), follow=True))
    client.post(link, CHOSEN)
    as_manager.post(url("member", own.pk), {"role": "seller"})
    assert manager.memberships.get().role == "seller"


def test_a_removed_seller_loses_access_and_their_open_leads(as_manager, as_seller, seller, business):
    for outcome in ("open", "won"):
        Lead.objects.create(business=business, owner=seller, outcome=outcome)
    as_manager.post(url("member_remove", seller.memberships.get().pk))
    assert dict(Lead.objects.values_list("outcome", "owner")) == {"open": None, "won": seller.pk}
    assert as_seller.get(url("documents")).template_name == "desk/no_business.html"


def test_a_seller_sets_their_alerts_but_not_their_role_or_a_leads_phone(as_seller, seller, business):
    def saved(phone):
        return as_seller.post(url("my_alerts"), {"phone": phone, "alert_by_whatsapp": "on", "role": "manager"})

    set_phone(Lead.objects.create(business=business), "11 90000-0101")
    assert "need a number" in error_beside(saved(""), "phone")
    assert "not a phone number" in error_beside(saved("123"), "phone")
    assert "Only a manager" in error_beside(saved("(11) 90000-0101"), "phone")
    saved("(11) 90000-0202")
    member = seller.memberships.get()
    assert (member.role, member.alert_by_whatsapp, member.alert_by_email) == ("seller", True, False)


def test_a_larger_team_takes_no_more_queries(as_manager, business):
    few = queries_for(as_manager, url("team"))
    for name in "abc":
        hire(business, name, "seller")
    assert queries_for(as_manager, url("team")) == few
