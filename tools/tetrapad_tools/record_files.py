"""Reads record files, in whichever encoding they were saved."""

import argparse
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import chardet

from tetrapad import records
from tetrapad.errors import RecordError
from tetrapad.game import Game

ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "big5", "cp1252")
# Tags and moves look like a Western language to chardet, and would outvote a Chinese name. A run of them keeps its
# first byte, which may be half of a Big5 character, and shrinks by an even number, for the sake of UTF-16.
_ASCII_RUN = re.compile(rb"([\t-~]{1,2}?)(?:[\t-~]{2})+(?![\t-~])")


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a .4rdp record, or - for standard input")


def load(name: str) -> Game:
    """The game in a file, or on standard input if the name is `-`."""
    with opened(name) as text:
        return records.read(text)


@contextmanager
def opened(name: str) -> Iterator[str]:
    """A file's text. A fault that is found in it gets the file's name."""
    if name == "-":
        data = sys.stdin.buffer.read(records.MOST_BYTES + 1)
    else:
        with Path(name).open("rb") as file:
            data = file.read(records.MOST_BYTES + 1)
    try:
        yield decode(data)
    except RecordError as error:
        raise RecordError(f"{'standard input' if name == '-' else name}: {error}") from error


def read(data: bytes) -> Game:
    return records.read(decode(data))


def decode(data: bytes) -> str:
    if len(data) > records.MOST_BYTES:
        raise RecordError(f"a record has at most {records.MOST_BYTES} bytes")
    sample = _ASCII_RUN.sub(rb"\1  ", data)
    # One Big5 comma is too little for chardet. All of Big5's punctuation starts with this byte, which is a Western "¡".
    allowed = ENCODINGS[:-1] if b"\xa1" in data else ENCODINGS
    found = chardet.detect(
        sample,
        max_bytes=records.MOST_BYTES,
        include_encodings=allowed,
        no_match_encoding=allowed[-1],
        compat_names=False,
    )
    try:
        return data.decode(found["encoding"] or "undefined")  # that codec refuses everything
    except UnicodeError:
        raise RecordError("this is not text in UTF-8, UTF-16 or Big5") from None
