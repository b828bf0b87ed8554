import json
from contextlib import closing, suppress

import httpx
import pytest

from fivecards_local.terminal import Problem
from fivecards_local.terminal.plan import Plan, make_plan
from fivecards_local.terminal.seating import Seating
from fivecards_local.terminal.seats import Seat, Seats
from tests.unit.terminal.parts import HOSTING, URL, VIEW, ok, refused, screen_and_output, scripted, seated


def test_a_seat_is_private_and_held_by_one_terminal(tmp_path):
    first, seat = Seats(tmp_path), Seat(HOSTING, token="secret")
    first.save(seat)
    (path,) = tmp_path.glob("*.json")
    assert path.stat().st_mode & 0o777 == 0o600
    assert Seats(tmp_path).claim(lambda _: True) is None

    first.close()
    (tmp_path / "0.json").write_text("damaged")
    with closing(Seats(tmp_path)) as second:
        assert second.claim(lambda _: True) == seat


def arrive(folder, *answers, plan=HOSTING):
    client, requests = scripted(*answers)
    with suppress(KeyboardInterrupt), closing(Seats(folder)) as seats:
        Seating(client, seats, screen_and_output()[0]).arrive(plan)
    return requests


def test_a_create_whose_answer_was_lost_is_repeated_with_its_key(tmp_path):
    (lost,) = arrive(tmp_path, KeyboardInterrupt())
    (repeat,) = arrive(tmp_path, seated())
    assert (repeat.headers["Idempotency-Key"], repeat.content) == (
        lost.headers["Idempotency-Key"],
        lost.content,
    )


def test_a_game_that_is_gone_is_replaced_by_a_new_one(tmp_path):
    (first,) = arrive(tmp_path, seated())
    _, second = arrive(tmp_path, refused(404, "game_not_found"), seated())
    assert second.headers["Idempotency-Key"] != first.headers["Idempotency-Key"]
    assert "Authorization" not in second.headers
    assert len(list(tmp_path.glob("*.json"))) == 1


def test_a_rematch_dealt_in_our_absence_is_resumed(tmp_path):
    arrive(tmp_path, seated())
    over = VIEW | {"status": "finished", "next_game": "next"}
    requests = arrive(tmp_path, ok(over), ok(VIEW | {"id": "next"}))
    assert [request.url.path for request in requests] == ["/games/abc", "/games/next"]


def test_the_invite_to_a_full_table_resumes_a_seat_left_there(tmp_path):
    arrive(tmp_path, seated())
    requests = arrive(tmp_path, refused(409, "game_full"), ok(), plan=Plan(URL, "abc", {}))
    assert requests[-1].headers["Authorization"] == "Bearer secret"


@pytest.mark.parametrize("gone", [refused(403, "invalid_token"), refused(404, "game_not_found")])
def test_a_key_whose_player_has_gone_is_replaced(tmp_path, gone):
    arrive(tmp_path, KeyboardInterrupt())
    repeat, afresh = arrive(tmp_path, gone, seated())
    assert afresh.headers["Idempotency-Key"] != repeat.headers["Idempotency-Key"]


def test_only_a_table_for_people_is_agreed(tmp_path):
    against_bots = Plan(URL, None, {"seats": 2, "bots": ["expert"]})
    bodies = [
        json.loads(arrive(tmp_path, seated(), plan=plan)[0].content) for plan in (HOSTING, against_bots)
    ]
    assert bodies == [{"seats": 2, "rematch": "agreed"}, against_bots.body]


INVITED = Plan(URL, "abc", {"name": "West"})
FULL, MOVED_ON = refused(409, "game_full"), refused(409, "moved_on")


def game(game_id, next_game=None, is_open=True):
    return ok(VIEW | {"id": game_id, "next_game": next_game, "open": is_open, "you": None, "viewer": None})


def joins(requests):
    return [(each.url.path.split("/")[2], json.loads(each.content)) for each in requests if each.content]


def test_a_latecomer_asks_at_the_newest_game_and_again_when_the_deal_gets_in_first(tmp_path):
    answers = [FULL, game("abc", "b"), game("b"), MOVED_ON, game("b", "c"), game("c"), seated()]
    late = {"name": "West", "next_deal": True}
    assert joins(arrive(tmp_path, *answers, plan=INVITED)) == [
        ("abc", INVITED.body),
        ("b", late),
        ("c", late),
    ]
    assert len(list(tmp_path.glob("*.json"))) == 1


def test_a_late_join_whose_answer_was_lost_is_repeated_at_the_same_game_with_its_key(tmp_path):
    *_, lost = arrive(tmp_path, FULL, game("abc", "b"), game("b"), KeyboardInterrupt(), plan=INVITED)
    (repeat,) = arrive(tmp_path, seated(), plan=INVITED)
    assert (repeat.url, repeat.headers, repeat.content) == (lost.url, lost.headers, lost.content)


@pytest.mark.parametrize(
    ("answers", "asked"), [([game("abc", is_open=False)], 1), ([game("abc"), FULL, game("abc")], 2)]
)
def test_a_closed_or_full_table_is_watched(tmp_path, answers, asked):
    assert len(joins(arrive(tmp_path, FULL, *answers, plan=INVITED))) == asked
    assert not list(tmp_path.glob("*.json"))


def test_the_invite_resumes_a_seat_that_was_left_some_games_ago(tmp_path):
    arrive(tmp_path, seated())
    answers = [FULL, game("abc", "b"), game("b"), ok(VIEW | {"next_game": "b"}), ok(VIEW | {"id": "b"})]
    assert arrive(tmp_path, *answers, plan=INVITED)[-1].headers["Authorization"] == "Bearer secret"


def test_a_server_that_lacks_an_option_is_named_with_it(tmp_path):
    unknown = httpx.Response(400, json={"error": "invalid_request", "message": "Unknown field 'open'. Use…"})
    with pytest.raises(Problem, match="runs an older release, without --open"):
        arrive(tmp_path, unknown, plan=make_plan(url=URL, is_open=True))
    assert not list(tmp_path.glob("*.json"))
