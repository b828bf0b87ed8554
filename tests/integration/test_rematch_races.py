"""Leaving, getting ready and the deal, in every order of their storage calls, with a fault at each."""

from functools import partial
from itertools import count

import pytest

from fivecards_service.storage.store import StorageFailed
from tests.support.client import ok
from tests.support.memory import MemoryApp
from tests.support.races import Racer, in_every_interleaving, pause

# Who is ready beforehand, and the calls that race, at a finished table of three.
RACES = {
    "the last to be ready against a leaver": ([0, 1], [("rematch", 2), ("leave", 0)]),
    "the last to be ready, and their own leaving": ([0, 1], [("rematch", 2), ("leave", 2)]),
    "the last two to be ready": ([0], [("rematch", 1), ("rematch", 2)]),
    "a ready player against the leaving of the last": ([0], [("rematch", 1), ("leave", 2)]),
    "two who deal against a leaver": ([0], [("rematch", 1), ("rematch", 2), ("leave", 0)]),
}


class Race:
    def __init__(self, ready, calls, **settings):
        self.app, self.calls = MemoryApp(), calls
        self.client = self.app.client
        self.client.retry_after = 0
        self.seats = self.client.table(3, **settings)
        for seat in self.seats[1:]:
            ok(self.client.post(seat, "resign"))
        for number in ready:
            ok(self.client.post(self.seats[number], "rematch"))
        self._start = self.app.store.items.copy()

    def begin(self, failing_call=None, moment="before"):
        store, made = self.app.store, count(1)
        store.items, self.faults = self._start.copy(), 0

        def fault():
            if next(made) == failing_call:
                self.faults += 1
                raise StorageFailed

        store.before = (lambda: (pause(), fault())) if moment == "before" else pause
        store.after = fault if moment == "after" else lambda: None
        return [Racer(number, partial(self._call, *call)) for number, call in enumerate(self.calls)]

    def _call(self, action, number):
        seat = self.seats[number]
        return (
            self.client.leave(seat, f"p{number + 1}") if action == "leave" else self.client.post(seat, action)
        )

    def check(self, racers):
        """Returns the next game's line-up."""
        self.app.store.before = self.app.store.after = lambda: None
        answers = [(*call, racer.answer.json()) for call, racer in zip(self.calls, racers, strict=True)]
        leavings = {seat: view for action, seat, view in answers if action == "leave"}
        gone = {seat for seat, view in leavings.items() if view["players"][seat]["left"]}
        assert all(seat in gone or view["next_game"] for seat, view in leavings.items())
        staying = [number for number in range(3) if number not in gone]
        # As clients do, on seeing that everybody is ready.
        dealt = ok(self.client.post(self.seats[staying[0]], "rematch"))
        old = self.client.watch(self.seats[0].game_id)
        assert [player["id"] for player in dealt["players"]] == [f"p{number + 1}" for number in staying]
        assert {player["seat"] for player in old["players"] if player["left"]} == gone
        assert old["next_game"] == dealt["id"]
        for action, seat, answer in answers:
            if "error" in answer:
                assert (action, answer["error"], seat in gone) == ("rematch", "invalid_token", True)
            else:
                assert answer["id"] in (old["id"], dealt["id"])
                assert answer["next_game"] in (None, dealt["id"])
        return tuple(staying)


@pytest.mark.parametrize("name", RACES)
def test_there_is_one_next_game_and_no_answered_leaver_is_in_it(name):
    race = Race(*RACES[name], match_limit=250)
    line_ups = {race.check(racers) for racers in in_every_interleaving(race.begin)}
    leaver_can_be_too_late = name.endswith(("against a leaver", "their own leaving"))
    assert len(line_ups) == 1 + leaver_can_be_too_late


def test_the_same_holds_where_a_rematch_is_dealt_at_once():
    race = Race([], [("rematch", 1), ("leave", 0)])
    assert {race.check(racers) for racers in in_every_interleaving(race.begin)} == {(0, 1, 2), (1, 2)}


@pytest.mark.parametrize("moment", ["before", "after"])
@pytest.mark.parametrize("name", [name for name, (_, calls) in RACES.items() if len(calls) == 2])
def test_the_same_holds_with_a_fault_at_any_storage_call(name, moment):
    race = Race(*RACES[name], match_limit=250)
    for failing_call in count(1):
        faults = 0
        for racers in in_every_interleaving(partial(race.begin, failing_call, moment)):
            faults += race.faults
            race.check(racers)
        if not faults:
            break
    assert failing_call > 4
