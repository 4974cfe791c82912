"""Tells one version of a game's file from another, the same way on every platform."""

from binascii import crc32


def fingerprint(source: bytes) -> str:
    """A checksum of Python code. Comments, blank lines and the kind of line ending make no difference to it."""
    total = 0
    quote = b""
    for line in source.splitlines():
        code, quote = _without_comment(line, quote)
        if code or quote:
            total = crc32(code + b"\n", total)
    return "v1-%08x" % total


def is_fingerprint(text: str) -> bool:
    """Whether this or a later version could have written it."""
    return text[:1] == "v" and text[1:2].isdigit() and text[2:3] == "-"


def _without_comment(line: bytes, quote: bytes) -> "tuple[bytes, bytes]":
    """`quote` opened the string that the line starts in, if any. The one that it ends in is returned too."""
    at = 0
    while at < len(line):
        char = line[at : at + 1]
        if quote and line.startswith(quote, at):
            at += len(quote)
            quote = b""
        elif quote:
            at += 2 if char == b"\\" else 1
        elif char in (b'"', b"'"):
            quote = char * 3 if line.startswith(char * 3, at) else char
            at += len(quote)
        elif char == b"#":
            break
        else:
            at += 1
    return line if quote else line[:at].rstrip(), quote
