"""The last step of an answer: compress a large body for a caller who accepts that, and give HEAD none."""

import re
import zlib
from base64 import b64decode, b64encode
from typing import Any

from aws_lambda_powertools.utilities.data_classes.common import BaseProxyEvent

_LARGE = 4096  # bytes; less gains too little to be worth the time
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


def deliver(result: dict[str, Any], event: BaseProxyEvent) -> dict[str, Any]:
    """The result is in payload format 2.0. A body that is not text is an image, and compressed already."""
    is_text = not result["isBase64Encoded"]
    headers, body = result["headers"], result["body"].encode() if is_text else b64decode(result["body"])
    if is_text and len(body) >= _LARGE:
        headers["Vary"] = ", ".join(filter(None, [headers.get("Vary"), "Accept-Encoding"]))
        if _GZIP.search(event.headers.get("accept-encoding", "")):
            headers["Content-Encoding"], body = "gzip", zlib.compress(body, wbits=16 + zlib.MAX_WBITS)
            result |= {"body": b64encode(body).decode(), "isBase64Encoded": True}
    if event.http_method == "HEAD":
        headers["Content-Length"], result["body"] = str(len(body)), ""
    return result
