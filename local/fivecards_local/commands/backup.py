"""`fivecards backup`"""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated

import typer
from platformdirs import user_data_path

from fivecards_local.console import fail, printable


def backup(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new folder, for `serve --data`.")],
    data: Annotated[
        Path | None, typer.Option(help="Where games are kept.", show_default="your data folder")
    ] = None,
) -> None:
    """Copy the games of `serve`, as they are at this moment. It is safe while serving."""
    from fivecards_local.server.sqlite import FILE  # slow to import

    source = (data or user_data_path("fivecards")) / FILE
    if not source.is_file():
        fail(f"There are no games in {source.parent}. Give the server's folder with --data.")
    if any(folder.glob(f"{FILE}*")):
        fail(f"{folder} holds games already, and they are never overwritten. Name a new folder.")
    try:
        games = _copy(source, folder / FILE)
    except (OSError, sqlite3.Error) as error:
        locked = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        advice = " A server of an earlier release must be stopped first." * locked
        fail(f"Cannot copy {source} to {folder} ({error}).{advice}")
    typer.echo(printable(f"Copied {games:,} game(s). To use them: fivecards serve --data {folder}"))


def _copy(source: Path, target: Path) -> int:
    """The copy gets its name only once it is whole. Like the original, nobody else may read it."""
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (
        closing(sqlite3.connect(source)) as original,
        NamedTemporaryFile(dir=target.parent, delete=False) as file,
    ):
        draft = Path(file.name)
        try:
            original.execute("BEGIN")  # which holds one moment for the count and the copy
            games: int = original.execute("SELECT count(*) FROM items").fetchone()[0]
            with closing(sqlite3.connect(draft)) as copy:
                original.backup(copy)
            draft.rename(target)
        finally:
            draft.unlink(missing_ok=True)
    return games
