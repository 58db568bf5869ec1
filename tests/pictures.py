"""Small real pictures."""

import io

from PIL import Image


def picture(colour="blue", kind="JPEG", mode="RGB"):
    content = io.BytesIO()
    Image.new("RGB", (8, 6), colour).convert(mode).save(content, kind)
    return content.getvalue()
