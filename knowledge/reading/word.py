"""DOCX, by way of HTML."""

import io
from collections.abc import Iterator

import mammoth

from knowledge.reading import html
from knowledge.reading.blocks import Block

# Word stores built-in styles under their English names in every language.
_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Heading 1'] => h2:fresh
p[style-name='Heading 2'] => h3:fresh
p[style-name='Heading 3'] => h4:fresh
p[style-name='Heading 4'] => h5:fresh
p[style-name^='List Bullet'] => ul > li:fresh
p[style-name^='List Number'] => ol > li:fresh
p[style-name^='toc '] => !
"""


def read(content: bytes) -> Iterator[Block]:
    converted = mammoth.convert_to_html(
        io.BytesIO(content), style_map=_STYLES, include_embedded_style_map=False, convert_image=lambda image: []
    )
    return html.blocks(converted.value)
