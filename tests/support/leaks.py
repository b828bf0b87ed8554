import re

CARD = re.compile(r"\b(?:(?:10|[2-9JQKA])[CDHS]|JOKER)\b")


def assert_no_secrets(text, *secrets):
    """Logs have no reason to name any card, so none is allowed."""
    assert CARD.findall(text) == []
    assert [secret for secret in secrets if secret in text] == []
