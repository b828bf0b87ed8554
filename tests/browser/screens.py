"""A tour of every screen, at its most crowded."""

import httpx
from playwright.sync_api import expect

from tests.browser.staging import now, play, show, staged_table

LONG_NAMES = [letter * 32 for letter in "WMЖש"] + [
    f"North by north-west of seat no {n}" for n in range(4, 10)
]
MANY_CARDS = "JOKER AS 2H 3C 4D 5S 6H 7C 8D 9S 10H 10H JC QD KS KS"


def tour(visitor):
    """Yields each screen's name while it is on show."""
    yield from _before_the_deal(visitor)
    yield from _tables(visitor)


def _before_the_deal(visitor):
    page = visitor.page
    visitor.open()
    yield "home"

    visitor.button("Rules").click()
    yield "rules"
    page.keyboard.press("Escape")

    visitor.button("Poker").click()
    page.get_by_label("Hand", exact=True).fill("6H 7H 8H 9H 10H")
    visitor.button("Rank").click()
    expect(page.get_by_text("straight flush")).to_be_visible()
    yield "poker"
    page.keyboard.press("Escape")

    visitor.host(LONG_NAMES[0], seats=10, bots=3, clock=60)
    yield "waiting"

    created = httpx.post(f"{visitor.base_url}/games", json={"name": LONG_NAMES[2], "seats": 3}, timeout=30)
    visitor.open(created.json()["game"]["id"])
    visitor.expect_failed_calls("400", "404")
    page.locator("#join").get_by_label("Your name").fill("\u2800")
    visitor.button("Take a seat").click()
    expect(page.get_by_role("alert")).to_contain_text("blank")
    yield "joining"

    visitor.open("0" * 32)
    expect(page.get_by_role("heading", name="There is no game here")).to_be_visible()
    yield "missing"


def _tables(visitor):
    pair = staged_table("AS 2H 3C 3D", "4S 9C JS QS KS", to_move=1, turn_seconds=86_400)
    play(pair, drop="QS", draw="stock")
    show(visitor, pair)
    visitor.cards.last.click()
    yield "table"

    visitor.button("Resign").click()
    yield "resigning"
    visitor.page.keyboard.press("Escape")

    visitor.button("Declare").click()
    expect(visitor.status).to_have_text("You win!")
    yield "result"

    show(visitor, _crowded_table())
    expect(visitor.cards).to_have_count(len(MANY_CARDS.split()))
    yield "crowded"

    watched = _crowded_table()
    play(watched, drop="KS KS", draw="discard")
    show(visitor, watched, seat=None)
    expect(visitor.detail).to_have_text("You are watching.")
    yield "watching"

    play(watched, declare=True)
    expect(visitor.detail).to_contain_text("declared")
    yield "crowded result"


def _crowded_table():
    hands = [MANY_CARDS, "AS 5H", "2C", "2D", *["5C 8D QS QH QH QD QD QC"] * 6]
    table = staged_table(*hands, names=LONG_NAMES, to_move=7, chosen_decks=3, turn_seconds=8)
    table.resign(4, now())
    for draw in ("stock", "discard", "stock"):
        play(table, drop="QS QH QH QD QD QC", draw=draw)
    return table
