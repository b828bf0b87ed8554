"""The path of every change to a game: load, run the clock, apply, let the bots reply, write once."""

import time
from collections.abc import Callable

from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

from fivecards.autoplay import play_bots, run_clock
from fivecards.errors import Refusal
from fivecards.game.table import Status, Table
from fivecards_service.errors import GameNotFound
from fivecards_service.http.api import GAME_ID, logger
from fivecards_service.storage import format1 as record
from fivecards_service.storage.dynamodb import Conflict, Item, Store

Change = Callable[[Table, int], object]  # given the table and the time


class Games:
    """Stored games, for one invocation. A table that it returns is always saved as it stands."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._items: dict[str, Item | None] = {}  # the latest that this invocation has seen of each game

    def create(self, make: Callable[[int], Table]) -> Table:
        """Store the table that `make` sets up at the given time. If its id is taken, return that game."""
        now = _now()
        table = make(now)
        play_bots(table, now)
        while (item := self._items.get(table.id)) is None or item.expired:
            if self._save(table, record.encode(table), "waiting"):
                return table
        return self.read(table.id)

    def read(self, game_id: str) -> Table:
        return self.update(game_id, lambda table, now: None)

    def update(self, game_id: str, change: Change) -> Table:
        """Apply `change`, afresh each time that another call gets in first."""
        if game_id not in self._items and GAME_ID.fullmatch(game_id):
            self._items[game_id] = self._store.load(game_id)
        while (item := self._items.get(game_id)) and not item.expired:
            table, now = record.decode(game_id, item.record), _now()
            status_before, refusal = table.status, None
            run_clock(table, now)
            try:
                change(table, now)
            except Refusal as error:  # it may follow from the clock's moves, so those are saved first
                refusal = error
            play_bots(table, now)
            changed = record.encode(table)
            if changed == item.record or self._save(table, changed, status_before):
                if refusal:
                    raise refusal
                return table
        raise GameNotFound("There is no game with this id. Check the id; old games also expire.")

    def _save(self, table: Table, encoded: str, status_before: Status) -> bool:
        try:
            item = self._items[table.id] = self._store.save(table.id, encoded, self._items.get(table.id))
        except Conflict as conflict:
            self._items[table.id] = conflict.current
            return False
        logger.info("Saved", game_id=table.id, version=item.version, status=table.status)
        if table.status != status_before:
            _count(dealt=status_before == "waiting", finished=table.status == "finished")
        return True


def _count(dealt: bool, finished: bool) -> None:
    metrics = EphemeralMetrics(namespace="FiveCards", service="fivecards")
    if dealt:
        metrics.add_metric("GamesDealt", MetricUnit.Count, 1)
    if finished:
        metrics.add_metric("GamesFinished", MetricUnit.Count, 1)
    metrics.flush_metrics()


def _now() -> int:
    return int(time.time() * 1000)
