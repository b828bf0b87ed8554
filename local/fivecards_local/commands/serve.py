"""`fivecards serve`"""

import signal
import socket
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from fivecards_local.console import fail, printable


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port, or 0 for any free one.")] = 3000,
    data: Annotated[
        Path | None, typer.Option(help="Where games are kept.", show_default="your data folder")
    ] = None,
) -> None:
    """Run the whole app on this machine, with no Docker and no AWS."""
    # These are slow to import, and the other commands should not pay for them.
    from fivecards_local.server.listener import serve_on
    from fivecards_local.server.sqlite import UnusableFolder
    from fivecards_local.server.stack import local_stack

    folder = data or user_data_path("fivecards")
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    try:
        with _listen(host, port) as listener, local_stack(folder) as gateway:
            url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
            typer.echo(f"fivecards is running at {url}  (Ctrl-C stops it)")
            typer.echo(f"Open that address to play, or try:  curl '{url}/rank?hand=2H+4D+4S+2C+4H'")
            typer.echo(f"Games are kept in {printable(str(folder))}")
            serve_on(listener, gateway).serve_forever()
    except UnusableFolder as error:
        fail(f"{error} Choose another folder with --data.")


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # TypeError is what a host name that cannot be encoded gives
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        fail(f"Cannot listen on {host}, port {port}: {reason}. Choose another with --port or --host.")
