import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desk.inbox.markup import to_html

LINK = '<a href="{0}" target="_blank" rel="noopener noreferrer">{0}</a>'


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("*R$ 10*, _hoje_ ~20~", "<strong>R$ 10</strong>, <em>hoje</em> <s>20</s>"),
        ("*_os dois_*", "<strong><em>os dois</em></strong>"),
        ("_*os dois*_", "<em><strong>os dois</strong></em>"),
        ("`*a*` ```<b>\nc```", "<code>*a*</code> <code>&lt;b&gt;\nc</code>"),
        ("2 * 3 * 4, nome_do_arquivo, 2*3*4", "2 * 3 * 4, nome_do_arquivo, 2*3*4"),
        ("veja https://example.com/_a_/b.", f"veja {LINK.format('https://example.com/_a_/b')}."),
        ("*https://example.com*", f"<strong>{LINK.format('https://example.com')}</strong>"),
        ('https://example.com/"onclick="x', f"{LINK.format('https://example.com/')}&quot;onclick=&quot;x"),
    ],
)
def test_whatsapps_marks_become_html(text, html):
    assert to_html(text) == html


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"*_~`<>\"'& \na", "```", "https://", "<script>"])).map("".join))
def test_no_text_yields_a_tag_of_its_own(text):
    ours = r'</?(strong|em|s|code)>|<a href="https://[^"<>]*" target="_blank" rel="noopener noreferrer">|</a>'
    assert not set('<>"') & set(re.sub(ours, "", to_html(text)))
