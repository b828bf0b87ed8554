"""Cut this process off from real AWS, and give it moto's DynamoDB with the template's table."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import boto3

from fivecards_local.server import template
from fivecards_local.server.environment import set_environment

_USERS_SETTINGS = ("BOTO", "MOTO_", "TEST_SERVER_", "TEST_PROXY_", "INITIAL_NO_AUTH_")


@cache
def isolate() -> None:
    """For the rest of its life, moto answers this process's AWS calls, and none reaches a socket.

    Call it before moto or a handler is imported: both read the environment as they load.
    """
    set_environment()
    for name in list(os.environ):
        if name.upper().startswith(_USERS_SETTINGS):
            del os.environ[name]
    os.environ.update(
        LIVE_URL="wss://sandbox.execute-api.us-east-1.amazonaws.com/live",  # moto answers for it
        AWS_DEFAULT_REGION="us-east-1",
        AWS_CONFIG_FILE=os.devnull,
        AWS_SHARED_CREDENTIALS_FILE=os.devnull,
        AWS_EC2_METADATA_DISABLED="true",
    )

    from moto import mock_aws

    mock_aws().start()  # which also sets dummy credentials


@contextmanager
def mock_table() -> Iterator[None]:
    isolate()
    [(name, table)] = template.resources("AWS::DynamoDB::Table").items()  # named as under `sam local`
    dynamodb = boto3.client("dynamodb")
    dynamodb.create_table(
        TableName=name, **{key: table[key] for key in ("AttributeDefinitions", "KeySchema", "BillingMode")}
    )
    try:
        yield
    finally:
        dynamodb.delete_table(TableName=name)
