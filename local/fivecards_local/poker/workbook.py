"""A workbook's first sheet, as lines of cells with tabs between them.

A workbook of a few hundred bytes can ask its reader for gigabytes, and the reader aborts when it gets none.
So it is read by a process of its own, which runs this module under limits.
"""

import csv
import io
import resource
import signal
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress

from fivecards.errors import InvalidRequest, TooLarge

MAX_PACKED_MB, MAX_UNPACKED_MB, MAX_CELLS = 20, 200, 5_000_000
_MAX_MEMORY_MB, _MAX_SECONDS = 512, 30
_MB, _CHUNK = 1024 * 1024, 64 * 1024
_OVER_A_LIMIT = 3  # an exit status


def as_text(start: bytes, rest: io.BufferedIOBase, advance: Callable[[int], object]) -> Iterator[bytes]:
    """`advance` is told how much of the file each chunk of text stands for."""
    packed = start + rest.read(MAX_PACKED_MB * _MB)
    status, text = _OVER_A_LIMIT, b""
    if len(packed) <= MAX_PACKED_MB * _MB:
        child = subprocess.run([sys.executable, "-P", "-m", __name__], input=packed, capture_output=True)
        status, text = child.returncode, child.stdout
    if status in (_OVER_A_LIMIT, -signal.SIGABRT, -signal.SIGXCPU):
        raise TooLarge(
            f"The workbook is too large: it may have {MAX_PACKED_MB} MB, {MAX_UNPACKED_MB} MB when unpacked, "
            f"and {MAX_CELLS:,} cells from A1 to its last. Save the sheet as CSV, which may have any size."
        )
    if status:
        raise InvalidRequest(
            "The file is damaged, has a password, or is no .xlsx or .ods workbook. Save it again, or as CSV."
        )
    for at in range(0, len(text), _CHUNK):
        yield text[at : at + _CHUNK]
        advance(len(packed) * _CHUNK // len(text))


def _first_sheet(packed: io.BytesIO) -> bytes:
    """Raises MemoryError past any limit."""
    from python_calamine import CalamineError, CalamineWorkbook

    if sum(part.file_size for part in zipfile.ZipFile(packed).infolist()) > MAX_UNPACKED_MB * _MB:
        raise MemoryError
    packed.seek(0)
    try:
        sheet = CalamineWorkbook.from_filelike(packed).get_sheet_by_index(0)
    except CalamineError as error:
        raise MemoryError if "limit exceeded" in str(error) else error from None
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > MAX_CELLS:
        raise MemoryError
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t")
    for row in sheet.to_python(skip_empty_area=False):  # so that rows and columns keep their numbers
        writer.writerow(map(_as_shown, row))
        if text.tell() > MAX_UNPACKED_MB * _MB:  # one stored text may fill any number of cells
            raise MemoryError
    return text.getvalue().encode()


def _as_shown(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else " ".join(str(cell).split())


def _main() -> None:
    limits = {
        resource.RLIMIT_AS: _MAX_MEMORY_MB * _MB,
        resource.RLIMIT_CPU: _MAX_SECONDS,
        resource.RLIMIT_CORE: 0,
    }
    for kind, limit in limits.items():
        with suppress(ValueError):  # there is a lower limit already, or the system has no such limit
            resource.setrlimit(kind, (limit, resource.getrlimit(kind)[1]))
    try:
        sys.stdout.buffer.write(_first_sheet(io.BytesIO(sys.stdin.buffer.read())))
    except MemoryError:
        sys.exit(_OVER_A_LIMIT)


if __name__ == "__main__":
    _main()
