"""Runs in a fresh Python 3.13 as the Lambda runtime would: probe.py HANDLER EVENT_FILE WARM_CALLS.

It writes the first answer's status to standard error at once, and then its measurements.
"""

import json
import sys
import time
from importlib import import_module


class Context:
    function_name = invoked_function_arn = aws_request_id = "benchmark"
    memory_limit_in_mb = 512

    def get_remaining_time_in_millis(self):
        return 20_000


module, _, name = sys.argv[1].rpartition(".")
handler = getattr(import_module(module), name)
with open(sys.argv[2], "rb") as file:  # noqa: PTH123 - pathlib would be imported on the handler's behalf
    event = json.load(file)
answer = handler(event, Context())
json.dumps(answer)
print(answer["statusCode"], file=sys.stderr, flush=True)

with open("/proc/self/status") as status:  # noqa: PTH123
    peak = next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))
times = []
for _ in range(int(sys.argv[3])):
    start = time.perf_counter()
    handler(event, Context())
    times.append(time.perf_counter() - start)
print(json.dumps([peak, sorted(times)[len(times) // 2] if times else None]), file=sys.stderr)
