"""The deployed handlers, run in this process over moto. `client` calls them as over HTTP."""

import secrets
import time
from itertools import count
from types import SimpleNamespace

import httpx
import pytest

from fivecards_local.server import gateway
from fivecards_local.server.transport import GatewayTransport
from tests.support.client import Client
from tests.support.contract import check_against_openapi
from tests.support.storage import Storage
from tools.sandbox import mock_table


@pytest.fixture(scope="package")
def table():
    with mock_table():
        yield


@pytest.fixture
def storage(table, monkeypatch):
    monkeypatch.setattr("botocore.endpoint.time", SimpleNamespace(sleep=lambda _: None))  # retry at once
    with Storage() as storage:
        yield storage


@pytest.fixture
def invoke(storage):
    """Runs a function, and fails the test if it oversteps its policy."""
    return storage.policed(gateway.invoke)


@pytest.fixture
def client(invoke):
    """Fails a test in which an answer leaves the OpenAPI document."""
    hooks = {"response": [check_against_openapi]}
    with httpx.Client(transport=GatewayTransport(invoke), base_url="http://test", event_hooks=hooks) as http:
        yield Client(http)


@pytest.fixture
def clock(monkeypatch):
    """The service's time of day in seconds, which stands still until a test changes `clock.now`."""
    clock = SimpleNamespace(now=int(time.time()), time=lambda: clock.now)
    monkeypatch.setattr("fivecards_service.clock.time", clock)
    return clock


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """Each test gets the same run of different deals."""
    seeds = (f"{number:032x}" for number in count(0x5EED))
    monkeypatch.setattr("fivecards_service.tokens.new_seed", lambda: next(seeds))


@pytest.fixture
def seed(monkeypatch):
    """Gives every game the same seed."""
    seed = "5eed" * 8
    monkeypatch.setattr("fivecards_service.tokens.new_seed", lambda: seed)
    return seed


@pytest.fixture
def unknown_id():
    return secrets.token_hex(16)
