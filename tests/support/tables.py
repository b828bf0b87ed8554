"""Tables and games set up without any service."""

from fivecards.autoplay import run_clock
from fivecards.bots import LEVELS
from fivecards.cards import parse
from fivecards.game.moves import Move, read_move
from fivecards.game.players import Player
from fivecards.game.points import in_order
from fivecards.game.rules import Game
from fivecards.game.table import Table
from fivecards.game.views import view_of


def dealt_table(seed="seed", seats=2, name="North", **settings):
    table = Table("0" * 32, seed, seats, **settings)
    for seat in range(seats):
        table.join(Player(name, token_hash=f"{seat}" * 64), now=0)
    return table


def rigged_game(*hands, stock=None, discard="", bot_seats=()):
    """A game with these very cards, and seat 0 to move."""
    game = Game("seed", len(hands), 1, frozenset(bot_seats))
    game.hands = [in_order(parse(hand)) for hand in hands]
    game.stock = game.stock if stock is None else parse(stock)
    game.discard = tuple(parse(discard))
    game.to_move = 0
    return game


def play(drop, draw="stock"):
    return Move("play", tuple(in_order(parse(drop))), draw)


def stall(table, turns):
    """Make plays that never end the game, taking the discard when there is one."""
    for _ in range(turns):
        game = table.game
        move = Move("play", (game.hands[game.to_move][-1],), "discard" if len(game.log) % 2 else "stock")
        table.move(game.to_move, move, now=0)
    return table


def finish(table, dice, level="random", resign_chance=0.0, time_out_chance=0.0):
    while table.status == "playing":
        if dice.random() < resign_chance:
            table.resign(dice.choice(table.game.seats_in_play), table.turn_began)
        elif table.deadline and dice.random() < time_out_chance:
            run_clock(table, table.deadline)
        else:
            body = LEVELS[level](view_of(table, table.to_move))
            table.move(table.to_move, read_move(body), table.turn_began)
    return table
