import cProfile
import pstats
from collections import Counter, defaultdict
from dataclasses import dataclass, fields, is_dataclass, replace
from random import Random

import pytest

from fivecards.game.roster import Player, Roster
from fivecards.game.settings import Settings
from fivecards.game.table import Table
from fivecards.game.views import view_of
from fivecards_service.storage import formats
from tests.support.evenings import RandomEvening
from tests.support.tables import dealt_table, stall


def whole(table):
    """Everything about a table, by another way than `facts`. A turn's start matters only to a deadline."""
    state = {field.name: getattr(table, field.name) for field in fields(table)}
    state |= {"game": table.game and vars(table.game), "turn_began": table.deadline}
    return state, [view_of(table, seat) for seat in range(len(table.players))]


def note_values(thing, seen):
    for field in fields(thing):
        value = getattr(thing, field.name)
        seen[type(thing), field.name].add(repr(value)[:200])
        for part in value if isinstance(value, tuple) else [value]:
            if is_dataclass(part):
                note_values(part, seen)


def test_any_table_that_play_can_reach_comes_back_whole_from_the_format_chosen_for_it():
    """A new field fails this either way: no format holds it, or no call here ever changes it."""
    seen, used = defaultdict(set), Counter()
    for number in range(60):
        for table in RandomEvening(Random(number)).tables(60):
            stored = formats.encode(table)
            twin = formats.decode(table.id, *stored)
            assert whole(twin) == whole(table)
            assert formats.encode(twin) == stored
            note_values(table, seen)
            used[stored[0]] += 1
    every_field = {(kind, field.name) for kind in (Table, Settings, Roster, Player) for field in fields(kind)}
    assert {field for field, values in seen.items() if len(values) > 1} == every_field
    assert all(used[number] > 100 for number in formats.FORMATS)


def test_a_table_that_no_format_holds_is_an_error_and_not_a_loss():
    @dataclass
    class WithStakes(Table):
        stakes: int = 5

    table = dealt_table()
    with pytest.raises(RuntimeError, match="No stored format"):
        formats.encode(WithStakes(**vars(table)))


@pytest.mark.parametrize("change", [{"turn_seconds": 60}, {"decks": 2}, {"rematch": "agreed"}])
def test_a_changed_setting_is_a_changed_table(change):
    table = dealt_table()
    before = table.facts
    table.settings = replace(table.settings, **change)
    assert table.facts != before


def test_replay_does_no_more_work_a_turn_as_a_game_grows():
    def calls_to_replay(turns):
        stored = formats.encode(stall(dealt_table(seats=10), turns))
        with cProfile.Profile() as profile:
            formats.decode("id", *stored)
        return pstats.Stats(profile).total_calls

    assert calls_to_replay(1000) <= 4 * calls_to_replay(250)
