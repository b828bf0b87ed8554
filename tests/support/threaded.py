"""The local server on a thread of the test's own process, where its limits can be changed."""

import socket
import threading
from contextlib import contextmanager

from fivecards_local.server.listener import server_for


@contextmanager
def serving_app(app):
    """Yields the port."""
    server = server_for(app)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()
