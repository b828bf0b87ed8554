"""A person at the keyboard, or a script in their place: what is asked, and what each line does."""

from fivecards.cards import Card
from fivecards.errors import Refusal
from fivecards.game.table import MIN_SEATS
from fivecards.game.views import LiveView, You
from fivecards_local.terminal.client import Client, Refused
from fivecards_local.terminal.follower import Follower
from fivecards_local.terminal.keyboard import Keyboard
from fivecards_local.terminal.names import find_player
from fivecards_local.terminal.players import Leave, Player, may_go_on
from fivecards_local.terminal.screen import Screen
from fivecards_local.terminal.typed import Command, example, read_command, read_play
from fivecards_local.terminal.views import hosts_waiting_room, match_goes_on, on_turn, own_player


class Quit(Exception):
    """The person has asked to stop for now."""


class _NotNow(Refusal):
    """A line that may be of use later in the game."""


class Person(Player):
    def __init__(self, client: Client, screen: Screen, keyboard: Keyboard) -> None:
        super().__init__(client)
        self.may_rest = keyboard.is_terminal
        self._screen, self._keyboard = screen, keyboard
        self._hints: set[str] = set()
        self._chosen: tuple[Card, ...] = ()  # a drop that awaits its draw
        self._chosen_from: You | None = None
        self._kept_line: str | None = None

    def nudge(self) -> None:
        self._keyboard.nudge()

    def step(self, view: LiveView, game: Follower) -> LiveView | None:
        if may_go_on(view):
            return self._client.ask(view, "rematch")
        if view["you"] != self._chosen_from:
            self._chosen, self._chosen_from = (), view["you"]
        self._hint(view)
        question = self._question(view)
        if (line := self._read(question, game)) is None:
            return None
        game.touch()
        try:
            return self._obey(view, line)
        except (Refusal, Refused) as refusal:
            if isinstance(refusal, Refused) and (refusal.seat_is_gone or refusal.status >= 500):
                raise
            if isinstance(refusal, _NotNow) and not (question or self._keyboard.is_terminal):
                self._kept_line = line  # a script's next line keeps until it can be used
                game.wait()
            else:
                self._screen.say(str(refusal), "yellow")
        return None

    def _read(self, question: str, game: Follower) -> str | None:
        line, self._kept_line = self._kept_line, None
        if line is None:
            return self._keyboard.read(question, lambda: game.has_news)
        if question:
            self._screen.prompt(question)
            self._screen.say(line)
        return line

    def _question(self, view: LiveView) -> str:
        """Empty while it is for others to act."""
        if view["status"] == "finished" and not own_player(view)["ready"]:
            return "Next deal? (y/n)" if match_goes_on(view) else "Rematch? (y/n)"
        if not (you := on_turn(view)):
            return ""
        if not self._chosen:
            return "Your move (you may declare)" if you["can_declare"] else "Your move"
        choices = " or ".join(f"{draw} ({draw[0]})" for draw in you["draws"])
        return f"Drop {' '.join(self._chosen)}, and draw from {choices}"

    def _hint(self, view: LiveView) -> None:
        if you := on_turn(view):
            topic, text = (
                "move",
                f"Type the cards to drop and where to draw, as in: {example(you)}. Or type help.",
            )
        elif _can_start(view):
            topic, text = (
                "start",
                "Type start to deal now, without the others, or remove NAME to free a seat.",
            )
        elif own_player(view)["ready"] and not view["deadline"]:
            topic, text = "clock", "If somebody has gone, type clock to give them a deadline. Or type leave."
        else:
            return
        if topic not in self._hints:
            self._hints.add(topic)
            self._screen.say(text, "dim")

    def _obey(self, view: LiveView, line: str) -> LiveView | None:
        assert view["you"]
        hand = view["you"]["hand"] if view["status"] == "playing" else []
        match command := read_command(line, hand, by_script=not self._keyboard.is_terminal):
            case "quit":
                raise Quit
            case "leave":
                raise Leave("You have left the table.")
            case "help":
                self._screen.help()
            case "score":
                self._screen.standings(view)
            case _ if line:
                stage = {"waiting": self._before_deal, "playing": self._in_play, "finished": self._after_game}
                return stage[view["status"]](view, command, line)
        return None

    def _before_deal(self, view: LiveView, command: Command | None, line: str) -> LiveView:
        if command == "start" and _can_start(view):
            return self._client.ask(view, "start")
        if command == "remove":
            if not hosts_waiting_room(view):
                raise Refusal("Only the host can remove a player. To go yourself, type leave.")
            return self._client.remove(view["id"], find_player(view, line[len(command) :])["id"])
        raise _NotNow("The cards are not dealt yet. Once two are seated, the host can type start.")

    def _in_play(self, view: LiveView, command: Command | None, line: str) -> LiveView | None:
        if command == "resign":
            return self._client.ask(view, "resign")
        if command == "remove":
            raise Refusal("The cards are dealt, so nobody can be removed. Type clock if somebody stalls.")
        if you := on_turn(view):
            return self._take_turn(view, you, command, line)
        if command == "clock":
            return self._call_clock(view)
        raise _NotNow("It is not your turn. Wait for it, or type clock, resign, help or quit.")

    def _take_turn(self, view: LiveView, you: You, command: Command | None, line: str) -> LiveView | None:
        if command == "declare":
            return self._client.move(view, {"declare": True})
        if command in ("start", "clock"):
            raise Refusal("The game has started, and it is your turn.")
        drop, draw = read_play(line, you, self._chosen)
        if not draw and (not drop or list(drop) in you["drops"]):
            self._chosen = drop
            return None
        # A drop that the view does not list is refused whatever the draw, and the server says why.
        return self._client.move(view, {"drop": drop, "draw": draw or "stock"})

    def _after_game(self, view: LiveView, command: Command | None, line: str) -> LiveView:
        if command == "no":
            raise Leave
        if own_player(view)["ready"]:
            if command == "clock":
                return self._call_clock(view)
            raise _NotNow("You are ready. Wait for the others, or type clock, leave or quit.")
        if command == "yes":
            return self._client.ask(view, "rematch")
        raise Refusal("Type y to play again at this table, or n to leave.")

    def _call_clock(self, view: LiveView) -> LiveView:
        if view["deadline"]:
            raise Refusal("The clock is already running.")
        return self._client.call_clock(view)


def _can_start(view: LiveView) -> bool:
    return hosts_waiting_room(view) and len(view["players"]) >= MIN_SEATS
