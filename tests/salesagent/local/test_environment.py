import pytest

from salesagent.local.home import StartupError
from salesagent.settings import environment


def test_an_https_address_sets_hosts_origins_and_secure_cookies():
    site = environment.site("https://CRM.example.com:8443", "")
    assert {"crm.example.com", "127.0.0.1"} <= set(site["ALLOWED_HOSTS"])
    assert site["CSRF_TRUSTED_ORIGINS"] == ["https://crm.example.com:8443"]
    assert site["SESSION_COOKIE_SECURE"]


def test_plain_http_keeps_cookies_working_and_answers_on_the_address_it_listens_on():
    site = environment.site("", "192.0.2.7")
    assert "192.0.2.7" in site["ALLOWED_HOSTS"]
    assert "SESSION_COOKIE_SECURE" not in site


@pytest.mark.parametrize("typed", ["crm.example.com", "https://", "https://a:port", "ftp://a", "https://[1"])
def test_a_mistyped_address_is_named(monkeypatch, typed):
    monkeypatch.setenv("PUBLIC_URL", typed)
    with pytest.raises(StartupError, match="PUBLIC_URL must look like"):
        environment.url_variable("PUBLIC_URL", "https://crm.example.com")


def test_a_database_url_keeps_its_options():
    found = environment.database("postgres://ana:p%40ss@db:6543/crm?sslmode=require")
    assert [found[key] for key in ("USER", "PASSWORD", "HOST", "PORT", "NAME")] == ["ana", "p@ss", "db", "6543", "crm"]
    assert found["OPTIONS"]["sslmode"] == "require"


@pytest.mark.parametrize("typed", ["mysql://ana:secret@db/crm", "postgres://ana:secret@db", "secret"])
def test_a_mistyped_database_url_is_named_but_not_quoted(typed):
    with pytest.raises(StartupError, match="DATABASE_URL") as error:
        environment.database(typed)
    assert "secret" not in str(error.value)


def test_mail_goes_nowhere_until_a_server_is_given():
    assert "dummy" in environment.email("", "")["EMAIL_BACKEND"]
    mail = environment.email("smtp+tls://ana%40example.com:pw@mail.example.com", "")
    assert (mail["EMAIL_PORT"], mail["EMAIL_USE_TLS"], mail["DEFAULT_FROM_EMAIL"]) == (587, True, "ana@example.com")
    assert environment.email("smtp://mail:2525?from=crm@example.com", "")["DEFAULT_FROM_EMAIL"] == "crm@example.com"
