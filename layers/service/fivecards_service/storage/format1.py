"""Stored format 1: a table as compact JSON, from which its game is replayed."""

import msgspec

from fivecards.game.players import Player
from fivecards.game.table import Table
from fivecards_service.storage import notation


class _Record(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    seed: str
    seats: int
    players: list[tuple[str, str | None, str | None, int]]  # name, bot, token hash, earlier wins
    decks: int | None = None
    turn_seconds: int | None = None
    turn_began: int = 0
    moves: str = ""
    next_game: str | None = None


def holds(table: Table) -> bool:
    return (
        table.rematch == "at_once"
        and not table.departures
        and all(player.number == seat + 1 and not player.left for seat, player in enumerate(table.players))
        and (table.deadline is None or table.turn_seconds is not None)
    )


def encode(table: Table) -> str:
    record = _Record(
        seed=table.seed,
        seats=table.seats,
        players=[
            (player.name, player.bot, player.token_hash, player.earlier_wins) for player in table.players
        ],
        decks=table.chosen_decks,
        turn_seconds=table.turn_seconds,
        turn_began=table.turn_began if table.turn_seconds else 0,
        moves=notation.spell(table),
        next_game=table.next_game,
    )
    return msgspec.json.encode(record).decode()


def decode(game_id: str, text: str) -> Table:
    record = msgspec.json.decode(text, type=_Record)
    table = Table(game_id, record.seed, record.seats, record.decks, record.turn_seconds)
    table.next_game = record.next_game
    for player in record.players:
        table.join(Player(*player), record.turn_began)
    notation.replay(table, record.moves)
    return table
