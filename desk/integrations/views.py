"""API tokens, outgoing webhooks, and what became of the latest notices."""

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from rest_framework.authtoken.models import Token

from conversations.outbound.notifications.webhooks import subscribe
from desk.access import go_back, manager_action, manager_page, page, user_of
from leads.models import Business


class SubscriptionForm(forms.Form):
    url = forms.CharField(label=_("Address"), max_length=500, validators=[URLValidator(["https", "http"])])


@manager_page
def integrations(request: HttpRequest, business: Business) -> HttpResponseBase:
    """A new token or secret is shown once. Its form carries the time of the token that it replaces."""
    user, tokens = user_of(request), Token.objects.filter(user=user_of(request))
    made_at = tokens.values_list("created", flat=True).first()
    form = SubscriptionForm(request.POST if "url" in request.POST else None)
    if "token" in request.POST:
        if made_at and request.POST["token"] != made_at.isoformat():
            messages.info(request, _("A token was made in the meantime, and it still works."))
        else:
            if made_at:
                tokens.filter(created=made_at).delete()
            Token.objects.get_or_create(user=user)
            request.session["new_token"] = True
        return redirect("admin:integrations")
    if form.is_valid():
        try:
            request.session["new_webhook"] = subscribe(business, form.cleaned_data["url"], by=user).pk
            return redirect("admin:integrations")
        except ValidationError as refusal:
            form.add_error("url", refusal)
    return page(
        request,
        "desk/integrations/integrations.html",
        _("Integrations"),
        form=form,
        token_made_at=made_at,
        new_token=tokens.first() if request.session.pop("new_token", False) else None,
        new_webhook=business.subscription_set.filter(pk=request.session.pop("new_webhook", 0)).first(),
        subscriptions=business.subscription_set.order_by("pk"),
        notices=business.notices.select_related("subscription").order_by("-pk")[:20],
    )


@manager_action
def revoke_token(request: HttpRequest, business: Business) -> HttpResponseBase:
    Token.objects.filter(user=user_of(request)).delete()
    return go_back(request, "admin:integrations")


@manager_action
def unsubscribe(request: HttpRequest, business: Business, pk: int) -> HttpResponseBase:
    get_object_or_404(business.subscription_set, pk=pk).delete()
    return go_back(request, "admin:integrations")
