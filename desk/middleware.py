from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from desk.access import access_of

Handler = Callable[[HttpRequest], HttpResponseBase]


def current_business(get_response: Handler) -> Handler:
    """Show and read the admin's times in the time zone of the current business."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        business = access_of(request).business if request.path.startswith("/admin/") else None
        if business is None:
            return get_response(request)
        # desk.js marks each form with the business that its page showed, which another tab may have switched since.
        if request.POST.get("_business", str(business.pk)) != str(business.pk):
            messages.error(request, _("You switched business in another tab, so nothing was changed."))
            return redirect("admin:index")
        with timezone.override(business.time_zone):
            return get_response(request)

    return middleware
