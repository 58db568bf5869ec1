"""Serving a message's file. Anyone on WhatsApp can send one, so none may run as a page of the admin."""

import re

from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404

from conversations.models import Message
from desk.access import member_page, visible_rows
from leads.models import Business

_SHOWN_IN_PLACE = re.compile(r"image/(jpeg|png|webp|gif)|audio/(ogg|mpeg|mp4|aac|wav|webm)|video/(mp4|webm)")
_RANGE = re.compile(r"bytes=([0-9]{1,12})-([0-9]{0,12})")


def safe_type(message: Message) -> str:
    """The file's content type, if a browser only ever displays or plays it."""
    claimed = message.mime_type.split(";")[0].strip().lower()
    return claimed if _SHOWN_IN_PLACE.fullmatch(claimed) else ""


@member_page
def file(request: HttpRequest, _business: Business, pk: int) -> HttpResponseBase:
    message = get_object_or_404(visible_rows(request, Message).exclude(file=""), pk=pk)
    if not message.file.storage.exists(message.file.name):
        raise Http404
    content_type, asked = safe_type(message), _RANGE.fullmatch(request.headers.get("Range", ""))
    response: HttpResponseBase
    if content_type and asked:
        response = _part(message, content_type, int(asked[1]), int(asked[2] or message.file.size))
    else:
        response = FileResponse(
            message.file.open("rb"),
            content_type=content_type or "application/octet-stream",
            as_attachment=not content_type,
            filename=message.download_name,
        )
    response["Content-Security-Policy"] = "sandbox"
    return response


def _part(message: Message, content_type: str, first: int, last: int) -> HttpResponse:
    """Players seek by asking for ranges, and Safari plays nothing without them."""
    size = message.file.size
    last = min(last, size - 1)
    if first > last:
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{size}"})
    with message.file.open("rb") as content:
        content.seek(first)
        headers = {"Content-Range": f"bytes {first}-{last}/{size}", "Accept-Ranges": "bytes"}
        return HttpResponse(content.read(last - first + 1), content_type, status=206, headers=headers)
