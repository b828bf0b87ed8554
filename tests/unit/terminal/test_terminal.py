"""The parts of `fivecards play`, with no server and no terminal."""

import io
import json
import subprocess
import sys
from contextlib import closing, suppress
from types import SimpleNamespace

import httpx
import pytest
from rich.console import Console

from fivecards.errors import Refusal
from fivecards.game.moves import DECLARE, Move
from fivecards.game.players import Player
from fivecards.game.points import drops
from fivecards.game.table import Table
from fivecards.game.views import view_of
from fivecards_local.terminal import Problem
from fivecards_local.terminal import client as client_module
from fivecards_local.terminal.client import PATIENCE, Client
from fivecards_local.terminal.keyboard import Keyboard
from fivecards_local.terminal.loop import play_game
from fivecards_local.terminal.plan import Plan, make_plan
from fivecards_local.terminal.players import BotPlayer, Person
from fivecards_local.terminal.screen import Screen
from fivecards_local.terminal.seating import Seating
from fivecards_local.terminal.seats import Seat, Seats
from fivecards_local.terminal.typed import read_play
from fivecards_local.terminal.wording import verdict

URL = "http://cards.test"
HAND = ["JOKER", "7C", "7D", "10H", "KS"]
YOU = {"hand": HAND, "drops": drops(HAND), "draws": ["stock", "discard"]}
HOSTING = Plan(URL, None, {"seats": 2})


def dealt(*hands, names=("North", "South", "East")):
    """A table with these hands, where seat 0 is to move."""
    table = Table("abc", "seed", len(hands))
    for name in names[: len(hands)]:
        table.join(Player(name), now=0)
    table.game.hands, table.game.to_move = [hand.split() for hand in hands], 0
    return table


VIEW = view_of(dealt("KS", "QS"), 0)


def screen_and_output():
    output = io.StringIO()
    return Screen(Console(file=output, width=80, color_system=None), URL), output


def scripted(*answers):
    """A client whose server gives these answers, the last for ever, and the requests that it gets."""
    requests = []

    def answer(request):
        requests.append(request)
        reply = answers[min(len(requests), len(answers)) - 1]
        if isinstance(reply, BaseException):
            raise reply
        return reply

    return Client(httpx.Client(base_url=URL, transport=httpx.MockTransport(answer))), requests


def ok(view=VIEW):
    return httpx.Response(200, json=view, headers={"ETag": '"one"'})


def seated():
    return httpx.Response(201, json={"seat": 0, "token": "secret", "game": VIEW})


def refused(status, code):
    return httpx.Response(status, json={"error": code, "message": "No."})


@pytest.fixture
def sleeps(monkeypatch):
    """The client's pauses, which take no real time."""
    pauses = []
    monkeypatch.setattr(
        client_module, "time", SimpleNamespace(sleep=pauses.append, monotonic=lambda: sum(pauses))
    )
    return pauses


@pytest.mark.parametrize(
    ("line", "drop", "draw"),
    [
        ("ks s", "KS", "stock"),
        ("K♠, D", "KS", "discard"),
        ("7d7c take", "7C 7D", "discard"),
        ("Drop Th and draw from the discard", "10H", "discard"),
        ("drop jk then draw", "JOKER", "stock"),
        ("7D", "7D", None),
        ("", "", None),
    ],
)
def test_typed_plays(line, drop, draw):
    assert read_play(line, YOU) == (tuple(drop.split()), draw)


def test_the_draw_completes_a_chosen_drop_and_other_cards_replace_it():
    assert read_play("d", YOU, chosen=("KS",)) == (("KS",), "discard")
    assert read_play("7c", YOU, chosen=("KS",)) == (("7C",), None)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("ks stok", "'stok' is not a card"),
        ("qs s", "You do not hold QS. Choose from JOKER 7C"),
        ("7c 7c", "that many of 7C"),
        ("7c ks", "one value only"),
        ("stock", "as in: KS stock"),
        ("ks d", "no discard to take"),
    ],
)
def test_a_typo_is_told_what_to_change(line, advice):
    with pytest.raises(Refusal, match=advice):
        read_play(line, YOU | {"draws": ["stock"]})


def plan(invite=None, url=None, name=None, seats=None, against=None):
    return make_plan(invite, url, name, seats, against)


def test_plans():
    assert plan(seats=3) == Plan(None, None, {"seats": 3, "bots": ["expert", "expert"]})
    assert plan(url=f"{URL}/") == HOSTING
    assert plan(url=URL, against="Greedy").body["bots"] == ["greedy"]
    assert plan(f"{URL}/#abc") == plan("abc", URL) == plan(f"{URL}#abc", URL) == Plan(URL, "abc", {})


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"invite": "abc"}, "Add --url"),
        ({"invite": URL}, "is not an invite"),
        ({"invite": f"{URL}/#abc", "url": "http://other.test"}, "Leave --url out"),
        ({"invite": f"{URL}/#abc", "against": "greedy"}, "without --seats and --against"),
        ({"url": f"{URL}/#abc"}, "give the invite without --url"),
        ({"name": "\udcff"}, "Give another --name"),
        ({"against": "clever"}, "one of random, greedy, expert"),
        *(
            ({"url": url}, "is not a server's address")
            for url in ("", "cards.test:80", "http://", "http://a..test", f"{URL}:x", f"{URL}:99999")
        ),
    ],
)
def test_options_that_make_no_sense(options, advice):
    with pytest.raises(Problem, match=advice):
        plan(**options)


