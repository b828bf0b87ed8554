"""The releases, installed from the git history, to compare with and to stay compatible with."""

import subprocess
from functools import cache

from tests.support.server import ROOT

RELEASES = ["1.0.0", "1.1.0"]


@cache
def released_program(version="1.0.0"):
    subprocess.run(["make", "--silent", f".tools/released/{version}/.venv"], cwd=ROOT, check=True)
    return str(ROOT / f".tools/released/{version}/.venv/bin/fivecards")


def as_far_as(expected, actual):
    """`actual` without the keys that `expected` lacks, at any depth: a later release may only add keys."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: as_far_as(value, actual[key]) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(actual, list):
        return [as_far_as(*pair) for pair in zip(expected, actual, strict=True)]
    return actual
