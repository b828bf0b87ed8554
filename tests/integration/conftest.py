"""The deployed handlers, run in this process over moto. `client` calls them as over HTTP."""

import secrets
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


@pytest.fixture(autouse=True)
def always_seeded(seeded_deals):
    pass


@pytest.fixture
def seed(seeded_deals, monkeypatch):
    """Gives every game the same seed."""
    seed = "5eed" * 8
    monkeypatch.setattr("fivecards_service.tokens.new_seed", lambda: seed)
    return seed


@pytest.fixture
def unknown_id():
    return secrets.token_hex(16)
