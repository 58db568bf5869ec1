import pytest
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from leads.catalogue import playbook_of, publish_playbook, save_draft
from leads.changes import move_lead
from leads.models import Lead
from leads.playbook import PlaybookSpec
from leads.profile import edit_profile

FIELDS = [
    {"key": "name", "type": "name"},
    {"key": "budget", "type": "money"},
    {"key": "city", "type": "choice", "choices": [{"value": "São Paulo", "aliases": ["SP"]}]},
]


@pytest.fixture
def user(db):
    return User.objects.create_user("marcos")


@pytest.fixture
def lead(business):
    publish_playbook(business, PlaybookSpec.model_validate({"fields": FIELDS}))
    return Lead.objects.create(business=business, name="Bia 🌸", contact_name="Bia 🌸")


def test_staffs_values_are_typed_and_carry_their_author(lead, user):
    edit_profile(lead, {"name": " Beatriz ", "budget": "R$ 1.990,00", "city": "sp"}, by=user)
    assert lead.profile == {"name": "Beatriz", "budget": "1990.00", "city": "São Paulo"}
    assert (lead.name, {value.author for value in lead.profile_values.all()}) == ("Beatriz", {user})
    edit_profile(lead, {"name": ""}, by=user)
    assert (lead.name, lead.events.count()) == ("Bia 🌸", 4)


@pytest.mark.parametrize("wrong", [{"budget": "muito"}, {"city": "Recife"}, {"colour": "blue"}])
def test_one_wrong_value_changes_nothing(lead, user, wrong):
    with pytest.raises(ValidationError):
        edit_profile(lead, {"name": "Beatriz", **wrong}, by=user)
    assert lead.profile == {}


def test_a_move_is_stored_with_its_author_and_a_stale_one_is_refused(lead, user):
    move_lead(lead, to="present", by=user, note="Ligou para a loja", seen="qualify")
    with pytest.raises(ValidationError, match="in the meantime"):
        move_lead(lead, to="close", by=user, seen="qualify")
    change = lead.stage_changes.get()
    assert (change.origin, change.target, change.author, change.note) == (
        "qualify",
        "present",
        user,
        "Ligou para a loja",
    )


def test_a_draft_is_not_in_force_until_it_is_published(business):
    spec = PlaybookSpec(agent_name="Lia")
    save_draft(business, spec)
    assert playbook_of(business).agent_name == ""
    assert [publish_playbook(business, spec).number for _ in range(2)] == [1, 1]
    assert (playbook_of(business), business.playbook_set.count()) == (spec, 1)
