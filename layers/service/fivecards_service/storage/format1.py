"""Stored format 1, of release 1.0.0: a table as compact JSON, from which its game is replayed."""

from typing import Literal, Self

import msgspec

from fivecards.game.roster import Player, roster_of
from fivecards.game.settings import Settings
from fivecards.game.table import Table

Level = Literal["random", "greedy", "expert"]  # the bots that this release can play


class Format1(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    seed: str
    seats: int
    players: list[tuple[str, Level | None, str | None, int]]  # name, bot, token hash, earlier wins
    decks: int | None = None
    turn_seconds: int | None = None
    turn_began: int = 0
    moves: str = ""
    next_game: str | None = None

    @classmethod
    def of(cls, table: Table, moves: str) -> Self:
        settings = table.settings
        return cls(
            seed=table.seed,
            seats=settings.seats,
            players=[(one.name, one.bot, one.token_hash, one.earlier_wins) for one in table.players],  # type: ignore[misc]
            decks=settings.decks,
            turn_seconds=settings.turn_seconds,
            turn_began=table.turn_began if settings.turn_seconds else 0,
            moves=moves,
            next_game=table.next_game,
        )

    def table(self, game_id: str) -> Table:
        settings = Settings(seats=self.seats, decks=self.decks, turn_seconds=self.turn_seconds)
        roster = roster_of(tuple(Player(*each, number) for number, each in enumerate(self.players, start=1)))
        return Table(
            game_id, self.seed, settings, roster, turn_began=self.turn_began, next_game=self.next_game
        )
