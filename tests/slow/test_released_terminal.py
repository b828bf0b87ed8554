"""The releases beside today's terminal: at one table, as its server, and in the seats that they stored."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.support.client import connect
from tests.support.released import RELEASES, released_program
from tests.support.server import serving
from tests.support.terminal import DECLARE, KEPT, MOVE, REMATCH, ending, hand_in, invite_of, piped
from tests.support.terminal import terminal as terminal

pytestmark = pytest.mark.usefixtures("terminal")


@pytest.fixture(scope="module")
def released():
    return released_program()


@pytest.fixture(params=RELEASES)
def either(request):
    return released_program(request.param)


def endings(*children):
    with ThreadPoolExecutor() as pool:  # all are read at once, so that none fills its terminal
        return list(pool.map(ending, children))


def test_released_bots_play_a_game_out_by_polling_at_either_kind_of_table(terminal, server_url, released):
    hosting = ("--url", server_url, "--bot", "greedy")
    hosts = [terminal(*hosting, "--name", "Old", program=released), terminal(*hosting)]
    invites = [invite_of(host) for host in hosts]
    guests = [terminal(invite, "--bot", "greedy", program=released) for invite in invites]
    with connect(server_url) as api:
        assert [api.watch(invite[-32:])["rematch"] for invite in invites] == ["at_once", "agreed"]
    for shown, status in endings(*hosts, *guests):
        assert (" won with " in shown, status) == (True, 0)


def test_a_released_guest_agrees_to_a_rematch_and_can_be_given_the_clock(terminal, server_url, released):
    host = terminal("--url", server_url, "--name", "North")
    guest = terminal(invite_of(host), "--name", "South", program=released)
    guest.expect("5 CARDS: ")
    guest.sendline("resign")
    guest.expect(REMATCH)
    guest.sendline("y")
    host.expect("South is ready")
    host.sendline("y")
    host.expect("5 CARDS: ")
    guest.expect(REMATCH)  # it knows nothing of waiting, so it asks again
    guest.sendline("y")
    guest.expect("5 CARDS: ")

    guest.sendline("resign")
    guest.expect(REMATCH)
    guest.sendline("n")
    assert ending(guest)[1] == 0
    host.expect(REMATCH)
    host.sendline("y")
    host.expect("If somebody has gone, type clock")
    host.sendline("clock")
    host.expect("Waiting for South to be ready, until")


def test_released_seats_at_a_server_resume(server_url, either):
    hosting = ("--url", server_url, "--name", "North", "--seats", "2")
    invite = piped(*hosting, program=either).stdout.split()[1]
    hand = hand_in(piped(invite, program=either).stdout)

    host_saw, guest_saw = piped(*hosting).stdout, piped(invite).stdout
    assert host_saw.startswith("Resuming your seat.\n5 CARDS: North (you), Player 2\n")
    assert guest_saw.startswith("Resuming your seat.")
    assert hand_in(guest_saw) == hand
    assert hand_in(piped(invite, program=either).stdout) == hand  # and going back loses nothing


def test_a_released_game_without_a_server_resumes(terminal, either):
    options = ("--seats", "3", "--against", "greedy")
    first = terminal(*options, program=either)
    while first.expect([MOVE, DECLARE, REMATCH]) == 2:  # a bot has declared on its first turn
        first.sendline("y")
    hand = hand_in(first.before)
    first.sendline("quit")
    assert KEPT in ending(first)[0]

    shown = piped(*options, typed=f"{hand[-1]} stock\n").stdout
    assert shown.startswith("Resuming your seat.")
    assert hand_in(shown.partition("Your move")[0]) == hand
    assert f"You dropped {hand[-1]} and drew" in shown


def test_a_released_create_whose_answer_was_lost_gets_the_same_table(tmp_path, either):
    with serving(None) as server:
        url = server.url
    assert "Cannot reach" in piped("--url", url, program=either).stderr
    (seat,) = (json.loads(path.read_text()) for path in tmp_path.rglob("seats/*.json"))
    with serving(None, port=httpx.URL(url).port), connect(url) as api:
        lost = api.create(key=seat["key"], **seat["plan"]["body"], **seat.get("settings", {}))
        assert piped("--url", url).stdout.startswith(f"Invite: {url}/#{lost.game_id}\n")


def test_todays_terminal_plays_at_a_released_server(terminal, tmp_path, either):
    with serving(tmp_path / "games", program=either) as server:
        for lacking in (["--open"], ["--against", "casual"]):
            refused = piped("--url", server.url, *lacking)
            assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
            assert re.search(f"runs an older release, without .*{lacking[0]}", refused.stderr)
        coached = piped("--url", server.url, "--against", "random", typed="hint\naway\n").stdout
        assert "This table has no stand-ins" in coached
        assert "Hint: chance of winning" in coached or "Game over" in coached

        host = terminal("--url", server.url)
        guest = terminal(invite_of(host), "--bot", "greedy")
        host.expect("5 CARDS: ")
        host.sendline("resign")
        if host.expect([REMATCH, "Nobody is left"]) == 0:
            host.sendline("n")
        for shown, status in endings(host, guest):
            assert status == 0, shown
        assert "You won with" in guest.before


def test_the_first_release_has_no_clock_to_call_and_leaving_it_resigns(tmp_path, released):
    with serving(tmp_path / "games", program=released) as server, connect(server.url) as api:
        assert "without --match" in piped("--url", server.url, "--match", "50").stderr
        seats = api.table()
        waiter = seats[1 - api.watch(seats[0].game_id)["to_move"]]
        shown = piped(f"{server.url}/#{waiter.game_id}/{waiter.token}", typed="clock\nleave\n")
        assert "runs an older release, which cannot do that.\nYou have left the table." in shown.stdout
        assert api.view(waiter)["players"][waiter.number]["resigned"]
