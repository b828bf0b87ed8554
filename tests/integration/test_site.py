"""The browser client as the site function serves it."""

import os
import re
from base64 import b64encode
from hashlib import sha256
from unittest.mock import patch

FIRST_LOAD_BYTES = 60_000


def page_with(client, live_url):
    with patch.dict(os.environ, LIVE_URL=live_url):
        return client.call("GET", "/")


def policy(answer):
    rules = (rule.split() for rule in answer.headers["Content-Security-Policy"].split(";"))
    return {name: sources for name, *sources in rules}


def test_the_page_and_its_icon_are_the_whole_first_load(client):
    page = client.call("GET", "/")
    head = page.text.partition("<style>")[0] + page.text.partition("</script>")[2]
    [icon] = re.findall(r'<(?:link|script|img)\b[^>]*(?:href|src)="([^"]+)"', head)
    assert page.headers["Content-Encoding"] == "gzip"
    assert page.num_bytes_downloaded + len(client.call("GET", f"/{icon}").content) < FIRST_LOAD_BYTES
    assert not re.search(r"^\s*(@import|import|export)\b", page.text, re.MULTILINE)


def test_the_policy_allows_just_the_pages_own_script_and_style(client):
    page = page_with(client, live_url="")
    style, script = (
        f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
        for _, text in re.findall(r"<(style|script)[^>]*>(.*?)</\1>", page.text, re.DOTALL)
    )
    nothing = dict.fromkeys(["default-src", "base-uri", "form-action", "frame-ancestors"], "'none'")
    assert policy(page) == {name: [source] for name, source in nothing.items()} | {
        "script-src": ["'self'", script],
        "style-src": [style],
        "img-src": ["'self'"],
        "connect-src": ["'self'"],
    }


def test_the_policy_allows_the_stacks_socket(client):
    live_url = "wss://socket.example/live"
    assert policy(page_with(client, live_url))["connect-src"] == ["'self'", live_url]


def test_the_one_script_that_loads_later_has_its_version_in_its_name(client):
    [path] = re.findall(r'"(static/[^"]+\.js)"', client.call("GET", "/").text)
    assert re.search(r"-\d+\.\d+\.\d+\.js$", path)
    assert "Licensed under the MIT license" in client.call("GET", f"/{path}").text
