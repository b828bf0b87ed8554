"""Deal a table that one seat cannot tell from its own.

Each card that the seat has seen is pinned to a place in a shuffle, the other cards fall at random, and the
log is played again by the rules. So whatever comes out is a game that could have happened.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from random import Random

from fivecards.cards import Card
from fivecards.errors import InvalidRequest, Refusal
from fivecards.game.match import MAX_LIMIT, Match
from fivecards.game.moves import Draw, Move
from fivecards.game.players import Player
from fivecards.game.points import in_order
from fivecards.game.rules import TURNS_PER_SEAT, Game
from fivecards.game.table import (
    CALLED_SECONDS,
    Table,
)
from fivecards.game.tracing import Impossible, Pins, trace
from fivecards.game.views import LogEntry, PlayerView, View, You, impossible_settings, view_of


def sample(view: View, dice: Random) -> Table:
    try:
        if view["status"] != "playing" or not view["you"]:
            raise InvalidRequest("A sample needs one seat's view of a game that is in play.")
        return _replay(view, view["you"], dice)
    except Impossible as reason:
        raise InvalidRequest(f"No game gives this view: {reason}.") from None
    except Refusal:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise InvalidRequest(f"This is not a game's whole view ({error!r}). Give it unchanged.") from error


class _StackedGame(Game):
    """A game whose shuffles so far put the pinned cards in their places. Later ones follow its seed."""

    def __init__(self, table: Table, pins: list[Pins], dice: Random) -> None:
        self.stacking: tuple[list[Pins], Random] | None = pins, dice
        bot_seats = frozenset(seat for seat, player in enumerate(table.players) if player.bot)
        super().__init__(table.seed, table.seats, table.decks, bot_seats)

    def _shuffled(self, cards: Iterable[Card], number: int) -> list[Card]:
        if not self.stacking:
            return super()._shuffled(cards, number)
        pins, dice = self.stacking
        pinned = pins[number]
        pile = list((Counter(cards) - Counter(pinned.values())).elements())
        dice.shuffle(pile)
        for position in sorted(pinned):
            pile.insert(position, pinned[position])
        return pile


def _replay(view: View, you: You, dice: Random) -> Table:
    table = _empty_table(view, seed=dice.randbytes(16).hex())
    table.game = game = _StackedGame(table, trace(view, you, dice), dice)
    first = next((entry["seat"] for entry in view["log"] if entry["action"] == "play"), view["to_move"])
    if first not in range(table.seats):
        raise Impossible("no seat has the first turn")
    game.to_move = first
    for turn, entry in enumerate(view["log"]):
        try:
            game.push(entry["seat"], _move(entry))
        except Refusal:
            raise Impossible(f"the move at turn {turn} is not legal") from None
    game.stacking = None

    for key, value in view_of(table, you["seat"]).items():
        if key != "commitment" and view.get(key) != value:
            raise Impossible(f"its '{key}' does not follow from the rest")
    return table


def _empty_table(view: View, seed: str) -> Table:
    """The view's table as it was just before the deal, but with the deadline that it has now."""
    seats, decks, match = view["seats"], view["decks"], view["match"]
    if settings := impossible_settings(view):
        raise Impossible(f"no table has {settings}")
    if len(view["log"]) >= TURNS_PER_SEAT * seats:
        raise Impossible("its log is past the turn limit")
    table = Table(view["id"], seed, seats, decks, view["turn_seconds"], view["rematch"])
    table.players = [_player(shown) for shown in view["players"]]
    if match:
        table.match = Match(match["limit"])
        if not max(sum(player.earlier_scores) for player in table.players) < match["limit"] <= MAX_LIMIT:
            raise Impossible("no match goes on with this limit and these scores")
    if view["deadline"]:
        table.called_deadline = round(1000 * datetime.fromisoformat(view["deadline"]).timestamp())
        table.turn_began = table.called_deadline - 1000 * (table.turn_seconds or CALLED_SECONDS)
    return table


def _player(shown: PlayerView) -> Player:
    return Player(
        shown["name"],
        shown["bot"],
        earlier_wins=shown["wins"],
        number=int(shown["id"][1:]),
        earlier_scores=tuple(shown["scores"] or ()),
        left=shown["left"] and shown["resigned"],
    )


def _move(entry: LogEntry) -> Move:
    if entry["action"] == "play":
        draw: Draw = "discard" if entry["took"] else "stock"
        return Move("play", tuple(in_order(entry["drop"])), draw, entry["timed_out"])
    return Move("resign", timed_out=entry["timed_out"])
