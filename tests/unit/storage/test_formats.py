import cProfile
import pstats

from fivecards_service.storage import format1 as record
from tests.support.tables import dealt_table, stall


def test_replay_does_no_more_work_a_turn_as_a_game_grows():
    def calls_to_replay(turns):
        text = record.encode(stall(dealt_table(seats=10), turns))
        with cProfile.Profile() as profile:
            record.decode("id", text)
        return pstats.Stats(profile).total_calls

    assert calls_to_replay(1000) <= 4 * calls_to_replay(250)
