import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.staff import client_of, manager, other_business, outsider, seller  # noqa: F401

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if path is None:
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") == "1" else pytest.skip
        stop("The browser tests need Chromium on the PATH (on Debian or Ubuntu: apt install chromium).")
    # Playwright runs an event loop in this thread, which Django would take for asynchronous code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE)


@pytest.fixture
def page(browser, live_server, manager):  # noqa: F811
    """A tab in which the manager is logged in. A script error, or a request to another host, fails the test."""
    context = browser.new_context(base_url=live_server.url, viewport={"width": 1366, "height": 768}, locale="en")
    session = client_of(manager).cookies["sessionid"].value
    context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    context.set_default_timeout(15_000)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("request", lambda request: request.url.startswith(live_server.url) or faults.append(request.url))
    yield page
    context.close()
    assert faults == []
