"""The whole application in one process."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fivecards_local.disk import kept_on_disk
from fivecards_local.gateway import Gateway
from fivecards_local.sandbox import mock_table


@contextmanager
def local_stack(folder: Path) -> Iterator[Gateway]:
    """The application as a WSGI app that keeps its games in `folder`. A process can run one at a time.

    Raises `disk.UnusableFolder`.
    """
    with mock_table():
        from fivecards_service import store  # it makes its client on import, so the sandbox comes first

        with kept_on_disk(store.client, folder):
            yield Gateway()
