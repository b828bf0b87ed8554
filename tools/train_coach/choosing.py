"""The values of a turn's moves, as `fivecards.coach.values` works them out, from the weights in training."""

from math import exp
from typing import NamedTuple

import numpy as np

from fivecards.coach.inputs import add_drawn, add_kept, add_table
from fivecards.coach.network import AFTER, ANSWERS, BEFORE, WIDTH, head_of, value_of
from fivecards.coach.position import VALUES, Position
from tools.train_coach.compiling import Array, compiled, inlined
from tools.train_coach.learning import Learner, add_rows, floats, forward

MOST_INPUTS = 256
_NOTHING, _TABLE, _KEPT = range(3)


class Desk(NamedTuple):
    """Room to work out one turn."""

    inputs: Array
    sums: Array  # of no rows, of the table's, and of those and a drop's
    odds: Array  # of each value, for a draw from the stock
    plays: Array  # each a drop's value, its size, and whether the discard is taken
    values: Array  # of the plays


def empty_desk() -> Desk:
    inputs, plays = np.zeros(MOST_INPUTS, np.int32), np.zeros((400, 3), np.int64)
    return Desk(inputs, floats(3, WIDTH), np.zeros(VALUES), plays, np.zeros(len(plays)))


@compiled
def look(learner: Learner, desk: Desk, position: Position) -> int:
    """Answer the question before the move, and fill in `odds`. It gives the number of the table's inputs."""
    inputs = desk.inputs
    inputs[0] = 0
    add_table(inputs, position)
    shared: int = inputs[0]
    add_rows(learner, desk.sums[_TABLE], desk.sums[_NOTHING], inputs, 0)
    add_kept(inputs, position, 0, 0)
    add_rows(learner, learner.wide, desk.sums[_TABLE], inputs, shared)
    forward(learner, head_of(position, BEFORE), ANSWERS[BEFORE])
    total = 0.0
    for value in range(VALUES):
        tilted = position.unseen[value] * exp(learner.answers[value])
        desk.odds[value] = tilted if position.stock else position.trails.spent[value]
        total += desk.odds[value]
    for value in range(VALUES):
        desk.odds[value] /= total
    return shared


@compiled
def value_plays(learner: Learner, desk: Desk, position: Position, shared: int) -> int:
    """After `look`, fill in `plays` and `values`. It gives their number."""
    inputs, plays = desk.inputs, 0
    for drop in range(VALUES):
        for size in range(1, position.hand[drop] + 1):
            position.hand[drop] -= size
            inputs[0] = shared
            add_kept(inputs, position, drop, size)
            add_rows(learner, desk.sums[_KEPT], desk.sums[_TABLE], inputs, shared)
            kept = inputs[0]
            for took in range(2 if position.discard_size else 1):
                mean = 0.0
                for drawn in range(VALUES):
                    odds = 1.0 * (drawn == position.discard) if took else desk.odds[drawn]
                    if odds:
                        inputs[0] = kept
                        add_drawn(inputs, position, drawn, position.discard_size if took else 1, took == 1)
                        mean += odds * value_after(learner, desk.sums[_KEPT], inputs, kept, position)
                desk.plays[plays, 0], desk.plays[plays, 1], desk.plays[plays, 2] = drop, size, took
                desk.values[plays] = mean
                plays += 1
            position.hand[drop] += size
    return plays


@inlined
def value_after(learner: Learner, summed: Array, inputs: Array, after: int, position: Position) -> float:
    add_rows(learner, learner.wide, summed, inputs, after)
    forward(learner, head_of(position, AFTER), 1)
    return value_of(learner.answers[0], position.in_match)
