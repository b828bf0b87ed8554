"""One run of `fivecards play`: connect, sit down, play and leave."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx
from rich.console import Console

from fivecards.game.views import LiveView
from fivecards_local.console import INTERRUPTED
from fivecards_local.terminal import Problem
from fivecards_local.terminal.client import Client, Refused
from fivecards_local.terminal.follower import Follower
from fivecards_local.terminal.keyboard import open_keyboard
from fivecards_local.terminal.person import Person, Quit
from fivecards_local.terminal.plan import Plan
from fivecards_local.terminal.players import BotPlayer, Leave, Player, Spectator, StandIn
from fivecards_local.terminal.screen import Screen
from fivecards_local.terminal.seating import Seating
from fivecards_local.terminal.seats import Seats
from fivecards_local.terminal.views import has_opponents, is_decided, own_player


def run(plan: Plan, stand_in: StandIn | None, folder: Path) -> int:
    """Play until the player leaves, and return the exit status. Raises `Problem`."""
    with _connect(plan.url, folder / "play") as http, closing(Seats(folder / "seats")) as seats:
        client = Client(http, one_call_at_a_time=not plan.url)
        screen = Screen(Console(), client.url)
        visit = Visit(client, Seating(client, seats, screen), screen)
        try:
            visit.make(plan, stand_in)
        except (Quit, EOFError, KeyboardInterrupt) as stop:
            if isinstance(stop, KeyboardInterrupt):
                screen.say("")  # to end the line on which the terminal echoed it
            visit.break_off()
            return INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0
    return 0


class Visit:
    """A stay at one table, through any number of its games."""

    def __init__(self, client: Client, seating: Seating, screen: Screen) -> None:
        self._client, self._seating, self._screen = client, seating, screen
        self._view: LiveView | None = None  # the last one shown

    def make(self, plan: Plan, stand_in: StandIn | None) -> None:
        view = self._view = self._seating.arrive(plan)
        try:
            with self._player(view, stand_in) as player:
                while True:
                    view = self._seating.follow(self._play_game(view, player))
        except Leave as reason:
            self._seating.leave(self._view)
            if str(reason):
                self._screen.say(str(reason))
        except Refused as refusal:
            if refusal.code != "invalid_token":
                raise
            self._seating.give_up()
            raise Problem("You no longer have a seat at this table.") from None

    def break_off(self) -> None:
        if self._view:
            self._seating.leave_unless_wanted(self._view)
        if self._seating.seat:
            self._screen.say("Your seat is kept. Run the same command again to resume.")

    @contextmanager
    def _player(self, view: LiveView, stand_in: StandIn | None) -> Iterator[Player]:
        if not self._seating.seat:
            yield Spectator(self._client)
        elif stand_in:
            over_already = self._seating.has_resumed and is_decided(view)  # so it does not count
            yield BotPlayer(self._client, stand_in._replace(games=stand_in.games + over_already))
        else:
            with closing(open_keyboard(self._screen)) as keyboard:
                yield Person(self._client, self._screen, keyboard)

    def _play_game(self, view: LiveView, player: Player) -> LiveView:
        """Returns the table's next game."""
        with closing(Follower(self._client, view, player.nudge, player.may_rest)) as game:
            while True:
                view = self._view = game.take()
                self._screen.show(view)
                if game.is_resting:
                    self._screen.say("Paused, as nothing has happened for an hour. Press Enter.", "yellow")
                _check_can_stay(view)
                if answer := player.step(view, game):
                    if answer["id"] != view["id"]:
                        return answer
                    game.offer(answer)


def _check_can_stay(view: LiveView) -> None:
    if view["you"] and own_player(view)["left"]:
        raise Leave("You are no longer at this table.")
    if view["you"] and view["status"] == "finished" and not has_opponents(view):
        raise Leave("Nobody is left to play with.")


@contextmanager
def _connect(url: str | None, folder: Path) -> Iterator[httpx.Client]:
    """A connection to a server, or with no URL to the whole app inside this process."""
    with ExitStack() as stack:
        transport = None
        if not url:
            # These are slow to import, which play at a server should not pay.
            from fivecards_local.server.environment import set_environment

            set_environment()
            from fivecards_local.server.sqlite import UnusableFolder
            from fivecards_local.server.transport import app_in_process

            try:
                transport = stack.enter_context(app_in_process(folder))
            except UnusableFolder as error:
                raise Problem(f"{error} Without --url, `fivecards play` needs it to itself.") from None
        yield stack.enter_context(
            httpx.Client(base_url=url or "http://local", transport=transport, timeout=15)
        )
