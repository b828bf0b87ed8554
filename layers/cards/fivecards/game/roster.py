"""The people and bots at a table."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Self

_DEPARTED_KEPT = 16
_HASH_DIGITS_KEPT = 12


@dataclass(frozen=True)
class Player:
    name: str = ""  # the roster names one who comes without
    bot: str | None = None
    token_hash: str | None = field(default=None, repr=False)  # a bot's only marks the call that added it
    earlier_wins: int = 0
    number: int = 0  # in order of joining, from 1. Seats close up, but a player keeps their number
    earlier_scores: tuple[int, ...] = ()  # one for each earlier deal of the match
    left: bool = False  # after the deal; before it, a player who leaves is simply gone
    ready: bool = False
    away: bool = False  # so a stand-in plays their seat

    @property
    def id(self) -> str:
        return f"p{self.number}"


@dataclass(frozen=True)
class Roster:
    """Who is at a table. It never changes: each change gives a new one."""

    players: tuple[Player, ...] = ()  # by seat
    last_number: int = 0  # the highest that has been given
    departed: tuple[str, ...] = ()  # how the token hashes of the latest to go from here begin
    joining: tuple[Player, ...] = ()  # those who wait to be dealt into the next game

    @property
    def people(self) -> list[int]:
        """The seats of the persons who have not left."""
        return [seat for seat, player in enumerate(self.players) if not player.bot and not player.left]

    @property
    def members(self) -> tuple[Player, ...]:
        return self.players + self.joining

    @property
    def next_line_up(self) -> list[Player]:
        return [member for member in self.members if not member.left]

    @property
    def all_away(self) -> bool:
        people = self.people
        return bool(people) and all(self.players[seat].away for seat in people)

    def member(self, player_id: str) -> Player | None:
        return next((member for member in self.members if member.id == player_id), None)

    def seat_of(self, player_id: str) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == player_id), None)

    def has_known(self, token_hash: str) -> bool:
        """Whether somebody with this token is here, or is one of the latest to have gone."""
        is_here = any(member.token_hash == token_hash for member in self.members)
        return is_here or token_hash[:_HASH_DIGITS_KEPT] in self.departed

    def adding(self, *newcomers: Player) -> Self:
        """Each gets the next seat and the next number."""
        players = self.players
        for number, newcomer in enumerate(newcomers, start=self.last_number + 1):
            players += (_enrolled(newcomer, number, len(players), players),)
        return replace(self, players=players, last_number=self.last_number + len(newcomers))

    def adding_later(self, newcomer: Player) -> Self:
        joiner = _enrolled(newcomer, self.last_number + 1, len(self.next_line_up), self.members)
        return replace(self, joining=(*self.joining, joiner), last_number=joiner.number)

    def changing(self, seats: Container[int], **changes: Any) -> Self:
        players = (replace(one, **changes) if at in seats else one for at, one in enumerate(self.players))
        return replace(self, players=tuple(players))

    def renaming(self, player_id: str, name: str) -> Self:
        players, joining = (
            tuple(replace(one, name=name) if one.id == player_id else one for one in group)
            for group in (self.players, self.joining)
        )
        return replace(self, players=players, joining=joining)

    def without(self, member: Player) -> Self:
        """Those behind close up."""
        players, joining = (
            tuple(one for one in each if one != member) for each in (self.players, self.joining)
        )
        departed = self.departed + ((member.token_hash[:_HASH_DIGITS_KEPT],) if member.token_hash else ())
        return replace(self, players=players, joining=joining, departed=departed[-_DEPARTED_KEPT:])


def roster_of(players: tuple[Player, ...], gone: int = 0, departed: tuple[str, ...] = ()) -> Roster:
    """Players who have their numbers already, after so many others have come and `gone`."""
    return Roster(players, max([len(players) + gone, *(player.number for player in players)]), departed)


def can_play(players: Sequence[Player]) -> bool:
    """A game needs two players, one of them a person."""
    return len(players) >= 2 and not all(player.bot for player in players)


def _enrolled(newcomer: Player, number: int, seat: int, others: Sequence[Player]) -> Player:
    """One with no name is called after their seat, or after the next whose name is free."""
    in_use, bot = {other.name for other in others}, newcomer.bot
    names = (f"{bot.capitalize()} bot {each}" if bot else f"Player {each + 1}" for each in count(seat))
    return replace(newcomer, number=number, name=newcomer.name or next(n for n in names if n not in in_use))
