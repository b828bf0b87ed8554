"""Poker hands with known answers."""

import json
from pathlib import Path

_FIXTURES = Path(__file__).parents[1] / "fixtures/poker"
ODDS_CASES = json.loads((_FIXTURES / "odds.json").read_bytes())  # by phevaluator, and for ranges by OMPEval
INPUT_CASES = json.loads((_FIXTURES / "input.json").read_bytes())

# The table in docs/poker.md.
EACH_RANK = [
    ("AH KH QH JH 10H", "royal flush: hearts"),
    ("6H 7H 8H 9H 10H", "straight flush: 10-high hearts"),
    ("AH AC AD AS KH", "four of a kind: Ace"),
    ("2H 4D 4S 2C 4H", "full house: 4 over 2"),
    ("KC 10C 8C 7C 5C", "flush: clubs"),
    ("10H 9C 8D 7S 6H", "straight: 10-high"),
    ("AH AC AD KS QH", "three of a kind: Ace"),
    ("AH AC KD KS 7H", "two pair: Ace and King"),
    ("AH AC KD JS 7H", "pair: Ace"),
    ("2H 3D 5S 9C KD", "high card: King"),
]

# Hand, board, result, and the cards that count.
TRICKY = [
    ("3D AC 5H 2S 4S", None, "straight: 5-high", "5H 4S 3D 2S AC"),
    ("5D 4D 3D 2D AD", None, "straight flush: 5-high diamonds", "5D 4D 3D 2D AD"),
    ("9C KS 10D QH JC", None, "straight: King-high", "KS QH JC 10D 9C"),
    ("KH AD 2C 3S 4H", None, "high card: Ace", "AD KH 4H 3S 2C"),
    ("2H 4D 4S 2C 4H", None, "full house: 4 over 2", "4S 4H 4D 2H 2C"),
    ("3C 3S", "2D 6H 8C 10S QD", "pair: 3", "3S 3C QD 10S 8C"),
    ("5C 5H", "5S JH JD JC AS", "full house: Jack over 5", "JH JD JC 5S 5H"),
    ("QC QH", "8S 8D 4C 4H 3S", "two pair: Queen and 8", "QH QC 8S 8D 4H"),
    ("7C 7D", "7H 7S 9C 9D 9H", "four of a kind: 7", "7S 7H 7D 7C 9H"),
    ("AS 2C", "3C 4C 5C 6D 9C", "flush: clubs", "9C 5C 4C 3C 2C"),
    ("AS 2C", "3C 4D 5C 6D 6H", "straight: 6-high", "6H 5C 4D 3C 2C"),
    ("KD 10S", "5D 6D 7D 8D 9D", "straight flush: 9-high diamonds", "9D 8D 7D 6D 5D"),
    ("AH KH", "QH JH 10H", "royal flush: hearts", "AH KH QH JH 10H"),
    ("AH AS", "QH JH 10H 2C", "pair: Ace", "AS AH QH JH 10H"),
]

ROYAL_SPADES = [
    "as ks qs js ts",
    "AS,KS;QS+JS-10S",
    "\tAS\r\nKS\u00a0QS\u3000JS  10S\n",
    "AsKsQsJsTs",
    "aSkSqSjS10S",
    "( A♠ K♠ Q♤ J♠ 10♤ )",
    "A♠\ufe0fK♠\ufe0f Q♠\ufe0f J♠ T♠\ufe0f",
    "['AS', \"KS\", “QS”, \u2018JS\u2019, `10S`]",
    ["AS", "ks", "Q♠", "JS", "TS"],
    ["AS KS", "QS,JS,10S"],
    "♠A/♠K/♠Q|sJ|S10",
    "ace_of_spades, King-of-Spades, QueenOfSpades, J of spades, 10 spades",
    "🂡 Ks 🂭\ufe0e J♠\ufe0e\uff0c\uff34\uff53",
]

REFUSED = [
    ("QD QD 3C 4C 9S", "duplicate_card", "QD"),
    ("T♣ 10c 3C 4C 9S", "duplicate_card", "10C"),
    ("2C 3C 4C 9S", "wrong_card_count", "not 4"),
    ("2C 3C 4C 9S 9D KH", "wrong_card_count", "not 6"),
    ("2C 3C 4C 9S 9D KH KS", "wrong_card_count", "not 7"),
    ("", "wrong_card_count", "not 0"),
    ("11S 3C 4C 9S KH", "invalid_card", "'11S'"),
    ("2C 3C 4X 9S KH", "invalid_card", "'4X'"),
    ("2C3C4C9SK", "invalid_card", "'K'"),
    ("2C 3C 4C 9S KH!", "invalid_card", "'!'"),
    ("2C 3C 4C 9S K\u017f", "invalid_card", "K\u017f"),  # str.upper() turns the long s into S
    ("2C 3C 4C 9S \x1b[0m", "invalid_card", "\\x1b"),
    ("2C 3C 4C 9S K\u200bH", "invalid_card", "200B"),
    ("2C 3C 4C 9S KH\ufe0f", "invalid_card", "FE0F"),
    ("2C 3C 4C 9S \u212aH", "invalid_card", "212A"),  # str.lower() turns the kelvin sign into k
    ("2C 3C 4C 9S HK", "invalid_card", "'HK' has its suit first"),
    ("2C 3C 4C 9S Kng of Hearts", "invalid_card", "'Kng of Hearts'"),
    ("jk 3C 4C 9S KH", "invalid_card", "JOKER"),
    ("🃏 3C 4C 9S KH", "invalid_card", "JOKER"),
]
