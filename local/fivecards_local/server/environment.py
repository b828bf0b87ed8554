"""The environment variables under which the functions run locally."""

import os

from fivecards_local.server import template


def set_environment(socket_origin: str = "") -> None:
    """Put the template's settings in place of the user's. Call it before the service is imported."""
    log_level = os.environ.get("POWERTOOLS_LOG_LEVEL", "WARNING")
    for name in list(os.environ):
        if name.upper().startswith(("AWS_", "POWERTOOLS_")):
            del os.environ[name]
    os.environ.update(POWERTOOLS_LOG_LEVEL=log_level, POWERTOOLS_METRICS_DISABLED="true")
    for function in template.functions():
        os.environ.update(function.environment)
    os.environ["LIVE_URL"] = socket_origin  # which the page may reach, beside its own origin
