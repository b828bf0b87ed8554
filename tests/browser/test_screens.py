"""Every screen is accessible and fits its window, in light and dark."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.screens import changing_table, crowded_table, tour
from tests.browser.staging import HIGH, drop_highest, show, staged_table
from tests.browser.visitor import SIZES

OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll("dialog[open], .room, .panel")]
    .filter(box => box.scrollWidth > box.clientWidth)
    .map(box => box.id || box.className || box.tagName)"""

MISPLACED = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)].map((part) => (
        {name: part.id || part.ariaLabel || part.textContent, box: part.getBoundingClientRect()}
    ));
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const apart = all("#ring > li, .pile, #status, #hand, #moves, #stage:not(:empty), nav");
    const outside = [...apart, ...all("#hand .card, #moves button:not([hidden])")].filter(({box}) => (
        !box.width || box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
    ));
    const clashes = apart.flatMap((one, place) => apart.slice(place + 1)
        .filter((other) => overlap(one.box, other.box))
        .map((other) => `${one.name} is over ${other.name}`));
    const scrolls = document.documentElement.scrollHeight > innerHeight ? ["the page scrolls"] : [];
    return [...outside.map(({name}) => `${name} is out of view`), ...clashes, ...scrolls];
}"""

IN_BETWEEN = {
    "small sideways": {"width": 568, "height": 320},
    "tablet": {"width": 768, "height": 1024},
    "laptop": {"width": 1280, "height": 620},
    "small window": {"width": 860, "height": 720},
}
CONTROLS = "button, a[href], input, select"


def findings(page, **options):
    violations = Axe().run(page, options={"resultTypes": ["violations"], **options}).response["violations"]
    return [f"{each['id']} at {node['target']}" for each in violations for node in each["nodes"]]


def force_states(session, states):
    """Put every control in these states at once, as the browser's own tools can."""
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    selector = (
        f":is({CONTROLS}):not(#picker > :nth-child(n + 15))"  # two suits show every kind of its buttons
    )
    for node in session.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})["nodeIds"]:
        session.send("CSS.forcePseudoState", {"nodeId": node, "forcedPseudoClasses": states})


@pytest.mark.parametrize("size", ["small", "desktop"])
def test_every_screen_passes_axe_in_both_themes(new_visitor, size):
    visitor = new_visitor(size)
    page, faults = visitor.page, []
    for screen in tour(visitor):
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            faults += [f"{screen}, {scheme}: {finding}" for finding in findings(page)]
    assert faults == []


def test_hovered_and_focused_controls_keep_their_contrast(north):
    page, faults = north.page, []
    for screen in tour(north):
        session = page.context.new_cdp_session(page)
        session.send("DOM.enable")
        session.send("CSS.enable")
        force_states(session, ["hover", "focus", "focus-visible"])
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            faults += [f"{screen}, {scheme}: {each}" for each in findings(page, runOnly=["color-contrast"])]
        session.detach()
    assert faults == []


def test_a_button_that_is_turned_off_under_the_pointer_is_not_lit(north):
    """axe passes over controls that are turned off."""
    show(north, staged_table(HIGH, HIGH))
    north.drop_highest()
    expect(north.button("Draw from stock")).to_be_disabled()
    expect(north.button("Draw from stock")).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_no_screen_needs_sideways_scrolling_at_any_size(north):
    faults = []
    for screen in tour(north):
        for size, viewport in SIZES.items():
            north.page.set_viewport_size(viewport)
            faults += [f"{screen}, {size}: {box} overflows" for box in north.page.evaluate(OVERFLOW)]
    assert faults == []


def test_seats_piles_hand_and_actions_are_in_view_and_apart_at_every_size(north):
    tables = [crowded_table(2), crowded_table(10), *map(table_of_full_seats, range(2, 11))]
    faults = []
    for table in tables:
        show(north, table)
        expect(north.cards).to_have_count(8)
        north.cards.last.click()
        for size, viewport in (SIZES | IN_BETWEEN).items():
            north.page.set_viewport_size(viewport)
            faults += [
                f"{len(table.players)} seats, {size}: {fault}" for fault in north.page.evaluate(MISPLACED)
            ]
    assert faults == []


def test_the_news_of_the_next_deal_leaves_room_for_the_table(north):
    show(north, changing_table(seats=8))
    faults = []
    for size, viewport in (SIZES | IN_BETWEEN).items():
        north.page.set_viewport_size(viewport)
        faults += [f"{size}: {fault}" for fault in north.page.evaluate(MISPLACED)]
    assert faults == []


def table_of_full_seats(seats):
    """Every seat has dropped and is known to hold a card, so is as tall as it gets. Bots bring the Hint."""
    table = staged_table(
        "AS 2S 3S 4S 5S 6S 7S 8S",
        *[HIGH] * (seats - 1),
        bots=range(1, seats),
        to_move=seats - 1,
        turn_seconds=300,
    )
    drop_highest(table)
    for _ in range(seats):
        drop_highest(table, "discard")
    return table
