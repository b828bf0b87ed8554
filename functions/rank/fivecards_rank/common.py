"""What the poker routes share: the app, the fields of their bodies, and the way to read one."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from fivecards.errors import DuplicateCard, InvalidCard, InvalidRequest, WrongCardCount
from fivecards.poker.variants import NAMES, NAMES_IN_WORDS
from fivecards_service.http.api import Api
from fivecards_service.http.bodies import read_text

MAX_BODY_BYTES = 1024 * 1024
BAD_CARDS = (InvalidRequest, InvalidCard, DuplicateCard, WrongCardCount)
_TEXT = {"type": "string"}

# Each hand is checked as it is read, so that a refusal can name it, and a batch can go on past it.
Hands = Annotated[
    list[Any],
    Meta(
        description="a list of hands, each a string or a list of strings",
        extra_json_schema={"items": {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}},
    ),
]
VariantName = Annotated[Literal[NAMES], Meta(description=NAMES_IN_WORDS)]  # type: ignore[valid-type]

app = Api()


def body_text() -> str:
    if app.current_event.query_string_parameters:  # a board there would otherwise be ignored in silence
        raise InvalidRequest("A POST takes its cards in the body. Move them there from the URL, or use GET.")
    return read_text(app.current_event, MAX_BODY_BYTES)
