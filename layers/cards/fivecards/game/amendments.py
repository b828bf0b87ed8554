"""Changing a table's settings, and a player's name."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from fivecards.game.settings import LATER, needs_agreement
from fivecards.game.table import Table


def change_settings(table: Table, wanted: Mapping[str, Any], by: int | None) -> None:
    """After the deal, the settings that would change the game in hand wait for a later one."""
    table.check_is_newest()
    table.check_host(by, "change the table")
    chosen: dict[str, Any] = dict(table.next_settings) | dict(wanted)
    if needs_agreement(wanted):
        chosen["rematch"] = "agreed"
    upcoming = replace(table.settings, **chosen)
    kept = {name: getattr(table.settings, name) for name in LATER if table.game}
    table.amend(
        settings=replace(upcoming, **kept),
        next_settings=tuple((name, chosen[name]) for name in kept if getattr(upcoming, name) != kept[name]),
    )


def rename(table: Table, player_id: str, name: str) -> None:
    table.amend(roster=table.roster.renaming(player_id, name))
