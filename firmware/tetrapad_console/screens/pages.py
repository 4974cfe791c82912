"""A menu with more rows than the memory would hold. It has a page of them at a time."""

from tetrapad_console.screens.menu import Menu
from tetrapad_console.store.library import least
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

PAGE = 20


class Pages(Menu):
    """A subclass gives its `items`, which are tuples that sort into the order wanted, and the `row` for each."""

    after: "Any" = ()  # the last item of the page before
    nothing = ("", "")  # the title and words of the notice that there are no items

    def items(self) -> "Iterable[Any]":
        raise NotImplementedError

    def row(self, item: "Any") -> Row:
        raise NotImplementedError

    def turn(self, after: "Any") -> None:
        """Open this screen again at another page."""
        raise NotImplementedError

    def show(self) -> None:
        self.page = least(PAGE + 1, (item for item in self.items() if item > self.after))
        if self.page:
            super().show()
        elif self.after:
            self.turn(())
        else:
            self.navigator.replace("question", *self.nothing)

    def rows(self) -> "list[Row]":
        rows = [self.row(item) for item in self.page[:PAGE]]
        if self.page[PAGE:]:
            rows.append(Row("row.next_page", lambda: self.turn(self.page[PAGE - 1])))
        elif self.after:
            rows.append(Row("row.first_page", lambda: self.turn(())))
        return rows
