import json

import pytest

from tests.support.client import ok, refusal

HAND, RESULT = "2H 4D 4S 2C 4H", "full house: 4 over 2"


@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "text/plain", "image/png"])
@pytest.mark.parametrize(
    "body", [HAND, f'\ufeff\r\n {{"hand": "{HAND}", "board": null}}', json.dumps(HAND.split())]
)
def test_a_body_is_read_whatever_its_type(client, body, content_type):
    answer = client.call("POST", "/rank", content=body, headers={"Content-Type": content_type})
    assert ok(answer)["result"] == RESULT


@pytest.mark.parametrize(
    ("accept", "plain"),
    [
        ("text/plain", True),
        ("Text/Plain; charset=utf-8", True),
        ("application/json;q=0.5, text/plain", True),
        ("application/json, text/plain, */*", False),
        ("text/plain;q=0", False),
        ("*/*", False),
    ],
)
def test_plain_text_is_given_only_when_preferred(client, accept, plain):
    answer = client.call("GET", "/rank", params={"hand": HAND}, headers={"Accept": accept})
    assert (answer.text == RESULT + "\n") == plain


def test_a_batch_shares_the_board_and_keeps_the_place_of_a_bad_hand(client):
    body = {"hands": ["2H 4D", "4S 9D", 7, "Z\nZ", ["AS", "AD"]], "board": "4S 2C 4H"}
    results = ok(client.call("POST", "/rank", json=body))["results"]
    outcomes = [RESULT, "duplicate_card", "invalid_request", "invalid_card", "two pair: Ace and 4"]
    assert [result.get("result") or result["error"] for result in results] == outcomes
    lines = client.call("POST", "/rank", json=body, headers={"Accept": "text/plain"}).text.splitlines()
    assert all(line.startswith(outcome) for line, outcome in zip(lines, outcomes, strict=True))


def test_the_limits_are_inclusive(client):
    assert len(ok(client.call("POST", "/rank", json={"hands": [HAND] * 10_000}))["results"]) == 10_000
    assert ok(client.call("POST", "/rank", content=HAND.ljust(1024 * 1024)))["result"] == RESULT


@pytest.mark.parametrize(
    ("path", "body", "status", "code", "says"),
    [
        ("/rank", '{"hand": "AH"', 400, "invalid_request", "JSON"),
        ("/rank", b"\xff\xfe2\x00", 400, "invalid_request", "UTF-8"),
        ("/rank", '{"hand": "\\ud800"}', 400, "invalid_request", "JSON"),
        ("/rank", '{"hand": 5}', 400, "invalid_request", "'hand' must be cards"),
        ("/rank", '{"hands": "AH"}', 400, "invalid_request", "'hands' must be a list"),
        ("/rank", '{"cards": "AH"}', 400, "invalid_request", "'cards'"),
        ("/rank", '{"hand": "AH", "hands": []}', 400, "invalid_request", "not both"),
        ("/rank", "{}", 400, "invalid_request", "'hand'"),
        ("/rank", "", 400, "wrong_card_count", "not 0"),
        ("/rank?board=AS", HAND, 400, "invalid_request", "body"),
        ("/rank", '{"hands": ["AH KH"], "board": "ZZ"}', 400, "invalid_card", "'ZZ'"),
        ("/rank", '{"hand":' + "[" * 500_000, 400, "invalid_request", "nested"),
        ("/rank", '{"hand":' + "9" * 500_000 + "}", 400, "invalid_request", "JSON"),
        ("/rank", "X" * 1_000_000, 400, "invalid_card", "XXX…"),
        ("/rank", "AH" * 500_000, 400, "wrong_card_count", "deck"),
        ("/rank", HAND.ljust(1024 * 1024 + 1), 413, "too_large", "1,048,576"),
        ("/rank", " " * 7_000_000, 413, "too_large", "1,048,576"),
        ("/rank", json.dumps({"hands": [HAND] * 10_001}), 413, "too_large", "10,000"),
        ("/showdown", json.dumps({"hands": [HAND] * 10_001}), 413, "too_large", "10,000"),
        ("/showdown", json.dumps({"hands": [HAND]}), 400, "invalid_request", "two or more"),
        ("/showdown", json.dumps({"hands": [HAND, "2H 3S 5S 6S 7S"]}), 400, "duplicate_card", "2H"),
        ("/showdown", json.dumps({"hands": [HAND, "3S 5S 6S 7S"]}), 400, "wrong_card_count", "hands[1]"),
        ("/showdown", json.dumps({"hands": [HAND, None]}), 400, "invalid_request", "hands[1]"),
        ("/showdown", "[]", 400, "invalid_request", "JSON object"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_bad_requests(client, path, body, status, code, says):
    answer = client.call("POST", path, content=body)
    assert refusal(answer) == (status, code)
    assert says in answer.json()["message"]
    assert len(answer.text) < 300


@pytest.mark.parametrize(("query", "says"), [("", "'hand'"), (f"hand={HAND}&borad=AS", "'borad'")])
def test_bad_queries(client, query, says):
    answer = client.call("GET", f"/rank?{query}")
    assert refusal(answer) == (400, "invalid_request")
    assert says in answer.json()["message"]
