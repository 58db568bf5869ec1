"""A forgotten password, and the choice of language."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve, reverse, reverse_lazy
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.views import i18n

SECONDS_BETWEEN_MAILS = 120


class AskForReset(views.PasswordResetView):
    template_name = "desk/accounts/password.html"
    email_template_name = "desk/accounts/password_mail.txt"
    subject_template_name = "desk/accounts/password_subject.txt"
    success_url = reverse_lazy("admin:login")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | {"asks": True, "can_mail": bool(settings.EMAIL_URL)}

    def form_valid(self, form: Any) -> HttpResponse:
        self.extra_email_context = {"origin": (settings.PUBLIC_URL or self.request.build_absolute_uri("/")).rstrip("/")}
        messages.success(self.request, _("If an account has that e-mail, a link is on its way. It works for an hour."))
        asked = salted_hmac("reset", form.cleaned_data["email"].lower()).hexdigest()
        if settings.EMAIL_URL and cache.add(asked, True, SECONDS_BETWEEN_MAILS):
            return super().form_valid(form)
        return super(views.PasswordResetView, self).form_valid(form)


class Reset(views.PasswordResetConfirmView):
    template_name = "desk/accounts/password.html"
    success_url = reverse_lazy("admin:index")
    post_reset_login = True
    post_reset_login_backend = "django.contrib.auth.backends.ModelBackend"


def set_language(request: HttpRequest) -> HttpResponse:
    """The page that answered a POST may not be there to go back to."""
    response = i18n.set_language(request)
    with suppress(Resolver404):
        if getattr(resolve(urlsplit(response.get("Location", "")).path).func, "is_action", False):
            response["Location"] = reverse("admin:index")
    return response
