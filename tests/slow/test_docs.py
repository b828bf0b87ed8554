"""The examples in the docs give what they show."""

import doctest
import os
import re
import subprocess

import pytest

from fivecards.cards import DECK
from fivecards.game.rules import Game
from tests.support.server import FIVECARDS, ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/command-line.md", "docs/poker.md"])
def test_shell_examples(page, server_url, tmp_path):
    """Each block runs in one shell. `...` in the shown output stands for any text."""
    assert blocks(page, "console")
    environment = os.environ | {"PATH": f"{FIVECARDS.rpartition('/')[0]}{os.pathsep}{os.environ['PATH']}"}
    for block in blocks(page, "console"):
        lines = block.replace("http://127.0.0.1:3000", server_url).splitlines()
        script = "".join(f"{line[2:]}\necho\n" for line in lines if line.startswith("$ "))
        shown = "\n".join(line for line in lines if not line.startswith("$ "))
        printed = subprocess.check_output(["bash", "-ec", script], cwd=tmp_path, env=environment, text=True)
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(shown, printed, flags), printed


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name
)
def test_python_examples(page):
    example = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 0) == (0, True)


def test_the_shuffle_redone_in_shell_is_the_engines():
    [script] = blocks("docs/shuffle.md", "bash")
    game = Game(re.search("seed=(.*)", script)[1], seats=2, decks=1)
    cards = subprocess.check_output(["bash", "-ec", script], text=True).split()
    assert len(cards) == len(DECK) + 2
    assert [sorted(cards[:5]), sorted(cards[5:10]), cards[10:]] == [*map(sorted, game.hands), game.stock]
    text = (ROOT / "docs/shuffle.md").read_text()
    assert f"`{' '.join(cards[:5])}`" in text
    assert f"seat {game.to_move} moves first" in text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(
        r"\]\((?!https?:|#)([^)#]+)", re.sub("```.*?```", "", page.read_text(), flags=re.DOTALL)
    )
    assert [target for target in targets if not (page.parent / target).exists()] == []
