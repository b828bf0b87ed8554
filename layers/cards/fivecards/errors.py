"""The reasons for which cards or a move are refused."""

_LONGEST_QUOTE = 24


def quote(text: str) -> str:
    """A user's text, shortened and escaped so that it is safe in a message."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


class Refusal(ValueError):
    """A refused request. Its text tells a person what to change, and `code` names it in the API."""

    code: str

    def as_json(self) -> dict[str, str]:
        return {"error": self.code, "message": str(self)}


class InvalidRequest(Refusal):
    code = "invalid_request"


class InvalidCard(Refusal):
    code = "invalid_card"


class DuplicateCard(Refusal):
    code = "duplicate_card"


class WrongCardCount(Refusal):
    code = "wrong_card_count"


class TooLarge(Refusal):
    code = "too_large"


class NotHost(Refusal):
    code = "not_host"


class GameFull(Refusal):
    code = "game_full"


class NotStarted(Refusal):
    code = "not_started"


class NotFinished(Refusal):
    code = "not_finished"


class NotEnoughPlayers(Refusal):
    code = "not_enough_players"


class GameOver(Refusal):
    code = "game_over"


class NotYourTurn(Refusal):
    code = "not_your_turn"


class StaleTurn(Refusal):
    code = "stale_turn"


class IllegalMove(Refusal):
    code = "illegal_move"
