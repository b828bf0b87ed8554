"""Stored format 1: a table as compact JSON, from which its game is replayed. See docs/architecture.md.

Games stored by any release must open in every later one: add a format rather than change this one.
"""

import re
from string import ascii_letters

import msgspec

from fivecards.cards import DECK, JOKER
from fivecards.errors import Refusal
from fivecards.game.moves import Move
from fivecards.game.rules import Turn
from fivecards.game.table import Player, Table

FORMAT = 1

# A move is a letter for each card dropped, or the digit of a resigning seat, and then a mark.
_LETTERS = dict(zip((*DECK, JOKER), ascii_letters + "*", strict=True))
_CARDS = {letter: card for card, letter in _LETTERS.items()}
_KINDS = {
    ".": Move("play", draw="stock"),
    ",": Move("play", draw="discard"),
    ":": Move("play", draw="stock", timed_out=True),
    "!": Move("declare"),
    "-": Move("resign"),
    "=": Move("resign", timed_out=True),
}
_MARKS = {kind: mark for mark, kind in _KINDS.items()}
_MOVE = re.compile(r"(\d?)([a-zA-Z*]*)(.)")


class _Record(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    seed: str
    seats: int
    players: list[tuple[str, str | None, str | None, int]]  # name, bot, token hash, earlier wins
    decks: int | None = None
    turn_seconds: int | None = None
    turn_began: int = 0
    moves: str = ""
    next_game: str | None = None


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
        moves="".join(map(_spell, table.game.log)) if table.game else "",
        next_game=table.next_game,
    )
    return msgspec.json.encode(record).decode()


def decode(game_id: str, text: str) -> Table:
    record = msgspec.json.decode(text, type=_Record)
    table = Table(game_id, record.seed, record.seats, record.decks, record.turn_seconds)
    table.next_game = record.next_game
    try:
        for player in record.players:
            table.join(Player(*player), record.turn_began)
        for resigner, letters, mark in _MOVE.findall(record.moves):
            game, (action, _, draw, timed_out) = table.dealt_game(), _KINDS[mark]
            move = Move(action, tuple(map(_CARDS.__getitem__, letters)), draw, timed_out)
            game.push(int(resigner) if resigner else game.to_move or 0, move)
    except Refusal as refusal:  # not the caller's fault, and its text may name hidden cards
        raise RuntimeError("A stored game does not replay.") from refusal
    return table


def _spell(turn: Turn) -> str:
    action, drop, draw, timed_out = turn.move
    who_or_what = str(turn.seat) if action == "resign" else "".join(map(_LETTERS.__getitem__, drop))
    return who_or_what + _MARKS[Move(action, (), draw, timed_out)]
