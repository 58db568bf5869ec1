from django.urls import path, re_path

from conversations.inbound.webhook import WebhookView
from conversations.payments import webhook as payments

urlpatterns = [
    path("<slug:slug>/", WebhookView.as_view(), name="webhook"),
    # The slug is a business's. No event of Evolution's has an underscore.
    path("<slug:slug>/mercado_pago/", payments.notify, name="webhook_mercado_pago"),
    path("<slug:slug>/mercado_pago", payments.notify),
    # Evolution can add the event's name, and a redirect to the missing slash would lose the body.
    re_path(r"^(?P<slug>[-\w]+)(?:/+[-a-z]+/?)?$", WebhookView.as_view()),
]
