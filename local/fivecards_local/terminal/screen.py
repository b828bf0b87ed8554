"""Draw a game as a scrolling transcript. Text from elsewhere is only ever shown as text."""

from collections.abc import Iterable
from datetime import datetime

from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from fivecards.cards import JOKER, Card
from fivecards.game.views import LogEntry, Result, View, You
from fivecards_local.console import printable
from fivecards_local.terminal.wording import count, name, verdict

_SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
_HELP = {
    "KS stock": "Drop a king, then draw from the stock. Short: ks s",
    "7C 7D discard": "Drop two sevens, then take the discard. Short: 7c7d d",
    "KS": "Drop it, and be asked about the draw.",
    "declare": "With 10 points or fewer, end the game. Short: dec",
    "start": "As the host, deal to those who are seated.",
    "resign": "Give this game up.",
    "quit": "Leave, and keep your seat for later. Short: q",
}
_RULES = (
    "Hold as few points as you can: joker 0, ace 1, jack 11, queen 12, king 13. Each turn, drop cards of "
    "one value, then draw. A declarer wins with 0 points, or with fewer than every opponent."
)


class Screen:
    def __init__(self, console: Console, url: str) -> None:
        self._console = console
        self._url = url
        self._shown: View | None = None

    def say(self, text: str, style: str = "") -> None:
        self._console.print(_plain(text, style), soft_wrap=True)

    def prompt(self, text: str) -> None:
        self._console.print(_plain(f"{text} > ", "bold"), end="", soft_wrap=True)

    def help(self) -> None:
        self._panel("How to play", _grid([_plain(line, "bold"), _plain(use)] for line, use in _HELP.items()))
        self._console.print(_plain(_RULES))

    def show(self, view: View) -> None:
        """Tell what has happened since the last view, and what happens next."""
        before = self._shown if self._shown and self._shown["id"] == view["id"] else None
        self._shown = view
        if view == before:
            return
        if view["status"] == "waiting":
            self._waiting_room(view, is_new=not before)
            return
        if not before or before["status"] == "waiting":
            self.say(f"5 CARDS: {', '.join(player['name'] for player in view['players'])}", "bold")
        for entry in view["log"][before["turn"] if before else -view["seats"] :]:
            self._console.print(self._move(view, entry), soft_wrap=True)

        you, mover = view["you"], view["to_move"]
        if view["result"]:
            self._result(view, view["result"])
        elif you and you["drops"]:
            self._your_turn(view, you)
        elif mover is not None:
            if you and you["hand"]:
                self._console.print(Text.assemble("You hold ", self._hand(you)), soft_wrap=True)
            self.say(f"Waiting for {name(view, mover)}.", "dim")

    def _waiting_room(self, view: View, is_new: bool) -> None:
        if is_new:
            self.say(f"Invite: {self._url}/#{view['id']}", "bold")
            self.say("Open it in a browser, or give it to `fivecards play`.", "dim")
        names = ", ".join(player["name"] for player in view["players"])
        self.say(f"Waiting for players. {len(view['players'])} of {view['seats']} seats are taken: {names}.")

    def _move(self, view: View, entry: LogEntry) -> Text:
        line = _plain(name(view, entry["seat"]))
        if entry["timed_out"]:
            line += " ran out of time, so"
        if entry["action"] != "play":
            return line + (" declared." if entry["action"] == "declare" else " resigned.")
        stock = "the reshuffled stock" if entry["reshuffled"] else "the stock"
        draw = ("took ", self._cards(entry["took"])) if entry["took"] else (f"drew from {stock}",)
        return Text.assemble(line, " dropped ", self._cards(entry["drop"]), " and ", *draw, ".")

    def _your_turn(self, view: View, you: You) -> None:
        rows = [
            [
                _plain(player["name"]),
                _plain("resigned" if player["resigned"] else count(player["cards"], "card")),
            ]
            for player in view["players"]
            if player["seat"] != you["seat"]
        ]
        rows += [
            [_plain("Stock"), _plain(count(view["stock"], "card"))],
            [_plain("Discard"), self._cards(view["discard"]) or _plain("none yet", "dim")],
            [],
            [_plain("Your hand", "bold"), self._hand(you)],
        ]
        clock = view["deadline"] and f", until {datetime.fromisoformat(view['deadline']).astimezone():%X}"
        self._panel(f"Your turn{clock or ''}", _grid(rows))

    def _result(self, view: View, result: Result) -> None:
        rows = [
            [
                _plain(name(view, player["seat"]), "bold" if player["seat"] in result["winners"] else ""),
                self._cards(hand),
                _plain("resigned" if points is None else count(points, "point")),
                _plain(count(player["wins"], "win"), "dim"),
            ]
            for player, hand, points in zip(view["players"], result["hands"], result["points"], strict=False)
        ]
        self._panel("Game over", _grid(rows))
        self.say(verdict(view, result), "bold")

    def _panel(self, title: str, content: Table) -> None:
        self._console.line()
        heading = _plain(title, "bold")
        self._console.print(Panel.fit(content, title=heading, title_align="left", border_style="green"))

    def _hand(self, you: You) -> Text:
        return Text.assemble(self._cards(you["hand"]), f"  ({count(you['points'], 'point')})")

    def _cards(self, cards: Iterable[Card]) -> Text:
        return Text(" ").join(map(self._card, cards))

    def _card(self, card: Card) -> Text:
        colour = "dark_magenta" if card == JOKER else "red3" if card.endswith(("D", "H")) else "grey0"
        face = card if self._console.options.ascii_only else card.translate(_SYMBOLS)
        return _plain(face, f"bold {colour} on bright_white")


def _plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _grid(rows: Iterable[list[Text]]) -> Table:
    grid = Table.grid(padding=(0, 3))
    for row in rows:
        grid.add_row(*row)
    return grid
