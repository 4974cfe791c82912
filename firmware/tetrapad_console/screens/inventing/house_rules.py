"""Building a game from parts, and what can be done with one that has been built."""

from tetrapad.errors import RuleError
from tetrapad.games.house import HouseEntry
from tetrapad.games.house_parts import PARTS, SCORES, clashes, write_parts
from tetrapad_console.screens.inventing import as_typed, set_up, tell
from tetrapad_console.screens.menu import Menu, Question, step
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.screens.inventing import OwnGames

_PLAYERS = ("2", "3", "4", "5")


class HouseGame(Menu):
    def __init__(self, parent: "OwnGames", index: int) -> None:
        self.tags = parent.shelf.games[index]
        super().__init__(parent.console, as_typed(self.tags["Title"]))
        self.parent = parent
        self.index = index

    def rows(self) -> "list[Row]":
        delete = Row("review.delete", self._ask_to_delete, "house.delete.note")
        try:
            entry = HouseEntry(self.tags)
        except RuleError:
            return [Row("key.back", self.leave, "house.later"), delete]
        return [
            Row("house.play", lambda: set_up(self.console, HouseEntry(entry.tags)), "house.play.note"),
            Row("house.change", lambda: self.console.open(Builder(self.parent, self.index)), "house.change.note"),
            delete,
        ]

    def _ask_to_delete(self) -> None:
        self.console.open(Question(self.console, "delete.title", "delete.words", "review.delete", self._delete))

    def _delete(self) -> None:
        deleted = self.parent.shelf.put(self.index, None)
        self.console.go(self.parent)
        if not deleted:
            tell(self.console, "own.not_saved", "own.disk_full")


class Builder(Menu):
    """Changes the game at `index` on the shelf, or makes a new one if that is just past the last."""

    def __init__(self, parent: "OwnGames", index: int) -> None:
        super().__init__(parent.console, "house.title")
        self.parent = parent
        self.index = index
        shelf = parent.shelf
        self.named = index < len(shelf.games)
        entry = HouseEntry(shelf.games[index] if self.named else {"Title": shelf.free_title(say("house.untitled"))})
        self.name = entry.title
        self.players = entry.tags["Players"]
        self.parts = entry.parts
        self.before = self.tags()

    def tags(self) -> "dict[str, str]":
        return {"Title": self.name, "Players": self.players, "House": write_parts(self.parts)}

    def rows(self) -> "list[Row]":
        rows = [
            Row("house.name", self._ask_name, "house.name.note", as_typed(self.name)),
            Row("Players", None, "note.Players", self.players, self._change_players),
        ]
        rows += [self._part_row(name, values) for name, values in PARTS]
        return rows + [Row("row.rules", self._show_rules, "house.rules.note"), Row("house.save", self.save)]

    def _change_players(self, by: int) -> None:
        self.players = step(_PLAYERS, self.players, by)

    def _part_row(self, name: str, values: "tuple[str, ...]") -> Row:
        def change(by: int) -> None:
            self.parts[name] = step(values, self.parts[name], by)
            if clashes(self.parts):
                change(by)

        value, label = self.parts[name], "part." + name
        if name in SCORES:
            return Row(label, None, label + ".note", value if value[0] in "-0" else "+" + value, change)
        if name == "pieces":
            return Row(label, None, f"{label}.{value}.note", f"{label}.{value}", change)
        return Row(label, None, label + ".note", "choice." + value, change)

    def _ask_name(self) -> None:
        from tetrapad_console.screens.inventing.naming import Naming

        self.console.open(Naming(self.console, self.name if self.named else "", self._rename))

    def _rename(self, name: str) -> None:
        self.name, self.named = name, True

    def _show_rules(self) -> None:
        from tetrapad_console.screens.how_to_play import HowToPlay

        self.console.open(HowToPlay(self.console, as_typed(self.name), HouseEntry(self.tags()).load(), None))

    def save(self) -> None:
        if self.parent.shelf.put(self.index, self.tags()):
            self.console.go(self.parent)
            self.parent.open_house(self.index)
        else:
            tell(self.console, "own.not_saved", "own.disk_full")

    def leave(self) -> None:
        if self.tags() == self.before:
            self.console.back()
        else:
            self.console.open(Unsaved(self))


class Unsaved(Menu):
    def __init__(self, builder: Builder) -> None:
        super().__init__(builder.console, "house.unsaved", notes=False)
        self.builder = builder

    def rows(self) -> "list[Row]":
        return [
            Row("house.save", self.builder.save),
            Row("house.discard", self._discard),
            Row("row.cancel", self.leave),
        ]

    def _discard(self) -> None:
        self.console.go(self.builder.parent)
