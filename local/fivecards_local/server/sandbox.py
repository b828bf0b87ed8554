"""Cut this process off from real AWS, and give it moto's DynamoDB with the template's table."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import boto3

from fivecards_local.server import template

_USERS_SETTINGS = ("AWS_", "BOTO", "MOTO_", "POWERTOOLS_", "TEST_SERVER_", "TEST_PROXY_", "INITIAL_NO_AUTH_")


@cache
def isolate() -> None:
    """For the rest of its life, moto answers this process's AWS calls, and none reaches a socket.

    Call it before moto or a handler is imported: both read the environment as they load.
    """
    log_level = os.environ.get("POWERTOOLS_LOG_LEVEL", "WARNING")
    for name in list(os.environ):
        if name.upper().startswith(_USERS_SETTINGS):
            del os.environ[name]
    os.environ.update(
        AWS_DEFAULT_REGION="us-east-1",
        AWS_CONFIG_FILE=os.devnull,
        AWS_SHARED_CREDENTIALS_FILE=os.devnull,
        AWS_EC2_METADATA_DISABLED="true",
        POWERTOOLS_LOG_LEVEL=log_level,
        POWERTOOLS_METRICS_DISABLED="true",
    )
    for function in template.functions():
        os.environ.update(function.environment)

    from moto import mock_aws

    mock_aws().start()  # which also sets dummy credentials


@contextmanager
def mock_table() -> Iterator[None]:
    isolate()
    dynamodb, table = boto3.client("dynamodb"), template.table_definition()
    dynamodb.create_table(**table)
    try:
        yield
    finally:
        dynamodb.delete_table(TableName=table["TableName"])
