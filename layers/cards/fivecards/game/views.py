"""What a seat or a spectator may see of a table. Nothing else about a game leaves the service."""

from datetime import UTC, datetime
from typing import TypedDict

from fivecards.cards import Card
from fivecards.game.moves import Action, Draw
from fivecards.game.points import DECLARING_LIMIT, drops, points
from fivecards.game.rules import Game, Reason
from fivecards.game.shuffle import commitment
from fivecards.game.table import (
    MAX_DECKS,
    MAX_SEATS,
    MAX_TURN_SECONDS,
    MIN_SEATS,
    MIN_TURN_SECONDS,
    Rematch,
    Status,
    Table,
)


class PlayerView(TypedDict):
    """What everyone sees of a player. `id` stays the same through rematches and changes of seat."""

    id: str
    seat: int
    name: str
    bot: str | None
    cards: int
    resigned: bool
    wins: int
    left: bool
    ready: bool
    scores: list[int] | None


class MatchView(TypedDict):
    """`deal` counts from 1. `winners` are seats, once the match is over."""

    limit: int
    deal: int
    winners: list[int] | None


class LogEntry(TypedDict):
    """A move that was made. `took` lists cards taken from the discard, never a stock draw."""

    seat: int
    action: Action
    drop: list[Card]
    draw: Draw | None
    took: list[Card]
    reshuffled: bool
    timed_out: bool


class You(TypedDict):
    """The viewer's hand and legal moves. Off turn, there are no moves."""

    seat: int
    hand: list[Card]
    points: int | None
    can_declare: bool
    drops: list[list[Card]]
    draws: list[Draw]


class Result(TypedDict):
    """How a game ended. A resigner has an empty hand and null points."""

    reason: Reason
    declarer: int | None
    winners: list[int]
    hands: list[list[Card]]
    points: list[int | None]
    seed: str


class View(TypedDict):
    """A game as one seat or a spectator sees it."""

    id: str
    status: Status
    seats: int
    decks: int
    turn_seconds: int | None
    rematch: Rematch
    match: MatchView | None
    host: int | None
    turn: int
    to_move: int | None
    deadline: str | None
    players: list[PlayerView]
    stock: int
    discard: list[Card]
    log: list[LogEntry]
    you: You | None
    commitment: str
    result: Result | None
    next_game: str | None


class LiveView(View):
    """A game as one seat or a spectator sees it. Of two views, the later has the higher `revision`."""

    revision: int
    live: str | None


def view_of(table: Table, seat: int | None) -> View:
    """The table as `seat` sees it, or as a spectator does when that is None."""
    game, deadline = table.game, table.deadline
    return {
        "id": table.id,
        "status": table.status,
        "seats": table.seats,
        "decks": table.decks,
        "turn_seconds": table.turn_seconds,
        "rematch": table.rematch,
        "match": _match(table),
        "host": table.host,
        "turn": len(game.log) if game else 0,
        "to_move": table.to_move,
        "deadline": None if deadline is None else _rfc3339(deadline),
        "players": _players(table),
        "stock": len(game.stock) if game else 0,
        "discard": list(game.discard) if game else [],
        "log": _log(game) if game else [],
        "you": None if seat is None else you_of(game, seat),
        "commitment": commitment(table.seed),
        "result": result_of(game, table.seed) if game else None,
        "next_game": table.next_game,
    }


def impossible_settings(view: View) -> str | None:
    """The settings in a view that no dealt table has, in words that follow "No table has"."""
    if not (
        MIN_SEATS <= view["seats"] == len(view["players"]) <= MAX_SEATS and 1 <= view["decks"] <= MAX_DECKS
    ):
        return "these seats, players and decks"
    if (seconds := view["turn_seconds"]) is not None and not MIN_TURN_SECONDS <= seconds <= MAX_TURN_SECONDS:
        return "this 'turn_seconds'"
    return None


def _match(table: Table) -> MatchView | None:
    if not table.match:
        return None
    limit, winners = table.match
    deals_before = max((len(player.earlier_scores) for player in table.players), default=0)
    return {"limit": limit, "deal": deals_before + 1, "winners": None if winners is None else list(winners)}


def _players(table: Table) -> list[PlayerView]:
    game = table.game
    return [
        {
            "id": player.id,
            "seat": seat,
            "name": player.name,
            "bot": player.bot,
            "cards": len(game.hands[seat]) if game else 0,
            "resigned": seat not in game.seats_in_play if game else False,
            "wins": table.wins(seat),
            "left": player.left,
            "ready": table.status == "finished" if player.bot else player.ready,
            "scores": list(table.scores(seat)) if table.match else None,
        }
        for seat, player in enumerate(table.players)
    ]


def _log(game: Game) -> list[LogEntry]:
    return [
        {
            "seat": seat,
            "action": action,
            "drop": list(drop),
            "draw": draw,
            "took": list(took),
            "reshuffled": reshuffled,
            "timed_out": timed_out,
        }
        for seat, (action, drop, draw, timed_out), took, reshuffled in game.log
    ]


def you_of(game: Game | None, seat: int) -> You:
    you: You = {"seat": seat, "hand": [], "points": 0, "can_declare": False, "drops": [], "draws": []}
    if game:
        hand = game.hands[seat]
        you["hand"], you["points"] = hand.copy(), _points(game, seat)
        if seat == game.to_move:
            you["can_declare"] = points(hand) <= DECLARING_LIMIT
            you["drops"] = drops(hand)
            you["draws"] = ["stock", "discard"] if game.discard else ["stock"]
    return you


def result_of(game: Game, seed: str) -> Result | None:
    if not game.outcome:
        return None
    return {
        "reason": game.outcome.reason,
        "declarer": game.outcome.declarer,
        "winners": game.outcome.winners.copy(),
        "hands": [hand.copy() for hand in game.hands],
        "points": [_points(game, seat) for seat in range(len(game.hands))],
        "seed": seed,
    }


def _points(game: Game, seat: int) -> int | None:
    return points(game.hands[seat]) if seat in game.seats_in_play else None


def _rfc3339(milliseconds: int) -> str:
    seconds, fraction = divmod(milliseconds, 1000)
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%S}.{fraction:03}Z"
