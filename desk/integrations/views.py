"""API tokens, outgoing webhooks, and what became of the latest notices."""

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _
from rest_framework.authtoken.models import Token

from conversations.outbound.notifications.webhooks import subscribe
from desk.access import go_back, manager_action, manager_page, page, user_of
from leads.models import Business


class SubscriptionForm(forms.Form):
    url = forms.CharField(label=_("Address"), max_length=500, validators=[URLValidator(["https", "http"])])


@manager_page
def integrations(request: HttpRequest, business: Business) -> HttpResponseBase:
    """A new token or secret is shown once, in the answer to the POST that made it."""
    user, made = user_of(request), {}
    form = SubscriptionForm(request.POST if "url" in request.POST else None)
    if "token" in request.POST:
        Token.objects.filter(user=user).delete()
        made = {"new_token": Token.objects.create(user=user).key}
    elif form.is_valid():
        try:
            made = {"new_secret": subscribe(business, form.cleaned_data["url"], by=user).secret}
            form = SubscriptionForm()
        except ValidationError as refusal:
            form.add_error("url", refusal)
    return page(
        request,
        "desk/integrations/integrations.html",
        _("Integrations"),
        form=form,
        token_made_at=Token.objects.filter(user=user).values_list("created", flat=True).first(),
        subscriptions=business.subscription_set.order_by("pk"),
        notices=business.notices.select_related("subscription").order_by("-pk")[:20],
        **made,  # type: ignore[arg-type]
    )


@manager_action
def revoke_token(request: HttpRequest, business: Business) -> HttpResponseBase:
    Token.objects.filter(user=user_of(request)).delete()
    return go_back(request, "admin:integrations")


@manager_action
def unsubscribe(request: HttpRequest, business: Business, pk: int) -> HttpResponseBase:
    get_object_or_404(business.subscription_set, pk=pk).delete()
    return go_back(request, "admin:integrations")
