"""Reads record files, in whichever encoding they were saved."""

import argparse
import codecs
import re
import sys
from pathlib import Path

from tetrapad import records
from tetrapad.errors import RecordError
from tetrapad.game import Game

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# Big5 as Windows writes it, then with Hong Kong's additions, then a Western Windows file with curly quotes.
_BIG5_FIRST = ("utf-8", "cp950", "big5hkscs", "cp1252")
_WESTERN_FIRST = ("utf-8", "cp1252", "cp950", "big5hkscs")
# Big5's punctuation and its common characters start with these bytes. "Renée" is valid Big5 too, but has none.
_EVERYDAY_BIG5 = re.compile(rb"[\xa1-\xc6]")
# Those bytes include the capitals À to Æ, which are taken for such inside a word of Latin letters: "Åsa", "JOÃO".
_WESTERN_CAPITAL = re.compile(rb"[\xc0-\xc6](?:[a-z\xe0-\xff][a-z]|[A-Z]{2})|(?<=[A-Z]{2})[\xc0-\xc6][A-Z]")


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a .4rdp record, or - for standard input")


def load(name: str) -> Game:
    """The game in a file, or on standard input if the name is `-`."""
    if name == "-":
        data = sys.stdin.buffer.read(records.MOST_BYTES + 1)
    else:
        with Path(name).open("rb") as file:
            data = file.read(records.MOST_BYTES + 1)
    try:
        return read(data)
    except RecordError as error:
        raise RecordError(f"{'standard input' if name == '-' else name}: {error}") from error


def read(data: bytes) -> Game:
    if len(data) > records.MOST_BYTES:
        raise RecordError(f"a record has at most {records.MOST_BYTES} bytes")
    # Bytes can be valid in two encodings, and the wrong one makes nonsense of quotes and separators. So take
    # the first that gives a game; if none does, the likeliest one's complaint is the one to hear.
    errors = []
    for text in _decodings(data):
        try:
            return records.read(text)
        except RecordError as error:
            errors.append(error)
    raise errors[0] if errors else RecordError("this is not text in UTF-8, UTF-16 or Big5")


def _decodings(data: bytes) -> list[str]:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and data.count(0) * 8 > len(data):  # in UTF-16, each ASCII character brings a zero byte
        encodings = ["utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"]
    chinese = _EVERYDAY_BIG5.search(_WESTERN_CAPITAL.sub(b"", data))
    texts = []
    for encoding in encodings or (_BIG5_FIRST if chinese else _WESTERN_FIRST):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" in text:
            return []
        if encoding == "utf-8":
            return [text]
        if text not in texts:
            texts.append(text)
    return texts
