from django.urls import reverse

from conversations.channels import internal
from conversations.crm import handoff
from conversations.models import Channel, RawEvent
from knowledge.gaps import record_gap
from leads.catalogue import publish_playbook
from leads.models import Offer
from leads.playbook import PlaybookSpec
from memory.commitments import note_reply
from tests.desk.histories import ago, new_lead, queries_of, wrote

TODAY = "/admin/"


def names(client, queue):
    return [str(lead) for lead in client.get(TODAY).context[queue].first]


def test_whoever_has_waited_longest_comes_first_with_the_reason(business, other_business, as_manager):
    asked = {"handled_by": "waiting", "handoff_reason": "asked_for_person", "briefing": "Quer o plano anual"}
    new_lead(business, "Bia", waiting_since=ago(minutes=5), **asked)
    wrote(new_lead(business, "Caio", waiting_since=ago(hours=2), handled_by="human"), text="Ainda está aí?")
    new_lead(business, "Davi", waiting_since=ago(hours=1), handoff_reason="stale_message")
    new_lead(business, "Served")
    new_lead(business, "Playground", waiting_since=ago(days=1), is_test=True, phone="")
    new_lead(other_business, "Elsewhere", waiting_since=ago(days=1))

    assert names(as_manager, "waiting") == ["Caio", "Davi", "Bia"]
    page = as_manager.get(TODAY).text
    for words in ("Asked for a person", "Quer o plano anual", "A person holds this chat", "Ainda está aí?", "too old"):
        assert words in page


def test_a_seller_sees_their_own_and_unowned_leads_only(business, manager, seller, as_seller):
    for name, owner in (("Mine", seller), ("Free", None), ("Hers", manager)):
        lead = new_lead(business, name, owner=owner, waiting_since=ago(), ready_to_close=True, stage="close")
        wrote(lead, "agent", status="failed", claimed_at=ago())
    page = as_seller.get(TODAY)
    assert [page.context[queue].total for queue in ("waiting", "ready", "troubled")] == [2, 2, 2]
    assert page.context["columns"][-1].count == 2
    assert "Hers" not in page.text
    assert "Get your agent ready" not in page.text


def test_a_failed_send_shows_until_it_is_dismissed(business, as_manager):
    failed = wrote(new_lead(business), "agent", "Segue o link", status="failed", claimed_at=ago(), error="No WhatsApp")
    dismiss = reverse("admin:message_action", args=[failed.pk, "dismiss"])
    page = as_manager.get(TODAY).text
    assert all(words in page for words in ("Segue o link", "No WhatsApp", dismiss))
    as_manager.post(dismiss)
    assert "Segue o link" not in as_manager.get(TODAY).text


def test_lasting_problems_are_listed(business, as_manager):
    number = Channel.objects.create(business=business, slug="loja", state="disconnected")
    RawEvent.objects.create(business=business, channel=number, body="{}", digest="a", reason="?")
    record_gap(new_lead(business), "Tem estacionamento?")
    page = as_manager.get(TODAY).text
    assert all(words in page for words in ("The number loja is not connected", "1 event from", "1 question that"))


def test_a_new_business_ticks_off_a_checklist_until_a_real_lead_writes(business, as_manager):
    def done():
        return [step.title for step in as_manager.get(TODAY).context["steps"] if step.done]

    assert done() == []
    publish_playbook(business, PlaybookSpec())
    Offer.objects.create(business=business, name="Plano", price=100)
    internal.say(internal.start_chat(business), "Oi")
    new_lead(business, "Imported")
    assert done() == ["Draft and publish your agent", "Add your offers", "Try the agent in the playground"]
    wrote(new_lead(business))
    assert "Get your agent ready" not in as_manager.get(TODAY).text


def test_the_checklist_never_hides_someone_who_waits(business, manager, as_manager):
    lead = new_lead(business, "<script>alert(1)</script>", is_test=True, waiting_since=ago(), handled_by="waiting")
    page = as_manager.get(TODAY).text
    assert page.index("&lt;script&gt;alert(1)") < page.index("Get your agent ready")
    assert "<script>alert" not in page
    handoff.hand_back(lead, by=manager)
    assert names(as_manager, "waiting") == []


def test_more_leads_cost_no_more_queries(business, seller, as_manager):
    def add():
        offer = Offer.objects.get_or_create(business=business, name="Plano", price=100)[0]
        lead = new_lead(business, owner=seller, offer=offer, waiting_since=ago(), ready_to_close=True)
        wrote(lead, "agent", status="failed", claimed_at=ago())

    add()
    few = queries_of(as_manager, TODAY), queries_of(as_manager, "/admin/board/")
    for _ in range(25):
        add()
    assert (queries_of(as_manager, TODAY), queries_of(as_manager, "/admin/board/")) == few
    assert "See all 26" in as_manager.get(TODAY).text
    listed = as_manager.get(reverse("admin:leads_lead_changelist") + "?ready_to_close=1&kind__exact=lead")
    assert len(listed.context["cl"].result_list) == 26


def test_only_the_demo_tells_a_newcomer_what_this_is(business, as_manager):
    assert "Chat as a lead" not in as_manager.get(TODAY).text
    business.is_demo = True
    business.save()
    assert "Chat as a lead" in as_manager.get(TODAY).text


def test_a_buyer_who_was_quoted_less_than_the_list_price_is_shown_with_that_price(business, as_manager):
    offer = Offer.objects.create(business=business, name="Anual", price=690)
    flagged = {"waiting_since": ago(), "handoff_reason": "special_price"}
    lead = new_lead(business, "Lu", offer=offer, ready_to_close=True, stage="close", **flagged)
    note_reply(lead, wrote(lead, "agent").pk, [("Anual", 690, ""), ("Anual", 620, ""), ("Avulso", 80, "")], [])
    assert as_manager.get(TODAY).text.count("quoted at R$620.00") == 2
