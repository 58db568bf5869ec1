import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from conversations.models import Channel
from leads.models import Member
from tests.standins import cloud as cloud_standin
from tests.standins import evolution as evolution_standin
from tests.whatsapp_chat import Chat


@pytest.fixture
def staff_user(business):
    user = User.objects.create_user("marcos", first_name="Marcos", last_login=timezone.now())
    Member.objects.create(business=business, user=user, role=Member.Role.MANAGER)
    return user


@pytest.fixture
def prompt_business(transactional_db, business):
    """One that replies without a quiet wait. Commits are real, so that tasks and races are too."""
    business.reply_delay_seconds = 0
    business.save()
    return business


@pytest.fixture
def chat(prompt_business, evolution, enqueued):
    channel = Channel.objects.create(business=prompt_business, slug="aurora", **evolution.settings)
    return Chat(channel, evolution, enqueued, evolution_standin.PHONE)


@pytest.fixture
def cloud_chat(prompt_business, cloud, enqueued):
    channel = Channel.objects.create(business=prompt_business, slug="aurora-meta", provider="cloud", **cloud.settings)
    return Chat(channel, cloud, enqueued, cloud_standin.PHONE)
