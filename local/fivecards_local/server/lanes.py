"""Where each call waits its turn and runs."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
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

    def __init__(self, backend: Backend | None) -> None:
        super().__init__()
        self._lanes: dict[Function, tuple[ThreadPoolExecutor, Callable[[Function, Json], Json]]] = {}
        games = self.enter_context(ThreadPoolExecutor(1)), partial(gateway.invoke, backend=backend)
        for function in template.functions():
            if function.uses_table:
                import_module(function.module)
                self._lanes[function] = games
            else:
                worker = self.enter_context(closing(Worker()))
                self._lanes[function] = self.enter_context(ThreadPoolExecutor(1)), worker.invoke

    def invoke(self, function: Function, event: Json) -> asyncio.Future[Json]:
        thread, invoke = self._lanes[function]
        return asyncio.get_running_loop().run_in_executor(thread, invoke, function, event)
