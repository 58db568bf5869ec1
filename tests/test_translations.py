"""The Portuguese catalogue is whole and current. `make messages` refreshes and compiles it."""

import gettext
import os
import re
import shutil
from pathlib import Path

import pytest
import unfold
from babel.messages.pofile import read_po
from django.core.management import call_command

from desk import unfold_strings

ROOT = Path(__file__).resolve().parents[1]
CATALOGUE = Path("desk/locale/pt_BR/LC_MESSAGES/django.po")
SOURCES = [
    "agent",
    "conversations",
    "desk",
    "knowledge",
    "leads",
    "memory",
    "operations",
    "sales",
    "salesagent",
    "templates",
]
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd%]|\{\w*\}|</?\w+>")


def messages_in(path):
    with path.open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    """Singular and plural, or the only form."""
    return [text] if isinstance(text, str) else list(text)


def keys(messages):
    return {(message.context, *forms(message.id)) for message in messages}


@pytest.fixture(scope="module")
def catalogue():
    return messages_in(ROOT / CATALOGUE)


def test_the_catalogue_holds_exactly_the_strings_of_the_project(catalogue, tmp_path, monkeypatch, settings):
    if not shutil.which("xgettext") and not os.environ.get("REQUIRE_BROWSER"):
        pytest.skip("GNU gettext is not installed, so new strings cannot be looked for.")
    for source in SOURCES:
        shutil.copytree(ROOT / source, tmp_path / source, ignore=shutil.ignore_patterns("locale", "__pycache__"))
    monkeypatch.chdir(tmp_path)
    settings.LOCALE_PATHS = [tmp_path / CATALOGUE.parents[2]]

    call_command("makemessages", locale=["pt_BR"], verbosity=0)

    assert keys(messages_in(tmp_path / CATALOGUE)) == keys(catalogue), "Run `make messages`, and translate what is new."


def test_every_string_is_translated(catalogue):
    assert [message.id for message in catalogue if message.fuzzy or not all(forms(message.string))] == []


def test_a_translation_keeps_its_placeholders_and_markup(catalogue):
    differing = [
        english
        for message in catalogue
        for english, portuguese in zip(forms(message.id), forms(message.string), strict=True)
        if sorted(PLACEHOLDER.findall(english)) != sorted(PLACEHOLDER.findall(portuguese))
    ]
    assert differing == []


def test_the_compiled_catalogue_is_current(catalogue):
    with (ROOT / CATALOGUE).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)

    def looked_up(message):
        if message.pluralizable:
            return [compiled.ngettext(*message.id, count) for count in (1, 2)]
        return [compiled.pgettext(message.context, message.id) if message.context else compiled.gettext(message.id)]

    stale = [message.id for message in catalogue if looked_up(message) != forms(message.string)]
    assert stale == [], "Run `make messages`."


def test_unfold_still_has_the_strings_that_we_translate_for_it():
    files = [path for pattern in ("*.html", "*.py") for path in Path(unfold.__file__).parent.rglob(pattern)]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    source = re.sub(r"""["']\n +["']""", "", source)  # Joins a string that is split over lines.
    assert [text for text in unfold_strings.SHOWN if not re.search(f"[\"']{re.escape(text)}[\"']", source)] == []
