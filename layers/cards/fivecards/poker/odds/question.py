"""A question about odds: reading it, and answering it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fivecards.cards import DECK, Card, Cards, as_text
from fivecards.errors import InvalidCard, InvalidRequest, WrongCardCount
from fivecards.poker.choosing import (
    HOLE_CARDS,
    check_game,
    check_hole_cards,
    read,
    read_if_given,
    refuse_repeats,
)
from fivecards.poker.odds.contest import Winners
from fivecards.poker.odds.deals import Deals
from fivecards.poker.odds.tally import Tally
from fivecards.poker.ranges import Range, lists_hole_cards, read_range
from fivecards.poker.showdown import BY_INDEX, Naming, blaming

MAX_HANDS = 10
MAX_DEALS = 2_000_000
_POT = 2520  # which any number of winners can divide


class Chances(NamedTuple):
    """`wins` counts boards won alone, `ties` boards shared, and `equity` is the share of the pot."""

    wins: int
    ties: int
    equity: float


class Odds(NamedTuple):
    """`boards` is the total over every possible deal, and `results` are in the order of the hands."""

    game: str
    boards: int
    results: list[Chances]


def odds(
    hands: Sequence[Cards], board: Cards | None = None, dead: Cards | None = None, game: str | None = None
) -> Odds:
    """The exact odds of two to ten hands, of which those in hold'em may be ranges such as "QQ+,AKs".

    `dead` cards are known to be out. A `Refusal` says what is wrong with the question.
    """
    return Question(hands, board, dead, game).answer()


class Question:
    """Making one is quick, and raises any refusal. The work is in `answer`."""

    def __init__(
        self,
        hands: object,
        board: object,
        dead: object,
        game: str | None,
        max_deals: Callable[[int], int] = lambda hands: MAX_DEALS,
        naming: Naming = BY_INDEX,
    ) -> None:
        check_game(game)
        if not isinstance(hands, list | tuple) or not 2 <= len(hands) <= MAX_HANDS:
            raise InvalidRequest(f"'hands' must be a list of 2 to {MAX_HANDS} hands.")
        shared, out = read_if_given(board), read_if_given(dead)
        if len(shared) not in (0, 3, 4, 5):
            raise WrongCardCount(f"A board is 0, 3, 4 or 5 cards, not {len(shared)}.")
        known = shared + out
        refuse_repeats(known)
        ranges = []
        for index, written in enumerate(hands):
            with blaming(naming(index)):
                hand = _read_hand(written, game)
                if isinstance(hand, list):
                    known += hand
                    refuse_repeats(known)
                ranges.append({frozenset(hand)} if isinstance(hand, list) else hand)

        self._game = _game_of(ranges, game, naming)
        self._players = len(ranges)
        self._to_come = 5 - len(shared)
        if len(out) + self._players * HOLE_CARDS[self._game] + 5 > len(DECK):
            raise WrongCardCount("The hands and the dead cards leave too few cards for a board of five.")
        self.deals = Deals(shared, out, ranges, max_deals(len(ranges)))

    def answer(self, advance: Callable[[int], object] = int) -> Odds:
        """`advance` is told of the deals as they are done."""
        tally = Tally(self._game, self._to_come)
        for alike in self.deals.merged():
            tally.add(alike)
            advance(alike.deals)
        results = [_chances(player, tally.boards) for player in range(self._players)]
        return Odds(self._game, tally.boards.total(), results)


def _read_hand(written: object, game: str | None) -> list[Card] | Range:
    if game == "omaha":
        return read(written)
    if isinstance(written, str) and lists_hole_cards(written):
        return read_range(written)
    try:
        return read(written)
    except (InvalidCard, WrongCardCount):  # a long range may start with more than a deck of cards
        return read_range(as_text(written))


def _game_of(ranges: list[Range], game: str | None, naming: Naming) -> str:
    sizes = [len(next(iter(each))) for each in ranges]
    if game is None and not set(sizes) <= {sizes[0]} & set(HOLE_CARDS.values()):
        counts = ", ".join(map(str, sizes))
        raise WrongCardCount(f"Give each hand 2 cards for holdem, or each 4 for omaha. These have {counts}.")
    game = game or ("omaha" if sizes[0] == HOLE_CARDS["omaha"] else "holdem")
    for index, size in enumerate(sizes):
        with blaming(naming(index)):
            check_hole_cards(size, game)
    return game


def _chances(player: int, boards: dict[Winners, int]) -> Chances:
    own = {winners: count for winners, count in boards.items() if winners >> player & 1}
    wins = own.get(1 << player, 0)
    shares = sum(count * _POT // winners.bit_count() for winners, count in own.items())
    return Chances(wins, sum(own.values()) - wins, round(shares / (_POT * sum(boards.values())), 9))
