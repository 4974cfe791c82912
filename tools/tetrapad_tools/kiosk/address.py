"""Makes an address into the file that a console makes its QR codes from."""

import json
import re
from urllib.parse import unquote

from tetrapad_tools.errors import CommandError

VERSION = 2
# That fills a code of 57 modules. With its quiet zone, no larger one has two pixels a module on a 135-pixel panel.
MOST_BYTES = 271
CAPTION_LENGTH = 120


def encode(address: str) -> str:
    if not address.isprintable():
        raise CommandError("the address has a line break, or another character that cannot be shown")
    if (size := len(address.encode())) > MOST_BYTES:
        raise CommandError(f"the address is {size} bytes long, and a QR code on the console holds {MOST_BYTES}")
    return json.dumps({"version": VERSION, "address": address, "caption": _caption(address)})


def _caption(address: str) -> str:
    """As a person would type it. The console's font has only the Chinese that its own text needs.

    So a host takes its IDNA form, and a path that is not ASCII is left to the QR code, as is any other text.
    """
    short = address.removeprefix("https://").removeprefix("http://").removesuffix("/")
    if unquote(short).isascii():
        return short[:CAPTION_LENGTH]
    parts = re.fullmatch(r"([\w-]+(?:\.[\w-]+)+)([:/?#].*)?", short)
    if not parts:
        return ""
    host, rest = parts.groups("")
    try:
        plain = host.encode("idna")
    except UnicodeError:
        return ""
    if plain.decode("idna").lower() != host.lower():  # Python's IDNA is the old one, in which ß is ss
        return ""
    return (plain.decode() + (rest if unquote(rest).isascii() else "/..."))[:CAPTION_LENGTH]
