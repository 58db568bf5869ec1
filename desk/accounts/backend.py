"""Logging in, whatever the letter case of the name or e-mail."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.db.models import Q
from django.http import HttpRequest


def account_name(typed: str) -> str:
    """The username that was meant: itself, or else that of the one account that it can be."""
    names = list(
        User.objects.filter(Q(username__iexact=typed) | Q(email__iexact=typed)).values_list("username", flat=True)
    )
    return names[0] if len(names) == 1 else typed


def lockout_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """So that another spelling earns no more guesses."""
    return account_name((credentials or request.POST).get("username") or "").lower()


class AnyCaseBackend(ModelBackend):
    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, password: str | None = None, **kwargs: Any
    ) -> Any:
        return super().authenticate(request, username and account_name(username), password, **kwargs)
