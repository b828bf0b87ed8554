"""Cut this process off from real AWS, and give it moto's DynamoDB with the template's table."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import boto3
from moto import mock_aws

from fivecards_local import template

REGION = "us-east-1"


def isolate() -> None:
    """Replace whatever AWS settings the user has. Call it before a handler is imported."""
    log_level = os.environ.get("POWERTOOLS_LOG_LEVEL", "WARNING")
    for name in list(os.environ):
        if name.upper().startswith(
            ("AWS_", "BOTO", "MOTO_", "POWERTOOLS_", "TEST_SERVER_MODE", "TEST_PROXY_MODE")
        ):
            del os.environ[name]
    os.environ.update(
        AWS_ACCESS_KEY_ID="local",
        AWS_SECRET_ACCESS_KEY="local",
        AWS_DEFAULT_REGION=REGION,
        AWS_CONFIG_FILE=os.devnull,
        AWS_SHARED_CREDENTIALS_FILE=os.devnull,
        AWS_EC2_METADATA_DISABLED="true",
        POWERTOOLS_LOG_LEVEL=log_level,
        POWERTOOLS_METRICS_DISABLED="true",
    )
    for function in template.functions():
        os.environ.update(function.environment)


@contextmanager
def mock_table() -> Iterator[None]:
    """While this lasts, moto answers every AWS call inside the process; none reaches a socket."""
    isolate()
    with mock_aws():
        boto3.client("dynamodb").create_table(**template.table_definition())
        yield
