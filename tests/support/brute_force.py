"""Poker by trying everything, with phevaluator. It shares no code with the product."""

from fractions import Fraction
from itertools import combinations, product

from phevaluator import Card, evaluate_cards

DECK = [value + suit for value in "23456789TJQKA" for suit in "cdhs"]
_ID = {card: Card.to_id(card) for card in DECK}


def strength(hand, board):
    """Four hole cards play as in Omaha."""
    hand, board = [_ID[card] for card in hand], [_ID[card] for card in board]
    if len(hand) != 4:
        return 7463 - evaluate_cards(*hand, *board)
    fives = product(combinations(hand, 2), combinations(board, 3))
    return 7463 - min(evaluate_cards(*two, *three) for two, three in fives)


def count_odds(ranges, board, dead):
    """The boards, and each range's wins, ties and equity. A range is a list of hands."""
    boards, results = 0, [[0, 0, Fraction()] for _ in ranges]
    for hands in product(*ranges):
        known = [*board, *dead, *(card for hand in hands for card in hand)]
        if len(set(known)) < len(known):
            continue
        for rest in combinations([card for card in DECK if card not in known], 5 - len(board)):
            boards += 1
            strengths = [strength(hand, [*board, *rest]) for hand in hands]
            winners = [
                result for result, own in zip(results, strengths, strict=True) if own == max(strengths)
            ]
            for result in winners:
                result[len(winners) > 1] += 1
                result[2] += Fraction(1, len(winners)) if len(winners) > 1 else 1
    return boards, [(wins, ties, round(float(share / boards), 9)) for wins, ties, share in results]


def random_deal(dice, players, hole_cards, board_cards, left):
    """Hands, a board, and dead cards that leave `left` in the deck. Most decks lean to rare hands."""
    lean = dice.choice([lambda card: 0, lambda card: card[1] in "cd", lambda card: card[0] not in "A2345K"])
    deck = sorted(DECK, key=lambda card: dice.random() + 0.7 * lean(card))
    dealt = players * hole_cards + board_cards
    live, dead = deck[: dealt + left], deck[dealt + left :]
    dice.shuffle(live)
    hands = [live[seat * hole_cards : (seat + 1) * hole_cards] for seat in range(players)]
    return hands, live[players * hole_cards : dealt], dead
