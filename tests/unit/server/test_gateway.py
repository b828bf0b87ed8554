from base64 import b64encode

from fivecards_local.server import gateway, template


def test_a_function_may_have_no_events_and_a_substituted_variable():
    variables = {"KEPT": {"Sub": "${GamesTable} for ${GameLifetimeDays} days"}}
    function = template.read_function("Quiet", {"Handler": "a.b", "Environment": {"Variables": variables}})
    assert (function.routes, function.environment["KEPT"]) == ([], "GamesTable for 30 days")


def test_a_binary_answer_is_passed_on():
    result = {
        "statusCode": 200,
        "headers": {},
        "body": b64encode(b"\xff\0").decode(),
        "isBase64Encoded": True,
    }
    assert gateway.answer_of(result).body == b"\xff\0"


def test_repeated_names_are_joined_as_api_gateway_joins_them():
    request = gateway.Request("GET", "/games/a%20b", "x=1&x=%E2%99%A5&y=", [(b"A", b"1"), (b"a", b"2")], b"")
    _, event = gateway.route(request)
    assert (event["pathParameters"], event["headers"]) == ({"id": "a b"}, {"a": "1,2"})
    assert event["queryStringParameters"] == {"x": "1,♥", "y": ""}
