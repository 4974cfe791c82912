"""Saving from a menu, where a full disk must not pass in silence."""

from tetrapad_console.screens.menu import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.console import Console


def write_or_tell(console: "Console", name: str, value: "dict[str, Any]") -> bool:
    return tell_unless(console, console.saves.write_json(name, value))


def tell_unless(console: "Console", saved: bool) -> bool:
    if not saved:
        console.open(Question(console, "unsaved.title", "unsaved.words"))
    return saved
