"""Building a game from parts, and what can be done with one that has been built."""

from tetrapad.errors import RuleError
from tetrapad.games.house import HouseEntry
from tetrapad.games.house_parts import PARTS, SCORES, clashes, write_parts
from tetrapad_console.screens.menu import Menu, as_typed, step
from tetrapad_console.store.house_games import drop_draft, keep_draft
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tetrapad_console.console import Console
    from tetrapad_console.store.house_games import HouseGames

_PLAYERS = ("2", "3", "4", "5")


class HouseGame(Menu):
    def __init__(self, console: "Console", house: "HouseGames", index: int) -> None:
        self.tags = house.games[index]
        super().__init__(console, as_typed(self.tags["Title"]))
        self.house = house
        self.index = index

    def rows(self) -> "list[Row]":
        delete = Row("review.delete", self._ask_to_delete, "house.delete.note")
        try:
            entry = HouseEntry(self.tags)
        except RuleError:
            return [Row("key.back", self.leave, "house.later"), delete]
        return [
            Row("house.play", self.opens("set_up", entry.id, entry.tags), "house.play.note"),
            Row("house.change", self.opens("builder", self.house, self.index), "house.change.note"),
            delete,
        ]

    def _ask_to_delete(self) -> None:
        self.navigator.push("question", "delete.title", "delete.words", "review.delete", self._delete)

    def _delete(self) -> None:
        deleted = self.house.put(self.index, None)
        self.navigator.pop_to("own_games")
        if not deleted:
            self.tell("own.not_saved", "own.disk_full")


class Builder(Menu):
    """Changes the game at `index` in the list, or makes a new one if that is just past the last."""

    def __init__(
        self, console: "Console", house: "HouseGames", index: int, draft: "dict[str, str] | None" = None
    ) -> None:
        """Each change is kept as a draft. With one, it goes on from there."""
        super().__init__(console, "house.title")
        self.house = house
        self.index = index
        self.untitled = house.free_title(say("house.untitled"))
        self._take(house.games[index] if index < len(house.games) else {"Title": self.untitled})
        self.before = self.tags()
        if draft:
            self._take(draft)

    def _take(self, tags: "dict[str, str]") -> None:
        entry = HouseEntry(tags)
        self.name = entry.title
        self.players = entry.tags["Players"]
        self.parts = entry.parts

    def _keep_draft(self) -> None:
        keep_draft(self.console.saves, self.index, self.tags())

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
        self._keep_draft()

    def _part_row(self, name: str, values: "tuple[str, ...]") -> Row:
        def change(by: int) -> None:
            self.parts[name] = step(values, self.parts[name], by)
            if clashes(self.parts):
                change(by)
            else:
                self._keep_draft()

        value, label = self.parts[name], "part." + name
        if name in SCORES:
            return Row(label, None, label + ".note", value if value[0] in "-0" else "+" + value, change)
        if name == "pieces":
            return Row(label, None, f"{label}.{value}.note", f"{label}.{value}", change)
        return Row(label, None, label + ".note", "choice." + value, change)

    def _ask_name(self) -> None:
        old = self.name

        def rename(typed: str) -> None:
            self.name = typed or old
            self._keep_draft()

        self.navigator.push("naming", "" if old == self.untitled else old, rename)

    def _show_rules(self) -> None:
        self.navigator.push("how_to_play", as_typed(self.name), HouseEntry(self.tags()).load())

    def save(self) -> None:
        if self.house.put(self.index, self.tags()):
            drop_draft(self.console.saves)
            self.navigator.pop_to("own_games")
            self.navigator.push("house_game", self.house, self.index)
        else:
            self.tell("own.not_saved", "own.disk_full")

    def leave(self) -> None:
        if self.tags() == self.before:
            drop_draft(self.console.saves)
            self.navigator.pop()
        else:
            self.navigator.push("unsaved", self.save)


class Unsaved(Menu):
    def __init__(self, console: "Console", save: "Callable[[], None]") -> None:
        super().__init__(console, "house.unsaved", notes=False)
        self.save = save

    def rows(self) -> "list[Row]":
        return [
            Row("house.save", self.save),
            Row("house.discard", self._discard),
            Row("row.cancel", self.leave),
        ]

    def _discard(self) -> None:
        drop_draft(self.console.saves)
        self.navigator.pop_to("own_games")
