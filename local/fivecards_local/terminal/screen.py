"""Draw a game as a scrolling transcript. Text from elsewhere is only ever shown as text."""

from collections.abc import Iterable

from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from fivecards.cards import JOKER, Card
from fivecards.game.views import LogEntry, MatchView, Result, View, You
from fivecards_local.console import printable
from fivecards_local.terminal.names import name, roll
from fivecards_local.terminal.views import on_turn, others
from fivecards_local.terminal.wording import count, match_verdict, table_news, until, verdict, waiting_for

_SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
_DEALS_SHOWN = 8
_HELP = {
    "KS stock": "Drop a king, then draw from the stock. Short: ks s",
    "7C 7D discard": "Drop two sevens, then take the discard. Short: 7c7d d",
    "KS": "Drop it, and be asked about the draw.",
    "9 s": "Leave suits out if that can mean only one thing.",
    "declare": "With 10 points or fewer, end the game. Short: dec",
    "start": "As the host, deal to those who are seated.",
    "remove NAME": "As the host, free a seat before the deal.",
    "clock": "Give whoever you are waiting for a deadline.",
    "score": "Show the score sheet, or the wins.",
    "resign": "Give this game up, and stay at the table.",
    "leave": "Give your seat up for good.",
    "quit": "Stop, and keep your seat. Short: q, if you hold no queen",
}
_RULES = (
    "Hold as few points as you can: joker 0, ace 1, jack 11, queen 12, king 13. Each turn, drop cards of "
    "one value, then draw. A declarer wins with 0 points, or with fewer than every opponent."
)


class Screen:
    def __init__(self, console: Console, url: str) -> None:
        self.can_redraw = console.file.isatty() and not console.is_dumb_terminal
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
        if view["status"] == "waiting":
            self._waiting_room(before, view)
            return
        if not before or before["status"] == "waiting":
            self._heading(view)
            moves, before = view["log"][0 if before else -view["seats"] :], None
        else:
            moves = view["log"][before["turn"] :]
        for entry in moves:
            self._console.print(self._move(view, entry), soft_wrap=True)
        if view["result"] and (moves or not before):
            self._result(view, view["result"])
        for line in table_news(before, view):
            self.say(line)
        match = view["match"]
        if match and match["winners"] is not None and not (before and before["match"] == match):
            self.say(match_verdict(view, match["winners"]), "bold")
        self._what_next(None if moves else before, view)

    def standings(self, view: View) -> None:
        if view["match"]:
            self._score_sheet(view, view["match"])
        else:
            wins = ((name(view, player["seat"]), count(player["wins"], "win")) for player in view["players"])
            self._panel("Wins", _grid(list(map(_plain, row)) for row in wins))

    def _waiting_room(self, before: View | None, view: View) -> None:
        if not before:
            self.say(f"Invite: {self._url}/#{view['id']}", "bold")
            self.say("Open it in a browser, or give it to `fivecards play`.", "dim")
        if not before or before["players"] != view["players"]:
            taken = f"{len(view['players'])} of {view['seats']} seats are taken"
            self.say(f"Waiting for players. {taken}: {roll(view)}.")

    def _heading(self, view: View) -> None:
        self.say(f"5 CARDS: {roll(view)}", "bold")
        if match := view["match"]:
            self.say(f"Deal {match['deal']} of a match to {match['limit']}. The lowest total wins.", "dim")

    def _what_next(self, before: View | None, view: View) -> None:
        """`before` is an earlier view of the same turn, of which nothing need be said again."""
        you, waiting = view["you"], waiting_for(view)
        if before and waiting == waiting_for(before):
            return
        if before and view["deadline"] and not before["deadline"]:
            self.say(f"The clock has been called. {waiting}", "yellow")
        elif you and on_turn(view):
            self._your_turn(view, you)
        elif waiting:
            if you and you["hand"] and not view["result"]:
                self._console.print(Text.assemble("You hold ", self._hand(you)), soft_wrap=True)
            self.say(waiting, "dim")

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
                _plain(name(view, player["seat"])),
                _plain("resigned" if player["resigned"] else count(player["cards"], "card")),
            ]
            for player in others(view)
        ]
        rows += [
            [_plain("Stock"), _plain(count(view["stock"], "card"))],
            [_plain("Discard"), self._cards(view["discard"]) or _plain("none yet", "dim")],
            [],
            [_plain("Your hand", "bold"), self._hand(you)],
        ]
        self._panel(f"Your turn{until(view)}", _grid(rows))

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
        if view["match"]:
            self._score_sheet(view, view["match"])

    def _score_sheet(self, view: View, match: MatchView) -> None:
        deals = range(len(view["players"][0]["scores"] or []))[-_DEALS_SHOWN:]
        sheet = Table(box=None, pad_edge=False, header_style="dim")
        sheet.add_column("Deal")
        for heading in [*(str(deal + 1) for deal in deals), "Total"]:
            sheet.add_column(heading, justify="right", no_wrap=True)
        for player in view["players"]:
            scores = player["scores"] or []
            sheet.add_row(
                _plain(name(view, player["seat"]) + (" (left)" if player["left"] else "")),
                *(str(scores[deal]) for deal in deals),
                _plain(str(sum(scores)), "bold"),
            )
        self._panel(f"Match to {match['limit']}", sheet)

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
