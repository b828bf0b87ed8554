"""What a function reaches outside itself: AWS, unless its context brings something else."""

import os
from importlib import import_module
from typing import NamedTuple

from aws_lambda_powertools.utilities.typing import LambdaContext

from fivecards_service.storage.store import Store


class Backend(NamedTuple):
    store: Store


def backend_of(context: LambdaContext) -> Backend:
    """The local gateway hands its own over as `context.backend`, and so runs without boto3."""
    if given := getattr(context, "backend", None):
        return given  # type: ignore[no-any-return]
    from fivecards_service.storage.dynamodb import DynamoStore

    return Backend(DynamoStore(context.get_remaining_time_in_millis))


if "AWS_LAMBDA_FUNCTION_NAME" in os.environ:
    import_module("boto3")  # while the function initialises, rather than in its first call
