"""Calling an address that a manager typed, without letting it reach into the server's own network."""

import ipaddress
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import httpx
from django.utils.translation import gettext_noop

TIMEOUT_SECONDS = 10
PRIVATE = gettext_noop("The address is inside a private network. Only a superuser can add such an address.")


class Unreachable(Exception):
    """The text says why, in words for staff, and never quotes the address."""


def resolve(url: str, *, may_be_private: bool) -> str:
    """The host's IP address. Raises Unreachable."""
    try:
        parsed = httpx.URL(url)
        found = socket.getaddrinfo(parsed.host, parsed.port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError, OverflowError, httpx.InvalidURL):
        raise Unreachable(gettext_noop("The address's host could not be found.")) from None
    addresses = [ipaddress.ip_address(entry[4][0]) for entry in sorted(found)]
    if not may_be_private and not all(address.is_global for address in addresses):
        raise Unreachable(PRIVATE)
    return str(addresses[0])


@contextmanager
def call(
    method: str, url: str, *, may_be_private: bool, body: str | None = None, headers: dict[str, str] | None = None
) -> Iterator[httpx.Response]:
    """A successful answer, still unread. No redirect is followed. Raises Unreachable."""
    address, parsed = resolve(url, may_be_private=may_be_private), httpx.URL(url)
    headers = (headers or {}) | {"Host": parsed.netloc.decode()}
    # The call goes to the address that was checked, since a second look-up could give another.
    target, name = parsed.copy_with(host=address), {"sni_hostname": parsed.host}
    try:
        with (
            httpx.Client(timeout=TIMEOUT_SECONDS) as client,
            client.stream(method, target, content=body, headers=headers, extensions=name) as answer,
        ):
            if not answer.is_success:
                raise Unreachable(f"HTTP {answer.status_code}")
            yield answer
    except httpx.HTTPError:
        raise Unreachable(gettext_noop("The address did not answer.")) from None
