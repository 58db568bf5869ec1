"""An offer's pictures, kept in a form that WhatsApp accepts."""

import hashlib
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.utils.translation import gettext as _

from leads.models import Offer, Picture
from salesagent.storage import discard
from salesagent.uploads import MAX_BYTES

MOST_AN_OFFER = 30
LONGEST_NAME = 500
_WHATSAPP_BYTES = 5_000_000
_MOST_PIXELS = 64_000_000
_LONGEST_SIDE = 2048  # of one that has to be converted


@dataclass(frozen=True)
class Prepared:
    content: bytes
    mime_type: str


def prepare(name: str, content: bytes) -> Prepared:
    """A PDF, or a picture that WhatsApp takes, stays as it is. Others become JPEG. Raises ValidationError."""
    from PIL import Image, ImageOps  # slow to import

    if len(name) > LONGEST_NAME:
        raise ValidationError(_("The file's name is too long. Give it a shorter one."))
    too_large = ValidationError(
        _("%(name)s is too large. A picture may have 25 MB and 64 megapixels.") % {"name": name}
    )
    if len(content) > MAX_BYTES:
        raise too_large
    if content.startswith(b"%PDF-"):
        return Prepared(content, "application/pdf")
    try:
        image = Image.open(io.BytesIO(content), formats=["JPEG", "PNG", "WEBP", "GIF"])
        if image.width * image.height > _MOST_PIXELS:
            raise too_large
        as_it_is = image.format in ("JPEG", "PNG") and image.mode in ("RGB", "RGBA") and len(content) <= _WHATSAPP_BYTES
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        image.load()
        if as_it_is:
            return Prepared(content, f"image/{str(image.format).lower()}")
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise ValidationError(_("%(name)s is not a JPEG, PNG, WebP, GIF or PDF file.") % {"name": name}) from None
    white, converted = Image.new("RGB", upright.size, "white"), io.BytesIO()
    white.paste(upright, mask=upright)
    white.save(converted, "JPEG", quality=85)
    return Prepared(converted.getvalue(), "image/jpeg")


def save_picture(offer: Offer, name: str, prepared: Prepared, position: int) -> Picture:
    """Add it to a locked offer, in place of any of the same name."""
    picture = Picture.objects.filter(offer=offer, name=name).first()
    picture = picture or Picture(business_id=offer.business_id, offer=offer, name=name)
    digest = hashlib.sha256(prepared.content).hexdigest()
    if digest != picture.digest:
        discard(picture.file)
        picture.file.save(name, ContentFile(prepared.content), save=False)
    picture.digest, picture.mime_type, picture.position = digest, prepared.mime_type, position
    picture.save()
    return picture


def set_pictures(offer: Offer, names: Sequence[str], files: Mapping[str, Prepared]) -> None:
    """Leave a locked offer with just these, in this order. A name that is not in `files` is a picture that it has."""
    names, stored = list(dict.fromkeys(names)), Picture.objects.filter(offer=offer)
    check_count(offer.name, len(names))
    kept = set(stored.values_list("name", flat=True))
    if missing := [name for name in names if name not in files and name not in kept]:
        raise ValidationError(_("“%(name)s” has no picture named %(file)s.") % {"name": offer.name, "file": missing[0]})
    if kept:
        stored.exclude(name__in=names).delete()
    for position, name in enumerate(names):
        if name in files:
            save_picture(offer, name, files[name], position)
        else:
            stored.filter(name=name).update(position=position)


def check_count(name: str, pictures: int) -> None:
    if pictures > MOST_AN_OFFER:
        raise ValidationError(_("“%(name)s” may have at most 30 pictures.") % {"name": name})
