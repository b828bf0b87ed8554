"""What every command has in common."""

import subprocess
from pathlib import Path

import pytest

from fivecards import __version__
from tests.support.server import FIVECARDS

MANY_HANDS = "2H 4D 4S 2C 4H\n" * 20_000


def test_the_version():
    assert subprocess.check_output([FIVECARDS, "--version"], text=True) == f"fivecards {__version__}\n"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux")
@pytest.mark.parametrize(
    "arguments",
    [
        "rank --file -",
        "rank 2H 4D 4S 2C 4H",
        "arena greedy greedy --games 2",
        "serve --port 0",
        "play",
        "--help",
    ],
)
def test_a_full_disk_ends_any_command_with_one_line(arguments, tmp_path):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [FIVECARDS, *arguments.split()],
            input=MANY_HANDS,
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            env={"XDG_DATA_HOME": str(tmp_path)},
        )
    assert (result.returncode, result.stderr) == (1, "Cannot read or write: No space left on device.\n")


def test_a_reader_that_leaves_is_no_error_to_print():
    command = f"{FIVECARDS} rank --file - | head -1"
    result = subprocess.run(command, shell=True, input=MANY_HANDS, capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("full house: 4 over 2\n", "")
