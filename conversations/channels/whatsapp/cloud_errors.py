"""Meta's error codes. The same ones come in answers to calls and, later, in failed statuses."""

from django.utils.translation import gettext_noop

from conversations.channels.whatsapp import transport
from conversations.channels.whatsapp.provider import ErrorKind, WhatsAppError

WINDOW_CLOSED = gettext_noop("The lead last wrote over 24 hours ago, so Meta accepts only an approved template.")
UNDELIVERED = gettext_noop("Meta could not deliver the message.")

_ERRORS: list[tuple[set[int], ErrorKind, str]] = [
    ({131047}, "failed", WINDOW_CLOSED),
    ({4, 80007, 130429}, "retry", gettext_noop("Meta is limiting how fast this number sends.")),
    ({131056}, "retry", gettext_noop("Meta is limiting how fast messages go to this lead.")),
    ({1, 2, 131000, 131016, 131057, 133004}, "retry", transport.BUSY),
    ({131026}, "failed", gettext_noop("The message cannot be delivered. The number may not be on WhatsApp.")),
    ({131049}, "failed", gettext_noop("Meta is limiting marketing messages to this lead. Wait a day or more.")),
    ({131050}, "failed", gettext_noop("The lead has turned off marketing messages from this business.")),
    (
        {0, 3, 10, 190, 131005, *range(200, 300)},
        "misconfigured",
        gettext_noop("Meta refused the access token. It has expired or lacks a permission."),
    ),
    (
        {368, 131031, 131048},
        "misconfigured",
        gettext_noop("Meta has restricted this account. See WhatsApp Manager for the reason."),
    ),
    ({131042}, "misconfigured", gettext_noop("Meta reports a problem with the account's payment method.")),
    ({131030}, "failed", gettext_noop("This is a Meta test number, and the lead is not on its list of recipients.")),
    ({100, 131008, 131009}, "failed", transport.REJECTED),
    (
        {131062, 132000, 132001, 132012},
        "failed",
        gettext_noop("Meta refused the template. Check its name, its language and that it takes no parameters."),
    ),
    ({131052, 131053}, "failed", gettext_noop("Meta could not transfer the file. Check its type and size.")),
]


def error_for_code(code: object) -> WhatsAppError | None:
    known = (WhatsAppError(kind, reason) for codes, kind, reason in _ERRORS if isinstance(code, int) and code in codes)
    return next(known, None)
