"""The path of every change to a game: load, run the clock, apply, let the bots reply, write once, push."""

import os
from collections.abc import Callable, Iterable

from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

from fivecards.autoplay import play_on, run_clock
from fivecards.errors import Refusal
from fivecards.game.roster import Player
from fivecards.game.table import Status, Table
from fivecards.game.views import LiveView
from fivecards_service import live
from fivecards_service.backend import Backend
from fivecards_service.errors import GameNotFound
from fivecards_service.log import GAME_ID, logger
from fivecards_service.storage import formats
from fivecards_service.storage.store import Conflict, Item, Watcher

Change = Callable[[Table, int], object]  # given the table and the time

_DAY_SECONDS = 24 * 60 * 60


class Games:
    """Stored games, for one call that came at `now`. A table that it returns is saved as it stands."""

    def __init__(self, backend: Backend, now: int) -> None:
        self._backend, self._now = backend, now
        self._items: dict[str, Item] = {}  # the latest that this call has seen of each game

    def create(self, table: Table) -> Table:
        """Store a new table, dealt if it is full. If its id is taken, return that game."""
        play_on(table, self._now)
        while not self._is_kept(item := self._items.get(table.id) or Item(table.id)):
            if self._save(self._holding(table, item, watchers=[])):
                _count(table, "waiting")
                return table
        return self.read(table.id)

    def read(self, game_id: str) -> Table:
        return self.update(game_id, lambda table, now: None)

    def update(self, game_id: str, change: Change) -> Table:
        """Apply `change`, afresh each time that another call gets in first."""
        while True:
            item = self._latest(game_id)
            table = formats.decode(game_id, item.format, item.record)
            if table.abandoned:  # its item stays, so that a repeated create revives nothing
                raise GameNotFound
            facts, status = table.facts, table.status
            refusal = self._advance(table, change)
            if table.facts != facts:
                watchers = self.watchers(table)
                if not self._save(self._holding(table, item, watchers)):
                    continue
                self.push(table, watchers)
                _count(table, status)
            if refusal:
                raise refusal
            return table

    def view(self, table: Table, viewer: Player | None) -> LiveView:
        revision = self._items[table.id].version
        return live.live_view(table, viewer.id if viewer else None, revision, self._backend.live_url)

    def watchers(self, table: Table) -> list[Watcher]:
        return [watcher for watcher in self._items[table.id].watchers if self._now < 1000 * watcher.until]

    def save_watchers(self, table: Table, watchers: Iterable[Watcher]) -> bool:
        """Change nothing else, not even the expiry. False if another call got in first: read again."""
        return self._save(self._items[table.id].successor(watchers=tuple(watchers)))

    def push(self, table: Table, watchers: Iterable[Watcher]) -> set[str]:
        """Returns the connections found closed."""
        sender = self._backend.sender
        return live.push(sender, table, self._items[table.id].version, watchers) if sender else set()

    def _advance(self, table: Table, change: Change) -> Refusal | None:
        """A refusal is held back: it may follow from the clock's moves, which must be saved first."""
        run_clock(table, self._now)
        try:
            change(table, self._now)
        except Refusal as refusal:
            return refusal
        play_on(table, self._now)
        return None

    def _latest(self, game_id: str) -> Item:
        if game_id not in self._items and GAME_ID.fullmatch(game_id):
            self._items[game_id] = self._backend.store.load(game_id) or Item(game_id)
        if (item := self._items.get(game_id)) and self._is_kept(item):
            return item
        raise GameNotFound

    def _is_kept(self, item: Item) -> bool:
        """Stores delete expired items only eventually."""
        return self._now < 1000 * item.expires_at

    def _holding(self, table: Table, over: Item, watchers: list[Watcher]) -> Item:
        number, record = formats.encode(table)
        return over.successor(
            format=number,
            record=record,
            expires_at=self._now // 1000 + lifetime_seconds(),
            watchers=tuple(watcher for watcher in watchers if live.may_watch(watcher, table)),
        )

    def _save(self, item: Item) -> bool:
        try:
            self._backend.store.save(item)
        except Conflict as conflict:
            self._items[item.game_id] = conflict.current or Item(item.game_id)
            return False
        self._items[item.game_id] = item
        logger.info("Saved", game_id=item.game_id, version=item.version)
        return True


def lifetime_seconds() -> int:
    return int(float(os.environ["GAME_LIFETIME_DAYS"]) * _DAY_SECONDS)


def _count(table: Table, status_before: Status) -> None:
    if table.status == status_before:
        return
    metrics = EphemeralMetrics(namespace="FiveCards", service="fivecards")
    if status_before == "waiting":
        metrics.add_metric("GamesDealt", MetricUnit.Count, 1)
    if table.status == "finished":
        metrics.add_metric("GamesFinished", MetricUnit.Count, 1)
    metrics.flush_metrics()
