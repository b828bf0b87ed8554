"""What every command needs in order to talk to a terminal."""

from typing import NoReturn

import typer

INTERRUPTED = 130  # the exit status that shells give to Ctrl-C


def fail(message: str) -> NoReturn:
    """End the command with one line on standard error."""
    typer.echo(printable(message), err=True)
    raise typer.Exit(1)


def printable(text: str) -> str:
    """Text from elsewhere, with the control characters that could steer a terminal spelt out."""
    return text.translate(_ESCAPES)


_ESCAPES = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0))}
