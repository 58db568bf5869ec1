from datetime import time
from decimal import Decimal

import pytest
from pydantic import ValidationError

from leads.offers import OfferSpec
from leads.playbook import PlaybookSpec


def test_a_playbook_is_read_as_people_type_it():
    playbook = PlaybookSpec(
        fields=[{"key": "city", "type": "choice", "choices": ["Recife"]}],
        rules=[{"field": "city", "one_of": "Recife", "at_least": "R$ 1.500"}],
        objections={"price": "Vale cada centavo."},
        hours=[{"days": ["Monday", "SAT"], "opens": "9h", "closes": "18h30"}],
        quiet_from="24:00",
    )
    assert playbook.fields[0].choices[0].value == "Recife"
    assert playbook.rules[0].at_least == 1500
    assert playbook.objections["price"] == ["Vale cada centavo."]
    assert playbook.hours[0].model_dump() == {"days": ["mon", "sat"], "opens": time(9), "closes": time(18, 30)}
    assert PlaybookSpec.model_validate(playbook.model_dump(mode="json")) == playbook


def test_an_offer_is_read_as_people_type_it():
    offer = OfferSpec(name="Anual", price="1.990,00", prices=[{"condition": "cash", "percent_off": "7,5%"}])
    assert (offer.price, offer.prices[0].percent_off) == (1990, Decimal("7.5"))


@pytest.mark.parametrize("wrong", [{"price": "a combinar"}, {"price": "-5"}, {"link": "javascript:alert(1)"}])
def test_what_cannot_be_read_is_refused(wrong):
    with pytest.raises(ValidationError):
        OfferSpec(**{"name": "Anual", "price": 1, **wrong})


def test_hand_over_words_typed_on_one_line_are_each_a_word():
    [rule] = PlaybookSpec(hand_over=[{"when": "cadela no cio", "words": "cio, gestante; pós parto,"}]).hand_over
    assert rule.words == ["cio", "gestante", "pós parto"]
