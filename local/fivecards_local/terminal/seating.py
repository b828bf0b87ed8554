"""Get to a table, in a remembered seat, in a new one or among the spectators, and get up from it again."""

from contextlib import suppress

from fivecards.game.views import LiveView
from fivecards_local.terminal import Problem
from fivecards_local.terminal.client import Client, Refused
from fivecards_local.terminal.plan import Plan
from fivecards_local.terminal.screen import Screen
from fivecards_local.terminal.seats import Seat, Seats
from fivecards_local.terminal.views import (
    against_bots_alone,
    has_opponents,
    is_decided,
    match_goes_on,
    own_player,
)


class Seating:
    """`seat` is None for a spectator, and once the seat has been given up."""

    def __init__(self, client: Client, seats: Seats, screen: Screen) -> None:
        self.seat: Seat | None = None
        self.has_resumed = False
        self._client, self._seats, self._screen = client, seats, screen

    def arrive(self, plan: Plan) -> LiveView:
        if plan.token:
            return self._take_over(plan)
        self.seat = self._seats.claim(lambda seat: seat.plan == plan)
        return self._resume() or self._sit(plan)

    def follow(self, view: LiveView) -> LiveView:
        """Remember that the seat, if there is one, is now in this game."""
        if self.seat:
            self.seat.token, self.seat.game_id = self._client.token, view["id"]
            self._seats.save(self.seat)
        return view

    def leave(self, view: LiveView) -> None:
        """Tell the table, so that nobody waits for us, and forget the seat."""
        if not self.seat:
            return
        if view["status"] != "finished":
            self._client.leave(view)
        elif not against_bots_alone(view):
            with suppress(Problem):  # our game is played, and the others can call the clock
                self._client.leave(view)
        self.give_up()

    def leave_unless_wanted(self, view: LiveView) -> None:
        """A seat that came by a link may be on its way back to the other device."""
        if self.seat and not self.seat.plan.token and is_decided(view) and not _is_wanted(view):
            self.leave(view)

    def give_up(self) -> None:
        self._seats.forget()
        self.seat = self._client.token = None

    def _take_over(self, plan: Plan) -> LiveView:
        assert plan.game_id
        self._client.token = plan.token
        try:
            view = self._newest(plan.game_id)
        except Refused as refusal:
            if refusal.code != "invalid_token":
                raise
            raise Problem("This link has no seat at the table. Check that you copied all of it.") from None
        self.seat = self._seats.claim(lambda seat: seat.token == plan.token) or Seat(plan)
        self.has_resumed = True
        self._screen.say("Taking over the seat in this link.")
        return self.follow(view)

    def _resume(self) -> LiveView | None:
        if not (self.seat and self.seat.game_id):
            return None
        self._client.token = self.seat.token
        try:
            view = self._newest(self.seat.game_id)
        except Refused as refusal:
            if not refusal.seat_is_gone:
                raise
            self.give_up()
        else:
            if _is_wanted(view):
                self.has_resumed = True
                self._screen.say("Resuming your seat.")
                return self.follow(view)
            self.leave(view)
        self._screen.say("Your last game is over.")
        return None

    def _sit(self, plan: Plan) -> LiveView:
        """A seat that is held here has only a key: its call was made before, but never answered."""
        is_repeat = self.seat is not None
        seat = self.seat = self.seat or Seat(
            plan, settings={"rematch": "agreed"} if plan.hosts_people else {}
        )
        try:
            return self._ask_for(seat)
        except Refused as refusal:
            if refusal.status < 500:  # otherwise the call may have taken effect
                self.give_up()
            if is_repeat and refusal.seat_is_gone:  # that key's player has been and gone
                return self._sit(plan)
            if refusal.code != "game_full" or not plan.game_id:
                raise
        return self._at_full_table(plan.url, plan.game_id)

    def _ask_for(self, seat: Seat) -> LiveView:
        self._seats.save(seat)  # first, so that a lost answer cannot lose the seat
        try:
            return self.follow(self._client.sit(seat.plan.game_id, seat.plan.body | seat.settings, seat.key))
        except Refused as refusal:
            if refusal.code != "invalid_request" or not seat.settings:
                raise
        seat.settings = {}  # which a server at release 1.0.0 does not know
        return self._ask_for(seat)

    def _at_full_table(self, url: str | None, game_id: str) -> LiveView:
        """Resume a seat that another command line took at this table, or else watch."""
        view = self._newest(game_id)
        self.seat = self._seats.claim(lambda seat: seat.plan.url == url and seat.game_id == view["id"])
        if resumed := self._resume():
            return resumed
        self._screen.say("This table is full, so you are watching.")
        return view

    def _newest(self, game_id: str) -> LiveView:
        """A game, or the last of its rematches."""
        view = self._client.view(game_id)
        while view["next_game"]:
            view = self._client.view(view["next_game"])
        return view


def _is_wanted(view: LiveView) -> bool:
    """Whether our seat has something to play: this game, a match, or a rematch that is asked for."""
    if not view["you"] or own_player(view)["left"]:
        return False
    if view["status"] != "finished":
        return match_goes_on(view) or not own_player(view)["resigned"]
    is_asked_for = any(player["ready"] and not player["bot"] for player in view["players"])
    return match_goes_on(view) or (is_asked_for and has_opponents(view))
