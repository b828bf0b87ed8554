"""Stored format 3, of release 1.2.0: it adds tables that change, stand-ins and the `casual` bot."""

from typing import Literal, Self, TypeVar

import msgspec
from msgspec.structs import asdict

from fivecards.game.roster import Player, Roster
from fivecards.game.settings import Settings
from fivecards.game.table import Table

S = TypeVar("S", bound=msgspec.Struct)

_AS_IN_THE_TABLE = (
    "next_settings",
    "amendments",
    "highest_total",
    "match_winners",
    "called_deadline",
    "stand_in_turns",
    "next_game",
)


class _Player(msgspec.Struct, array_like=True, omit_defaults=True, forbid_unknown_fields=True):
    number: int
    name: str
    token_hash: str | None
    bot: Literal["random", "casual", "greedy", "expert"] | None = None
    earlier_wins: int = 0
    earlier_scores: tuple[int, ...] = ()
    ready: bool = False
    away: bool = False
    left: bool = False


class _Settings(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    seats: int
    decks: int | None = None
    turn_seconds: int | None = None
    match_limit: int | None = None
    rematch: Literal["at_once", "agreed"] = "agreed"
    open: bool = False
    stand_ins: bool = False


class Format3(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    seed: str
    settings: _Settings
    players: tuple[_Player, ...]
    last_number: int
    joining: tuple[_Player, ...] = ()
    departed: tuple[str, ...] = ()
    next_settings: tuple[tuple[Literal["turn_seconds", "match_limit"], int | None], ...] = ()
    amendments: int = 0
    highest_total: int = 0
    match_winners: tuple[int, ...] | None = None
    turn_began: int = 0
    called_deadline: int | None = None
    moves: str = ""
    stand_in_turns: tuple[int, ...] = ()
    next_game: str | None = None

    @classmethod
    def of(cls, table: Table, moves: str) -> Self:
        roster = table.roster
        return cls(
            seed=table.seed,
            settings=_copy(table.settings, _Settings),
            players=tuple(_copy(player, _Player) for player in roster.players),
            last_number=roster.last_number,
            joining=tuple(_copy(player, _Player) for player in roster.joining),
            departed=roster.departed,
            turn_began=table.turn_began if table.deadline else 0,
            moves=moves,
            **{name: getattr(table, name) for name in _AS_IN_THE_TABLE},
        )

    def table(self, game_id: str) -> Table:
        players, joining = (
            tuple(Player(**asdict(one)) for one in each) for each in (self.players, self.joining)
        )
        roster = Roster(players, self.last_number, self.departed, joining)
        rest = {name: getattr(self, name) for name in (*_AS_IN_THE_TABLE, "turn_began")}
        return Table(game_id, self.seed, Settings(**asdict(self.settings)), roster, **rest)


def _copy(thing: object, shape: type[S]) -> S:
    return shape(*(getattr(thing, name) for name in shape.__struct_fields__))
