"""Seat tokens, game ids and seeds: how each is made, and how a token is recognised."""

import hmac
import secrets
from hashlib import sha256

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


def derive_rematch_id(game_id: str, departed_seats: list[int]) -> str:
    return _derive(game_id, b"rematch", bytes(departed_seats))[:32]


def hash_token(token: str) -> str:
    """Tokens are long and random, so a fast hash with no salt is enough."""
    return sha256(token.encode()).hexdigest()


def find_seat(table: Table, token: str) -> int | None:
    wanted = hash_token(token)
    for seat, player in enumerate(table.players):
        if player.token_hash and hmac.compare_digest(player.token_hash, wanted):
            return seat
    return None


def _derive(key: str, label: bytes, message: bytes) -> str:
    return hmac.new(key.encode(), label + b"\n" + message, sha256).hexdigest()
