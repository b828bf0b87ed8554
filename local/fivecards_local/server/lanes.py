"""Where each call waits its turn and runs."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from importlib import import_module

from fivecards_local.server import gateway, template
from fivecards_local.server.gateway import Json
from fivecards_local.server.template import Function
from fivecards_local.server.worker import Worker
from fivecards_service.backend import Backend


class Lanes(ExitStack):
    """The functions that use the table share one thread. Each of the others has a process.

    A lane keeps the order of arrival, so no later call can run out the clock on a move that came in time.
    """

    def __init__(self) -> None:
        super().__init__()
        self._games = self.enter_context(ThreadPoolExecutor(1))
        self._workers: dict[Function, tuple[Worker, ThreadPoolExecutor]] = {}
        for function in template.functions():
            if function.uses_table:
                import_module(function.module)
            else:
                worker = self.enter_context(closing(Worker()))
                self._workers[function] = worker, self.enter_context(ThreadPoolExecutor(1))

    def invoke(self, function: Function, event: Json, backend: Backend) -> asyncio.Future[Json]:
        run = asyncio.get_running_loop().run_in_executor
        if function.uses_table:
            return run(self._games, gateway.invoke, function, event, backend)
        worker, thread = self._workers[function]
        return run(thread, worker.invoke, function, event)
