"""A client that openapi-python-client generates from /openapi.json works as it comes."""

import subprocess
from pathlib import Path

from tests.support.server import ROOT

# It runs apart from the project's own environment, because it would hold httpx and Typer back.
WITH_THE_GENERATOR = [
    ROOT / ".tools/uv/bin/uv",
    "run",
    "--quiet",
    "--no-project",
    "--isolated",
    "--with",
    "openapi-python-client==0.29.1",
]


def test_it_ranks_a_batch_asks_for_odds_and_plays_a_match(server_url, tmp_path):
    generate = ["openapi-python-client", "generate", "--url", f"{server_url}/openapi.json", "--meta", "none"]
    subprocess.run([*WITH_THE_GENERATOR, *generate, "--fail-on-warning"], cwd=tmp_path, check=True)
    program = Path(__file__).with_name("generated_client_user.py").read_text()
    subprocess.run([*WITH_THE_GENERATOR, "python", "-c", program, server_url], cwd=tmp_path, check=True)
