"""Games with chosen cards. A server never deals to order, so the real rules answer the page from here."""

import json
import re
import secrets
import time
from itertools import count

from playwright.sync_api import expect

from fivecards.game.moves import read_move
from fivecards.game.players import Player
from fivecards.game.points import in_order
from fivecards.game.table import Table
from fivecards.game.views import view_of

NAMES = ["North", "South", "East", "West", "Ada", "Bruno", "Chiara", "Dev", "Emeka", "Freya"]
HIGH = "9C 9D JS QS KS"


def now():
    return int(time.time() * 1000)


def staged_table(*hands, names=NAMES, bots=(), to_move=0, scores=None, **settings):
    """A dealt table with these hands. `bots` are seats, which move only when a test moves them."""
    table = Table(secrets.token_hex(16), "seed", len(hands), **settings)
    for seat in range(len(hands)):
        earlier = tuple(scores[seat]) if scores else ()
        table.join(Player(names[seat], "greedy" if seat in bots else None, earlier_scores=earlier), now())
    table.game.hands = [in_order(hand.split()) for hand in hands]
    table.game.to_move = to_move
    return table


def play(table, **body):
    table.move(table.to_move, read_move(body), now())


def drop_highest(table, draw="stock"):
    play(table, drop=table.game.hands[table.to_move][-1], draw=draw)


def show(visitor, table, seat=0, live=None):
    """Open the table as a seat sees it, or a spectator for None. With no `live` address, the page polls."""
    revisions = count(1)

    def answer(route):
        action = route.request.url.rpartition("/")[2]
        if action == "turns":
            table.move(seat, read_move(route.request.post_data_json), now())
        elif action == "clock":
            table.call_clock(seat, now())
        elif action == "rematch":
            table.ask_for_rematch(seat)
        view = view_of(table, seat) | {"revision": next(revisions), "live": live}
        route.fulfill(body=json.dumps(view), headers={"ETag": '"staged"'})

    visitor.page.route(re.compile(f"/games/{table.id}"), answer)
    with visitor.page.expect_response(f"**/games/{table.id}"):
        visitor.open(table.id)
    expect(visitor.status).to_be_visible()
