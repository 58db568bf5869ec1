from datetime import UTC, datetime
from decimal import Decimal

import pytest
import time_machine

from conversations.channels import internal
from conversations.turn import model_access, spending
from leads.models import Business, Lead
from salesagent.providers.chat import try_out
from salesagent.providers.contracts import ProviderFailure
from tests.standins.model import completion

SPENT = "This month's model budget is spent."


@pytest.fixture
def business(business, model):
    model.writes(*["Olá! Qual é o seu nome?"] * 3)
    business.monthly_budget = Decimal(10)
    business.save()
    return business


def fresh(business):
    return Business.objects.get(pk=business.pk)


def say(business):
    return internal.say(internal.start_chat(fresh(business)), "Oi, tudo bem?")


def alerts(business):
    return [key.split(":")[1] for key in business.alerts.values_list("key", flat=True)]


def test_every_dollar_counts_even_the_playground_s_and_an_erased_lead_s(business):
    cost = say(business).cost + say(business).cost
    Lead.objects.all().delete()
    assert spending.spent_this_month(fresh(business)) == cost > 0


def test_an_answer_that_could_not_be_used_is_paid_for_too(business, model):
    model.script(*[completion("", cost=0.5)] * 5)
    asked = model_access.model_for(business, 10)
    with pytest.raises(ProviderFailure):
        try_out(asked, "test")
    assert spending.spent_this_month(fresh(business)) == Decimal("0.5") * len(asked.calls) > 0


def test_what_the_businesss_own_provider_charges_counts_too(business, model):
    byok = {"is_byok": True, "cost_details": {"upstream_inference_cost": 2}}
    model.script(completion('{"total": 4}', cost=0.1, usage=byok))
    try_out(model_access.model_for(business, 10), "test")
    assert spending.spent_this_month(fresh(business)) == Decimal("2.1")


def test_managers_are_warned_at_80_percent_and_the_model_carries_on(business):
    spending.add_cost(business, Decimal("7.99"))
    assert alerts(business) == []
    spending.add_cost(business, Decimal("0.01"))
    warning = business.alerts.get()
    assert (alerts(business), "US$ 10,00" in warning.text) == (["nearly"], True)
    assert say(business).mode == "model"
    assert business.alerts.get() == warning


def test_a_spent_budget_means_guided_mode_until_it_is_raised(business):
    spending.add_cost(business, Decimal("9.99999999"))
    last = say(business)
    assert (last.mode, last.fallback_reason, alerts(business)) == ("model", "", ["spent"])
    guided = say(business)
    assert (guided.mode, guided.fallback_reason, guided.calls) == ("guided", SPENT, [])
    assert guided.reply

    Business.objects.update(monthly_budget=100)
    assert (say(business).mode, alerts(business)) == ("model", [])


def test_the_month_turns_at_the_business_s_midnight(business):
    with time_machine.travel(datetime(2026, 4, 1, 2, 50, tzinfo=UTC)):
        spending.add_cost(business, Decimal(10))
        spending.review_budgets()
        assert (model_access.why_unavailable(fresh(business)), alerts(business)) == (SPENT, ["spent"])
    with time_machine.travel(datetime(2026, 4, 1, 3, 10, tzinfo=UTC)):
        spending.review_budgets()
        assert (model_access.why_unavailable(fresh(business)), alerts(business)) == ("", [])
        spending.add_cost(business, Decimal(1))
        assert spending.spent_this_month(fresh(business)) == 1


def test_removing_the_budget_ends_its_alert(business):
    spending.add_cost(business, Decimal(10))
    Business.objects.update(monthly_budget=None)
    spending.review_budgets()
    assert alerts(business) == []


def test_deciding_on_the_budget_needs_no_query(business, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert model_access.model_for(business, 10)


def test_calls_with_no_reported_cost_are_warned_of_until_prices_are_entered(business, model):
    def spend():
        model.script(completion('{"total": 4}', cost=None, prompt_tokens=1_000_000))
        try_out(model_access.model_for(fresh(business), 10), "test")
        spending.review_budgets()
        return list(business.alerts.values_list("key", flat=True)), spending.spent_this_month(fresh(business))

    assert spend() == (["unpriced"], 0)
    Business.objects.update(input_price=2, output_price=10)
    assert spend() == ([], Decimal("2.0002"))
