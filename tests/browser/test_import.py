from playwright.sync_api import expect

from desk.spreadsheets import views
from leads.models import Lead

ROWS = "Nome;Celular\n=cmd();(11) 98765-4321\nBia;21 99876-1230\nCaio;123\n"


def test_a_manager_imports_a_sheet_and_exports_the_list(page, monkeypatch):
    monkeypatch.setattr(views, "SECONDS_A_REQUEST", 0)  # so that the page has to carry on by itself
    page.goto("/admin/leads/lead/")
    page.get_by_role("link", name="Import").click()
    page.locator("input[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": ROWS.encode()})
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("“123” is not a phone number")).to_be_visible()
    page.get_by_role("button", name="Import 2 contacts").click()
    page.get_by_role("link", name="See the leads").click()
    assert Lead.objects.count() == 2
    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert "'=cmd();(11) 98765-4321" in download.value.path().read_text("utf-8-sig")
