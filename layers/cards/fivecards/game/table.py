"""A table: its seats, its clock and its tally, around one game of 5 CARDS.

Times are milliseconds since 1970. A method that refuses a call changes nothing, and one that is called
again changes nothing more.
"""

from dataclasses import dataclass, field, replace
from typing import Literal

from fivecards.errors import GameFull, NotEnoughPlayers, NotFinished, NotHost, NotStarted, StaleTurn
from fivecards.game.match import Match, score, winners_after
from fivecards.game.moves import RESIGN, Move
from fivecards.game.players import Player, can_play_on, people
from fivecards.game.rules import Game

MIN_SEATS, MAX_SEATS = 2, 10
MAX_DECKS = 3
SEATS_FOR_ONE_DECK = 5
MIN_TURN_SECONDS, MAX_TURN_SECONDS = 2, 86_400
CALLED_SECONDS = 30
CALLED_SECONDS_BETWEEN_DEALS = 120  # longer, since missing it forfeits an undecided match

_DEPARTED_KEPT = 16
_HASH_DIGITS_KEPT = 12

Status = Literal["waiting", "playing", "finished"]
Rematch = Literal["at_once", "agreed"]


@dataclass
class Table:
    id: str
    seed: str = field(repr=False)
    seats: int
    chosen_decks: int | None = None
    turn_seconds: int | None = None
    rematch: Rematch = "at_once"
    match: Match | None = None
    players: list[Player] = field(default_factory=list)
    game: Game | None = None
    turn_began: int = 0
    called_deadline: int | None = None
    next_game: str | None = None
    # Until the deal: how many have gone, and the start of the latest ones' token hashes.
    departures: int = 0
    departed: tuple[str, ...] = ()

    # How things stand

    @property
    def decks(self) -> int:
        return self.chosen_decks or (1 if self.seats <= SEATS_FOR_ONE_DECK else 2)

    @property
    def status(self) -> Status:
        if not self.game:
            return "waiting"
        return "finished" if self.game.outcome else "playing"

    @property
    def progress(self) -> object:
        """A value that differs after any change to the table."""
        return tuple(self.players), self.game and len(self.game.log), self.called_deadline, self.next_game

    @property
    def abandoned(self) -> bool:
        """Whether the last person went before the deal."""
        return self.departures > 0 and self.host is None

    @property
    def host(self) -> int | None:
        return min(people(self.players), default=None)

    @property
    def to_move(self) -> int | None:
        return self.game.to_move if self.game else None

    @property
    def awaited(self) -> list[int]:
        """The seats of the people who have yet to agree to the next game."""
        agreed = self.rematch == "agreed"
        return [seat for seat in people(self.players) if agreed and not self.players[seat].ready]

    @property
    def deadline(self) -> int | None:
        if self.game and self.to_move is not None:
            ran_out_last_turn = self.game.time_outs_in_a_row[self.to_move] > 0
            if seconds := self.turn_seconds or CALLED_SECONDS * ran_out_last_turn:
                return self.turn_began + 1000 * seconds
        return self.called_deadline

    def seat_of(self, player_id: str) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == player_id), None)

    def has_removed(self, token_hash: str) -> bool:
        """Whether the holder of a token has gone from this table, which is still waiting."""
        return token_hash[:_HASH_DIGITS_KEPT] in self.departed

    def wins(self, seat: int) -> int:
        """Games won at this table, this one included."""
        outcome = self.game and self.game.outcome
        return self.players[seat].earlier_wins + bool(outcome and seat in outcome.winners)

    def scores(self, seat: int) -> tuple[int, ...]:
        """A seat's score for each finished deal of the match, this one included."""
        latest = (score(self.game, seat),) if self.game and self.game.outcome else ()
        return self.players[seat].earlier_scores + latest

    def dealt_game(self) -> Game:
        if not self.game:
            raise NotStarted("The cards are not dealt yet. Wait until the seats fill or the host starts.")
        return self.game

    # Coming and going

    def join(self, player: Player, now: int) -> None:
        """Give a player the next seat, and deal if it was the last. A newcomer also gets a number."""
        if self.game:
            raise GameFull("The cards are already dealt. Watch this game, or create a new one.")
        self.players.append(replace(player, number=player.number or len(self.players) + self.departures + 1))
        if len(self.players) == self.seats:
            self._deal(now)

    def start(self, seat: int, now: int) -> None:
        """Deal to those who are seated."""
        self._check_host(seat, "start the game")
        if self.game:
            return
        if len(self.players) < MIN_SEATS:
            raise NotStarted("A game needs two players. Wait for somebody to join, then start.")
        self.seats = len(self.players)
        self._deal(now)

    def leave(self, seat: int, now: int) -> None:
        if not self.game:
            self._close_up(seat)
        elif not self.next_game:
            self._mark_as_left(seat)
            if self.status == "playing":
                self.resign(seat, now)
            self._settle()

    def remove(self, seat: int, by: int) -> None:
        self._check_host(by, "remove another player")
        if self.game:
            raise GameFull("The cards are dealt, so nobody can be removed. Call the clock on one who stalls.")
        self._close_up(seat)

    # Play

    def move(self, seat: int, move: Move, now: int, chosen_on: int | None = None) -> None:
        """Make a move. It is known as a repeat only by the turn that it was chosen on."""
        game = self.dealt_game()
        if chosen_on is not None and chosen_on != len(game.log):
            if chosen_on < len(game.log) and game.log[chosen_on][:2] == (seat, move):
                return
            game.check_not_over()
            raise _stale(game, chosen_on)
        ends_a_turn = seat == game.to_move
        game.push(seat, move)
        if ends_a_turn or game.outcome:
            self.turn_began, self.called_deadline = max(now, self.turn_began), None
        self._settle()

    def resign(self, seat: int, now: int) -> None:
        if seat in self.dealt_game().seats_in_play:
            self.move(seat, RESIGN, now)

    def call_clock(self, seat: int, now: int, seen_on: int | None = None) -> None:
        """Give those whom `seat` is waiting for a deadline, unless they have one."""
        game = self.dealt_game()
        if not game.outcome and seen_on not in (None, len(game.log)):
            raise _stale(game, seen_on)
        if self.deadline is not None or self.players[seat].left:
            return
        if not game.outcome and seat != game.to_move:
            self.called_deadline = now + 1000 * CALLED_SECONDS
        elif self.players[seat].ready and self.awaited:
            undecided = self.match and self.match.winners is None
            seconds = CALLED_SECONDS_BETWEEN_DEALS if undecided else CALLED_SECONDS
            self.called_deadline = now + 1000 * max(seconds, self.turn_seconds or 0)

    def time_out(self, deadline: int) -> None:
        """Do what the deadline forces: a move, or between games the leaving of all who are awaited."""
        if self.to_move is not None:
            self.move(self.to_move, self.dealt_game().forced_move(self.to_move), deadline)
            return
        for seat in self.awaited:
            self._mark_as_left(seat)
        self._settle()

    # The next game

    def ask_for_rematch(self, seat: int) -> bool:
        """Whether the next game may be dealt now. If others are still awaited, `seat` is marked ready."""
        if self.status != "finished":
            raise NotFinished("This game is not over. Ask for a rematch when it is.")
        if not can_play_on(self.players):
            raise NotEnoughPlayers("Everybody else has left. Create a new game, and invite them to that.")
        if self.awaited in ([], [seat]):
            return True
        self.players[seat] = replace(self.players[seat], ready=True)
        return False

    def next_table(self, game_id: str, seed: str, now: int) -> "Table":
        """The next game of those who have not left, already dealt. After a match, it begins another."""
        goes_on = self.match and self.match.winners is None
        staying = [seat for seat, player in enumerate(self.players) if not player.left]
        match = self.match and Match(self.match.limit)
        table = Table(game_id, seed, len(staying), self.chosen_decks, self.turn_seconds, self.rematch, match)
        for seat in staying:
            wins, scores = self.wins(seat), self.scores(seat) if goes_on else ()
            table.join(
                replace(self.players[seat], earlier_wins=wins, earlier_scores=scores, ready=False), now
            )
        return table

    def point_to(self, next_game: str) -> None:
        """Link the next game, which the last who was awaited has asked for."""
        for seat in self.awaited:
            self.players[seat] = replace(self.players[seat], ready=True)
        self.next_game = next_game
        self._settle()

    def _check_host(self, seat: int, deed: str) -> None:
        if seat != self.host:
            where = "" if self.host is None else f", in seat {self.host},"
            raise NotHost(f"Only the host{where} can {deed}. Ask them to.")

    def _close_up(self, seat: int) -> None:
        self.departures += 1
        if token_hash := self.players.pop(seat).token_hash:
            self.departed = (*self.departed, token_hash[:_HASH_DIGITS_KEPT])[-_DEPARTED_KEPT:]

    def _mark_as_left(self, seat: int) -> None:
        self.players[seat] = replace(self.players[seat], left=True, ready=False)

    def _deal(self, now: int) -> None:
        bot_seats = frozenset(seat for seat, player in enumerate(self.players) if player.bot)
        self.game = Game(self.seed, self.seats, self.decks, bot_seats)
        self.turn_began, self.departures, self.departed = now, 0, ()

    def _settle(self) -> None:
        """Between games, end a match that is decided, and stop a clock that has nobody to serve."""
        if not (self.game and self.game.outcome):
            return
        if self.match and self.match.winners is None:
            self.match = Match(self.match.limit, winners_after(self.game, self.players, self.match.limit))
        if not (self.awaited and any(player.ready for player in self.players)):
            self.called_deadline = None


def _stale(game: Game, turn: int | None) -> StaleTurn:
    return StaleTurn(f"The game is at turn {len(game.log)}, not {turn}. Read it again, then move.")
