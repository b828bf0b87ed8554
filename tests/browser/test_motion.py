"""Moves shown one after another. The page's time is stopped, and run on by each test."""

import pytest
from playwright.sync_api import expect

from tests.browser.staging import HIGH, NAMES, drop_highest, play, show, staged_table

VALUES = ["2", "3", "4", "5", "6", "7", "8", "9", "10"]

# Notes each card that travels, with where it lies, and each state of the table as it is drawn.
RECORD = """() => {
    window.travels = [];
    window.states = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (keyframes, timing) {
        const [from, to] = keyframes.transform ?? [];
        if (from && from !== "translate(0px, 0px) scale(1)" && this.matches(".card, .back")) {
            travels.push([this.closest("[id]").id, this.ariaLabel]);
        }
        return animate.call(this, keyframes, timing);
    };
    const text = (selector) => document.querySelector(selector)?.textContent;
    const all = (selector) => [...document.querySelectorAll(selector)];
    new MutationObserver(() => states.push({
        status: text("#status"),
        discard: all("#discard-cards .card").map((card) => card.ariaLabel),
        moves: all("#log li").length,
        turned: all("#hands li:has(.card) .name").map((name) => name.textContent),
        scored: all("#standings .latest").length > 0,
    })).observe(document.querySelector("#status"), {childList: true});
}"""


@pytest.fixture
def north(new_visitor):
    north = new_visitor(reduced_motion="no-preference")
    north.stop_time()
    return north


def nine_moves_arrive(visitor, **settings):
    table = staged_table(HIGH, *(f"AS {value}H" for value in VALUES), to_move=1, **settings)
    show(visitor, table)
    visitor.page.evaluate(RECORD)
    for _ in VALUES:
        drop_highest(table)
    if table.deadline:
        table.turn_began = visitor.page.evaluate("Date.now()")
    arrive(visitor)


def arrive(visitor):
    visitor.set_tab_hidden(False)
    visitor.wait_until(lambda: visitor.page.evaluate("states.length"))


def test_nine_moves_that_arrive_together_are_shown_in_order_within_five_seconds(north):
    nine_moves_arrive(north)
    expect(north.cards.first).to_be_disabled()
    north.pass_time(5)
    expect(north.cards.first).to_be_enabled()

    drops = [f"{value} of hearts" for value in VALUES]
    turns = [f"{name}\u2019s turn" for name in NAMES[1:]] + ["Your turn"]
    states = [(state["status"], *state["discard"], state["moves"]) for state in north.page.evaluate("states")]
    assert states == [
        (turns[made + drawn], drop, made + drawn) for made, drop in enumerate(drops) for drawn in (0, 1)
    ]
    travels = [travel for travel in north.page.evaluate("travels") if travel[0] != "covered"]
    assert travels == [step for drop in drops for step in (["discard-cards", drop], ["air", None])]


def test_a_touch_skips_the_playback_and_counts_too(north):
    nine_moves_arrive(north)
    north.button("King of spades").click(force=True)
    expect(north.moves).to_have_count(9)
    expect(north.button("King of spades")).to_have_attribute("aria-pressed", "true")


def test_playback_takes_at_most_a_fiftieth_of_a_running_clock(north):
    nine_moves_arrive(north, turn_seconds=30)
    north.pass_time(0.6)
    expect(north.cards.first).to_be_enabled()
    expect(north.page.get_by_role("timer")).to_have_text("Time left: 0:30")


def test_nothing_moves_for_those_who_want_no_motion(new_visitor):
    north = new_visitor(reduced_motion="reduce")
    north.stop_time()
    nine_moves_arrive(north)
    assert [state["moves"] for state in north.page.evaluate("states")] == [9]
    assert north.page.evaluate("travels") == []


def test_my_drop_shows_at_once_and_goes_back_if_it_is_refused(north):
    table = staged_table("2S 3H KC KH", "3S QS", to_move=1)
    drop_highest(table)
    show(north, table)
    hand, kings, held = north.hand(), ["King of clubs", "King of hearts"], []
    north.page.route("**/turns", lambda route: held.append(route))
    north.page.evaluate(RECORD)
    north.drop_highest()
    assert (north.faces("#discard-cards"), north.hand()) == (kings, hand[:2])

    north.expect_failed_calls("409")
    north.wait_until(lambda: held)
    held[0].fulfill(status=409, json={"error": "stale_turn", "message": "Read it again."})
    expect(north.page.get_by_role("alert")).to_have_text("The game moved on before that arrived.")
    north.pass_time(0.5)
    assert (north.faces("#discard-cards"), north.hand()) == (["Queen of spades"], hand)
    assert north.page.evaluate("travels")[-2:] == [["hand", king] for king in kings]
    expect(north.cards.last).to_be_enabled()


def test_a_declaration_turns_the_hands_over_one_by_one_and_then_scores_them(north):
    table = staged_table(HIGH, "AS", HIGH, to_move=1, match_limit=100, rematch="agreed")
    show(north, table)
    north.page.evaluate(RECORD)
    play(table, declare=True)
    arrive(north)
    north.pass_time(5)
    order = ["South", "East", "You"]
    assert [
        (state["status"], state["turned"], state["scored"]) for state in north.page.evaluate("states")
    ] == [
        *(("South declared", order[:turned], False) for turned in range(4)),
        ("South wins", order, True),
    ]


def test_the_deal_is_seen(north):
    north.open()
    north.page.evaluate(RECORD)
    north.button("Play a bot").click()
    expect(north.status).to_have_text("Dealing…")
    expect(north.button("Call the clock")).to_be_hidden()
    assert sorted(place for place, _ in north.page.evaluate("travels")) == ["air"] * 5 + ["hand"] * 5
