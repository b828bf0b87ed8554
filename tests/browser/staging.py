"""Games with chosen cards. A server never deals to order, so the real rules answer the page from here."""

import json
import secrets
import time

from playwright.sync_api import expect

from fivecards.game.moves import read_move
from fivecards.game.players import Player
from fivecards.game.points import in_order
from fivecards.game.table import Table
from fivecards.game.views import view_of

NAMES = ["North", "South", "East", "West"]


def now():
    return int(time.time() * 1000)


def staged_table(*hands, names=NAMES, bots=(), to_move=0, **settings):
    """A dealt table with these hands. `bots` are seats, which move only when a test moves them."""
    table = Table(secrets.token_hex(16), "seed", len(hands), **settings)
    for seat in range(len(hands)):
        table.join(Player(names[seat], bot="greedy" if seat in bots else None), now())
    table.game.hands = [in_order(hand.split()) for hand in hands]
    table.game.to_move = to_move
    return table


def play(table, **body):
    table.move(table.to_move, read_move(body), now())


def show(visitor, table, seat=0):
    """Open the table as a seat sees it, or a spectator for None."""

    def answer(route):
        if route.request.url.endswith("/turns"):
            table.move(seat, read_move(route.request.post_data_json), now())
        route.fulfill(body=json.dumps(view_of(table, seat)), headers={"ETag": '"staged"'})

    visitor.page.route(f"**/games/{table.id}{{,/turns}}", answer)
    with visitor.page.expect_response(f"**/games/{table.id}"):
        visitor.open(table.id)
    expect(visitor.status).to_be_visible()
