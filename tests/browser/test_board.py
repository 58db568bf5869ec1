import pytest
from playwright.sync_api import expect

from leads.catalogue import publish_playbook
from leads.models import Lead, Offer
from leads.playbook import PlaybookSpec

NAME = "<script>alert(1)</script>"


@pytest.fixture
def lead(business, page):
    publish_playbook(business, PlaybookSpec(loss_reasons=["Sem verba", "Mudou de cidade"]))
    offer = Offer.objects.create(business=business, name="Plano Anual", price=1990)
    lead = Lead.objects.create(business=business, name=NAME, offer=offer)
    page.goto("/admin/board/")
    return lead


def cards(page, stage):
    return page.locator(f"[data-column={stage}] .board-card")


def drag(page, stage):
    card, column = page.locator(".board-card").bounding_box(), page.locator(f"[data-column={stage}]").bounding_box()
    page.mouse.move(card["x"] + 6, card["y"] + card["height"] - 6)
    page.mouse.down()
    page.mouse.move(column["x"] + 60, column["y"] + 200, steps=12)
    page.mouse.move(column["x"] + 80, column["y"] + 220, steps=4)
    expect(cards(page, stage)).to_have_count(1)
    page.mouse.up()
    return page.get_by_role("dialog")


def test_a_manager_drags_a_card_gives_a_reason_and_pins_it(page, lead, manager):
    dialog = drag(page, "present")
    expect(dialog.get_by_role("heading")).to_contain_text(NAME)
    dialog.get_by_label("Reason").fill("Falamos por telefone")
    dialog.get_by_label("Pin").check()
    dialog.get_by_role("button", name="Move").click()
    expect(cards(page, "present")).to_contain_text("Pinned")
    move = lead.stage_changes.get()
    assert (move.target, move.note, move.author) == ("present", "Falamos por telefone", manager)


def test_a_cancelled_drag_puts_the_card_back(page, lead):
    drag(page, "close").get_by_role("button", name="Cancel").click()
    expect(cards(page, "qualify")).to_have_count(1)
    assert not lead.stage_changes.exists()


def test_a_stale_move_is_refused_and_says_so(page, lead):
    Lead.objects.update(stage="understand")
    drag(page, "close").get_by_role("button", name="Move").click()
    expect(page.get_by_role("status")).to_contain_text("has moved to Understand in the meantime")
    expect(cards(page, "understand")).to_have_count(1)


def test_a_sale_is_marked_by_keyboard(page, lead):
    page.locator(".board-menu summary").press("Enter")
    page.get_by_role("button", name="Mark as won").press("Enter")
    page.get_by_label("Amount").fill("1.790,00")
    page.keyboard.press("Enter")
    expect(page.locator(".board-card")).to_have_count(0)
    sale = lead.cycles.get()
    assert (sale.outcome, sale.offer.name, sale.amount) == ("won", "Plano Anual", 1790)


def test_a_loss_is_marked_on_a_phone(page, lead):
    page.set_viewport_size({"width": 390, "height": 800})
    page.locator(".board-menu summary").click()
    page.get_by_role("button", name="Mark as lost").click()
    page.get_by_role("dialog").get_by_label("Reason").select_option("Mudou de cidade")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".board-card")).to_have_count(0)
    assert lead.cycles.get().reason == "Mudou de cidade"
