"""A table: its seats, its clock and its tally, around one game of 5 CARDS.

Times are milliseconds since 1970. A method that refuses a call changes nothing.
"""

from dataclasses import dataclass, field, replace
from typing import Literal

from fivecards.errors import GameFull, NotFinished, NotHost, NotStarted, StaleTurn
from fivecards.game.moves import RESIGN, Move
from fivecards.game.rules import Game

MIN_SEATS, MAX_SEATS = 2, 10
MAX_DECKS = 3
MIN_TURN_SECONDS, MAX_TURN_SECONDS = 2, 86_400
SEATS_FOR_ONE_DECK = 5

Status = Literal["waiting", "playing", "finished"]


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    token_hash: str | None = field(default=None, repr=False)
    earlier_wins: int = 0


@dataclass
class Table:
    id: str
    seed: str = field(repr=False)
    seats: int
    chosen_decks: int | None = None
    turn_seconds: int | None = None
    players: list[Player] = field(default_factory=list)
    game: Game | None = None
    turn_began: int = 0
    next_game: str | None = None

    @property
    def decks(self) -> int:
        return self.chosen_decks or (1 if self.seats <= SEATS_FOR_ONE_DECK else 2)

    @property
    def status(self) -> Status:
        if not self.game:
            return "waiting"
        return "finished" if self.game.outcome else "playing"

    @property
    def to_move(self) -> int | None:
        return self.game.to_move if self.game else None

    @property
    def deadline(self) -> int | None:
        if self.turn_seconds and self.status == "playing":
            return self.turn_began + 1000 * self.turn_seconds
        return None

    @property
    def progress(self) -> object:
        """A value that differs after any change to the table."""
        return tuple(self.players), self.game and len(self.game.log), self.next_game

    def wins(self, seat: int) -> int:
        """Games won at this table, this one included."""
        outcome = self.game and self.game.outcome
        return self.players[seat].earlier_wins + bool(outcome and seat in outcome.winners)

    def join(self, player: Player, now: int) -> int:
        """Give a player the next seat, and deal if it was the last."""
        if self.game:
            raise GameFull("The cards are already dealt. Watch this game, or create a new one.")
        self.players.append(player)
        if len(self.players) == self.seats:
            self._deal(now)
        return len(self.players) - 1

    def start(self, seat: int, now: int) -> None:
        """Deal to those who are seated. Starting again changes nothing."""
        if seat != 0:
            raise NotHost("Only the host, in seat 0, can start the game. Ask them to.")
        if self.game:
            return
        if len(self.players) < MIN_SEATS:
            raise NotStarted("A game needs two players. Wait for somebody to join, then start.")
        self.seats = len(self.players)
        self._deal(now)

    def move(self, seat: int, move: Move, now: int, chosen_on: int | None = None) -> None:
        """Make a move. With the turn that it was chosen on, making it again changes nothing."""
        game = self.dealt_game()
        if chosen_on is not None and chosen_on != len(game.log):
            if chosen_on < len(game.log) and game.log[chosen_on][:2] == (seat, move):
                return
            game.check_not_over()
            raise StaleTurn(
                f"The game is at turn {len(game.log)}, not {chosen_on}. Read it again, then move."
            )
        ends_a_turn = seat == game.to_move
        game.push(seat, move)
        if ends_a_turn:
            self.turn_began = max(now, self.turn_began)

    def resign(self, seat: int, now: int) -> None:
        """Leave the game. Resigning again changes nothing."""
        if seat in self.dealt_game().seats_in_play:
            self.move(seat, RESIGN, now)

    def rematch(self, game_id: str, seed: str, now: int) -> "Table":
        """The next game of the same players, already dealt."""
        if self.status != "finished":
            raise NotFinished("This game is not over. Ask for a rematch when it is.")
        players = [replace(player, earlier_wins=self.wins(seat)) for seat, player in enumerate(self.players)]
        table = Table(game_id, seed, self.seats, self.chosen_decks, self.turn_seconds, players)
        table._deal(now)
        return table

    def point_to(self, next_game: str) -> None:
        self.next_game = next_game

    def dealt_game(self) -> Game:
        if not self.game:
            raise NotStarted("The cards are not dealt yet. Wait until the seats fill or the host starts.")
        return self.game

    def _deal(self, now: int) -> None:
        bot_seats = frozenset(seat for seat, player in enumerate(self.players) if player.bot)
        self.game = Game(self.seed, self.seats, self.decks, bot_seats)
        self.turn_began = now
