"""Random evenings of every call, old and new, with the clock moving. What must always hold is checked."""

import json
import random
from collections import Counter

import pytest

from fivecards import Game
from fivecards.cards import DECK, JOKER
from fivecards.game.verify import verify
from fivecards_service.storage import formats
from tests.support.client import move_for, new_key, ok
from tests.support.leaks import CARD
from tests.support.memory import MemoryApp

WEIGHTS = {
    "waiting": {"join": 6, "start": 1, "move": 0},
    "playing": {"join": 1, "start": 0.1, "move": 14, "resign": 1.5},
    "finished": {"join": 1, "rematch": 9, "remove": 1.5},
}
ALWAYS = {
    **dict.fromkeys(["add_bot", "rename", "leave", "remove", "rematch", "resign"], 0.4),
    **dict.fromkeys(["change", "step_away", "come_back"], 1),
    **dict.fromkeys(["call_clock", "wait"], 1.5),
}


class Evening:
    def __init__(self, dice, clock, seen):
        self.app, self.dice, self.clock, self.seen = MemoryApp(), dice, clock, seen
        self.client, self.tokens, self.ids = self.app.client, {}, set()
        is_open, stand_ins = dice.choice([(True, True), (True, True), (True, False), (False, True)])
        host = self.client.create(
            seats=dice.randint(2, 10),
            open=is_open,
            stand_ins=stand_ins,
            match_limit=dice.choice([None, 60, 150]),
            turn_seconds=dice.choice([None, 20]),
        )
        self.tokens["p1"], self.chain = host.token, [host.game_id]
        self.view, self.highest = self.client.watch(host.game_id), 0
        self.check(self.view)

    @property
    def people(self):
        members = self.view["players"] + self.view["joining"]
        return [each["id"] for each in members if not each["bot"] and not each.get("left")]

    def call(self, who, method, path="", body=None, key=None):
        """Mostly at the newest game, and now and then at an older one."""
        game_id = self.chain[-1] if self.dice.random() < 0.9 else self.dice.choice(self.chain)
        if self.client.call("GET", f"/games/{game_id}").status_code == 404:  # which also runs its clock
            return {}

        def send():
            answer = self.client.call(method, f"/games/{game_id}{path}", self.tokens.get(who), key, json=body)
            assert answer.status_code < 500
            return answer.json()

        before, answer = self.app.store.items.copy(), send()
        after = self.app.store.items.copy()
        self.seen[method, path.rstrip("/p0123456789"), answer.get("error")] += 1
        if "error" in answer:
            assert after == before, "A refused call changed something."
        elif self.dice.random() < 0.3 and path not in ("/rematch", "/clock"):
            send()
            assert self.app.store.items == after, "A repeat changed something."
        return answer

    def join(self, _):
        answer = self.call(None, "POST", "/players", {"next_deal": self.dice.random() < 0.9}, new_key())
        if "token" in answer:
            self.tokens[answer["game"]["viewer"]] = answer["token"]

    def add_bot(self, who):
        self.call(who, "POST", "/bots", {"level": self.dice.choice(["casual", "greedy"])}, new_key())

    def change(self, who):
        choices = {"open": [True, True, False], "turn_seconds": [0, 20], "match_limit": [0, 60, 150]}
        name = self.dice.choice(list(choices))
        self.call(who, "PATCH", body={name: self.dice.choice(choices[name])})

    def rename(self, who):
        self.call(who, "PATCH", f"/players/{who}", {"name": self.dice.choice(["North", "South"])})

    def step_away(self, who):
        self.call(who, "PATCH", f"/players/{who}", {"away": True})

    def come_back(self, who):
        self.call(who, "PATCH", f"/players/{who}", {"away": False})

    def leave(self, who):
        self.call(who, "DELETE", f"/players/{who}")

    def remove(self, who):
        host = self.view["host"]
        by = who if host is None or self.dice.random() < 0.2 else self.view["players"][host]["id"]
        self.call(by, "DELETE", f"/players/{self.dice.choice(sorted(self.ids)[-12:])}")

    def start(self, who):
        self.call(who, "POST", "/start")

    def resign(self, who):
        self.call(who, "POST", "/resign")

    def call_clock(self, who):
        self.call(who, "POST", "/clock")

    def rematch(self, who):
        self.call(who, "POST", "/rematch")

    def move(self, _):
        mover = self.view["players"][self.view["to_move"]]["id"]
        self.call(mover, "POST", "/turns", move_for(self.view_of(mover)))

    def wait(self, _):
        self.clock.now += self.dice.choice([10, 35, 125])

    def view_of(self, who):
        return ok(self.client.call("GET", f"/games/{self.chain[-1]}", self.tokens[who]))

    def step(self, action, who):
        """Returns whether the table is still there."""
        getattr(self, action)(who)
        answer = self.client.call("GET", f"/games/{self.chain[-1]}")
        if answer.status_code == 404:
            assert self.view["status"] == "waiting"
            return False
        view = self.check(ok(answer))
        if view["next_game"]:
            self.chain.append(view["next_game"])
            self.check_the_next_game(view, self.client.watch(view["next_game"]))
        return bool(self.people)

    def check(self, view):
        before, self.view = self.view, view
        here = [each["id"] for each in view["players"] + view["joining"]]
        were_here = {each["id"] for each in before["players"] + before["joining"]}
        assert len(set(here)) == len(here)
        assert not (set(here) - were_here) & self.ids, "An id was given twice."
        self.ids.update(here)
        if before["id"] == view["id"] and before["match"] and before["match"]["winners"] is not None:
            assert view["match"] == before["match"]
        if view["stand_ins"]:
            assert not any(entry["timed_out"] and entry["action"] == "resign" for entry in view["log"])
        if view["status"] != "waiting":
            self.check_the_cards(view)
        for joiner in (each["id"] for each in view["joining"] if not each["bot"]):
            assert self.view_of(joiner) == view | {"viewer": joiner}
        if view["result"]:
            verify(view)
            self.seen["verified", bool(view["stand_in_turns"])] += 1
        return view

    def check_the_cards(self, view):
        item = self.app.store.items[view["id"]]
        game = formats.decode(view["id"], int(item["format"]["N"]), item["record"]["S"]).game
        piles = (*game.hands, game.stock, game.spent, game.discard)
        assert Counter(card for pile in piles for card in pile) == Counter(
            DECK * view["decks"] + (JOKER,) * 2
        )
        if not view["result"]:
            assert set(CARD.findall(json.dumps(view))) == {
                card for one in view["log"] for card in one["drop"]
            }
            if view["players"][view["to_move"]]["id"] in self.people and view["turn"] % 4 == 0:
                own = self.view_of(view["players"][view["to_move"]]["id"])
                assert Game.sample(own, self.dice).view(view["to_move"]) == own

    def check_the_next_game(self, old, new):
        """Nobody's place, wins or scores are lost, and a newcomer starts level with the highest total."""
        staying = [each for each in old["players"] if not each["left"]]
        assert [(each["id"], each["name"]) for each in new["players"]] == [
            (each["id"], each["name"]) for each in staying + old["joining"]
        ]
        goes_on = bool(old["match"]) and old["match"]["winners"] is None
        due = {
            key: value for key, value in old["next_settings"].items() if key != "match_limit" or not goes_on
        }
        assert new["turn_seconds"] == due.get("turn_seconds", old["turn_seconds"])
        assert (new["match"] or {}).get("limit") == due.get("match_limit", (old["match"] or {}).get("limit"))
        assert new["next_settings"] | due == old["next_settings"]

        deals = old["match"]["deal"] if goes_on else 0
        self.highest = max(self.highest, *(sum(each["scores"]) for each in old["players"])) if deals else 0
        level = [*[0] * (deals - 1), min(self.highest, old["match"]["limit"] - 1)] if deals else []
        carried = [(each["wins"], (each["scores"] or [])[:deals]) for each in staying]
        winners = new["result"]["winners"] if new["result"] else []
        assert [
            (each["wins"] - (each["seat"] in winners), (each["scores"] or [])[:deals])
            for each in new["players"]
        ] == carried + [(0, level)] * len(old["joining"])
        self.seen["next game", goes_on, bool(old["joining"])] += 1
        self.check(new)

    def move_on_alone(self, who):
        """With everybody else silent, one seated person can always reach a later game, or an end."""
        start = len(self.chain)
        for _ in range(3000):
            view = self.view_of(who)
            me = view["players"][view["you"]["seat"]]
            alone = sum(not each["left"] for each in view["players"]) + len(view["joining"]) < 2
            if len(self.chain) > start or (alone and view["status"] != "playing"):
                return None
            self.chain = self.chain[-1:] * len(self.chain)  # so that no call goes to an older game
            if me["seat"] in view["away"]:
                action = "come_back"
            elif view["status"] == "waiting" and (me["seat"] == view["host"] or not view["open"]):
                action, who = "start", view["players"][view["host"]]["id"]
            elif view["to_move"] == me["seat"]:
                action = "move"
            elif view["result"] and (
                not me["ready"] or all(p["ready"] or p["left"] for p in view["players"])
            ):
                action = "rematch"
            else:
                action = "tick" if view["deadline"] else "call_clock"
            if not self.step(action, who) or who not in self.people:
                return self.seen.update(["dropped by the clock"])
        pytest.fail("The table was held up.")

    def tick(self, _):
        self.clock.now += 15


def test_random_evenings_lose_nothing_and_can_always_go_on(clock):
    seen = Counter()
    for number in range(24):
        dice = random.Random(number)
        evening = Evening(dice, clock, seen)
        for _ in range(dice.randrange(30, 130)):
            weights = ALWAYS | WEIGHTS[evening.view["status"]]
            [action] = dice.choices(list(weights), list(weights.values()))
            if not evening.step(action, dice.choice(evening.people)):
                break
        else:
            if seated := [each["id"] for each in evening.view["players"] if each["id"] in evening.people]:
                evening.move_on_alone(dice.choice(seated))
                seen["moved on"] += 1
    assert seen["moved on"] >= 15
    assert "dropped by the clock" not in seen
    assert set(seen) >= {
        ("verified", True),
        *(("next game", goes_on, joined) for goes_on in (True, False) for joined in (True, False)),
        *(("POST", f"/{path}", None) for path in ("bots", "start", "turns", "resign", "clock", "rematch")),
        ("POST", "/players", "game_full"),
        ("POST", "/bots", "not_host"),
        ("PATCH", "", "moved_on"),
        ("DELETE", "/players", "game_full"),
    }
