from django.urls import path
from django.utils.translation import gettext_lazy as _

from desk.board import views
from desk.navigation import Tab

urlpatterns = [path("board/", views.board, name="board")]
tabs = [Tab("board", _("Board"), "admin:board")]
