"""Tables and games set up without any service."""

from fivecards.autoplay import run_clock
from fivecards.bots import LEVELS
from fivecards.cards import parse
from fivecards.game.moves import Move, read_turn
from fivecards.game.points import in_order
from fivecards.game.roster import Player, Roster
from fivecards.game.rules import GameState
from fivecards.game.settings import Settings
from fivecards.game.table import Table
from fivecards.game.views import view_of


def table_for(players, game_id="0" * 32, seed="seed", **settings):
    """A table that is not dealt yet. By default it has just enough seats, and a match is agreed."""
    implied = {"seats": len(players), "rematch": "agreed" if settings.get("match_limit") else "at_once"}
    return Table(game_id, seed, Settings(**implied | settings), Roster().adding(*players))


def dealt_table(seed="seed", seats=2, name="North", **settings):
    players = [Player(name, token_hash=f"{seat}" * 64) for seat in range(seats)]
    return table_for(players, seed=seed, **settings).deal()


def read_move(body):
    return read_turn(body)[0]


def rigged_game(*hands, stock=None, discard="", bot_seats=()):
    """A game with these very cards, and seat 0 to move."""
    game = GameState("seed", 1, ["greedy" if seat in bot_seats else None for seat in range(len(hands))])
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
