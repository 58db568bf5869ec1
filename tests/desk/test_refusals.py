import pytest
from django.utils import translation

from agent.guard import find_problems
from desk.refusals import in_readers_language


@pytest.mark.parametrize(
    ("draft", "portuguese"),
    [
        ("Custa R$ 5,00.", "O valor “R$ 5,00” não está nos preços permitidos nem nos trechos."),
        ("Dou 15% de desconto.", "O percentual “15%” não está nos preços permitidos nem nos trechos."),
        ("A garantia é de 90 dias.", "O prazo “90 dias” não está nos preços permitidos nem nos trechos."),
        (
            "Veja https://example.com/a",
            "O link “https://example.com/a” não está nas ofertas, no roteiro nem nos trechos.",
        ),
        ("Parcelamos sem juros.", "Nada diz que as parcelas são sem juros."),
    ],
)
def test_a_manager_reads_the_guards_reasons_in_their_own_language(draft, portuguese):
    [problem] = find_problems(draft, prices=[], offers=[], chosen="", chunks=[], trusted=[], language="pt-BR")
    with translation.override("pt-br"):
        assert in_readers_language(problem) == portuguese
    with translation.override("en"):
        assert in_readers_language(problem) == problem


def test_a_reason_with_no_translation_is_shown_as_stored():
    with translation.override("pt-br"):
        assert in_readers_language("It is 100% wrong.") == "It is 100% wrong."
