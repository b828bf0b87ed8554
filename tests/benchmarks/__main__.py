"""`make bench`, or a part of it: make bench ARGS="library functions games serve"."""

import sys
from importlib import import_module

from fivecards_local.server.sandbox import isolate
from tests.benchmarks.report import HEADING

isolate()  # before a part imports the store
print(HEADING)
for part in sys.argv[1:] or ["library", "functions", "games", "serve"]:
    import_module(f"tests.benchmarks.{part}").run()
