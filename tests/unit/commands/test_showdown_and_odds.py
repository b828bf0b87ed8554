import json

import pytest
from typer.testing import CliRunner

from fivecards_local.cli import app
from fivecards_local.poker import report


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_a_showdown_says_who_wins_and_why():
    assert run("showdown", "AH 3D", "ks kc", "AD 4C", "--board", "AS QD 9H JS 7S").stdout.splitlines() == [
        "Hands 1 and 3 share the pot (pair: Ace, with Queen, Jack and 9).",
        "Hand  Cards  Place  Best five       Detail",
        "   1  AH 3D      1  AS AH QD JS 9H  pair: Ace, with Queen, Jack and 9",
        "   2  KS KC      3  KS KC AS QD JS  pair: King, with Ace, Queen and Jack",
        "   3  AD 4C      1  AS AD QD JS 9H  pair: Ace, with Queen, Jack and 9",
    ]


def test_a_showdowns_warning_goes_to_standard_error():
    arguments = ["showdown", "AH KH QH JH", "2S 2H 3S 4S", "--board", "10H 9D 2C", "--json"]
    unsure, omaha = run(*arguments), run(*arguments, "--game", "omaha")
    assert (json.loads(unsure.stdout)["winners"], "omaha" in unsure.stderr) == ([0], True)
    assert (json.loads(omaha.stdout)["winners"], omaha.stderr) == ([1], "")


def test_odds_as_a_table_and_as_json():
    assert run("odds", "AH KH", "QS QD").stdout.splitlines() == [
        "Hand   Equity    Wins   Ties",
        "AH KH  46.21%  46.02%  0.39%",
        "QS QD  53.79%  53.59%  0.39%",
        "Counted over all 1,712,304 boards.",
    ]
    result = run("odds", "AH KH 9S 9D", "8H 7H QC QD", "--board", "9H 6H 2S 2D", "--dead", "5H 2C", "--json")
    assert json.loads(result.stdout) == {
        "game": "omaha",
        "boards": 38,
        "results": [
            {"wins": 35, "ties": 0, "equity": 0.921052632},
            {"wins": 3, "ties": 0, "equity": 0.078947368},
        ],
    }


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["showdown"], "Give either"),
        (["showdown", "AH KH"], "two or more"),
        (["showdown", "AH KH", "AH 2C", "--board", "3C 4C 5C"], "In hand 2: AH appears twice"),
        (["odds", "AH KH"], "2 to 10"),
        (["odds", "AH KH", "QQ\x1b+"], "In hand 2: 'QQ\\x1b+'"),
        (["odds", "random", "random", "random"], "2,000,000"),
    ],
)
def test_refusals(arguments, says):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert says in result.stderr


@pytest.mark.parametrize("on_a_terminal", [True, False])
def test_long_work_shows_a_bar_only_on_a_terminal(monkeypatch, capsys, on_a_terminal):
    monkeypatch.setattr(report, "_SECONDS_BEFORE_BAR", -1)
    monkeypatch.setattr("sys.stderr.isatty", lambda: on_a_terminal)
    monkeypatch.setenv("TERM", "xterm")
    work = report.Report(as_json=False)
    work.total = 4
    work.advance(1)
    work.answer({}, "done")
    work.flush()
    printed = capsys.readouterr()
    assert (printed.out, "25%" in printed.err) == ("done\n", on_a_terminal)
