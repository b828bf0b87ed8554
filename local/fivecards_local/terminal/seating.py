"""Get to a table: back to a remembered seat, into a new one, or among the spectators."""

from fivecards.game.views import View
from fivecards_local.terminal.client import Client, Refused
from fivecards_local.terminal.plan import Plan
from fivecards_local.terminal.screen import Screen
from fivecards_local.terminal.seats import Seat, Seats

_GONE = {"game_not_found", "invalid_token"}


class Seating:
    """`seat` is None for a spectator, and once the seat has been given up."""

    def __init__(self, client: Client, seats: Seats, screen: Screen) -> None:
        self.seat: Seat | None = None
        self._client, self._seats, self._screen = client, seats, screen

    def arrive(self, plan: Plan) -> View:
        self.seat = self._seats.claim(lambda seat: seat.plan == plan)
        return self._resume() or self._sit(plan)

    def follow(self, view: View) -> View:
        """Remember that the seat is now in this game."""
        assert self.seat
        self.seat.token, self.seat.game_id = self._client.token, view["id"]
        self._seats.save(self.seat)
        return view

    def give_up(self) -> None:
        self._seats.forget()
        self.seat = self._client.token = None

    def _resume(self) -> View | None:
        if not (self.seat and self.seat.game_id):
            return None
        self._client.token = self.seat.token
        try:
            view = self._newest(self.seat.game_id)
        except Refused as refusal:
            if refusal.code not in _GONE:
                raise
        else:
            if view["status"] != "finished" and view["you"] and view["you"]["points"] is not None:
                self._screen.say("Resuming your seat.")
                return self.follow(view)
        self._screen.say("Your last game is over.")
        self.give_up()
        return None

    def _sit(self, plan: Plan) -> View:
        self.seat = self.seat or Seat(plan)
        self._seats.save(self.seat)  # first, so that a lost answer cannot lose the seat
        try:
            return self.follow(self._client.sit(plan.game_id, plan.body, self.seat.key))
        except Refused as refusal:
            if refusal.status < 500:  # otherwise the call may have taken effect
                self.give_up()
            if refusal.code != "game_full" or not plan.game_id:
                raise
        return self._at_full_table(plan.url, plan.game_id)

    def _at_full_table(self, url: str | None, game_id: str) -> View:
        """Resume a seat that another command line took at this table, or else watch."""
        view = self._newest(game_id)
        self.seat = self._seats.claim(lambda seat: seat.plan.url == url and seat.game_id == view["id"])
        if resumed := self._resume():
            return resumed
        self._screen.say("This table is full, so you are watching.")
        return view

    def _newest(self, game_id: str) -> View:
        """A game, or the last of its rematches."""
        view = self._client.view(game_id)
        while view["next_game"]:
            view = self._client.view(view["next_game"])
        return view
