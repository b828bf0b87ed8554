"""Files under a header, and workbooks."""

import csv
import io
import json
import random
import zipfile

import openpyxl
import pytest
from odf import opendocument, table, text
from typer.testing import CliRunner

from fivecards import rank, showdown
from fivecards.cards import DECK
from fivecards_local.cli import app
from fivecards_local.poker import workbook
from fivecards_local.poker.reader import FIRST_ROWS

BOARD = "As 7c 2d 9h Jc"  # on which QS QC loses to 7H 7D


def run(data, *command):
    data = data if isinstance(data, bytes) else data.replace("BOARD", BOARD).encode()
    return CliRunner().invoke(app, [*command, "--file", "-"], data, catch_exceptions=False)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def as_csv(rows, divider=","):
    out = io.StringIO()
    csv.writer(out, delimiter=divider).writerows(rows)
    return out.getvalue().encode()


def as_xlsx(rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.active = book.create_sheet("Only the first is read")
    book.save(out)
    return out.getvalue()


def as_ods(rows, rows_repeated=1, columns_repeated=1):
    book, sheet, out = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Hands"), io.BytesIO()
    for row in rows:
        sheet.addElement(line := table.TableRow(numberrowsrepeated=rows_repeated))
        for value in row:
            line.addElement(
                cell := table.TableCell(valuetype="string", numbercolumnsrepeated=columns_repeated)
            )
            cell.addElement(text.P(text=str(value)))
    book.spreadsheet.addElement(sheet)
    book.write(out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("sheet", "winners"),
    [
        ("Ann,Bob,Cy,board\n,Qs Qc,7h 7d,BOARD", [2]),
        ("Ann,Bob,Cy,board\nFolded ,Qs Qc,7h 7d,BOARD", [2]),
        ("note,Ann,,Bob,Cy,board\n,Qs Qc,,,7h 7d,BOARD", [2]),
        ("hand,hand1,bet1,tip1,hand2,board\n17,Qs Qc,25,,7h 7d,BOARD", [1]),
        ("player1,cards1,player2,cards2,board\nAda,Qs Qc,Chad,7h 7d,BOARD", [1]),
        ("player,p1,p1_status,p2,winner,board\nJD,Qs Qc,folded,7h 7d,7h 7d,BOARD", [1]),
        ("p1c1,p2c1,p3c1,p1c2,p2c2,p3c2,board\n,Qs,7h,,Qc,7d,BOARD", [2]),
        ("Ann,,Bob,,Board,,,,\nQs,Qc,7h,7d,As,7c,2d,9h,Jc", [1]),
        ("p1,p2,flop,flop_bet,TurnCard,river card\nQs Qc,7h 7d,Qd 7c 2d,40,9h,7s", [1]),
        ("Friday, at Ann's\n\np1;p2;pot, net;board\nNorth: Qs Qc;7h 7d // set;1,5;BOARD", [1]),
        ('p1,"second\nplayer",board\nQs Qc,7h 7d,BOARD', [1]),
        ("| p1 | p2 | p3 | board |\n|---|---|---|---|\n| | Qs Qc | 7h 7d | BOARD |", [2]),
        ("board,p1,note,p2\nBOARD,Qs Qc,slow // fast,7h 7d", [1]),
        ("board,p1,p2,p3\nBOARD,folded,7h 7d\nBOARD,,7h 7d,Qs Qc", [1]),
        ("Cards\nAnn,,Bob,,Board\ncard 1,card 2,card 1,card 2,\nQs,Qc,7h,7d,BOARD", [1]),
        ("p1 pre-flop,Mucked,p2 pre-flop,board\nQs Qc,Ah Ad,7h 7d,BOARD", [1]),
        ("hands,board\nQs Qc v 7h 7d,BOARD", [1]),
        ("p1,p2,board\nQs Qc,7h 7d,BOARD\n\ufeffp1,p2,board\n,,\nQs Qc,7h 7d,BOARD", [1]),
    ],
)
def test_each_player_keeps_their_number(sheet, winners):
    result = run(sheet, "showdown", "--json")
    assert (result.exit_code, {tuple(each["winners"]) for each in answers(result)}) == (0, {tuple(winners)})


def test_names_alone_make_a_header_if_they_fit_the_rows():
    result = run("Ann,Bob,Cy\nfolded,Qs Qc,7h 7d", "showdown", "--board", BOARD, "--stakes", "5,10,10")
    assert result.stdout == "Hand 3 wins (three of a kind: 7, with Ace and Jack). Payouts: 0, 0 and 25.\n"


def test_with_no_header_a_fold_has_no_number_and_that_is_said():
    result = run("folded,Qs Qc,7h 7d", "showdown", "--board", BOARD)
    assert (result.stdout[:11], "'folded' gets no number" in result.stderr) == ("Hand 2 wins", True)


@pytest.mark.parametrize("first", ["p1", "Ann"])
@pytest.mark.parametrize("cell", ["AA", "AKs", "AhKx", "Ah", "Ah Kh (folded)", "Ah Kh, Ad Kd Td"])
def test_a_cell_that_is_no_hand_is_an_error_even_in_the_only_row(first, cell):
    result = run(f'{first},p2,p3,board\n"{cell}",Qs Qc,7h 7d,BOARD', "showdown")
    assert (result.exit_code, result.stdout, "line 2: In " in result.stderr) == (1, "", True)


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("-,7h 7d,,BOARD", "In 'Ann': '-' is not one hand"),
        ("mucked,7h 7d,,BOARD", "In 'Ann': 'mucked' is not a card"),
        ("Qs Qc,7h 7d,Qc,BOARD", "QC appears twice"),
        ("folded,,,BOARD", "Every hand is folded"),
        ("?,?,?,?", "'?' is not a card"),
    ],
)
def test_a_bad_row_has_its_own_error(row, says):
    result = run(f"Ann,Bob,dead,board\n{row}\nQs Qc,7h 7d,3s,BOARD\n{row}", "showdown", "--json")
    assert [each.get("winners") for each in answers(result)] == [None, [1], None]
    assert [says in line for line in result.stderr.splitlines()] == [False, True, True]


