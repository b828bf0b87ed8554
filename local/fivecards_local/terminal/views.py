"""Views as a server sends them, and what they say about the table."""

from datetime import datetime
from typing import Any

import msgspec

from fivecards.game.older_views import with_later_keys
from fivecards.game.table import MIN_SEATS
from fivecards.game.views import LiveView, PlayerView, View, You


def read_view(sent: Any) -> LiveView:
    """Check a view. One from a server at release 1.0.0 gains the keys that it lacks. Raises `ValueError`."""
    match sent:
        case {"players": list(players), "turn": int(turn), "status": status} if "revision" not in sent:
            steps = len(players) + (status != "waiting") + turn + bool(sent.get("next_game"))
            sent = with_later_keys(sent) | {"revision": steps, "live": None}
    return msgspec.convert(sent, LiveView)


def own_player(view: View) -> PlayerView:
    assert view["you"]
    return view["players"][view["you"]["seat"]]


def others(view: View) -> list[PlayerView]:
    return [player for player in view["players"] if not view["you"] or player["seat"] != view["you"]["seat"]]


def on_turn(view: View) -> You | None:
    you = view["you"]
    return you if you and you["seat"] == view["to_move"] else None


def hosts_waiting_room(view: View) -> bool:
    return view["status"] == "waiting" and own_player(view)["seat"] == view["host"]


def against_bots_alone(view: View) -> bool:
    return view["status"] != "waiting" and all(player["bot"] for player in others(view))


def awaited(view: View) -> list[PlayerView]:
    """The people who have yet to agree to the next game."""
    return [player for player in view["players"] if not player["ready"] and not player["left"]]


def has_opponents(view: View) -> bool:
    return sum(not player["left"] for player in view["players"]) >= MIN_SEATS


def match_goes_on(view: View) -> bool:
    return view["match"] is not None and view["match"]["winners"] is None


def is_decided(view: View) -> bool:
    """Whether the game is over, and the match too if there is one."""
    return view["status"] == "finished" and not match_goes_on(view)


def deadline_of(view: View) -> datetime | None:
    return datetime.fromisoformat(view["deadline"]).astimezone() if view["deadline"] else None
