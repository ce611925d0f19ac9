"""Fixtures for the tests that use Chromium."""

import os
import shutil
from contextlib import ExitStack

import pytest
from browsing import TEST_CLOCK, Host, Tab, playing
from playwright.sync_api import Error, sync_playwright

from pocket_soup.browser.export import Export
from pocket_soup.browser.site import site_files

PROGRAMS = ("chromium-headless-shell", "chromium", "google-chrome")  # The quickest first.
FLAGS = [
    "--js-flags=--expose-gc",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    # Each new window's address bar would cost more than the test in it.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "MediaRouter,DialMediaRouteProvider,OptimizationHints,Translate",
]
NO_WORKER = ";delete Navigator.prototype.serviceWorker;"


@pytest.fixture(scope="module")
def browser():
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=found, args=FLAGS)
        except Error:
            pytest.skip("No Chromium. Install it, or run: .venv/bin/playwright install chromium")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def served():
    with playing() as address:
        yield address


@pytest.fixture
def serve():
    """Run `play` with these arguments. Ask for this before `open_tab`, to outlast the tabs."""
    with ExitStack() as running:
        yield lambda *arguments: running.enter_context(playing(*arguments))


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def first_export(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    Export(folder).write(site_files({}))
    return folder


@pytest.fixture
def site(first_export, tmp_path):
    """The folder of an export that a test may change."""
    return shutil.copytree(first_export, tmp_path / "some/deep folder")


@pytest.fixture
def exported(site, host):
    return f"http://127.0.0.1:{host.server_port}/some/deep%20folder/"


@pytest.fixture
def open_tab(browser):
    """Open tabs that must print nothing unusual, and ask for nothing beyond their own folder."""
    contexts, complaints = [], []

    def open_tab(address, by_touch=False, script=TEST_CLOCK, beside=None, worker=False):
        if not beside:
            size = {"width": 360, "height": 640} if by_touch else {"width": 1280, "height": 720}
            contexts.append(browser.new_context(viewport=size, has_touch=by_touch))
            # Most tests do without the worker, as a page on a plain HTTP host has to.
            contexts[-1].add_init_script(script + ("" if worker else NO_WORKER))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(60_000)
        allowed = (address.rpartition("/")[0], "blob:", "data:")
        page.on("console", lambda it: is_unusual(it) and complaints.append(it.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda it: it.url.startswith(allowed) or complaints.append(it.url))
        page.goto(address)
        tab = Tab(page, by_touch)
        if TEST_CLOCK in script and page.locator("#device").count():
            tab.wait_for_boot()
        return tab

    yield open_tab
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def open_page(open_tab):
    """Open any of the pages as a Playwright page, by the real clock and as closely watched."""

    def open_page(address, by_touch=False, script="", beside=None, worker=False):
        return open_tab(address, by_touch, script, beside and Tab(beside, by_touch), worker).page

    return open_page


def is_unusual(message):
    return message.type != "log" or "Traceback" in message.text
