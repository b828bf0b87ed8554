"""Stored format 2: format 1, with matches, agreed rematches, departures and a clock that has been called."""

import msgspec

from fivecards.game.match import Match
from fivecards.game.players import Player
from fivecards.game.table import Rematch, Table
from fivecards_service.storage import notation


class _Player(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    name: str
    bot: str | None
    token_hash: str | None
    earlier_wins: int
    number: int
    earlier_scores: tuple[int, ...]
    left: bool
    ready: bool


class _Record(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    seed: str
    seats: int
    players: list[_Player]
    decks: int | None = None
    turn_seconds: int | None = None
    rematch: Rematch = "agreed"
    match: Match | None = None
    turn_began: int = 0
    called_deadline: int | None = None
    moves: str = ""
    next_game: str | None = None
    departures: int = 0
    departed: tuple[str, ...] = ()


def holds(table: Table) -> bool:
    return True


def encode(table: Table) -> str:
    record = _Record(
        seed=table.seed,
        seats=table.seats,
        players=[_Player(**vars(player)) for player in table.players],
        decks=table.chosen_decks,
        turn_seconds=table.turn_seconds,
        rematch=table.rematch,
        match=table.match,
        turn_began=table.turn_began if table.deadline else 0,
        called_deadline=table.called_deadline,
        moves=notation.spell(table),
        next_game=table.next_game,
        departures=table.departures,
        departed=table.departed,
    )
    return msgspec.json.encode(record).decode()


def decode(game_id: str, text: str) -> Table:
    record = msgspec.json.decode(text, type=_Record)
    table = Table(
        game_id, record.seed, record.seats, record.decks, record.turn_seconds, record.rematch, record.match
    )
    for player in record.players:
        table.join(Player(**msgspec.structs.asdict(player)), record.turn_began)
    notation.replay(table, record.moves)
    table.called_deadline, table.next_game = record.called_deadline, record.next_game
    table.departures, table.departed = record.departures, record.departed
    return table
