"""Meta's error codes. The same ones come in answers to calls and, later, in failed statuses."""

from django.utils.translation import gettext_noop

from conversations.channels.whatsapp import transport
from conversations.channels.whatsapp.provider import ErrorKind, WhatsAppError

WINDOW_CLOSED = gettext_noop("The lead last wrote over 24 hours ago, so Meta accepts only an approved template.")
UNDELIVERED = gettext_noop("Meta could not deliver the message.")

MARKETING_CAP, MARKETING_STOPPED = 131049, 131050
STOPPED_MARKETING = gettext_noop("The lead has turned off marketing messages from this business.")
TEMPLATE_GONE = {132001, 132015, 132016}
OF_ONE_PERSON = {MARKETING_CAP, MARKETING_STOPPED, 130472}  # they say nothing of the number or the message
_ERRORS: list[tuple[set[int], ErrorKind, str]] = [
    ({131047}, "failed", WINDOW_CLOSED),
    ({4, 80007, 130429}, "retry", gettext_noop("Meta is limiting how fast this number sends.")),
    ({131056}, "retry", gettext_noop("Meta is limiting how fast messages go to this lead.")),
    ({1, 2, 131000, 131016, 131057, 133004}, "retry", transport.BUSY),
    ({131026}, "failed", gettext_noop("The message cannot be delivered. The number may not be on WhatsApp.")),
    ({MARKETING_CAP}, "failed", gettext_noop("Meta is limiting marketing messages to this lead. Wait a day or more.")),
    ({MARKETING_STOPPED}, "failed", STOPPED_MARKETING),
    ({130472}, "failed", gettext_noop("Meta withheld the message as part of an experiment of its own.")),
    ({131063}, "misconfigured", gettext_noop("Marketing messages are turned off for this account on the Cloud API.")),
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
    ({131062}, "failed", gettext_noop("This kind of template cannot go to a lead whose phone is hidden.")),
    ({132000}, "failed", gettext_noop("The template takes another number of parameters.")),
    ({132012}, "failed", gettext_noop("A parameter is not in the form that the template takes.")),
    ({132001}, "failed", gettext_noop("Meta has no template of this name in this language.")),
    ({132015}, "failed", gettext_noop("Meta has paused this template, for its low quality.")),
    ({132016}, "failed", gettext_noop("Meta has disabled this template.")),
    ({131052, 131053}, "failed", gettext_noop("Meta could not transfer the file. Check its type and size.")),
]
LISTED = {code for codes, _kind, _reason in _ERRORS for code in codes}


def error_for_code(code: object, wording: str = "") -> WhatsAppError | None:
    """A code that is not listed is shown as it came, with Meta's own wording."""
    if not isinstance(code, int):
        return None
    known = (WhatsAppError(kind, reason, code) for codes, kind, reason in _ERRORS if code in codes)
    return next(known, None) or WhatsAppError("failed", f"Meta {code}: {wording[:200]}".removesuffix(": "), code)


def stops_every_message(code: object) -> str:
    """The reason, if the next lead's message would fail as this one did."""
    error = error_for_code(code)
    return str(error) if error and (error.kind == "misconfigured" or code in (*TEMPLATE_GONE, 132000)) else ""
