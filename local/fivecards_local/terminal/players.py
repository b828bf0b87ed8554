"""Who sits at this terminal: a person, a bot or a spectator."""

import json
import reprlib
import time
from copy import deepcopy

from fivecards.bots import Bot
from fivecards.errors import NotStarted, NotYourTurn, Refusal
from fivecards.game.table import MIN_SEATS
from fivecards.game.views import View, You
from fivecards_local.arena.loader import describe_crash
from fivecards_local.terminal import Problem
from fivecards_local.terminal.client import Client, Refused
from fivecards_local.terminal.keyboard import Keyboard
from fivecards_local.terminal.screen import Screen
from fivecards_local.terminal.typed import Play, check_declare, example, read_command, read_play

_BAD_MOVE = {400, 413, 422}


class Quit(Exception):
    """The person has asked to leave."""


class Spectator:
    def __init__(self, client: Client) -> None:
        self._client = client

    def step(self, view: View, pause: float) -> View:
        """Move if it is our turn, and otherwise wait out the pause. Returns the game as it then stands."""
        time.sleep(pause)
        return self._client.view(view["id"])

    def wants_rematch(self) -> bool:
        return False


class BotPlayer(Spectator):
    def __init__(self, client: Client, name: str, bot: Bot) -> None:
        super().__init__(client)
        self._name, self._bot = name, bot

    def step(self, view: View, pause: float) -> View:
        if not on_turn(view):
            return super().step(view, pause)
        culprit = f"At turn {view['turn']}, {self._name}"
        try:
            body = self._bot(deepcopy(view))
        except (Exception, SystemExit) as error:
            raise Problem(f"{culprit} raised {describe_crash(error)}") from error
        illegal = f"{culprit} returned {reprlib.repr(body)}, which is illegal."
        if not _is_json_object(body):
            raise Problem(f"{illegal} A move is a dictionary that can be sent as JSON.")
        try:
            return self._client.move(view, body)
        except Refused as refusal:
            if refusal.status not in _BAD_MOVE:
                raise
            raise Problem(f"{illegal} {refusal}") from refusal


class Person(Spectator):
    def __init__(self, client: Client, screen: Screen, keyboard: Keyboard) -> None:
        super().__init__(client)
        self._screen, self._keyboard = screen, keyboard
        self._hints: set[str] = set()

    def step(self, view: View, pause: float) -> View:
        you = on_turn(view)
        return self._take_turn(view, you) if you else self._wait(view, pause)

    def wants_rematch(self) -> bool:
        while (answer := self._ask("Rematch? (y/n)").lower()) not in ("y", "yes", "rematch", "n", "no"):
            self._screen.say("Type y to play again at this table, or n to leave.", "yellow")
        return not answer.startswith("n")

    def _take_turn(self, view: View, you: You) -> View:
        self._hint("move", f"Type the cards to drop and where to draw, as in: {example(you)}. Or type help.")
        play = Play()
        while not play.draw:
            line = self._ask(_question(you, play))
            try:
                match read_command(line):
                    case "declare":
                        check_declare(you)
                        return self._client.move(view, {"declare": True})
                    case "resign":
                        return self._client.ask(view, "resign")
                    case "start":
                        self._screen.say("The game has started, and it is your turn.", "yellow")
                    case _:
                        play = read_play(line, you, play.drop)
            except Refusal as typo:
                self._screen.say(str(typo), "yellow")
        return self._client.move(view, play._asdict())

    def _wait(self, view: View, pause: float) -> View:
        if _can_start(view):
            self._hint("start", "Type start to deal now, without the others.")
        line = self._keyboard.read(pause)
        if line and not self._obeyed(line):
            try:
                return self._act_off_turn(view, line)
            except Refusal as too_early:
                if self._keyboard.is_terminal:
                    self._screen.say(str(too_early), "yellow")
                else:  # a script's next line keeps until it can be used
                    self._keyboard.put_back(line)
                    time.sleep(pause)
        return self._client.view(view["id"])

    def _act_off_turn(self, view: View, line: str) -> View:
        command = read_command(line)
        if view["status"] == "waiting":
            if command == "start" and _can_start(view):
                return self._client.ask(view, "start")
            raise NotStarted("The cards are not dealt yet. Once two are seated, the host can type start.")
        if command == "resign":
            return self._client.ask(view, "resign")
        raise NotYourTurn("It is not your turn. Wait for it, or type resign, help or quit.")

    def _ask(self, question: str) -> str:
        while True:
            self._screen.prompt(question)
            line = self._keyboard.read() or ""
            if not self._keyboard.is_terminal:  # nothing else echoes it
                self._screen.say(line)
            if not self._obeyed(line):
                return line

    def _obeyed(self, line: str) -> bool:
        """Act on the words that work at any time."""
        command = read_command(line)
        if command == "quit":
            raise Quit
        if command == "help":
            self._screen.help()
        return command == "help"

    def _hint(self, topic: str, text: str) -> None:
        if topic not in self._hints:
            self._hints.add(topic)
            self._screen.say(text, "dim")


def on_turn(view: View) -> You | None:
    you = view["you"]
    return you if you and you["seat"] == view["to_move"] else None


def _can_start(view: View) -> bool:
    is_host = view["you"] is not None and view["you"]["seat"] == 0
    return is_host and view["status"] == "waiting" and len(view["players"]) >= MIN_SEATS


def _question(you: You, play: Play) -> str:
    if not play.drop:
        return "Your move (you may declare)" if you["can_declare"] else "Your move"
    choices = " or ".join(f"{draw} ({draw[0]})" for draw in you["draws"])
    return f"Drop {' '.join(play.drop)}, and draw from {choices}"


def _is_json_object(body: object) -> bool:
    try:
        json.dumps(body)
    except (TypeError, ValueError, RecursionError):
        return False
    return isinstance(body, dict)
