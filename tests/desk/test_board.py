import html
import re

from desk.board.columns import CARDS
from leads.models import Offer
from tests.desk.histories import ago, new_lead

BOARD = "/admin/board/"


def columns(client, query=""):
    shown = client.get(BOARD + query).context["columns"]
    return {c.stage: (c.count, c.value, [str(lead) for lead in c.cards]) for c in shown if c.count}


def test_a_column_counts_and_values_its_open_real_leads(business, other_business, as_manager):
    offer = Offer.objects.create(business=business, name="Plano", price=1990)
    new_lead(business, "Ana", stage="present", offer=offer, last_message_at=ago(days=2))
    new_lead(business, "Bia", stage="present", offer=offer, last_message_at=ago(days=1))
    new_lead(business, "Caio", stage="present")
    new_lead(business, "Davi")
    for apart in ({"is_test": True}, {"kind": "customer"}, {"kind": "ignored"}, {"outcome": "won"}):
        new_lead(business, stage="present", offer=offer, **apart)
    new_lead(other_business, stage="present")
    assert columns(as_manager) == {"qualify": (1, 0, ["Davi"]), "present": (3, 3980, ["Caio", "Bia", "Ana"])}


def test_the_board_narrows_to_a_seller_or_a_search(business, manager, seller, as_manager, as_seller):
    for name, owner in (("João", seller), ("Lia", None), ("Rui", manager)):
        new_lead(business, name, owner=owner)
    assert columns(as_seller) == {"qualify": (2, 0, ["Lia", "João"])}
    assert columns(as_seller, "?show=mine") == columns(as_manager, "?q=joao") == {"qualify": (1, 0, ["João"])}


def test_a_long_column_leads_on_to_the_list(business, as_manager):
    for _ in range(CARDS + 2):
        new_lead(business, stage="close")
    new_lead(business, stage="close", outcome="lost")
    link = re.search(r'href="([^"]+)">See all 22', as_manager.get(BOARD).text)[1]
    assert len(as_manager.get(html.unescape(link)).context["cl"].result_list) == 22
