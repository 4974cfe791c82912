"""Python's errors, in a beginner's words."""

import linecache
import traceback

from tetrapad.blame import blame, locate
from tetrapad_tools.checking.fault import Fault

# The first kind that fits is used, so the narrower ones come first.
_ADVICE: tuple[tuple[type[BaseException], str], ...] = (
    (IndentationError, "Lines that belong together must start with the same number of spaces. Use four for each step."),
    (SyntaxError, "Python cannot read this. Look for a missing colon, bracket or quote, here or just above."),
    (ImportError, "There is no such thing to import. Check its spelling against the list of what tetrapad.kit has."),
    (UnboundLocalError, "That name has no value yet. To keep a value from move to move, call it self.something."),
    (NameError, "Python does not know that name. Check its spelling, import it at the top, or put self. before it."),
    (AttributeError, "Check the spelling of the name after the dot. If it is yours, give it a value in set_up()."),
    (IndexError, "The list has no item with that number. A list of two has items 0 and 1. Is there one for each seat?"),
    (KeyError, "The dict has nothing under that key. Check its spelling, or use .get(key, 0)."),
    (ZeroDivisionError, "Nothing can be divided by 0. Check for 0 first, with `if`."),
    (RecursionError, "A method keeps calling itself. forbids() may not call can_place(), which calls forbids()."),
    (TypeError, "A value is of the wrong kind. Look for a missing `return`, or a list in place of a number."),
)
# These words in Python's message say more than its kind does.
_BY_WORDS = (
    ("'utf-8' codec", "Save the file as UTF-8. Your editor offers that under Save as."),
    ("__init__()", "A game needs no __init__. Put those lines in set_up(self)."),
    ("positional argument", "Count what is in the brackets. A method starts with self, as in def placed(self, move):"),
)


def explain(error: BaseException, path: str) -> Fault:
    advice = next((words for kind, words in _ADVICE if isinstance(error, kind)), "Read Python's own message, above.")
    advice = next((words for clue, words in _BY_WORDS if clue in str(error)), advice)
    return Fault(blame(error, path) + _suggestion(error) + quote(error, path), advice)


def quote(error: BaseException, path: str) -> str:
    """The line of the file that an error came from, set on a line of its own."""
    linecache.checkcache(path)
    line = linecache.getline(path, locate(error, path)[1]).strip()
    return f"\n    {line[:120]}" if line else ""


def _suggestion(error: BaseException) -> str:
    """Newer Pythons guess what a misspelt name was meant to be."""
    _, found, guess = traceback.format_exception(error)[-1].rstrip().partition(". Did you mean")
    return found + guess
