"""The whole application in one process."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from fivecards_local.server.gateway import Gateway
from fivecards_local.server.sandbox import mock_table
from fivecards_local.server.sqlite import Database


@contextmanager
def local_stack(folder: Path) -> Iterator[Gateway]:
    """The application as a WSGI app that keeps its games in `folder`. A process can run one at a time.

    Raises `database.UnusableFolder`.
    """
    with closing(Database(folder)) as database, mock_table():
        from fivecards_local.server.mirror import mirrored  # both read the environment on import
        from fivecards_service.storage.dynamodb import client

        with mirrored(client, database), closing(Gateway()) as gateway:
            yield gateway
