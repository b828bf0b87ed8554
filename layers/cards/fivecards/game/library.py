"""5 CARDS for Python programs: the service's table and rules, behind a few verbs."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from random import Random, getrandbits
from typing import Any, Self, cast

from fivecards.errors import InvalidRequest, StaleTurn, quote
from fivecards.game.moves import read_move
from fivecards.game.players import Player, default_name
from fivecards.game.sampling import sample
from fivecards.game.table import MAX_DECKS, MAX_SEATS, MIN_SEATS, Table
from fivecards.game.views import Result, View, result_of, view_of, you_of

_TURN_FIELDS = ("drop", "draw", "declare", "turn")
_KEPT_BY_A_SAMPLE = ("commitment", "revision", "live")  # the keys of a view that no table accounts for


class Game:
    """One game of 5 CARDS, already dealt. Bad input raises a `Refusal`, and changes nothing.

    `decks` is one for up to five seats and two for more, unless given. The same `seed` always gives the
    same shuffles, and a number stands for its digits. Without one, the deal is random.
    """

    def __init__(self, seats: int = 2, decks: int | None = None, seed: str | int | None = None) -> None:
        _check_between("seats", seats, MIN_SEATS, MAX_SEATS)
        if decks is not None:
            _check_between("decks", decks, 1, MAX_DECKS)
        self._table = Table("local", _read_seed(seed), seats, decks)
        for _ in range(seats):
            self._table.join(Player(default_name(self._table.players)), now=0)
        self._kept: dict[str, object] = {}

    @classmethod
    def sample(cls, view: View, rng: Random | None = None) -> Self:
        """A game that the seat with this view cannot tell from its own, with the unseen cards dealt by `rng`.

        It keeps the view's `commitment`, so it does not verify. A view that no game could give is refused.
        """
        if not isinstance(rng, Random | None):
            raise InvalidRequest("'rng' must be a random.Random, such as random.Random(1).")
        game = object.__new__(cls)
        game._table = sample(view, rng or Random(getrandbits(128)))
        game._kept = {key: value for key, value in view.items() if key in _KEPT_BY_A_SAMPLE}
        return game

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is, counting from 0, or None once the game is over."""
        return self._table.to_move

    @property
    def result(self) -> Result | None:
        """None during play, and then the view's `result`: the winners, every hand and the seed."""
        return result_of(self._table.dealt_game(), self._table.seed)

    def view(self, seat: int | None) -> View:
        """What a seat sees, just as a bot is given it. With None, it is what a spectator sees."""
        if seat is not None:
            _check_between("seat", seat, 0, self._table.seats - 1)
        return cast(View, view_of(self._table, seat) | self._kept)

    def legal_moves(self) -> list[dict[str, Any]]:
        """Every different body that `play` accepts now. There are none once the game is over."""
        if (seat := self.to_move) is None:
            return []
        you = you_of(self._table.game, seat)
        moves: list[dict[str, Any]] = [{"declare": True}] if you["can_declare"] else []
        return moves + [{"drop": drop.copy(), "draw": draw} for drop in you["drops"] for draw in you["draws"]]

    def play(self, move: Mapping[str, Any]) -> None:
        """Make a move for the seat whose turn it is. `move` is the body of a turn, as a bot returns it."""
        game = self._table.dealt_game()
        game.check_not_over()
        _check_fields(move, len(game.log))
        assert game.to_move is not None
        self._table.move(game.to_move, read_move(move), now=0)

    def copy(self) -> Self:
        """The same game, hidden cards and later shuffles included. Playing one never changes the other."""
        table, twin = self._table, object.__new__(type(self))
        twin._kept = self._kept.copy()
        twin._table = replace(table, players=table.players.copy(), game=table.dealt_game().copy())
        return twin

    __copy__ = copy

    def __repr__(self) -> str:
        return f"<Game of {self._table.seats} seats, {self._standing()}>"

    def __str__(self) -> str:
        """The whole table, with every hand face up."""
        game = self._table.dealt_game()
        lines = [self._standing().capitalize()]
        for seat in range(self._table.seats):
            you = you_of(game, seat)
            held = f"{' '.join(you['hand'])} ({you['points']})" if you["hand"] else "resigned"
            lines.append(f"Seat {seat}: {held}")
        return "\n".join(
            [*lines, f"Discard: {' '.join(game.discard) or 'none'}", f"Stock: {len(game.stock)}"]
        )

    def _standing(self) -> str:
        game = self._table.dealt_game()
        if not game.outcome:
            return f"turn {len(game.log)}, seat {game.to_move} to move"
        winners = " and ".join(f"seat {seat}" for seat in game.outcome.winners)
        return f"won by {winners} ({game.outcome.reason.replace('_', ' ')})"


def _check_between(name: str, value: object, lowest: int, highest: int) -> None:
    if type(value) is not int or not lowest <= value <= highest:
        raise InvalidRequest(f"'{name}' must be a whole number from {lowest} to {highest}.")


def _read_seed(seed: object) -> str:
    if seed is None:
        return secrets.token_hex(16)
    if type(seed) is int or (isinstance(seed, str) and seed.isascii()):
        return str(seed)
    raise InvalidRequest("'seed' must be ASCII text or a whole number.")


def _check_fields(move: object, turn: int) -> None:
    if not isinstance(move, Mapping):
        raise InvalidRequest('A move is a dictionary, such as {"drop": ["KS"], "draw": "stock"}.')
    for name in move:
        if name not in _TURN_FIELDS:
            fields = ", ".join(_TURN_FIELDS)
            raise InvalidRequest(f"Unknown field {quote(str(name))}. The fields are: {fields}.")
    if move.get("turn") not in (None, turn):
        raise StaleTurn(f"The game is at turn {turn}, not {quote(str(move['turn']))}.")
