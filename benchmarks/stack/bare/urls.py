"""A DRF view with one INSERT and one publish."""

from django.http import JsonResponse
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from benchmarks.stack.bare.models import Row
from salesagent.celery import app

LATER = 120


class Webhook(APIView):
    def post(self, request: Request) -> Response:
        row = Row.objects.create(body=request.data)
        app.send_task("benchmarks.stack.bare.tasks.nothing", [row.pk], countdown=LATER)
        return Response({"detail": "Stored."})


urlpatterns = [
    path("webhook/bare/", Webhook.as_view()),
    path("healthz", lambda _: JsonResponse({})),  # what starting waits for
]
