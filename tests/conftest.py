import pytest
from hypothesis import settings

from fivecards_local.sandbox import isolate
from tests.support.server import serving

isolate()  # before any test module imports a handler

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server_url(tmp_path_factory):
    """The base URL of a `fivecards serve` that the whole test run shares."""
    with serving(tmp_path_factory.mktemp("games")) as server:
        yield server.url
