"""Every screen is accessible and fits its window, in light and dark."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.screens import tour
from tests.browser.visitor import DESKTOP, PHONE

OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll("dialog[open], .felt, .panel")]
    .filter(box => box.scrollWidth > box.clientWidth)
    .map(box => box.id || box.className || box.tagName)"""


def serious_findings(page):
    violations = Axe().run(page).response["violations"]
    return [
        f"{violation['id']} at {node['target']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_screen_passes_axe_and_needs_no_sideways_scrolling(new_visitor, viewport):
    visitor = new_visitor(viewport)
    faults = []
    for screen in tour(visitor):
        faults += [f"{screen}: {box} overflows" for box in visitor.page.evaluate(OVERFLOW)]
        for scheme in ("light", "dark"):
            visitor.page.emulate_media(color_scheme=scheme)
            faults += [f"{screen}, {scheme}: {finding}" for finding in serious_findings(visitor.page)]
    assert faults == []
