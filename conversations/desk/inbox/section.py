from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext_lazy as _

from conversations.desk.access import member_page, page
from conversations.desk.navigation import Tab
from leads.models import Business


@member_page
def inbox(request: HttpRequest, business: Business, pk: int | None = None) -> HttpResponse:
    return page(request, "desk/base.html", _("Inbox"))


urlpatterns = [path("inbox/", inbox, name="inbox"), path("inbox/<int:pk>/", inbox, name="chat")]
tabs = [Tab("inbox", _("Inbox"), "admin:inbox")]
