"""A showdown in words. People count hands from 1."""

from collections.abc import Iterable, Iterator

from fivecards.poker.choosing import read
from fivecards.poker.pots import Award, awards
from fivecards.poker.showdown import FOLDED, Showdown, strengths_of
from fivecards_local.poker.report import table


def in_one_line(settled: Showdown) -> str:
    payouts = f" Payouts: {_listed(settled.payouts)}." if settled.payouts else ""
    return _verdict(settled) + payouts


def in_full(settled: Showdown, hands: list[str], stakes: list[int] | None) -> str:
    """Who wins, or with stakes who takes what from each pot; and then a table of the hands."""
    paid = list(awards(stakes, *strengths_of(settled.results))) if stakes else []
    lines = list(_pots(settled, paid)) or [_verdict(settled)]
    return "\n".join([*lines, _hands(settled, hands, stakes)])


def _verdict(settled: Showdown) -> str:
    def sentence(winners: list[int], alone: str, prize: str, why: str) -> str:
        who = _listed(winner + 1 for winner in winners)
        return f"Hands {who} share {prize} ({why})." if winners[1:] else f"Hand {who} {alone} ({why})."

    high, low = settled.winners, settled.low_winners
    if not low:
        verdict = sentence(high, "wins", "the pot", _high(settled, high[0]))
        return verdict if low is None else f"{verdict} There is no low."
    first = sentence(high, "wins the high", "the high", _high(settled, high[0]))
    return f"{first} {sentence(low, 'wins the low', 'the low', _low(settled, low[0]))}"


def _pots(settled: Showdown, paid: list[Award]) -> Iterator[str]:
    for number, (pot, high, low) in enumerate(paid):
        name = f"Side pot {number}" if number else "Main pot"
        if len(pot.players) == 1:
            yield f"{name} of {pot.amount}: hand {pot.players[0] + 1} takes it, unopposed."
            continue
        parts = [f"{_takers(high)} ({_high(settled, min(high))})"]
        parts += [f"{_takers(low)} (low: {_low(settled, min(low))})"] if low else []
        yield f"{name} of {pot.amount}: {'; '.join(parts)}."


def _hands(settled: Showdown, hands: list[str], stakes: list[int] | None) -> str:
    results = settled.results
    held = [" ".join(read(hand)) if result else FOLDED for hand, result in zip(hands, results, strict=True)]
    columns: list[tuple[str, str, Iterable[object]]] = [
        ("Hand", ">", range(1, len(hands) + 1)),
        ("Cards", "<", held),
        ("Place", ">", [place or "" for place in settled.places]),
    ]
    if stakes and settled.payouts:
        columns += [("Stake", ">", stakes), ("Takes", ">", settled.payouts)]
    if settled.low_winners is not None:
        columns.append(("Low", "<", [_low(settled, index) for index in range(len(hands))]))
    columns.append(("Best five", "<", [" ".join(result.cards) if result else "" for result in results]))
    columns.append(("Detail", "<", [_high(settled, index) for index in range(len(hands))]))
    rows = zip(*([name, *map(str, cells)] for name, _, cells in columns), strict=True)
    return table(list(rows), "".join(side for _, side, _ in columns))


def _high(settled: Showdown, hand: int) -> str:
    return result.detail if (result := settled.results[hand]) else ""


def _low(settled: Showdown, hand: int) -> str:
    result = settled.results[hand]
    return " ".join(card[:-1] for card in result.low) if result and result.low else ""


def _takers(shares: dict[int, int]) -> str:
    return _listed(f"hand {hand + 1} takes {chips}" for hand, chips in shares.items())


def _listed(things: Iterable[object]) -> str:
    *others, last = map(str, things)
    return f"{', '.join(others)} and {last}" if others else last
