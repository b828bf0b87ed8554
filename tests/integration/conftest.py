"""The deployed handlers, run in this process over moto. `client` calls them as over HTTP."""

import secrets
import time
from types import SimpleNamespace

import httpx
import pytest

from fivecards_local.server.gateway import Gateway
from fivecards_local.server.sandbox import mock_table
from fivecards_service import games, tokens
from fivecards_service.storage import dynamodb as store
from tests.support.client import Client
from tests.support.contract import check_against_openapi
from tests.support.storage import Storage


@pytest.fixture(scope="package")
def gateway():
    with mock_table():
        yield Gateway()


@pytest.fixture
def storage(gateway, monkeypatch):
    monkeypatch.setattr("botocore.endpoint.time", SimpleNamespace(sleep=lambda _: None))  # retry at once
    with Storage() as storage:
        yield storage


@pytest.fixture
def client(gateway, storage, monkeypatch):
    """Fails a test in which an answer leaves the OpenAPI document, or a handler oversteps its policy."""
    monkeypatch.setattr(gateway, "invoke", storage.policed(gateway.invoke))
    hooks = {"response": [check_against_openapi]}
    with httpx.Client(
        transport=httpx.WSGITransport(gateway), base_url="http://test", event_hooks=hooks
    ) as http:
        yield Client(http, pause=0)


@pytest.fixture
def clock(monkeypatch):
    """The service's time of day, which stands still until a test changes `clock.now`."""
    clock = SimpleNamespace(now=int(time.time()), time=lambda: clock.now)
    monkeypatch.setattr(games, "time", clock)
    monkeypatch.setattr(store, "time", clock)
    return clock


@pytest.fixture
def seed(monkeypatch):
    """Gives every game the same seed. Calls must then bring an Idempotency-Key, as `Client` does."""
    seed = "5eed" * 8
    monkeypatch.setattr(tokens, "new_secret", lambda: seed)
    return seed


@pytest.fixture
def unknown_id():
    return secrets.token_hex(16)
