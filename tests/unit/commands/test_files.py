"""Files of hands, for `rank` and `showdown`."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from fivecards import Refusal, rank
from fivecards.cards import DECK, parse
from fivecards_local.cli import app
from fivecards_local.poker.reader import Reader
from fivecards_local.poker.roles import Wanted
from tests.support.hands import INPUT_CASES
from tests.support.notations import NOTATIONS, write

HAND, FULL_HOUSE, ROYAL = "2H 4D 4S 2C 4H", "full house: 4 over 2", "royal flush: hearts"
SCRAPS = [*' ,;/\t":x1\ufe0f🂡', "//", "AH", "kh", "as", "S2", "2s3s", "Ace", " of ", "Spades", f" {HAND} "]
BOARD = ("--board", "QH JH 10H 2C 2D")


def run(text, *command, encoding="utf-8"):
    return CliRunner().invoke(app, [*command, "--file", "-"], text.encode(encoding), catch_exceptions=False)


@pytest.mark.parametrize("case", INPUT_CASES["files"], ids=lambda case: case["why"])
def test_files_as_people_bring_them(case):
    result = run(case["text"], *case["command"], encoding=case.get("encoding", "utf-8"))
    assert (result.stdout.splitlines(), result.exit_code) == (case["prints"], case["status"])
    assert case.get("says", "") in result.stderr


@pytest.mark.parametrize(
    ("text", "options", "result"),
    [
        (f"Cash game\nTable 5\n2026-12-25 19:30\n{HAND}", (), FULL_HOUSE),
        ("S1,C1,S2,C2,S3,C3\n2H,4D,4S,2C,4H", (), FULL_HOUSE),
        (f"This is test data\nid,hand\n{HAND}", (), FULL_HOUSE),
        ("id,hand\n2H,4D,4S,2C,4H", (), FULL_HOUSE),
        ("1,2,3,4,5\n2H,4D,4S,2C,4H", (), FULL_HOUSE),
        ("Hand,A,B,C,D,E\n1,2H,4D,4S,2C,4H", (), FULL_HOUSE),
        ("hand,result\n2H,4D,4S,2C,4H", (), FULL_HOUSE),
        ("hole,community\nAH KH,QH JH 10H", (), ROYAL),
        ("flop,turn,river\nAH KH QH,JH,10H", (), ROYAL),
        ("AH KH,QH JH 10H", (), ROYAL),
        (",Hand,,,,,Seat\n0,2H,4D,4S,2C,4H,S2", (), FULL_HOUSE),
        (f"hand,CARDS\n7,{HAND}", (), FULL_HOUSE),
        ("day;pot;hole;board\n12/25/26;1,5;AH,KH;QhJh2c/3d/Th", (), ROYAL),
        ('who,hole,board\r\n"Lee, ""JD"" // Jr","AH, KH",QH JH 10H\r\n', (), ROYAL),
        (f"// all day\nhttps://example.com/1,{HAND}", (), FULL_HOUSE),
        (f"1. North:{HAND}, 4s full of 2s", (), FULL_HOUSE),
        ("Ah Kh Qh Jh Th as usual", (), ROYAL),
        ("Deal 1: Two of Hearts, Four of Diamonds, 4S, 2C, 4H, three of a kind and a pair", (), FULL_HOUSE),
        ("Hands as dealt\nSara,AH,KH,beats Jacks", BOARD, ROYAL),
        ("Cards\n17,AH KH", (*BOARD, "--column", "2"), ROYAL),
        ("mine\nAH KH", (*BOARD, "--column", "Mine"), ROYAL),
        ("turn,hand,hole1,hole2,board\n3,Pair,AH,KH,QH JH 10H", (), ROYAL),
        ("2h 4d 4s 2c 4h, full of 2s.", (), FULL_HOUSE),
        ("JD,AH KH", (*BOARD, "--column", "2"), ROYAL),
        ("Ada,AH KH 3S 4S", (*BOARD, "--game", "omaha"), ROYAL),
        ("a,b,c\nQH JH 10H,2S 2H,AH KH", ("--column", "C", "--board-column", "1"), ROYAL),
    ],
)
def test_more_layouts(text, options, result):
    ran = run(text, "rank", *options)
    assert (ran.stdout, ran.exit_code) == (f"{result}\n", 0)


@pytest.mark.parametrize(
    ("text", "command", "says"),
    [
        ("A K Q J 10", ["rank"], "line 1: 'A'"),
        ("7\u0441 Tc 9h 2d 3s,won", ["rank"], "U+0441"),
        (f"JD,{HAND}", ["rank"], "not 6"),
        (f"North {HAND} South AS KS QS JS 10S", ["rank"], "showdown"),
        ("player,hand\nJD,AH KH QH JH", ["rank"], "not 4"),
        (f"theirs,hand\n{HAND},", ["rank"], "no hand in its column"),
        ("hole,board\n,QH JH 10H 2C 2D", ["rank"], "line 2"),
        ("hand,hand\nAH KH,2S 2H", ["rank", "--board", "QH JH 2C"], "--column"),
        ("hand\nAhKh,2s2h", ["rank", "--board", "QH JH 2C"], "--column"),
        ("hole,flop\nAH KH,QH JH 10H", ["rank", "--board", "2C"], "--board"),
        (f"id,hand\n1,{HAND}", ["rank", "--column", "mine"], "'mine'"),
        (HAND, ["rank", "--column", "0"], "number from 1"),
        (HAND, ["rank", "--column", "2"], "line 1"),
        ("9H//S", ["rank", *BOARD], "2 cards"),
        ("HJ,C2,C3,S7,C1", ["rank"], "'C1'"),
        ("Qcc,8s5s,6h9c", ["showdown", *BOARD], "'Qcc'"),
        ("2H 4D 4S 2C as usual", ["rank"], "'as' is not taken as a card"),
        ("North,AH", ["rank", *BOARD], "2 cards"),
        ("JD,AH KH,2S 2H", ["showdown", *BOARD], "'JD' is a single card"),
        ("A? K?,3S 3H,9C 9D", ["showdown", *BOARD], "'A?'"),
        ("hKh,3s3h,9c9d", ["showdown", *BOARD], "'hKh'"),
        (HAND, ["showdown"], "two or more"),
    ],
)
def test_doubt_is_an_error_that_names_the_cause(text, command, says):
    result = run(text, *command)
    assert (result.stdout, result.exit_code) == ("", 1)
    assert says in result.stderr


@pytest.mark.parametrize(
    "case",
    [
        *INPUT_CASES["showdown_files"],
        {"command": ["showdown"], "text": "id,p1,p2,board\n1,AH KH,2S 2H,QH JH 2C", "winners": [[1]]},
        {"command": ["showdown"], "text": "2H,2D,5S,9C,KD,3H,3D,6S,8C,AD", "winners": [[1]]},
        {"command": ["showdown", *BOARD], "text": "N,3S,4S,S,9C,9D,E,ah,kh", "winners": [[2]]},
    ],
    ids=lambda case: case["text"][:20],
)
def test_showdowns(case):
    result = run(case["text"], *case["command"], "--json")
    assert [json.loads(line).get("winners") for line in result.stdout.splitlines()] == case["winners"]


def test_a_line_of_over_1_mb_is_refused_in_its_place():
    lines = [HAND.ljust(2**20), HAND.ljust(2**20 + 1), HAND.ljust(2**19, "♥"), "x" * 2**22, HAND]
    result = run("\r\n".join(lines), "rank", "--json")
    outcomes = [json.loads(line).get("error") for line in result.stdout.splitlines()]
    assert outcomes == [None, "too_large", "too_large", "too_large", None]
    assert result.stderr.startswith("line 2: This line is over 1 MB.")


def test_many_headings_make_a_short_note():
    note = run("words\n" * 900 + HAND, "rank").stderr
    assert note == "line 1, 2, 3, 4, 5, and on to 900: not cards, so taken as a heading.\n"


@given(
    st.lists(st.sampled_from(SCRAPS), max_size=14), st.sampled_from([[], ["QH", "JH", "2C"]]), st.booleans()
)
def test_any_line_is_read_or_refused(scraps, board, several):
    assert 2 in read_back([HAND, "x" + "".join(scraps)], board, several)


def read_back(lines, board, several):
    """For each line but a heading: its hands, or None for a refusal."""
    reader, found = Reader(Wanted(board, None, several), note=str), {}
    for number, cells in reader.rows(enumerate(lines, start=1)):
        try:
            hands, _ = reader.deal(cells, "")
            found[number] = [parse(hand) for hand in hands if rank(hand, board)]
        except Refusal:
            found[number] = None
    return found


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize(("players", "board_cards"), [(1, 0), (1, 5), (3, 0), (3, 5)])
def test_a_spoilt_card_gives_an_error_or_another_card_and_never_a_line_gone(notation, players, board_cards):
    dice, size = random.Random(notation), 2 if board_cards else 5
    for _ in range(30):
        cards = dice.sample(DECK, board_cards + players * size)
        board, cards = cards[:board_cards], cards[board_cards:]
        starts = range(0, len(cards), size)
        between = dice.choice([" "] + [""] * (notation != "words") + [",", "/"] * (players == 1))
        layout = dice.choice(["{}", "17,{}", "North: {}", "17,Mary Lee,{},won the pot"])
        clean = write(cards, notation)
        spoilt, which = clean.copy(), dice.randrange(len(cards))
        place = dice.randrange(len(clean[which]))
        slip = dice.choice(["", *"xX?1059aKhS ,/.\u0441\u200b"])
        spoilt[which] = clean[which][:place] + slip + clean[which][place + 1 :]
        if not spoilt[which].strip(" ,/"):  # the card is gone, not spoilt
            continue
        good, bad = (
            layout.format(",".join(between.join(written[start : start + size]) for start in starts))
            for written in (clean, spoilt)
        )

        found = read_back([bad, good, bad], board, several=players > 1)
        assert found[2] == [cards[start : start + size] for start in starts], good
        assert 1 in found or spoilt[which][1:] == "1", bad  # C1 C2 is taken as a header
        if found[3]:
            read = [card for hand in found[3] for card in hand]
            assert read[:which] + read[which + 1 :] == cards[:which] + cards[which + 1 :], bad
            assert len(read) == len(cards), bad
