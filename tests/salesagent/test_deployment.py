import os
import re
import secrets
import subprocess
import sys

import pytest
import yaml
from dotenv import dotenv_values

from salesagent.local.home import StartupError
from salesagent.local.process import CODE_ROOT
from salesagent.settings import environment

COMPOSE = (CODE_ROOT / "deploy/compose.yaml").read_text()
EXAMPLE = dotenv_values(CODE_ROOT / "deploy/.env.example")


def test_djangos_deployment_checks_are_clean_with_the_compose_files_settings():
    given = {name: secrets.token_hex(32) for name in EXAMPLE} | {"DOMAIN": "crm.example.com"}
    app = yaml.safe_load(re.sub(r"\$\{(\w+):\?[^}]*}", lambda found: given[found[1]], COMPOSE))["services"]["app"]
    done = subprocess.run(
        [sys.executable, CODE_ROOT / "manage.py", "check", "--deploy", "--fail-level=WARNING"],
        env=os.environ | app["environment"] | {"DJANGO_SETTINGS_MODULE": "salesagent.settings"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_no_secret_has_a_default_and_only_the_proxy_opens_ports():
    used = re.findall(r"\$\{(\w+)(..)", COMPOSE)
    assert {modifier for _, modifier in used} == {":?"}
    assert {EXAMPLE[name] for name, _ in used} == {""}
    assert [name for name, service in yaml.safe_load(COMPOSE)["services"].items() if "ports" in service] == ["caddy"]


def test_a_bucket_is_named_by_one_url(monkeypatch):
    monkeypatch.setenv("STORAGE_URL", "s3://ana:a%2Fb@files/crm/?endpoint=http://127.0.0.1:9000&region=auto")
    options = environment.storage()["OPTIONS"]
    names = ("access_key", "secret_key", "bucket_name", "location", "endpoint_url", "region_name")
    assert [options[name] for name in names] == ["ana", "a/b", "files", "crm", "http://127.0.0.1:9000", "auto"]


@pytest.mark.parametrize("url", ["https://files", "s3://ana:s3cret/x@files", "s3://ana:s3cret@files?endpont=x"])
def test_a_mistyped_bucket_is_refused_without_quoting_its_secret(monkeypatch, url):
    monkeypatch.setenv("STORAGE_URL", url)
    with pytest.raises(StartupError, match="STORAGE_URL must look like") as refusal:
        environment.storage()
    assert "s3cret" not in str(refusal.value)
