"""Seat tokens, game ids and seeds: how each is made, and how a token is recognised."""

import hmac
import secrets
from hashlib import sha256

from fivecards.game.roster import Player
from fivecards.game.table import Table


def new_seed() -> str:
    return secrets.token_hex(16)


def new_key() -> str:
    """An idempotency key for a call that brought none."""
    return secrets.token_hex(16)


def derive_token(key: str, request: bytes) -> str:
    return _derive(key, b"token", request)


def derive_game_id(key: str, request: bytes) -> str:
    return _derive(key, b"game id", request)[:32]


def derive_rematch_id(table: Table) -> str:
    """It differs after any change that the next game inherits, and never comes back to an earlier value."""
    left = bytes(seat for seat, player in enumerate(table.players) if player.left)
    amended = b"amended %d" % table.amendments if table.amendments else b""
    return _derive(table.id, b"rematch", left + amended)[:32]


def hash_token(token: str) -> str:
    """Tokens are long and random, so a fast hash with no salt is enough."""
    return sha256(token.encode()).hexdigest()


def find_holder(table: Table, token: str) -> Player | None:
    """The person, seated or joining, whose token this is. No token is a bot's, whoever can derive one."""
    wanted = hash_token(token)
    people = (member for member in table.roster.members if not member.bot)
    return next((one for one in people if hmac.compare_digest(one.token_hash or "", wanted)), None)


def _derive(key: str, label: bytes, message: bytes) -> str:
    return hmac.new(key.encode(), label + b"\n" + message, sha256).hexdigest()
