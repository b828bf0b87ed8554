"""`fivecards rank --file` on long files, beside a shorter file and beside release 1.0.0."""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

from fivecards.cards import DECK
from tests.benchmarks.report import compare, state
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


def run():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.csv")
        _write(path, 100_000)
        short, short_memory = _rank(FIVECARDS, path)
        released, _ = _rank(released_program(), path)
        _write(path, 100_000, "{id},{hand}\n", "id,hand\n")
        table, _ = _rank(FIVECARDS, path)
        _write(path, 1_000_000)
        long, long_memory = _rank(FIVECARDS, path)
    compare("`rank --file`, 100,000 lines", short, "1.0.0", released)
    compare("`rank --file`, 100,000 rows with an id", table, "plain lines", short)
    compare("`rank --file`, a million lines", long, "100,000", short)
    state("Peak memory for a million lines", f"{long_memory:.0f} MB", "100,000", f"{short_memory:.0f} MB")
