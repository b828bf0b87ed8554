"""Views that release 1.0.0 gave, saved then or sent by a server that still runs it."""

from typing import Any


def with_later_keys(view: Any) -> Any:
    """Such a view as this release would give it. Anything else is left as it is, for the caller to check."""
    match view:
        case {"players": [*players], "status": status} if "host" not in view:
            players = [_player(each, number, status) for number, each in enumerate(players, start=1)]
            return {"host": 0, "rematch": "at_once", "match": None} | view | {"players": players}
    return view


def _player(player: Any, number: int, status: object) -> Any:
    if not isinstance(player, dict):
        return player
    ready = bool(player.get("bot")) and status == "finished"
    return {"id": f"p{number}", "left": False, "ready": ready, "scores": None} | player
