"""`fivecards.odds` beside OMPEval, a C++ calculator, through pokerfast on one thread. All is CPU time."""

import json
import random
import subprocess
import sys
import time
from functools import partial

from pokerfast.equity import equity

from fivecards import odds
from fivecards.poker.odds import holdem
from tests.benchmarks.report import best_of, compare, duration, state
from tests.support.brute_force import DECK
from tests.support.server import ROOT

FIRST_CALL = """
import time
start = time.process_time()
{}(["AhKh", "QsQd"])
print(time.process_time() - start)
"""

ONE_CALL = """
import json, resource, sys, time, types
from fivecards_rank.handler import lambda_handler
event, start = json.load(sys.stdin), time.process_time()
assert lambda_handler(event, types.SimpleNamespace(aws_request_id=""))["statusCode"] == 200
print(time.process_time() - start, open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""

dice = random.Random(0)


def _deal(players, hole_cards=2, board_cards=0):
    cards = iter(dice.sample(DECK, 52))
    *hands, board = ("".join(next(cards) for _ in range(n)) for n in [hole_cards] * players + [board_cards])
    return hands, board


def _mean(calculator, questions):
    start = time.process_time()
    for question in questions:
        calculator(*question)
    return (time.process_time() - start) / len(questions)


def _forgetful(hands, board):
    holdem._claims_by_values.cache_clear()
    holdem._claims_by_suit.cache_clear()
    odds(hands, board)


def _beside_peer(measure, question, count, calculator=odds, peers_question=None, peer="pokerfast"):
    """Each round has deals that neither side has seen."""
    rounds = []
    for _ in range(3):
        ours = [question() for _ in range(count)]
        theirs = [peers_question() for _ in range(count)] if peers_question else ours
        rounds.append((_mean(calculator, ours), _mean(equity, theirs)))
    ours, theirs = map(min, zip(*rounds, strict=True))
    compare(f"`odds`, {measure}", ours, peer, theirs)


def _first_call(call):
    return float(subprocess.check_output([sys.executable, "-E", "-c", FIRST_CALL.format(call)]))


def _unlike(*counts):
    """Ranges that cannot clash, of hands with different values and suits, so that little is merged."""
    cards = dice.sample(DECK, 52)
    ranges = []
    for count in counts:
        own = [cards.pop() for _ in range(2 if count == 1 else 4 if count < 4 else count // 4 + 4)]
        by_values = {frozenset((a[0], b[0])): a + b for a in own for b in own if a != b}
        ranges.append(",".join(dice.sample(sorted(by_values.values()), min(count, len(by_values)))))
    return ranges


def _largest_call(measure, hands):
    event = json.loads((ROOT / "events/odds.json").read_text()) | {"body": json.dumps({"hands": hands})}
    output = subprocess.check_output([sys.executable, "-c", ONE_CALL], input=json.dumps(event), text=True)
    seconds, kilobytes = map(float, output.split())
    state(f"`/odds`, {measure}", f"{duration(seconds)}, {kilobytes / 1024:.0f} MB")


def run():
    heads_up = partial(_deal, 2)
    _beside_peer("2 hands before the flop", heads_up, 100)
    _beside_peer("the same with no masks kept between calls", heads_up, 100, _forgetful)
    _beside_peer("6 hands before the flop", partial(_deal, 6), 100)
    _beside_peer("2 hands on a flop", partial(_deal, 2, board_cards=3), 200)
    _beside_peer("Omaha, 2 hands", partial(_deal, 2, 4), 100, odds, heads_up, "pokerfast's hold'em")
    _beside_peer("a hand against `TT+,AQ+`", lambda: ([*_deal(1)[0], "TT+,AQ+"], ""), 10)
    _beside_peer("a hand against `random`", lambda: ([*_deal(1)[0], "random"], ""), 1)
    calls = "from fivecards import odds; odds", "from pokerfast.equity import equity; equity"
    ours, theirs = best_of(9, *(partial(_first_call, call) for call in calls))
    compare("Import and first `odds`", ours, "pokerfast", theirs)

    _largest_call("a hand against `random`", ["AhKd", "random"])
    _largest_call("nine hands and `random`", [*_deal(9)[0], "random"])
    _largest_call("two ranges of unlike hands", _unlike(35, 35))
    _largest_call("four ranges of unlike hands", _unlike(7, 7, 7, 3))
    _largest_call("ten ranges of unlike hands", _unlike(*[2] * 9, 1))
