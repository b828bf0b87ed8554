"""When the client asks for news. The page's clock is stopped, and run on by each test."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.staging import now, play, show, staged_table

LOW, HIGH = "AS 2S", "9C 9D JS QS KS"

# Answers that involve no network arrive before the clock runs on.
RECORD_POLLS = """status => {
    window.polls = [];
    window.fetch = async (path, {headers}) => {
        polls.push({at: Date.now(), etag: headers["If-None-Match"]});
        return {status, headers: new Headers(), json: async () => ({})};
    };
    return Date.now();
}"""


@pytest.fixture
def north(north):
    north.page.clock.install(time=now() / 1000 - 3600)
    north.page.clock.pause_at(now() / 1000)
    return north


def poll_times(visitor, seconds, status=304):
    """The seconds at which the page polls while nothing changes."""
    start = visitor.page.evaluate(RECORD_POLLS, status)
    visitor.page.clock.run_for(seconds * 1000)
    polls = visitor.page.evaluate("polls")
    assert all(poll["etag"] == '"staged"' for poll in polls)
    return [(poll["at"] - start) / 1000 for poll in polls]


def test_polls_back_off_from_one_second_to_three(north):
    show(north, staged_table(HIGH, HIGH, to_move=1))
    assert poll_times(north, 17) == [1, 2.5, 4.5, 7, 10, 13, 16]


def test_a_hidden_tab_polls_slowly(north):
    show(north, staged_table(HIGH, HIGH, to_move=1))
    north.set_tab_hidden(True)
    assert poll_times(north, 35) == [10, 20, 30]


def test_a_hidden_tabs_title_says_when_it_is_your_turn(north):
    table = staged_table(HIGH, HIGH, to_move=1)
    show(north, table)
    north.set_tab_hidden(True)
    expect(north.page).to_have_title("Playing · 5 CARDS")
    play(table, drop="KS", draw="stock")
    north.page.clock.run_for(10_000)
    expect(north.page).to_have_title("Your turn · 5 CARDS")


def test_polls_stop_a_minute_after_the_end(north):
    table = staged_table(LOW, HIGH)
    play(table, declare=True)
    show(north, table)
    assert 60 <= poll_times(north, 300)[-1] <= 63


@pytest.mark.parametrize("finished", [False, True])
def test_there_are_no_polls_against_bots_alone(north, finished):
    table = staged_table(LOW, HIGH, HIGH, bots=(1, 2))
    if finished:
        play(table, declare=True)
    show(north, table)
    assert poll_times(north, 300) == []


def test_against_bots_with_a_clock_the_first_poll_is_at_the_deadline(north):
    table = staged_table(LOW, HIGH, bots=(1,), turn_seconds=30)
    table.turn_began = north.page.evaluate("Date.now()")
    show(north, table)
    expect(north.page.get_by_role("timer")).to_have_text("Time left: 0:30")
    assert poll_times(north, 21) == []
    expect(north.page.get_by_role("timer")).to_have_text("Time left: 0:09")
    assert poll_times(north, 9) == [9]


def test_retries_back_off(north):
    show(north, staged_table(HIGH, HIGH, to_move=1))
    gaps = [later - earlier for earlier, later in pairwise(poll_times(north, 22, status=503))]
    assert len(gaps) == 5
    assert all(later > 1.5 * earlier for earlier, later in pairwise(gaps))
