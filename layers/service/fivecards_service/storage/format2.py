"""Stored format 2, of release 1.1.0: it adds matches, agreed rematches, departures and a called clock."""

from operator import attrgetter
from typing import Literal, Self

import msgspec

from fivecards.game.roster import Player, roster_of
from fivecards.game.settings import Settings
from fivecards.game.table import Table
from fivecards_service.storage.format1 import Level

_PLAYER = ("name", "bot", "token_hash", "earlier_wins", "number", "earlier_scores", "left", "ready")


class Format2(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    seed: str
    seats: int
    players: list[tuple[str, Level | None, str | None, int, int, tuple[int, ...], bool, bool]]  # as _PLAYER
    decks: int | None = None
    turn_seconds: int | None = None
    rematch: Literal["at_once", "agreed"] = "agreed"
    match: tuple[int, tuple[int, ...] | None] | None = None  # the limit, and the winners
    turn_began: int = 0
    called_deadline: int | None = None
    moves: str = ""
    next_game: str | None = None
    departures: int = 0  # until the deal
    departed: tuple[str, ...] = ()

    @classmethod
    def of(cls, table: Table, moves: str) -> Self:
        settings = table.settings
        return cls(
            seed=table.seed,
            seats=settings.seats,
            players=list(map(attrgetter(*_PLAYER), table.players)),
            decks=settings.decks,
            turn_seconds=settings.turn_seconds,
            rematch=settings.rematch,
            match=(settings.match_limit, table.match_winners) if settings.match_limit else None,
            turn_began=table.turn_began if table.deadline else 0,
            called_deadline=table.called_deadline,
            moves=moves,
            next_game=table.next_game,
            departures=0 if table.game else table.roster.last_number - len(table.players),
            departed=table.roster.departed,
        )

    def table(self, game_id: str) -> Table:
        limit, winners = self.match or (None, None)
        settings = Settings(
            seats=self.seats,
            decks=self.decks,
            turn_seconds=self.turn_seconds,
            match_limit=limit,
            rematch=self.rematch,
        )
        roster = roster_of(tuple(Player(*each) for each in self.players), self.departures, self.departed)
        table = Table(game_id, self.seed, settings, roster, match_winners=winners, next_game=self.next_game)
        table.turn_began, table.called_deadline = self.turn_began, self.called_deadline
        return table
