"""Run `sam local` over moto, with dummy credentials. `make sam-local` and `make sam-invoke` call this."""

import json
import os
import signal
import subprocess
import sys
from ipaddress import ip_network
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import typer

from fivecards_local.console import fail
from fivecards_local.server import template
from tools.moto_server import moto_server

SAM = Path(__file__).parents[1] / ".tools/sam/bin/sam"

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class Link(NamedTuple):
    """How containers reach a server on this machine."""

    listen_on: str
    callers: str
    known_as: str


@app.command()
def start_api(port: int = 3000) -> None:
    _run_sam("start-api", "--port", str(port), "--warm-containers", "LAZY")


@app.command()
def invoke(event: Path) -> None:
    try:
        function = function_for(json.loads(event.read_bytes()))
    except (OSError, ValueError, LookupError, TypeError):
        fail(f"{event} is not an event for one of the routes. See the files in events/.")
    _run_sam("invoke", function.name, "--event", str(event))


def function_for(event: dict[str, Any]) -> template.Function:
    if "connectionId" in event["requestContext"]:
        return template.socket_function()
    [function] = [each for each in template.functions() if event["routeKey"] in each.routes]
    return function


def find_link() -> Link:
    # Docker Desktop runs containers in a virtual machine, and forwards this name to the host's loopback.
    if sys.platform != "linux" or "Docker Desktop" in _docker("info", "--format", "{{.OperatingSystem}}"):
        return Link("127.0.0.1", "127.0.0.0/8", "host.docker.internal")
    subnet, *gateway = _docker(
        "network",
        "inspect",
        "bridge",
        "--format",
        "{{with index .IPAM.Config 0}}{{.Subnet}} {{.Gateway}}{{end}}",
    ).split()
    address = gateway[0] if gateway else str(ip_network(subnet)[1])  # a new engine leaves the default unsaid
    return Link(address, subnet, address)


def _docker(*arguments: str) -> str:
    return subprocess.check_output(["docker", *arguments], text=True)


def _run_sam(*arguments: str) -> NoReturn:
    link = find_link()
    image = os.environ.get("INVOKE_IMAGE")
    image_options = ["--invoke-image", image, "--skip-pull-image"] if image else []
    with moto_server(link.listen_on, link.callers) as port:
        from tools.example_games import store_example_games  # the store needs the sandbox's settings

        store_example_games()
        environment = os.environ | {
            "AWS_ENDPOINT_URL": f"http://{link.listen_on}:{port}",  # for SAM itself
            "AWS_ENDPOINT_URL_DYNAMODB": f"http://{link.known_as}:{port}",  # which SAM hands to the functions
            "LIVE_URL": f"ws://{link.known_as}:{port}",  # likewise; moto takes their posts
        }
        raise typer.Exit(_run_until_stopped([str(SAM), "local", *arguments, *image_options], environment))


def _run_until_stopped(command: list[str], environment: dict[str, str]) -> int:
    """One interrupt makes SAM remove its containers. A second would stop it doing so, so it gets only one."""
    stops = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

    def pass_on(*_: object) -> None:
        for stop in stops:
            signal.signal(stop, signal.SIG_IGN)
        sam.send_signal(signal.SIGINT)

    for stop in stops:
        signal.signal(stop, pass_on)
    sam = subprocess.Popen(command, env=environment, start_new_session=True)
    return sam.wait()


if __name__ == "__main__":
    app()
