from django.urls import path, re_path

from conversations.inbound.webhook import WebhookView

urlpatterns = [
    path("<slug:slug>/", WebhookView.as_view(), name="webhook"),
    # Evolution can add the event's name, and a redirect to the missing slash would lose the body.
    re_path(r"^(?P<slug>[-\w]+)(?:/+[-a-z]+/?)?$", WebhookView.as_view()),
]
