"""What a poker hand is called and how strong it is, worked out from sets of values.

A set of values is a 13-bit integer, in which bit 0 is the two and bit 12 the ace.
"""

from math import comb

_VALUE_NAMES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace")
_ACE = 12
_STRAIGHTS = (1 << _ACE | 0b1111, *(0b11111 << low for low in range(9)))  # weakest first

# For each rank: how many strengths lie below it, and its description.
_RANKS = {
    "high card": (0, "{0}"),
    "pair": (1277, "{0}"),
    "two pair": (4137, "{0} and {1}"),
    "three of a kind": (4995, "{0}"),
    "straight": (5853, "{0}-high"),
    "flush": (5863, "{suit}"),
    "full house": (7140, "{0} over {1}"),
    "four of a kind": (7296, "{0}"),
    "straight flush": (7452, "{0}-high {suit}"),
    "royal flush": (7452, "{suit}"),
}


class Ranking:
    """The worth of a poker hand, as `rank` returns it. A stronger hand compares greater."""

    __slots__ = ("_description", "_rank", "_strength", "_suit", "_values")

    def __init__(self, rank: str, made: int, kickers: int, suit: str) -> None:
        values = _descending(made) + _descending(kickers)
        if made == _STRAIGHTS[0]:
            values.append(values.pop(0))  # the ace plays low
        below, wording = _RANKS[rank]
        self._rank = rank
        self._description = wording.format(_VALUE_NAMES[values[0]], _VALUE_NAMES[values[1]], suit=suit)
        self._strength = below + _place(made, kickers) + 1
        self._values = values  # these two let `poker.best_five` pick the cards that count
        self._suit = suit

    @property
    def rank(self) -> str:
        """The rank's name, such as "full house"."""
        return self._rank

    @property
    def description(self) -> str:
        """What tells the hand from others of its rank, such as "4 over 2"."""
        return self._description

    @property
    def strength(self) -> int:
        """From 1 to 7462. Higher wins, and equal hands tie."""
        return self._strength

    def __str__(self) -> str:
        return f"{self._rank}: {self._description}"

    def __repr__(self) -> str:
        return f"<Ranking {self} ({self._strength})>"

    def __hash__(self) -> int:
        return self._strength

    def __eq__(self, other: object) -> bool:
        return self._strength == other._strength if isinstance(other, Ranking) else NotImplemented

    def __lt__(self, other: "Ranking") -> bool:
        return self._strength < other._strength if isinstance(other, Ranking) else NotImplemented

    def __le__(self, other: "Ranking") -> bool:
        return self._strength <= other._strength if isinstance(other, Ranking) else NotImplemented


_made_so_far: dict[tuple[str, int, int, str], Ranking] = {}


def _ranking(rank: str, made: int, kickers: int = 0, suit: str = "") -> Ranking:
    key = (rank, made, kickers, suit)
    return _made_so_far.get(key) or _made_so_far.setdefault(key, Ranking(*key))


def best_of_one_suit(held: int, suit: str) -> Ranking:
    """The best hand among five or more cards of one suit."""
    if straight := _best_straight(held):
        return _ranking("royal flush" if straight == _STRAIGHTS[-1] else "straight flush", straight, 0, suit)
    return _ranking("flush", _highest(held, 5), 0, suit)


def best_of_mixed_suits(clubs: int, diamonds: int, hearts: int, spades: int) -> Ranking:
    """The best hand among five to seven cards that hold no flush."""
    held = clubs | diamonds | hearts | spades
    twice = (clubs | diamonds) & (hearts | spades) | clubs & diamonds | hearts & spades
    thrice = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    if four := clubs & diamonds & hearts & spades:
        return _ranking("four of a kind", four, _highest(held ^ four, 1))
    if thrice and twice.bit_count() > 1:
        three = _highest(thrice, 1)
        return _ranking("full house", three, _highest(twice ^ three, 1))
    if straight := _best_straight(held):
        return _ranking("straight", straight)
    if thrice:
        return _ranking("three of a kind", thrice, _highest(held ^ thrice, 2))
    if twice.bit_count() > 1:
        pairs = _highest(twice, 2)
        return _ranking("two pair", pairs, _highest(held ^ pairs, 1))
    if twice:
        return _ranking("pair", twice, _highest(held ^ twice, 3))
    return _ranking("high card", _highest(held, 5))


def _best_straight(held: int) -> int:
    ladder = held << 1 | held >> _ACE  # with the ace at both ends
    starts = ladder & ladder >> 1 & ladder >> 2 & ladder >> 3 & ladder >> 4
    return starts and _STRAIGHTS[starts.bit_length() - 1]


def _highest(values: int, count: int) -> int:
    while values.bit_count() > count:
        values &= values - 1
    return values


def _descending(values: int) -> list[int]:
    found = []
    while values:
        found.append(top := values.bit_length() - 1)
        values ^= 1 << top
    return found


def _place(made: int, kickers: int) -> int:
    """How many hands of the same rank are weaker."""
    if made in _STRAIGHTS:
        return _STRAIGHTS.index(made)
    if not kickers:  # five different values; the straights among them belong to another rank
        return _sets_below(made) - len([run for run in _STRAIGHTS if run < made])
    choices_of_kickers = comb(13 - made.bit_count(), kickers.bit_count())
    return _sets_below(made) * choices_of_kickers + _sets_below(kickers, without=made)


def _sets_below(values: int, without: int = 0) -> int:
    """How many sets of this size are lower, by the combinatorial number system."""
    total = 0
    while values:
        top = values.bit_length() - 1
        lower_values = top - (without % (1 << top)).bit_count()
        total += comb(lower_values, values.bit_count())
        values ^= 1 << top
    return total
