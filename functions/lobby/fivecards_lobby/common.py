"""What the lobby's routes share: the app, and the keys that make a call safe to repeat."""

import msgspec

from fivecards.errors import InvalidRequest
from fivecards_service import tokens
from fivecards_service.http.api import Api
from fivecards_service.http.bodies import Body
from fivecards_service.http.calls import Call
from fivecards_service.http.operations import Parameter

SHORTEST_KEY = 16
KEY = Parameter(
    "Idempotency-Key",
    "header",
    "A random secret. Sending it again with the same body gives the same seat.",
    "0" * 32,
    limits={"minLength": SHORTEST_KEY},
)

app = Api()


def key_and_request(call: Call, path: str, body: Body) -> tuple[str, bytes]:
    """What a token is derived from. The bytes are the same for the same request, however it was laid out."""
    key: str = call.headers.get("idempotency-key", tokens.new_key())
    if len(key) < SHORTEST_KEY:
        raise InvalidRequest(
            f"'Idempotency-Key' must be a random secret of {SHORTEST_KEY} characters or more."
        )
    return key, msgspec.json.encode([path, body], order="sorted")
