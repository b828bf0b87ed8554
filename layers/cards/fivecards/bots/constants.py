"""The constants of the expert's match play. `python -m tools.fit_expert` prints them."""

from typing import NamedTuple


class Constants(NamedTuple):
    # The score
    swing: float  # the lead that gives odds of e to 1, over the square root of the points left to play
    last_points: float  # added to the points left to play, since a match overshoots its limit
    rival_later: float  # a rival's score when a later turn ends the deal, as a multiple of its hand now
    rival_later_base: float  # and the points to add to that
    caught: float  # what a rival's failed declaration counts for, in points
    # The rivals' declarations
    surprise: float  # the chance of one within a round, when the count gives it none
    danger: float  # the same, in each later round
    danger_growth: float  # and how much of this round's chance to add to that
    steepness: float  # the power of the points by which low hands are rarer than hands of 10
    # The bot's declaration
    wariness: float  # the power to which the counted chance of success is raised
    later_risk: float  # the chance of failing with 10 points on a later turn, as a multiple of the danger
    persistence: float  # how far that risk follows the rivals' hands as they are now
    impatience: float  # the gain from declaring now, as a share of what a deal is worth
    # The cards
    shed_group: float  # the points in a typical group that waits to be shed
    choice: float  # how much rarer each point makes a draw, since a low discard can be taken instead
    bait: float  # the gain from holding a king that the previous player holds too, as a share of a deal
    match_gift: float  # the loss from dropping a value that the next player holds, likewise
    joker_gift: float  # the loss from dropping a joker, likewise
    useful_below: float  # the points at which that loss has shrunk to nothing


FITTED = Constants(
    swing=4.44,
    last_points=2.64,
    rival_later=0.276,
    rival_later_base=8.75,
    caught=42.8,
    surprise=0.0394,
    danger=0.371,
    danger_growth=1.02,
    steepness=4.56,
    wariness=1.89,
    later_risk=1.74,
    persistence=0.703,
    impatience=0.0947,
    shed_group=12.6,
    choice=0.179,
    bait=0.168,
    match_gift=0.0649,
    joker_gift=0.155,
    useful_below=7.64,
)
