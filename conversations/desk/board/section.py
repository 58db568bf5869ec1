from django.urls import path
from django.utils.translation import gettext_lazy as _

from conversations.desk.board import views
from conversations.desk.navigation import Tab

urlpatterns = [path("board/", views.board, name="board")]
tabs = [Tab("board", _("Board"), "admin:board")]
