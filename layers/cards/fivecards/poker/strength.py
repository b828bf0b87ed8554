"""How strong a hand is, in integers only.

A value runs from 0, the two, to 12, the ace, and a set of values has a bit for each. A score is a rank,
then the set of values that make the rank, then the set of kickers, so that the better hand has the
higher score. A straight is made by its top value alone.
"""

FIVE, ACE = 3, 12
ALL_VALUES = (1 << 13) - 1

_RANK_AT, _MADE_AT = 26, 13
HIGH_CARD, PAIR, TWO_PAIR, THREE_OF_A_KIND, STRAIGHT, FLUSH, FULL_HOUSE, FOUR_OF_A_KIND, STRAIGHT_FLUSH = (
    range(0, 9 << _RANK_AT, 1 << _RANK_AT)
)
ROYAL_FLUSH = STRAIGHT_FLUSH | 1 << ACE << _MADE_AT

_WEAKER_THAN_RANK = (0, 1277, 4137, 4995, 5853, 5863, 7140, 7296, 7452)
_STRAIGHTS = (1 << ACE | 0b1111, *(0b11111 << low for low in range(9)))

_WAYS = [[1] * 13]  # to choose k of n, as _WAYS[k][n]; quicker to make than `math` is to import
for _ in range(5):
    _WAYS.append([sum(_WAYS[-1][:n]) for n in range(13)])


def score_one_suit(held: int) -> int:
    """The best hand among five or more cards of one suit."""
    if top := _top_of_straight(held):
        return STRAIGHT_FLUSH | top << _MADE_AT
    return FLUSH | _highest(held, 5) << _MADE_AT


def score_mixed_suits(clubs: int, diamonds: int, hearts: int, spades: int) -> int:
    """The best hand among five to seven cards, leaving flushes out."""
    held = clubs | diamonds | hearts | spades
    twice = (clubs | diamonds) & (hearts | spades) | clubs & diamonds | hearts & spades
    thrice = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    if four := clubs & diamonds & hearts & spades:
        return FOUR_OF_A_KIND | four << _MADE_AT | _highest(held ^ four, 1)
    if thrice and twice.bit_count() > 1:
        three = _highest(thrice, 1)
        return FULL_HOUSE | three << _MADE_AT | _highest(twice ^ three, 1)
    if top := _top_of_straight(held):
        return STRAIGHT | top << _MADE_AT
    if thrice:
        return THREE_OF_A_KIND | thrice << _MADE_AT | _highest(held ^ thrice, 2)
    if twice.bit_count() > 1:
        pairs = _highest(twice, 2)
        return TWO_PAIR | pairs << _MADE_AT | _highest(held ^ pairs, 1)
    if twice:
        return PAIR | twice << _MADE_AT | _highest(held ^ twice, 3)
    return HIGH_CARD | _highest(held, 5) << _MADE_AT


def rank_of(score: int) -> int:
    return score >> _RANK_AT << _RANK_AT


def values_of(score: int) -> list[int]:
    """The different values among the five cards, the most significant first."""
    made = descending(score >> _MADE_AT & ALL_VALUES)
    if rank_of(score) in (STRAIGHT, STRAIGHT_FLUSH):
        return straight_from(made[0])
    return made + descending(score & ALL_VALUES)


def strength_of(score: int) -> int:
    """A score's place among all 7,462, counted from the weakest."""
    made, kickers = score >> _MADE_AT & ALL_VALUES, score & ALL_VALUES
    if kickers:
        choices_of_kickers = _WAYS[kickers.bit_count()][13 - made.bit_count()]
        weaker = _sets_below(made) * choices_of_kickers + _sets_below(kickers, without=made)
    elif made.bit_count() == 5:  # the straights among such sets belong to another rank
        weaker = _sets_below(made) - len([run for run in _STRAIGHTS if run < made])
    else:
        weaker = made.bit_length() - 1 - FIVE
    return _WEAKER_THAN_RANK[score >> _RANK_AT] + weaker + 1


def straight_from(top: int) -> list[int]:
    return [(top - step) % 13 for step in range(5)]  # below the two comes the ace


def descending(values: int) -> list[int]:
    found = []
    while values:
        found.append(top := values.bit_length() - 1)
        values ^= 1 << top
    return found


def _top_of_straight(held: int) -> int:
    ladder = held << 1 | held >> ACE  # with the ace at both ends
    starts = ladder & ladder >> 1 & ladder >> 2 & ladder >> 3 & ladder >> 4
    return starts and 1 << FIVE + starts.bit_length() - 1


def _highest(values: int, count: int) -> int:
    while values.bit_count() > count:
        values &= values - 1
    return values


def _sets_below(values: int, without: int = 0) -> int:
    """How many sets of this size are lower, by the combinatorial number system."""
    total = 0
    while values:
        top = values.bit_length() - 1
        lower_values = top - (without % (1 << top)).bit_count()
        total += _WAYS[values.bit_count()][lower_values]
        values ^= 1 << top
    return total
