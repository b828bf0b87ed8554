"""The handlers in a process of their own, over the moto at a given URL, as in one Lambda sandbox."""

import logging
import os
import sys

from werkzeug.serving import make_server

from fivecards_local.server.gateway import Gateway

# The rest of the environment comes from the test run, which has dummy credentials.
os.environ["AWS_ENDPOINT_URL_DYNAMODB"] = sys.argv[1]
logging.getLogger("werkzeug").setLevel(logging.WARNING)
server = make_server("127.0.0.1", 0, Gateway())
print(f"http://127.0.0.1:{server.port}", flush=True)
server.serve_forever()
