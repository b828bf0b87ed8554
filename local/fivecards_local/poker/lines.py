"""The numbered lines of a file of any size, in bounded memory, and their cells."""

import csv
from collections.abc import Callable, Iterator
from io import BufferedIOBase, IncrementalNewlineDecoder
from itertools import chain, islice, tee

import webencodings

from fivecards.errors import TooLarge
from fivecards_local.poker.loose import fields_of, is_blank

MAX_LINE_BYTES = 1024 * 1024
_MAX_LINES_IN_A_ROW = 200
_WORKBOOK_MARKS = (
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
)  # a zip file; and .xls, or any workbook with a password

Lines = Iterator[tuple[int, str | TooLarge]]
Rows = Iterator[tuple[int, list[str] | TooLarge]]

csv.field_size_limit(MAX_LINE_BYTES)


def lines_of(file: BufferedIOBase, advance: Callable[[int], object]) -> Lines:
    """UTF-8, UTF-16 with a byte-order mark, or a workbook. `advance` is told of the bytes done."""
    first = file.read1(64 * 1024)
    if first.startswith(_WORKBOOK_MARKS):
        from fivecards_local.poker.workbook import as_text  # only a workbook pays for its imports

        return enumerate(_split(as_text(first, file, advance)), start=1)
    return enumerate(_split(_chunks(first, file, advance)), start=1)


def cells_of(line: str, divider: str) -> list[str]:
    return next(csv.reader([line], delimiter=divider, skipinitialspace=True), [])


def ends_in_quotes(line: str, divider: str) -> bool:
    return '"' in line and cells_of(line + "\n", divider)[-1].endswith("\n")


def loose_rows(lines: Lines) -> Rows:
    for number, line in lines:
        if isinstance(line, TooLarge):
            yield number, line
        elif not is_blank(line):
            yield number, fields_of(line)


def table_rows(lines: Lines, titles: list[str], divider: str) -> Rows:
    """The `titles` come again where two files were joined."""
    for number, row in _records(lines, divider):
        if isinstance(row, TooLarge) or not (row == titles or is_blank(" ".join(row))):
            yield number, row


def _records(lines: Lines, divider: str) -> Rows:
    """A quoted cell may run over several lines. A quote that is never closed swallows none."""
    while numbered := next(lines, None):
        number, line = numbered
        if isinstance(line, TooLarge):
            yield number, line
        elif not ends_in_quotes(line, divider):
            yield number, cells_of(line, divider)
        else:
            lines, ahead = tee(lines)
            texts = (f"{text}\n" for _, text in chain([numbered], islice(ahead, _MAX_LINES_IN_A_ROW)))
            reader = csv.reader(texts, delimiter=divider, skipinitialspace=True, strict=True)
            try:
                cells, lines = next(reader), ahead
            except csv.Error:
                cells = line.split(divider)
            del ahead, texts, reader  # or the lines that they have not reached would all be kept
            yield number, cells


def _split(chunks: Iterator[bytes]) -> Iterator[str | TooLarge]:
    texts, _ = webencodings.iter_decode(chunks, "utf-8")
    newlines = IncrementalNewlineDecoder(None, translate=True)
    unfinished = ""
    for text in chain(texts, "\n"):
        *lines, unfinished = (unfinished + newlines.decode(text)).split("\n")
        unfinished = unfinished[: MAX_LINE_BYTES + 1]
        for line in lines:
            if len(line.encode()) <= MAX_LINE_BYTES:
                yield line.lstrip("\ufeff")  # as where two files were joined
            else:
                yield TooLarge("This line is over 1 MB. Put each hand on a line of its own.")


def _chunks(chunk: bytes, file: BufferedIOBase, advance: Callable[[int], object]) -> Iterator[bytes]:
    while chunk:
        yield chunk
        advance(len(chunk))
        chunk = file.read1(64 * 1024)