def test_one_note_names_the_roles():
    sheet = "id,hero,villain,flop,turn_card,dead,best five\n1,Qs Qc,7h 7d,As 7c 2d,9h,3s,7h 7d 7c As 9h"
    assert run(sheet, "showdown").stderr == (
        "line 1: reading hand 1 from 'hero'; hand 2 from 'villain'; the board from 'flop', 'turn_card'; "
        "dead cards from 'dead'. The cards in 'best five' are passed over.\n"
    )


def test_cards_that_first_come_far_down_are_never_passed_over_in_silence():
    sheet = "hole,Bob,board,Cy\n" + "Qs Qc,7h 7d,BOARD,\n" * FIRST_ROWS + "Qs Qc,7h 7d,BOARD,Ah Ad\n" * 2
    ranked, settled = run(sheet, "rank"), run(sheet, "showdown")
    assert (ranked.exit_code, ranked.stderr.splitlines()[1:]) == (
        0,
        ["line 102: The cards in 'Cy' are passed over."],
    )
    assert (len(settled.stdout.splitlines()), settled.stderr.count("'Ah Ad' is in 'Cy'")) == (FIRST_ROWS, 2)
    longer = run("hole,board\n" + "Qs Qc,As 7c 2d\n" * FIRST_ROWS + "Qs Qc,As 7c 2d,Qh", "rank")
    assert (longer.exit_code, "line 102: 'Qh' is in column 3" in longer.stderr) == (1, True)


def test_a_quote_that_is_never_closed_swallows_no_row():
    rows = ['Qs Qc,"big pot,BOARD', "7h 7d,,BOARD", 'Ah Ad,"two\n\nlines\n",BOARD', "Ah,x,Ah"]
    result = run("\n".join(["hole,note,board", *rows]), "rank")
    assert result.stdout.splitlines() == ["pair: Queen", "three of a kind: 7", "three of a kind: Ace"]
    assert result.stderr.splitlines()[1].startswith("line 8: ")


