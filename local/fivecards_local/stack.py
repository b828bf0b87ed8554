"""The whole application in one process."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from fivecards_local.database import Database
from fivecards_local.gateway import Gateway
from fivecards_local.sandbox import mock_table


@contextmanager
def local_stack(folder: Path) -> Iterator[Gateway]:
    """The application as a WSGI app that keeps its games in `folder`. A process can run one at a time.

    Raises `database.UnusableFolder`.
    """
    with closing(Database(folder)) as database, mock_table():
        from fivecards_local.mirror import mirrored  # both read the environment on import
        from fivecards_service.store import client

        with mirrored(client, database), closing(Gateway()) as gateway:
            yield gateway
