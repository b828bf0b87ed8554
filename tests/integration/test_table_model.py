"""Random evenings through the handlers, beside a model of docs/rules.md that knows nothing of the engine."""

import random
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

import pytest

from fivecards.game.verify import verify
from fivecards_local.server import gateway
from tests.support.client import Seat, move_for, ok
from tests.support.memory import MemoryApp, watch_message


@dataclass
class Member:
    id: str
    token: str | None  # None for a bot
    left: bool = False
    ready: bool = False
    wins: int = 0
    scores: list = field(default_factory=list)
    held: int = 0  # their points when last seen
    strikes: int = 0


class Evening:
    """Makes each call, says what it should answer, and then checks everything that anybody can see."""

    def __init__(self, dice, clock, seen):
        self.app, self.dice, self.clock, self.seen = MemoryApp(), dice, clock, seen
        self.client = self.app.client
        self.limit, bots = dice.choice([None, 40, 100]), dice.choice([0, 0, 1, 2])
        self.agreed = bool(self.limit) or dice.random() < 0.5
        self.seats = bots + dice.randint(2, 4)
        rematch = "agreed" if self.agreed else "at_once"
        host = self.client.create(
            seats=self.seats, bots=["greedy"] * bots, match_limit=self.limit, rematch=rematch
        )
        self.game_id, self.view = host.game_id, self.client.watch(host.game_id)
        self.members = [Member(player["id"], None) for player in self.view["players"]]
        self.members[0].token, self.removed, self.ids = host.token, [], {each.id for each in self.members}
        self.winners, self.deadline, self.status = None, None, "waiting"
        self.watch(self.members[0])

    @property
    def people(self):
        return [each for each in self.members if each.token and not each.left]

    @property
    def awaited(self):
        return [each for each in self.people if self.agreed and not each.ready]

    @property
    def can_go_on(self):
        return bool(self.people) and sum(not each.left for each in self.members) >= 2

    def call(self, member, action, error=None, body=None):
        seat = Seat(self.game_id, None, member.token)
        send = (
            (lambda: self.client.leave(seat, body))
            if action == "leave"
            else lambda: self.client.post(seat, action, body)
        )
        answer = send().json()
        assert answer.get("error") == error, (action, answer)
        self.seen[action, error] += 1
        if not error and self.dice.random() < 0.3:  # every call is safe to repeat
            items = self.app.store.items.copy()
            again = send().json()
            assert again == answer or again["error"] == "game_not_found"
            assert self.app.store.items == items
        return answer

    def watch(self, member):
        self.app.invoke(*gateway.route_message(member.id, watch_message(self.game_id, member.token)))

    # The calls

    def join(self, _):
        if self.status == "waiting":
            seat = self.client.join(self.game_id)
            newcomer = Member(self.client.view(seat)["players"][-1]["id"], seat.token)
            assert newcomer.id not in self.ids
            self.ids.add(newcomer.id)
            self.members.append(newcomer)
            self.watch(newcomer)

    def leave(self, member):
        self.call(member, "leave", body=member.id)
        self.depart(member)

    def remove(self, member):
        if others := [each for each in self.members if each is not member]:
            other = self.dice.choice(others)
            error = "not_host" if member is not self.people[0] else self.status != "waiting" and "game_full"
            self.call(member, "leave", error or None, other.id)
            if not error:
                self.depart(other)

    def depart(self, member):
        member.left, member.ready = True, False
        if self.status == "waiting":
            self.members.remove(member)
            self.removed.append(member)

    def start(self, member):
        error = "not_host" if member is not self.people[0] else len(self.members) < 2 and "not_started"
        self.call(member, "start", error or None)
        self.seats = self.seats if error else len(self.members)

    def move(self, _):
        if self.status == "playing":
            mover = self.members[self.view["to_move"]]
            self.call(mover, "turns", body=move_for(self.client.view(Seat(self.game_id, None, mover.token))))

    def resign(self, member):
        if self.status == "playing":
            self.call(member, "resign")

    def call_clock(self, member):
        self.call(member, "clock", "not_started" if self.status == "waiting" else None)
        if self.deadline:
            return
        if self.status == "playing" and member is not self.members[self.view["to_move"]]:
            self.deadline = self.clock.now + 30
        elif member.ready and self.awaited:
            self.deadline = self.clock.now + (120 if self.limit and self.winners is None else 30)

    def wait(self, _):
        self.clock.now = self.deadline or self.clock.now + 1000
        if self.deadline and self.status == "finished":
            self.seen["sent away", None] += 1
            for member in self.awaited:
                member.left = True

    def rematch(self, member):
        error = "not_finished" if self.status != "finished" else not self.can_go_on and "not_enough_players"
        answer = self.call(member, "rematch", error or None)
        if error:
            return
        member.ready = self.agreed
        assert (answer["id"] == self.game_id) == bool(self.awaited)
        if not self.awaited:
            self.seen["next deal" if self.limit and self.winners is None else "next game", None] += 1
            self.members = [each for each in self.members if not each.left]
            for each in self.members:
                each.ready, each.strikes, each.scores = False, 0, each.scores if self.winners is None else []
            self.game_id, self.seats, self.view = (
                answer["id"],
                len(self.members),
                {"log": [], "to_move": None},
            )
            self.status, self.winners, self.deadline = "playing", None, None
            for each in self.people:
                self.watch(each)

    # What follows from any call

    def step(self, action, member):
        action(member)
        answer = self.client.call("GET", f"/games/{self.game_id}")
        if self.status == "waiting" and not self.people:
            assert (answer.status_code, self.app.inboxes[member.id][-1]["error"]) == (404, "game_not_found")
            return
        before, self.view = self.view, ok(answer)
        assert (self.view["status"] != "waiting") == (len(self.members) == self.seats)
        self.follow_the_clock(before, action == self.wait and self.deadline and self.status == "playing")
        if self.view["result"] and self.status != "finished":
            self.score()
        self.status = self.view["status"]
        if self.status == "finished":
            self.settle()
        self.check_the_table()
        self.check_each_seat()

    def follow_the_clock(self, before, ran_out):
        entries = self.view["log"][len(before["log"]) :]
        assert any(entry["timed_out"] for entry in entries) == bool(ran_out)
        for entry in entries:
            member = self.members[entry["seat"]]
            member.strikes = member.strikes + 1 if entry["timed_out"] else 0
            assert not entry["timed_out"] or (entry["action"] == "resign") == (member.strikes == 3)
        if entries and (self.view["result"] or entries[0]["seat"] == before["to_move"]):
            on_the_clock = not self.view["result"] and self.members[self.view["to_move"]].strikes
            self.deadline = self.clock.now + 30 if on_the_clock else None

    def score(self):
        result = self.view["result"]
        for seat, (member, points) in enumerate(zip(self.members, result["points"], strict=True)):
            member.wins += seat in result["winners"]
            if seat in result["winners"]:
                member.scores.append(0)
            elif points is None:
                member.scores.append(max(50, member.held))
            else:
                member.scores.append(points + 30 * (seat == result["declarer"]))

    def settle(self):
        totals = {seat: sum(each.scores) for seat, each in enumerate(self.members) if not each.left}
        if self.limit and self.winners is None and (not self.can_go_on or max(totals.values()) >= self.limit):
            self.winners = [seat for seat, total in totals.items() if total == min(totals.values())]
            self.seen["match won", None] += 1
        if not self.awaited or not any(each.ready for each in self.people):
            self.deadline = None
        verify(self.view)

    def check_the_table(self):
        view, over = self.view, self.status == "finished"
        assert [(p["id"], p["left"], p["ready"], p["wins"], p["scores"]) for p in view["players"]] == [
            (m.id, m.left, m.ready if m.token else over, m.wins, m.scores if self.limit else None)
            for m in self.members
        ]
        assert view["host"] == (self.members.index(self.people[0]) if self.people else None)
        deal = len(self.members[0].scores) + (not over)
        assert view["match"] == (self.limit and {"limit": self.limit, "deal": deal, "winners": self.winners})
        assert (view["deadline"] and datetime.fromisoformat(view["deadline"]).timestamp()) == self.deadline

    def check_each_seat(self):
        for seat, member in enumerate(self.members):
            if member.token:
                view = self.client.view(Seat(self.game_id, None, member.token))
                assert view["you"]["seat"] == seat
                assert self.app.inboxes[member.id][-1]["game"] | {"revision": view["revision"]} == view
                member.held = view["you"]["points"] or member.held
        for connection, messages in self.app.inboxes.items():
            for game in (message["game"] for message in messages if "game" in message):
                assert game["players"][game["you"]["seat"]]["id"] == connection
            del messages[:-1]
        for member in (each for each in self.removed if each.token):
            assert self.app.inboxes[member.id][-1]["error"] == "invalid_token"
            assert self.client.call("GET", f"/games/{self.game_id}", member.token).status_code == 403

    def end_with_everybody_else_silent(self, member):
        """Play, call the clock and ask for the next game, until nothing is left to wait for."""
        for _ in range(2000):
            if self.status == "finished" and (
                self.winners is not None or not (self.limit or self.awaited[1:])
            ):
                return
            if self.status == "playing" and self.members[self.view["to_move"]] is member:
                self.step(self.move, member)
            elif self.status == "finished" and (not member.ready or not self.awaited):
                self.step(self.rematch, member)
            else:
                self.step(self.wait if self.deadline else self.call_clock, member)
        pytest.fail("The table was held up.")


