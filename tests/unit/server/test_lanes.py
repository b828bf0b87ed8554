import asyncio
import os
import signal
from contextlib import closing

from fivecards_local.server import gateway
from fivecards_local.server.lanes import Lanes
from fivecards_local.server.sqlite import SqliteStore
from fivecards_local.server.worker import Worker
from fivecards_service.backend import Backend

RANK = gateway.route(gateway.Request("POST", "/rank", "", [], b"2H 4D 4S 2C 4H"))
CREATE = gateway.route(gateway.Request("POST", "/games", "", [], b""))


def test_a_poker_call_that_takes_any_time_holds_no_game_up(tmp_path, monkeypatch):
    workers = []
    monkeypatch.setattr(
        "fivecards_local.server.lanes.Worker", lambda: workers.append(Worker()) or workers[-1]
    )

    async def calls(lanes, backend):
        await lanes.invoke(*RANK, backend)
        [(process, _)] = [worker._running for worker in workers if worker._running]
        os.kill(process.pid, signal.SIGSTOP)
        ranking = lanes.invoke(*RANK, backend)
        try:
            assert (await asyncio.wait_for(lanes.invoke(*CREATE, backend), 30))["statusCode"] == 201
            assert not ranking.done()
        finally:
            os.kill(process.pid, signal.SIGCONT)
        assert (await ranking)["statusCode"] == 200

    with closing(SqliteStore(tmp_path)) as store, Lanes() as lanes:
        asyncio.run(calls(lanes, Backend(store)))


def test_a_crashed_worker_costs_one_call():
    with closing(Worker()) as worker:
        worker.invoke(*RANK)
        worker._running[0].kill()
        assert [worker.invoke(*RANK)["statusCode"] for _ in range(2)] == [500, 200]
