"""Fixtures that drive pages in the system's Chromium. Import `browser` and `visit` to use them."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
PROJECTOR = {"width": 1280, "height": 720}
PHONE = {"width": 375, "height": 667}
_WCAG_21_AA = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]}


# Playwright runs an event loop while it lives, so it must not outlast the module that uses it.
@pytest.fixture(scope="module")
def browser(need):
    path = need(*CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def visit(browser):
    """`visit(path or url, **context options)` gives a page.

    The test fails if the page logs an error, or asks for anything beyond where it came from.
    """
    contexts, faults = [], []

    def open_page(target, **options):
        url = target if isinstance(target, str) else target.as_uri()
        home = "file:" if url.startswith("file:") else "/".join(url.split("/")[:3]) + "/"
        contexts.append(browser.new_context(**{"viewport": PROJECTOR, **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        own = (home, "data:", "blob:", "about:")
        page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def violations(page):
    """What axe-core finds against WCAG 2.1 AA, as (rule, element) pairs."""
    found = Axe().run(page, options={"runOnly": _WCAG_21_AA}).response["violations"]
    return [(rule["id"], node["html"][:200]) for rule in found for node in rule["nodes"]]
