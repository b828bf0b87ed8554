"""`fivecards.rank` beside phevaluator, each in fresh processes."""

import subprocess
import sys
from functools import partial

from tests.benchmarks.report import best_of, compare

PEER = "from phevaluator import evaluate_cards", "evaluate_cards(*text.split())"
OURS = {5: "rank(text)", 7: "rank(hand, board=board)"}

RANK_MANY = """
import random, time
{imports}
dice, deck = random.Random(0), [value + suit for value in "23456789TJQKA" for suit in "cdhs"]
distinct = {{}}
while len(distinct) < 200_000:
    cards = dice.sample(deck, {size})
    distinct[frozenset(cards)] = " ".join(cards)
hands = [(text, text[:5], text[6:]) for text in distinct.values()]
del distinct

def run(hands):
    start = time.perf_counter()
    for text, hand, board in hands:
        {call}
    return (time.perf_counter() - start) / len(hands)

print([run(hands) for _ in range({passes})][-1])
"""

RANK_ONE = """
import time
text, start = "2h 4d 4s 2c 4h", time.perf_counter()
{imports}
{call}
print(time.perf_counter() - start)
"""


def _seconds(script, imports, call, **values):
    """Both sides get bytecode, as after `pip install`, whatever the environment says."""
    command = [sys.executable, "-E", "-c", script.format(imports=imports, call=call, **values)]
    return float(subprocess.check_output(command))


def _both(script, call, rounds, **values):
    ours = partial(_seconds, script, "from fivecards import rank", call, **values)
    return best_of(rounds, ours, partial(_seconds, script, *PEER, **values))


def run():
    for size, call in OURS.items():
        for passes, table in [(1, "filling its table"), (2, "table filled")]:
            ours, theirs = _both(RANK_MANY, call, 5, size=size, passes=passes)
            compare(f"`rank`, {size} cards, {table}", ours, "phevaluator", theirs, as_speed=True)
    ours, theirs = _both(RANK_ONE, OURS[5], 31)
    compare("Import and first `rank`", ours, "phevaluator", theirs)
