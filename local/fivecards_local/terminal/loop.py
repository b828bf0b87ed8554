"""One run of `fivecards play`: connect, sit down, play and leave."""

import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, repeat
from pathlib import Path

import httpx
from rich.console import Console

from fivecards.bots import Bot
from fivecards.game.views import View
from fivecards_local.terminal import Problem
from fivecards_local.terminal.client import Client
from fivecards_local.terminal.keyboard import Keyboard
from fivecards_local.terminal.plan import Plan
from fivecards_local.terminal.players import BotPlayer, Person, Quit, Spectator, on_turn
from fivecards_local.terminal.screen import Screen
from fivecards_local.terminal.seating import Seating
from fivecards_local.terminal.seats import Seats

INTERRUPTED = 130  # the exit status that shells give to Ctrl-C


def run(plan: Plan, bot: tuple[str, Bot] | None, folder: Path) -> int:
    """Play until the player leaves, and return the exit status. Raises `Problem`."""
    with _connect(plan.url, folder / "play") as http, closing(Seats(folder / "seats")) as seats:
        client = Client(http)
        screen = Screen(Console(), client.url)
        seating = Seating(client, seats, screen)
        try:
            view = seating.arrive(plan)
            if not seating.seat:
                play_game(view, Spectator(client), screen)
            else:
                player = BotPlayer(client, *bot) if bot else Person(client, screen, _keyboard())
                _play_games(view, player, client, seating, screen)
        except (Quit, EOFError, KeyboardInterrupt) as leaving:
            if not isinstance(leaving, Quit):
                screen.say("")  # to end the prompt's line
            if seating.seat:
                screen.say("Your seat is kept. Run the same command again to resume.")
            return INTERRUPTED if isinstance(leaving, KeyboardInterrupt) else 0
    return 0


def play_game(view: View, player: Spectator, screen: Screen) -> View:
    pauses = _pauses()
    screen.show(view)
    while view["status"] != "finished":
        before, view = view, player.step(view, next(pauses))
        if view != before:
            pauses = _pauses(after_own_move=on_turn(before) is not None)
        screen.show(view)
    return view


def _play_games(view: View, player: Spectator, client: Client, seating: Seating, screen: Screen) -> None:
    while True:
        view, again = play_game(view, player, screen), False
        try:
            again = player.wants_rematch()
        finally:
            if not again:  # however the question ends, there is nothing to resume
                seating.give_up()
        if not again:
            return
        view = seating.follow(client.ask(view, "rematch"))


def _pauses(after_own_move: bool = False) -> Iterator[float]:
    """Seconds between polls. The first after our own move comes early, since a bot answers at once."""
    return chain([0.3] if after_own_move else [], [1, 1, 1.5, 2, 2.5], repeat(3))


def _keyboard() -> Keyboard:
    if sys.stdin is None:
        return Keyboard([], is_terminal=False)
    return Keyboard(io.FileIO(sys.stdin.fileno(), closefd=False), sys.stdin.isatty())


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
