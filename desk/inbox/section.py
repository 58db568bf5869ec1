from django.urls import path
from django.utils.translation import gettext_lazy as _

from desk.inbox import actions, files, views, why
from desk.navigation import Tab

urlpatterns = [
    path("inbox/", views.inbox, name="inbox"),
    path("inbox/news/", views.news, name="inbox_news"),
    path("inbox/<int:pk>/", views.inbox, name="chat"),
    path("inbox/<int:pk>/news/", views.news, name="chat_news"),
    path("inbox/<int:pk>/before/<int:before>/", views.earlier, name="chat_earlier"),
    path("inbox/<int:pk>/draft/", actions.draft, name="chat_draft"),
    path("inbox/<int:pk>/do/<slug:name>/", actions.lead_action, name="lead_action"),
    path("inbox/message/<int:pk>/file/", files.file, name="message_file"),
    path("inbox/message/<int:pk>/do/<slug:name>/", actions.message_action, name="message_action"),
    path("inbox/why/<int:pk>/", why.why, name="why"),
]
tabs = [Tab("inbox", _("Inbox"), "admin:inbox")]
