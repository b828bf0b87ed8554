"""Tables after each step of random play, by every call that can change one."""

from contextlib import suppress
from itertools import count

from fivecards.autoplay import play_on, run_clock
from fivecards.bots import LEVELS
from fivecards.errors import Refusal
from fivecards.game import amendments, deadlines, next_game, seating, stand_ins
from fivecards.game.roster import Player
from fivecards.game.views import view_of
from tests.support.tables import read_move, table_for


class RandomEvening:
    def __init__(self, dice):
        self.dice, self.now, self._numbers = dice, 1_800_000_000_000, count(dice.getrandbits(64))
        limit = dice.choice([None, None, 40, 100])
        self.changes = changes = dice.random() < 0.5  # whether it uses what release 1.1.0 lacked
        levels = [level for level in LEVELS if changes or level != "casual"]
        is_open, has_stand_ins = (changes and dice.random() < 0.6 for _ in range(2))
        bots = [Player(f"Bot {n}", dice.choice(levels)) for n in range(dice.choice([0, 0, 1, 2]))]
        self.table = table_for(
            [self._person(), *bots],
            self._secret(),
            self._secret(),
            seats=len(bots) + dice.randint(2, 4),
            decks=dice.choice([None, 1, 2]),
            turn_seconds=dice.choice([None, None, 20]),
            match_limit=limit,
            rematch="agreed" if limit or is_open or has_stand_ins else dice.choice(["at_once", "agreed"]),
            open=is_open,
            stand_ins=has_stand_ins,
        )

    def tables(self, steps):
        """The same object may come again, changed."""
        for _ in range(steps):
            if self.table.next_game:
                self.table = next_game.next_table(self.table, self.table.next_game, self._secret())
            elif not self.table.roster.people:
                return
            else:
                self._call(self.table)
            play_on(self.table, self.now)
            yield self.table

    def _call(self, table):
        dice = self.dice
        self.now += dice.choice([700] * 9 + [40_000])
        run_clock(table, now := self.now)
        seat, other = dice.choice(table.roster.people or [0]), dice.randrange(len(table.players))
        calls = {
            lambda: seating.join(table, self._person()): 6,
            lambda: seating.start(table, seat): 1,
            lambda: seating.leave(table, seat, now): 0.7,
            lambda: seating.remove(table, other, by=seat): 2,
            lambda: deadlines.call_clock(table, seat, now): 3,
            lambda: table.resign(seat, now): 1,
            lambda: next_game.ask(table, seat) and next_game.link(table, self._secret()): 6,
            lambda: self._move(table): 20 * (table.status == "playing"),
        }
        if self.changes:
            joiner = dice.choice(table.roster.joining or [Player()])
            wanted = dice.choice([{"open": dice.random() < 0.8}, {"turn_seconds": 30}, {"match_limit": 60}])
            calls |= {
                lambda: seating.join(table, self._person(), next_deal=True): 1.5,
                lambda: seating.add_bot(table, Player(bot="casual"), by=seat): 0.5,
                lambda: seating.withdraw(table, joiner): 0.5,
                lambda: amendments.change_settings(table, wanted, by=seat): 2,
                lambda: amendments.rename(table, table.players[seat].id, "East"): 0.5,
                lambda: stand_ins.set_away(table, seat, dice.random() < 0.5, now): 3,
            }
        with suppress(Refusal):
            dice.choices(list(calls), list(calls.values()))[0]()

    def _move(self, table):
        body = LEVELS[self.dice.choice(["random", "greedy", "greedy"])](view_of(table, table.to_move))
        stand_ins.own_move(table, table.to_move, read_move(body), self.now, None)

    def _person(self):
        return Player(self.dice.choice(["", "North", "Zoë"]), token_hash=self._secret()[::-1] * 2)

    def _secret(self):
        return f"{next(self._numbers):032x}"