def test_a_move_carries_its_turn_through_every_retry(sleeps):
    busy = httpx.Response(503, headers={"Retry-After": "2"})
    client, requests = scripted(httpx.ReadError("lost"), httpx.Response(429), busy, ok())
    assert client.move(VIEW, {"declare": True}) == VIEW
    assert [json.loads(request.content) for request in requests] == [{"declare": True, "turn": 0}] * 4
    assert sleeps == [0.25, 0.5, 2]


def test_retries_end_and_sooner_for_an_address_that_never_answered(sleeps):
    client, _ = scripted(httpx.ConnectError("refused"))
    with pytest.raises(Problem, match="Cannot reach"):
        client.view("abc")
    assert 0 < sum(sleeps) < 5

    sleeps.clear()
    client, _ = scripted(httpx.Response(503))
    with pytest.raises(Problem, match="HTTP 503"):
        client.view("abc")
    assert PATIENCE / 2 < sum(sleeps) <= PATIENCE


def test_a_poll_sends_the_etag():
    client, requests = scripted(ok(), httpx.Response(304))
    assert client.view("abc") == client.view("abc") == VIEW
    assert [request.headers.get("If-None-Match") for request in requests] == [None, '"one"']


def test_a_stale_move_gives_the_new_state():
    client, _ = scripted(refused(409, "stale_turn"), ok(VIEW | {"turn": 2}))
    assert client.move(VIEW, {"declare": True})["turn"] == 2


@pytest.mark.parametrize("content", [b"<html>", b"{}", b"[]", b'{"id": "\xff"}'])
@pytest.mark.parametrize("status", [200, 404])
def test_another_kind_of_server(status, content):
    client, _ = scripted(httpx.Response(status, content=content))
    with pytest.raises(Problem, match="does not answer like a fivecards server"):
        client.view("abc")


def test_polls_back_off_and_begin_again_with_each_change():
    table, pauses = dealt("KS 2C", "QS 2D"), []

    def step(view, pause):
        pauses.append(pause)
        if len(pauses) == 1:
            table.move(0, Move("play", ("KS",), "stock"), now=0)
        if len(pauses) == 9:
            table.resign(1, now=0)
        return view_of(table, 0)

    play_game(view_of(table, 0), SimpleNamespace(step=step), screen_and_output()[0])
    assert pauses[1:] == [0.3, 1, 1, 1.5, 2, 2.5, 3, 3]


def test_a_piped_move_keeps_until_its_turn():
    client, requests = scripted(ok())
    person = Person(client, screen_and_output()[0], Keyboard([b"declare\n", b"ks s\n"], is_terminal=False))
    for _ in range(3):
        person.step(view_of(dealt("QS", "KS"), 1), pause=0.01)
    person.step(VIEW, pause=0)
    assert [request.method for request in requests] == ["GET", "GET", "GET", "POST"]
    assert json.loads(requests[-1].content) == {"drop": ["KS"], "draw": "stock", "turn": 0}


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError"),
        (lambda view: sys.exit(), "raised SystemExit"),
        (lambda view: view.clear(), "returned None, which is illegal"),
        (lambda view: {"drop": {"KS"}}, "returned .* sent as JSON"),
    ],
)
def test_a_broken_bot_is_named_with_the_turn(bot, complaint):
    with pytest.raises(Problem, match=f"At turn 0, mine {complaint}"):
        BotPlayer(scripted(ok())[0], "mine", bot).step(VIEW, pause=0)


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


def test_names_stay_text():
    table = dealt("2C", "KS", names=("[red]:smile:\x1b[2J", "South"))
    screen, output = screen_and_output()
    screen.show(view_of(table, 1))
    table.move(0, DECLARE, now=0)
    screen.show(view_of(table, 1))
    assert "\x1b" not in output.getvalue()
    assert output.getvalue().count(r"[red]:smile:\x1b[2J") == 5
    assert "2♣" in output.getvalue()


@pytest.mark.parametrize(
    ("hands", "sentence"),
    [
        (("AS", "2S"), "North won with 1 point: the declaration stood"),
        (("JOKER", "JOKER"), "North won with 0 points: a declaration with no points always wins"),
        (("5S", "5H", "5D"), "South and East won with 5 points: North declared with 5, and a declarer must"),
    ],
)
def test_the_verdict_says_why(hands, sentence):
    table = dealt(*hands)
    table.move(0, DECLARE, now=0)
    view = view_of(table, None)
    assert verdict(view, view["result"]).startswith(sentence)


def test_other_commands_do_not_load_the_client():
    check = "import sys, fivecards_local.commands.play; sys.exit('httpx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