@pytest.mark.parametrize("seed", range(40))
def test_a_sheet_gives_the_same_results_in_any_column_order_and_any_format(seed):
    dice = random.Random(seed)
    players = dice.choice([["p1", "p2", "p3"], ["Seat 1", "Seat 2"], ["hero", "villain"]])
    streets = dice.choice([{"Board": 5}, {"flop": 3, "turn_card": 1, "river": 1}])
    records, deals = [], []
    for number in range(dice.randint(1, 6)):
        deck = dice.sample(DECK, 14)
        sizes = dict.fromkeys([*players, "dead"], 2) | streets
        record = {name: " ".join(deck.pop() for _ in range(size)) for name, size in sizes.items()}
        if number:
            record[dice.choice(players)] = dice.choice(["", "folded"])
        note = dice.choice(["", "as usual", 'a "big", slow;\tpot\nat last', "had AH KH before // then"])
        records.append(record | {"id": number, "pot": dice.random(), "note": note, "player": "JD"})
        deals.append((record, " ".join(record[street] for street in streets)))

    formats = [as_csv, lambda rows: as_csv(rows, "\t"), lambda rows: as_csv(rows, ";")]
    for save in formats + [as_xlsx, as_ods] * (seed < 4):  # a workbook takes a process
        names = dice.sample(list(records[0]), len(records[0]))
        sheet = save([["Friday night"], [], names, *([record[name] for name in names] for record in records)])
        seats = [name for name in names if name in players]
        settled = [showdown([deal[seat] or "folded" for seat in seats], board) for deal, board in deals]
        places = [each["places"] for each in answers(run(sheet, "showdown", "--json"))]
        assert places == [each.places for each in settled]
        first = run(sheet, "rank", "--column", players[0]).stdout.splitlines()[0]
        assert first == str(rank(deals[0][0][players[0]], deals[0][1]))


@pytest.mark.parametrize("save", [as_xlsx, as_ods])
def test_a_workbook_with_no_header_keeps_its_rows_numbers(save):
    result = run(save([[""], ["", 1, "2H 4D 4S 2C 4H"], ["", 2, "2H"]]), "rank")
    assert (result.stdout, result.stderr[:8]) == ("full house: 4 over 2\n", "line 3: ")


def zipped(size):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("a.xml", "w") as part,
    ):
        for _ in range(size):
            part.write(bytes(2**20))
    return out.getvalue()


def with_a_far_cell(place):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active[place] = "AH"
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("make", "says"),
    [
        pytest.param(lambda: as_xlsx([]) + bytes(workbook.MAX_PACKED_MB * 2**20), "too large", id="packed"),
        pytest.param(lambda: zipped(workbook.MAX_UNPACKED_MB + 1), "too large", id="unpacked"),
        pytest.param(lambda: with_a_far_cell("J500001"), "too large", id="too many cells"),
        pytest.param(lambda: with_a_far_cell("CA1000000"), "too large", id="too much memory"),
        pytest.param(lambda: with_a_far_cell("XFD1048576"), "too large", id="the last cell"),
        pytest.param(lambda: as_ods([["AH"]], 1_000_000, 90), "too large", id="repeated cells"),
        pytest.param(lambda: as_xlsx([["AH"]])[:-99], "damaged", id="cut short"),
        pytest.param(lambda: zipped(1), "no .xlsx or .ods", id="another zip file"),
        pytest.param(lambda: b"\xd0\xcf\x11\xe0" + bytes(999), "password", id="an older format"),
        pytest.param(lambda: as_xlsx([]), "empty", id="empty"),
    ],
)
def test_a_workbook_that_cannot_be_read_gets_one_line(make, says):
    result = run(make(), "rank")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert says in result.stderr
