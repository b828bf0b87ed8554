"""From a view back to its table at each turn. Verifying, sampling and reviewing all go this way."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from fivecards.errors import InvalidRequest, Refusal
from fivecards.game.moves import Move
from fivecards.game.older_views import with_later_keys
from fivecards.game.points import POINTS, in_order
from fivecards.game.roster import Player, roster_of
from fivecards.game.settings import Settings
from fivecards.game.table import Table
from fivecards.game.views import LogEntry, PlayerView, View, view_of


class Mismatch(InvalidRequest):
    """A view that no game can have produced."""


@contextmanager
def reading(view: View) -> Iterator[View]:
    """A view of any release as today's. Inside, one that is not whole is refused rather than a crash."""
    try:
        yield with_later_keys(view)
    except Refusal:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise Mismatch(f"This is not a game's whole view ({error!r}). Give it unchanged.") from error


def table_of(view: View, seed: str) -> Table:
    """The view's table just before its deal. Earlier wins and scores are taken as given."""
    limit, deal = (view["match"]["limit"], view["match"]["deal"]) if view["match"] else (None, 1)
    try:
        settings = Settings(
            seats=view["seats"],
            decks=view["decks"],
            turn_seconds=view["turn_seconds"],
            match_limit=limit,
            rematch=view["rematch"],
            open=view["open"],
            stand_ins=view["stand_ins"],
        )
    except InvalidRequest as refusal:
        raise Mismatch(f"No table has these settings: {refusal}") from None
    players = tuple(_before_the_deal(shown, view) for shown in view["players"])
    if len(players) != settings.seats or (view["you"] and view["you"]["seat"] not in range(len(players))):
        raise Mismatch("The seats are not those of 'players' and 'you'.")
    for scores in (player.earlier_scores for player in players):
        if limit and (len(scores) != deal - 1 or sum(scores) >= limit or min(scores, default=0) < 0):
            raise Mismatch("No match reaches this deal with this limit and these scores.")
    return Table(view["id"], seed, settings, roster_of(players))


def play_log(table: Table, view: View) -> Iterator[LogEntry]:
    """Make the view's moves at a dealt table. Each entry is given just before it is played."""
    stood_in = set(view["stand_in_turns"] if view["stand_ins"] else ())
    for turn, entry in enumerate(view["log"]):
        yield entry
        if turn in stood_in:
            table.stand_in_turns += (turn,)
        try:
            table.move(entry["seat"], move_of(entry), now=0)
        except Refusal as refusal:
            raise Mismatch(f"The move at turn {turn} is not legal. The rules say: {refusal}") from None


def take_as_given(table: Table, view: View, gone: list[int]) -> None:
    """Add what the log has no record of: who has gone, is away or is joining, and what is due to change."""
    table.next_game, table.next_settings = view["next_game"], tuple(view["next_settings"].items())  # type: ignore[arg-type]
    if gone:
        table.roster = table.roster.changing(gone, left=True)
    if view["stand_ins"]:
        table.roster = table.roster.changing(set(view["away"]) & set(table.roster.people), away=True)
    if view["joining"]:
        joining = (Player(one["name"], one["bot"], number=int(one["id"][1:])) for one in view["joining"])
        table.roster = replace(table.roster, joining=tuple(joining))


def move_of(entry: LogEntry) -> Move:
    """An entry that contradicts itself gives some move all the same, and `check_same` then shows it up."""
    if entry["action"] != "play":
        return Move("declare" if entry["action"] == "declare" else "resign", timed_out=entry["timed_out"])
    drop = tuple(in_order(filter(POINTS.__contains__, entry["drop"])))
    return Move("play", drop, "discard" if entry["took"] else "stock", entry["timed_out"])


def check_same(table: Table, view: View, apart_from: str | None) -> None:
    """Raise `Mismatch` unless the table gives the view."""
    replayed = view_of(table, view["you"]["seat"] if view["you"] else None)
    if view["log"] != (log := replayed["log"]):
        turn = next(turn for turn, entry in enumerate(view["log"]) if entry != log[turn])
        raise Mismatch(f"The log at turn {turn} should be {log[turn]}.")
    for key, value in replayed.items():
        if key not in ("log", "viewer", apart_from) and view.get(key) != value:
            raise Mismatch(f"'{key}' should be {value}.")


def _before_the_deal(shown: PlayerView, view: View) -> Player:
    result, scores = view["result"], tuple(shown["scores"] or ())
    return Player(
        shown["name"],
        shown["bot"],
        earlier_wins=max(0, shown["wins"] - bool(result and shown["seat"] in result["winners"])),
        number=int(shown["id"][1:]),
        earlier_scores=scores[:-1] if result else scores,
    )
