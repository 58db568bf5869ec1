"""A POST that repeats an Idempotency-Key gets the first one's answer, and does nothing."""

import hashlib
import json
from collections.abc import Callable
from typing import Any, cast

from django.contrib.auth.models import User
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.http import QueryDict
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.models import ApiAnswer
from salesagent.db import fetch_all

HEADER = "Idempotency-Key"


@transaction.atomic
def once(handler: Callable[..., Response], request: Request, **kwargs: Any) -> Response:
    """A refusal is not kept, so a request that was put right may use the same key."""
    user, key, digest = cast(User, request.user), request.headers[HEADER], _digest(request)
    if not (0 < len(key) <= 255 and key.isascii() and key.isprintable()):
        raise ValidationError({HEADER: [_("Give 1 to 255 plain characters, such as a UUID.")]})
    fetch_all("SELECT pg_advisory_xact_lock(hashtext('api'), hashtext(%(key)s))", {"key": f"{user.pk} {key}"})
    if first := ApiAnswer.objects.filter(user=user, key=key).first():
        if first.request != digest:
            return Response({"detail": _("This Idempotency-Key was used for another request.")}, 422)
        return Response(json.loads(first.body), first.status, headers={"Idempotent-Replayed": "true"})
    response = handler(request, **kwargs)
    is_of_a_lead = request.path.startswith("/api/v1/leads/")
    lead = kwargs.get("pk", response.data.get("id")) if is_of_a_lead else response.data.get("lead")
    answer = {"status": response.status_code, "body": JSONRenderer().render(response.data).decode()}
    ApiAnswer.objects.create(user=user, key=key, request=digest, lead_id=lead, **answer)
    return response


def _digest(request: Request) -> str:
    body = dict(request.data.lists()) if isinstance(request.data, QueryDict) else request.data
    return hashlib.sha256(json.dumps([request.path, body], sort_keys=True, default=_of_file).encode()).hexdigest()


def _of_file(file: UploadedFile) -> str:
    digest = hashlib.sha256()
    for chunk in file.chunks():
        digest.update(chunk)
    file.seek(0)
    return f"{file.name} {digest.hexdigest()}"
