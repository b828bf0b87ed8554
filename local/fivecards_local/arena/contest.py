"""Matches between two bots, with no server."""

import random
import reprlib
from dataclasses import dataclass
from math import sqrt
from time import perf_counter

from fivecards.bots import Bot
from fivecards.errors import Refusal, StaleTurn
from fivecards.game.moves import Move
from fivecards.game.players import Player
from fivecards.game.shuffle import commitment
from fivecards.game.table import Table
from fivecards.game.views import view_of
from fivecards_local.arena.loader import describe_crash
from fivecards_service.http.bodies import convert
from fivecards_turn.bodies import TurnBody

_Z_95 = 1.96  # standard deviations either side of the mean that hold 95% of a normal distribution


class BotFailure(Exception):
    """A bot raised an exception or made a move that the API would refuse."""


@dataclass
class Entrant:
    """A bot, and its record in one match."""

    name: str
    bot: Bot
    wins: int = 0
    moves: int = 0
    seconds: float = 0


@dataclass
class Match:
    """The first entrant against copies of the second. Each deal is played with the first in every seat."""

    first: Entrant
    second: Entrant
    seed: int
    seats: int = 2
    games: int = 0
    stalled: int = 0  # games that ran to the turn limit

    def play_game(self) -> None:
        """Play the next game. An entrant wins it if any of its seats is among the winners."""
        deal, first_seat = divmod(self.games, self.seats)
        self.games += 1
        entrants = [self.first if seat == first_seat else self.second for seat in range(self.seats)]
        table = Table(f"arena-{self.games}", f"arena {self.seed} {deal}", self.seats)
        for seat in range(self.seats):
            table.join(Player(f"Seat {seat}"), now=0)
        random.seed(f"bots {self.seed} {self.games}")

        while (mover := table.to_move) is not None:
            self._play_turn(table, mover, entrants[mover])

        outcome = table.dealt_game().outcome
        assert outcome
        self.first.wins += first_seat in outcome.winners
        self.second.wins += outcome.winners != [first_seat]
        self.stalled += outcome.reason == "turn_limit"

    def _play_turn(self, table: Table, seat: int, entrant: Entrant) -> None:
        view = view_of(table, seat)
        view["commitment"] = commitment(table.id)  # the real one would confirm a guess at so short a seed
        turn = view["turn"]
        began = perf_counter()
        try:
            answer = entrant.bot(view)
        except (Exception, SystemExit) as error:
            raise self._failure(entrant, turn, f"raised {describe_crash(error)}") from error
        entrant.seconds += perf_counter() - began
        entrant.moves += 1

        try:
            table.move(seat, _read_answer(answer, turn), now=0)
        except Refusal as refusal:
            what = f"returned {reprlib.repr(answer)}, which is illegal. {refusal}"
            raise self._failure(entrant, turn, what) from refusal

    def _failure(self, entrant: Entrant, turn: int, what: str) -> BotFailure:
        return BotFailure(
            f"With seed {self.seed}, in game {self.games} at turn {turn}, {entrant.name} {what}"
        )


def _read_answer(answer: object, turn: int) -> Move:
    """Check a bot's answer as the API checks a turn's body."""
    body = convert(answer, TurnBody)
    if body.turn not in (None, turn):
        raise StaleTurn(f"The game is at turn {turn}, not {body.turn}.")
    return body.move()


def confidence_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    centre = wins + _Z_95**2 / 2
    margin = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    weight = games + _Z_95**2
    return max(0, (centre - margin) / weight), min(1, (centre + margin) / weight)
