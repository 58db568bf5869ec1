"""People who work at the desk, each with a client that is logged in."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from leads.models import Business, Member

PASSWORD = "a long test password"


def hire(business, username, role):
    user = User.objects.create_user(username, f"{username}@example.com", PASSWORD, is_staff=True)
    Member.objects.create(business=business, user=user, role=role)
    return user


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture
def other_business(db):
    return Business.objects.create(slug="oficina-boreal", name="Oficina Boreal")


@pytest.fixture
def manager(business):
    return hire(business, "marta", Member.Role.MANAGER)


@pytest.fixture
def seller(business):
    return hire(business, "sergio", Member.Role.SELLER)


@pytest.fixture
def outsider(other_business):
    return hire(other_business, "olga", Member.Role.MANAGER)


@pytest.fixture
def as_manager(manager):
    return client_of(manager)


@pytest.fixture
def as_seller(seller):
    return client_of(seller)


@pytest.fixture
def as_outsider(outsider):
    return client_of(outsider)
