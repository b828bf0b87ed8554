"""Deal a table that one seat cannot tell from its own.

Each card that the seat has seen is pinned to a place in a shuffle, the other cards fall at random, and the
log is played again by the rules. So whatever comes out is a game that could have happened.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from random import Random

from fivecards.cards import Card
from fivecards.errors import InvalidRequest
from fivecards.game.replay import Mismatch, check_same, play_log, reading, table_of, take_as_given
from fivecards.game.rules import TURNS_PER_SEAT, GameState
from fivecards.game.table import CALLED_SECONDS, Table
from fivecards.game.tracing import Pins, trace
from fivecards.game.views import View


def sample(given: View, dice: Random) -> Table:
    with reading(given) as view:
        if view["status"] != "playing" or not view["you"]:
            raise InvalidRequest("A sample needs one seat's view of a game that is in play.")
        table = table_of(view, seed=dice.randbytes(16).hex())
        if len(view["log"]) >= TURNS_PER_SEAT * view["seats"]:
            raise Mismatch("The log is past the turn limit.")
        table.game = game = _StackedGame(table, trace(view, view["you"], dice), dice)
        game.to_move = next((one["seat"] for one in view["log"] if one["action"] == "play"), view["to_move"])
        if game.to_move not in game.seats_in_play:
            raise Mismatch("No seat has the first turn.")
        list(play_log(table, view))
        game.stacking = None

        take_as_given(
            table, view, [one["seat"] for one in view["players"] if one["left"] and one["resigned"]]
        )
        if view["deadline"]:
            table.called_deadline = round(1000 * datetime.fromisoformat(view["deadline"]).timestamp())
            table.turn_began = table.called_deadline - 1000 * (view["turn_seconds"] or CALLED_SECONDS)
        check_same(table, view, apart_from="commitment")
        return table


class _StackedGame(GameState):
    """A game whose shuffles so far put the pinned cards in their places. Later ones follow its seed."""

    def __init__(self, table: Table, pins: list[Pins], dice: Random) -> None:
        self.stacking: tuple[list[Pins], Random] | None = pins, dice
        super().__init__(table.seed, table.settings.decks_in_play, [each.bot for each in table.players])

    def _shuffled(self, cards: Iterable[Card], number: int) -> list[Card]:
        if not self.stacking:
            return super()._shuffled(cards, number)
        pins, dice = self.stacking
        pinned = pins[number]
        (unpinned := Counter(cards)).subtract(pinned.values())
        dice.shuffle(pile := list(unpinned.elements()))
        for position in sorted(pinned):
            pile.insert(position, pinned[position])
        return pile
