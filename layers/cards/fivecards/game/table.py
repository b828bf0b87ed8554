"""A table: its settings, its players and its clock, around one game of 5 CARDS.

This is what is stored, and what follows from it. The calls that change it are in the modules
beside it. Times are milliseconds since 1970. A refused call changes nothing, and a repeat nothing more.
"""

from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from fivecards.errors import MovedOn, NotHost, NotStarted
from fivecards.game.match import score, winners_after
from fivecards.game.moves import RESIGN, Move
from fivecards.game.roster import Player, Roster, roster_of
from fivecards.game.rules import GameState
from fivecards.game.settings import Settings

CALLED_SECONDS = 30

Status = Literal["waiting", "playing", "finished"]


@dataclass
class Table:
    """Every field but `game` holds a value that cannot change, which `facts` relies on."""

    id: str
    seed: str = field(repr=False)
    settings: Settings
    roster: Roster = field(default_factory=Roster)
    _: KW_ONLY
    game: GameState | None = None
    stand_in_turns: tuple[int, ...] = ()
    match_winners: tuple[int, ...] | None = None  # fixed from the moment that the match ends
    turn_began: int = 0
    called_deadline: int | None = None
    next_game: str | None = None
    next_settings: tuple[tuple[str, int | None], ...] = ()  # those that are due to change
    amendments: int = 0  # over all of the table's games: see `amend`
    highest_total: int = (
        0  # that anybody had before this deal of the match, whether or not they are still here
    )

    @property
    def facts(self) -> dict[str, object]:
        """All that there is to know of the table now, taken from its fields so that none can be overlooked.

        It has changed when these differ, and a stored format holds it when they come back the same. A game
        follows from its moves, which only grow, and `turn_began` matters only through the deadline.
        """
        return vars(self) | {"game": self.game and len(self.game.log), "turn_began": self.deadline}

    @property
    def players(self) -> tuple[Player, ...]:
        return self.roster.players

    @property
    def status(self) -> Status:
        if not self.game:
            return "waiting"
        return "finished" if self.game.outcome else "playing"

    @property
    def is_due_a_deal(self) -> bool:
        return not self.game and len(self.players) == self.settings.seats

    @property
    def abandoned(self) -> bool:
        """Whether the last person went before the deal."""
        return not self.game and self.host is None

    @property
    def match_goes_on(self) -> bool:
        return bool(self.settings.match_limit) and self.match_winners is None

    @property
    def host(self) -> int | None:
        return min(self.roster.people, key=lambda seat: self.players[seat].away, default=None)

    @property
    def to_move(self) -> int | None:
        return self.game.to_move if self.game else None

    @property
    def awaited(self) -> list[int]:
        """The seats of the people who have yet to agree to the next game."""
        people = self.roster.people if self.settings.rematch == "agreed" else []
        return [seat for seat in people if not (self.players[seat].ready or self.players[seat].away)]

    @property
    def deadline(self) -> int | None:
        if self.game and self.to_move is not None:
            if self.settings.stand_ins and self.roster.all_away:
                return None
            ran_out_last_turn = self.game.time_outs_in_a_row[self.to_move] > 0
            if seconds := self.settings.turn_seconds or CALLED_SECONDS * ran_out_last_turn:
                return self.turn_began + 1000 * seconds
        return self.called_deadline

    def wins(self, seat: int) -> int:
        """Games won at this table, this one included."""
        outcome = self.game and self.game.outcome
        return self.players[seat].earlier_wins + bool(outcome and seat in outcome.winners)

    def scores(self, seat: int) -> tuple[int, ...]:
        """A seat's score for each finished deal of the match, this one included."""
        latest = (score(self.game, seat),) if self.game and self.game.outcome else ()
        return self.players[seat].earlier_scores + latest

    def dealt_game(self) -> GameState:
        if not self.game:
            raise NotStarted("The cards are not dealt yet. Wait until the seats fill or the host starts.")
        return self.game

    def check_host(self, seat: int | None, deed: str) -> None:
        if seat is None or seat != self.host:
            where = "" if self.host is None else f", in seat {self.host},"
            raise NotHost(f"Only the host{where} can {deed}. Ask them to.")

    def check_is_newest(self) -> None:
        if self.next_game:
            raise MovedOn("The next game has been dealt. Repeat the call on this game's 'next_game'.")

    def shuffled_game(self) -> GameState:
        return GameState(self.seed, self.settings.decks_in_play, [player.bot for player in self.players])

    def deal(self, now: int = 0) -> "Table":
        """Deal to a full table, and return it.

        One that is not meant to change forgets those who have gone, so that the older formats still hold it.
        """
        assert self.is_due_a_deal
        self.game, self.turn_began, self.called_deadline = self.shuffled_game(), now, None
        if not (self.amendments or self.settings.open or self.settings.stand_ins):
            self.roster, self.highest_total = roster_of(self.players), 0
        return self

    def amend(self, **changes: Any) -> None:
        """Change something that the next game inherits, and count it, since that game's id must then differ.

        Leaving needs no count: it is never undone, so the seats that have left tell as much.
        """
        if any(getattr(self, name) != value for name, value in changes.items()):
            vars(self).update(changes, amendments=self.amendments + 1)
            self.settle()

    def move(self, seat: int, move: Move, now: int) -> None:
        game = self.dealt_game()
        ends_a_turn = seat == game.to_move
        game.push(seat, move)
        if ends_a_turn or game.outcome:
            self.turn_began, self.called_deadline = max(now, self.turn_began), None
        if game.outcome:
            self.settle()

    def resign(self, seat: int, now: int) -> None:
        if seat in self.dealt_game().seats_in_play:
            self.move(seat, RESIGN, now)

    def settle(self) -> None:
        """Between games, end a match that is decided, and stop a clock that has nobody to serve."""
        if not (self.game and self.game.outcome):
            return
        if self.settings.match_limit and self.match_winners is None:
            self.match_winners = winners_after(self.game, self.roster, self.settings.match_limit)
        keen = any(one.ready for one in self.players) or not all(one.bot for one in self.roster.joining)
        if not (keen and self.awaited):
            self.called_deadline = None
