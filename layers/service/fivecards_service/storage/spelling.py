"""A game's moves as short text: a letter for each card dropped, or a resigner's seat, and then a mark."""

import re
from string import ascii_letters

from fivecards.cards import DECK, JOKER
from fivecards.game.moves import Move
from fivecards.game.rules import Turn
from fivecards.game.table import Table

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
_MARKS = {(kind.action, kind.draw, kind.timed_out): mark for mark, kind in _KINDS.items()}
_MOVE = re.compile(r"(\d?)([a-zA-Z*]*)(.)")


def spell(table: Table) -> str:
    return "".join(map(_spell, table.game.log)) if table.game else ""


def replay(table: Table, moves: str) -> None:
    for resigner, letters, mark in _MOVE.findall(moves):
        game, (action, _, draw, timed_out) = table.dealt_game(), _KINDS[mark]
        move = Move(action, tuple(map(_CARDS.__getitem__, letters)), draw, timed_out)
        game.push(int(resigner) if resigner else game.to_move or 0, move)


def _spell(turn: Turn) -> str:
    action, drop, draw, timed_out = turn.move
    who_or_what = str(turn.seat) if action == "resign" else "".join(map(_LETTERS.__getitem__, drop))
    return who_or_what + _MARKS[action, draw, timed_out]
