"""The bodies of the calls that give out seats."""

from typing import Annotated, Literal
from unicodedata import bidirectional, category

from msgspec import Meta

from fivecards.errors import InvalidRequest
from fivecards.game.match import MAX_LIMIT
from fivecards.game.table import MAX_DECKS, MAX_SEATS, MAX_TURN_SECONDS, MIN_SEATS, MIN_TURN_SECONDS, Rematch
from fivecards_service.http.bodies import Body

Name = Annotated[str, Meta(min_length=1, max_length=32, description="text of 1 to 32 characters")]
Seats = Annotated[int, Meta(ge=MIN_SEATS, le=MAX_SEATS, description="a whole number from 2 to 10")]
Decks = Annotated[int, Meta(ge=1, le=MAX_DECKS, description="1, 2 or 3")]
Bots = Annotated[
    list[Literal["random", "greedy", "expert"]],
    Meta(max_length=MAX_SEATS - 1, description='a list of up to 9 levels: "random", "greedy" or "expert"'),
]
TurnSeconds = Annotated[
    int, Meta(ge=MIN_TURN_SECONDS, le=MAX_TURN_SECONDS, description="a whole number from 2 to 86400")
]
MatchLimit = Annotated[int, Meta(ge=1, le=MAX_LIMIT, description="a whole number from 1 to 250")]
Rematches = Annotated[Rematch, Meta(description='"at_once" or "agreed"')]

_CONTROLS = {"Cc", "Zl", "Zp"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_INVISIBLE = {"Zs", "Cf", "Mn"}
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # Hangul and Braille characters that show nothing


class JoinBody(Body):
    """Without a name, you are called after your seat."""

    name: Name | None = None

    def check(self) -> None:
        if self.name is None:
            return
        if any(
            category(char) in _CONTROLS or bidirectional(char) in _DIRECTION_CONTROLS for char in self.name
        ):
            raise InvalidRequest("'name' must have no control characters, such as tabs or line breaks.")
        if all(category(char) in _INVISIBLE or char in _FILLERS for char in self.name):
            raise InvalidRequest("'name' must not be blank. Give a name, or leave the field out.")


class CreateBody(JoinBody):
    """You take seat 0, and the bots sit after you. By default there are just enough seats."""

    seats: Seats | None = None
    decks: Decks | None = None
    bots: Bots | None = None
    turn_seconds: TurnSeconds | None = None
    match_limit: MatchLimit | None = None
    rematch: Rematches | None = None

    @property
    def seats_needed(self) -> int:
        return max(MIN_SEATS, 1 + len(self.bots or ()))

    def check(self) -> None:
        super().check()
        if self.match_limit and self.rematch == "at_once":
            raise InvalidRequest("'rematch' must be \"agreed\" in a match. Leave it out.")
        if self.seats and self.seats < self.seats_needed:
            raise InvalidRequest(f"'seats' must be at least {self.seats_needed}, for you and the bots.")
