"""The refusals that the service adds to those of the card layer, and the HTTP status of each."""

from fivecards import errors
from fivecards.errors import Refusal


class TokenRequired(Refusal):
    code = "token_required"


class InvalidToken(Refusal):
    code = "invalid_token"


class GameNotFound(Refusal):
    code = "game_not_found"


class NotFound(Refusal):
    code = "not_found"


class TooLarge(Refusal):
    code = "too_large"


class Internal(Refusal):
    code = "internal"


class Unavailable(Refusal):
    code = "unavailable"


STATUS: dict[type[Refusal], int] = {
    errors.InvalidRequest: 400,
    errors.InvalidCard: 400,
    errors.DuplicateCard: 400,
    errors.WrongCardCount: 400,
    TokenRequired: 401,
    InvalidToken: 403,
    errors.NotHost: 403,
    GameNotFound: 404,
    NotFound: 404,
    errors.GameFull: 409,
    errors.NotStarted: 409,
    errors.NotFinished: 409,
    errors.GameOver: 409,
    errors.NotYourTurn: 409,
    errors.StaleTurn: 409,
    TooLarge: 413,
    errors.IllegalMove: 422,
    Internal: 500,
    Unavailable: 503,
}