WEIGHTS = {
    "waiting": {"join": 8, "leave": 2, "remove": 3, "start": 1, "call_clock": 0.3, "rematch": 0.3},
    "playing": {
        "move": 20,
        "call_clock": 3,
        "wait": 3,
        "resign": 1,
        "leave": 0.4,
        "remove": 0.3,
        "rematch": 0.3,
    },
    "finished": {"rematch": 10, "call_clock": 4, "wait": 1, "leave": 1, "remove": 0.3, "start": 0.3},
}


def test_random_evenings_follow_the_rules_and_one_who_stays_can_always_end_them(clock):
    seen = Counter()
    for number in range(30):
        dice = random.Random(number)
        evening = Evening(dice, clock, seen)
        for _ in range(dice.randrange(10, 70)):
            if evening.people:
                [name] = dice.choices(*zip(*WEIGHTS[evening.status].items(), strict=True))
                evening.step(getattr(evening, name), dice.choice(evening.people))
        if evening.people and evening.status != "waiting":
            evening.end_with_everybody_else_silent(dice.choice(evening.people))
    assert set(seen) >= {
        *(
            (event, None)
            for event in ("leave", "start", "resign", "sent away", "next deal", "next game", "match won")
        ),
        ("leave", "not_host"),
        ("leave", "game_full"),
        ("rematch", "not_enough_players"),
    }
