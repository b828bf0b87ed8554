"""Answer each line of a file of any size, in bounded memory."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BufferedIOBase, IncrementalNewlineDecoder
from itertools import chain

import webencodings

from fivecards.errors import Refusal, TooLarge
from fivecards_local.poker.reader import Reader
from fivecards_local.poker.report import Report

MAX_LINE_BYTES = 1024 * 1024


def for_each_line(
    file: BufferedIOBase, reader: Reader, report: Report, answer: Callable[[str, str], None]
) -> None:
    """`answer` takes a line, and the words that place it in a message."""
    with suppress(OSError):
        report.total = os.fstat(file.fileno()).st_size or None  # a pipe has no size
    advance = (lambda _: report.flush()) if file.isatty() else report.advance  # no bar while somebody types
    for number, line in reader.rows(_lines_of(file, advance), report.note):
        try:
            if isinstance(line, Refusal):
                raise line
            answer(line, f"line {number}: ")
        except Refusal as refusal:
            report.refuse(refusal, f"line {number}: ")


def _lines_of(file: BufferedIOBase, advance: Callable[[int], object]) -> Iterator[str | TooLarge]:
    """UTF-8, or UTF-16 with a byte-order mark. `advance` is told of the bytes done, before each read."""
    texts, _ = webencodings.iter_decode(_chunks(file, advance), "utf-8")
    newlines = IncrementalNewlineDecoder(None, translate=True)
    unfinished = ""
    for text in chain(texts, "\n"):
        *lines, unfinished = (unfinished + newlines.decode(text)).split("\n")
        unfinished = unfinished[: MAX_LINE_BYTES + 1]
        for line in lines:
            fits = len(line.encode()) <= MAX_LINE_BYTES
            yield line if fits else TooLarge("This line is over 1 MB. Put each hand on a line of its own.")


def _chunks(file: BufferedIOBase, advance: Callable[[int], object]) -> Iterator[bytes]:
    while chunk := file.read1(64 * 1024):
        yield chunk
        advance(len(chunk))
