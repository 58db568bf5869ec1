"""The address that Mercado Pago posts to. A notification's body is unsigned, so it only has the charge fetched."""

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from conversations.payments import mercado_pago
from sales import charges
from sales.models import Charge, Payments


@csrf_exempt
@require_POST
def notify(request: HttpRequest, slug: str) -> JsonResponse:
    id_, header = request.GET.get("data.id", ""), request.headers.get
    try:
        payments = Payments.objects.filter(business__slug=slug).first()
        secret = payments.webhook_secret if payments else ""
        if not (
            payments and mercado_pago.is_signed(secret, header("X-Signature", ""), header("X-Request-Id", ""), id_)
        ):
            return JsonResponse({"detail": "The signature does not match."}, status=401)
        if mercado_pago.ID.fullmatch(id_):  # the account may also sell elsewhere, so an unknown one is no error
            named = Charge.objects.filter(business=payments.business_id, provider_id__in=[id_, id_.upper()])
            charges.look_now(named.filter(status__in=[Charge.Status.NEW, Charge.Status.OPEN, Charge.Status.CLOSED]))
    except (OperationalError, InterfaceError):
        return JsonResponse({"detail": "The database is unavailable. Try again."}, status=503)
    return JsonResponse({"detail": "Noted."})
