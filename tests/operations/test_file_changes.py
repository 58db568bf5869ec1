"""Loading a file again applies what changed in it, and leaves what changed in the admin."""

import io

import pytest
from django.core.management import call_command

from conversations.models import Channel
from leads.catalogue import playbook_of, publish_playbook
from leads.models import Business, Offer, Variant
from operations.models import LoadedFile
from sales.models import Zone

FILE = """
slug: loja
name: Loja
playbook: {agent_name: Bia, about: Móveis}
offers:
  - {name: Sofá, price: 100, link: "https://example.com/a"}
  - {name: Mesa, price: 50, variants: [{sku: P, price: 50, stock: 5}, {sku: G, price: 70}]}
  - {name: Rack, price: 30}
catalogue: produtos.csv
delivery: [{name: Centro, fee: 10}]
documents: [guia.txt]
answers: [{question: "Tem vaga?", answer: Sim}]
channels: [{slug: a, base_url: "http://127.0.0.1:8080", instance: a, api_key: primeira, webhook_secret: s}]
"""
SHEET = "SKU;Produto;Preço\nA;Copo;5\nB;Prato;8"


@pytest.fixture
def load(db, tmp_path):
    def load(text=FILE, *flags, sheet=SHEET):
        for name, content in {"a.yaml": text, "produtos.csv": sheet, "guia.txt": "Abrimos cedo."}.items():
            (tmp_path / name).write_text(content)
        call_command("load_business", str(tmp_path / "a.yaml"), *flags, stdout=(out := io.StringIO()))
        return out.getvalue()

    return load


def on_sale():
    return {name: int(price) for name, price in Offer.objects.filter(active=True).values_list("name", "price")}


@pytest.fixture
def edited(load):
    load()
    business = Business.objects.get()
    Offer.objects.filter(name__in=["Sofá", "Copo"]).update(price=99)
    Offer.objects.filter(name="Rack").update(active=False)
    Offer.objects.create(business=business, name="Puff", price=9)
    Variant.objects.filter(sku="P").update(stock=2, price=55)
    Channel.objects.update(api_key="segunda")
    Zone.objects.update(fee=12)
    publish_playbook(business, playbook_of(business).model_copy(update={"agent_name": "Lia"}))
    business.answers.update(text="Não")
    business.documents.all().delete()
    return business


def test_an_unchanged_file_undoes_nothing(load, edited):
    assert "--overwrite" in load()
    assert on_sale() == {"Sofá": 99, "Mesa": 50, "Copo": 99, "Prato": 8, "Puff": 9}
    assert (Channel.objects.get().api_key, playbook_of(edited).agent_name, Zone.objects.get().fee) == (
        "segunda",
        "Lia",
        12,
    )
    assert (edited.answers.get().text, edited.documents.count()) == ("Não", 0)
    assert "primeira" not in str(LoadedFile.objects.get().digests)


def test_only_what_changed_in_the_file_is_applied_and_it_is_printed(load, edited):
    text = FILE.replace("com/a", "com/b").replace("Móveis", "Sofás").replace("price: 70", "price: 75")
    said = load(text.replace("secret: s", "secret: novo"), sheet=SHEET.replace(";8", ";9"))
    assert "Changed: offers > Sofá > link" in said and "webhook_secret" in said and "novo" not in said
    assert on_sale() == {"Sofá": 99, "Mesa": 50, "Copo": 99, "Prato": 9, "Puff": 9}
    assert Offer.objects.get(name="Sofá").link.endswith("/b")
    assert list(Variant.objects.values_list("price", "stock")) == [(55, 2), (75, None)]
    assert Channel.objects.values_list("api_key", "webhook_secret").get() == ("segunda", "novo")
    assert (playbook_of(edited).agent_name, playbook_of(edited).about) == ("Lia", "Sofás")


def test_an_offer_taken_out_of_the_file_goes_off_sale_and_one_made_in_the_admin_stays(load, edited):
    load(FILE.replace("{name: Sofá, price: 100,", "{name: Banco, price: 20,"), sheet=SHEET.partition("\nB")[0])
    assert on_sale() == {"Banco": 20, "Mesa": 50, "Copo": 99, "Puff": 9}


def test_overwrite_resets(load, edited):
    load(FILE, "--overwrite")
    assert on_sale() == {"Sofá": 100, "Mesa": 50, "Rack": 30, "Copo": 5, "Prato": 8}
    assert (Channel.objects.get().api_key, playbook_of(edited).agent_name, edited.documents.count()) == (
        "primeira",
        "Bia",
        1,
    )


def test_a_document_moves_between_leads_and_staff_with_the_file(load):
    for text, passages in ((FILE, 1), (FILE.replace("documents:", "staff_documents:"), 0), (FILE, 1)):
        load(text)
        assert Business.objects.get().passages.filter(answer=None).count() == passages
