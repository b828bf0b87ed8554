"""Odds. One bit of a Python integer stands for one class of boards, so that one `&` tests them all.

`spot` reads a question, and `question` chooses one of three methods for it. Each gives `totals`, from which
the `answers` follow. `detail` adds ranks and outs.

each_deal  counts any hands in any game, deal by deal
heads_up   counts two hold'em ranges of any width: by `runouts` on a board, and by a table in `preflop`
sampling   estimates the rest, with `judging` to settle its showdowns

The first is the heart, and has these parts:

deals      lists the deals that ranges allow, and merges those that are alike
classes    sorts the boards to come into classes, and makes masks of them
winners    says who wins on each class; `holdem` and `omaha` each hold one contest by values and one by suit
planes     counts the boards in a mask
counter    adds up the boards of each set of winners

Take AH AD against KS QS on JC 10D 2H 7S. One card is to come and nobody can make a flush, so only its value
matters: 13 classes, from bit 0 for a two to bit 12 for an ace.

>>> from fivecards.poker.odds import classes, holdem, planes
>>> river = classes.classes_for(1)
>>> def show(mask):
...     return "".join(name if mask >> bit & 1 else "." for bit, name in enumerate("23456789TJQKA"))

A question about a hand is a mask of the classes where the answer is yes, and `|` and `&` join questions. The
second hand makes a straight with a nine or an ace:

>>> show(river.at_least(7, 1) | river.at_least(12, 1))
'.......9....A'

A contest asks such questions from the best rank down, and so finds the winner on every river at once:

>>> aces, king_queen = holdem.by_values(river, board=(0, 5, 8, 9), hands=((12, 12), (10, 11)), lowest=0).won
>>> show(aces), show(king_queen)
('2345678.TJQK.', '.......9....A')

A class stands for several boards: four nines are left, but only two aces. Those counts are written in
binary, with one mask, or plane, for each digit:

>>> ones, twos, fours = planes.plain_planes(river, left=[3, 4, 4, 4, 4, 3, 4, 4, 3, 3, 3, 3, 2])
>>> show(ones), show(twos), show(fours)
('2....7..TJQK.', '2....7..TJQKA', '.3456.89.....')

So the boards in a mask take one `&` and one count of bits for each plane:

>>> a, b, c = ((king_queen & plane).bit_count() for plane in (ones, twos, fours))
>>> a + 2 * b + 4 * c
6
>>> from fivecards import odds
>>> odds(["AH AD", "KS QS"], board="JC 10D 2H 7S").results[1].wins
6

Before the flop the steps are the same, on masks of some 43,000 bits.
"""
