"""Finds the English phrases that the engine shows to players, each of which is its own key."""

import ast
import re
from pathlib import Path

import tetrapad
from tetrapad import games
from tetrapad.games.crisis import BORROWED, REVEALED
from tetrapad.pieces import BLUE, COLOUR_NAMES, RED
from tetrapad.scanner import KNOWN

ENGINE = Path(tetrapad.__file__).parent
SOURCES = [ENGINE / "board.py", ENGINE / "game.py", *sorted(ENGINE.glob("games/*.py")), *ENGINE.glob("solver/*.py")]
SOURCES.remove(ENGINE / "games/listing.py")  # its phrases come with the catalogue
NOT_SHOWN = {*KNOWN, "Title", "Not a placement", "The set has no more of that piece"}  # tags, and their errors
NOT_SHOWN |= {"Answer", "Position", "SameGame", "Solver"}  # types
LOWER_CASE = {"wins"}  # the second line of a panel
WHOLE = {"The highest total wins."}  # said alone, as well as inside a paragraph


def of_rules():
    """Titles, summaries, options and how-to-play."""
    found = set()
    for entry in games.catalogue():
        rules = entry.load()
        found |= {entry.title, entry.summary, *rules.rules}
        found |= {word for name, values in rules.options for word in (name, *values) if not word.isdigit()}
    return found


def of_play():
    """Every other text in the engine that starts like a sentence, and is no docstring or error."""
    paragraphs = " ".join(paragraph for entry in games.catalogue() for paragraph in entry.load().rules)
    found = set()
    for source in SOURCES:
        found |= set(_texts(ast.parse(source.read_text(encoding="utf-8"))))
    coloured = {BORROWED, REVEALED}
    found = found - coloured | {text.format(colour) for text in coloured for colour in COLOUR_NAMES[RED : BLUE + 1]}
    sentences = {text for text in found if re.match(r"(?!\w+\[|\w+:\w)([A-Z]([a-z]| \w)|\{\} \w)", text)}
    return LOWER_CASE | {
        text
        for text in sentences - of_rules() - NOT_SHOWN
        if text in WHOLE or not (text.endswith(".") and text in paragraphs)
    }


def _texts(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if not docstring and not isinstance(node, (ast.Raise, ast.JoinedStr)):
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and field not in ("annotation", "returns"):
                    yield from _texts(child)
