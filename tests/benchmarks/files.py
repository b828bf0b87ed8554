"""`fivecards rank --file` on long files, beside shorter ones and beside release 1.1.0."""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl

from fivecards.cards import DECK
from tests.benchmarks.report import best_of, compare, state
from tests.support.released import released_program
from tests.support.server import FIVECARDS

# Linux counts the memory of the process that starts another in the other's peak, so a small one does it.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
"""


def _rank(program, path):
    """CPU seconds, and peak megabytes."""
    command = [sys.executable, "-c", MEASURE, program, "rank", "--file", path]
    return map(float, subprocess.check_output(command).split())


def _write(path, lines, layout="{hand}\n", header=""):
    dice = random.Random(0)
    with path.open("w") as file:
        file.write(header)
        file.writelines(layout.format(id=id, hand=" ".join(dice.sample(DECK, 5))) for id in range(lines))


def _write_workbook(path, rows):
    dice, book = random.Random(0), openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(["id", "hand"])
    for id in range(rows):
        sheet.append([id, " ".join(dice.sample(DECK, 5))])
    book.save(path)


def _seconds(*runs):
    return best_of(3, *(lambda run=run: next(_rank(*run)) for run in runs))


def _sheets(folder):
    """What one row takes is the command's start, which is left out of the ratio."""
    writers = {
        "csv": lambda path, rows: _write(path, rows, "{id},{hand}\n", "id,hand\n"),
        "xlsx": _write_workbook,
    }
    for kind, write in writers.items():
        paths = {rows: Path(folder, f"{rows}.{kind}") for rows in (1, 10_000, 100_000)}
        for rows, path in paths.items():
            write(path, rows)
        start, short, long = _seconds(*((FIVECARDS, path) for path in paths.values()))
        compare(
            f"`rank --file`, 100,000 rows of {kind}, less the start", long - start, "10,000", short - start
        )
    path = Path(folder, "100000.csv")
    ours, released = _seconds((FIVECARDS, path), (released_program("1.1.0"), path))
    compare("`rank --file`, 100,000 rows with an id", ours, "1.1.0", released)


def run():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.csv")
        _write(path, 100_000)
        short, short_memory = _rank(FIVECARDS, path)
        ours, released = _seconds((FIVECARDS, path), (released_program("1.1.0"), path))
        _sheets(folder)
        _write(path, 1_000_000)
        long, long_memory = _rank(FIVECARDS, path)
    compare("`rank --file`, 100,000 lines", ours, "1.1.0", released)
    compare("`rank --file`, a million lines", long, "100,000", short)
    state("Peak memory for a million lines", f"{long_memory:.0f} MB", "100,000", f"{short_memory:.0f} MB")
