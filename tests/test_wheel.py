"""The wheel, built as the image builds it: from only the files that deploy/Dockerfile.dockerignore lets through."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = {path.parent.name for path in ROOT.glob("*/__init__.py")} - {"tests", "benchmarks"}
LOOK = """
import json, django
django.setup()
from django.contrib.staticfiles import finders
from django.core.management import get_commands
from django.template.loader import get_template
from django.utils import translation
translation.activate("pt-BR")
print(json.dumps({
    "commands": sorted(get_commands()),
    "template": get_template("desk/today/today.html").origin.name,
    "static": finders.find("desk/desk.css"),
    "translated": translation.gettext("Waiting for a person"),
}))"""


def files_under(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(ROOT).as_posix() for path in found if path.suffix != ".pyc" and path.name[0] != "."}


def python(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    context = tmp_path_factory.mktemp("context")
    for line in (ROOT / "deploy/Dockerfile.dockerignore").read_text().splitlines():
        if line.startswith("!"):
            source = ROOT / line[1:]
            (shutil.copytree if source.is_dir() else shutil.copy)(source, context / source.name)
    python("-m", "hatchling", "build", "--target=wheel", cwd=context)
    with ZipFile(next(context.glob("dist/*.whl"))) as archive:
        yield archive


def test_it_holds_every_file_of_every_package_and_the_templates_and_nothing_else(wheel):
    expected = {name for package in PACKAGES for name in files_under(ROOT / package)}
    expected |= {f"salesagent/{name}" for name in files_under(ROOT / "templates")}
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected
    assert {"operations/demo/business.yaml", "desk/locale/pt_BR/LC_MESSAGES/django.mo"} <= expected


def test_outside_the_checkout_django_finds_its_commands_templates_static_files_and_translations(wheel, tmp_path):
    wheel.extractall(site := tmp_path / "site-packages")
    environment = os.environ | {"PYTHONPATH": str(site), "DJANGO_SETTINGS_MODULE": "salesagent.settings"}
    found = json.loads(python("-c", LOOK, cwd=tmp_path, env=environment))
    commands = {path.stem for package in PACKAGES for path in (ROOT / package).glob("management/commands/[!_]*.py")}
    assert {"up", "chat"} <= commands <= set(found["commands"])
    assert Path(found["template"]).is_relative_to(site)
    assert Path(found["static"]).is_relative_to(site)
    assert found["translated"] != "Waiting for a person"
