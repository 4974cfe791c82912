"""The gestures of the screens that have no game in play."""

from tetrapad_console import events
from tetrapad_console.gfx.font import BODY
from tetrapad_tools.touch.gesture import Gesture, holds


class AnyKey(Gesture):
    """The attract loop, and "Still there?"."""

    def press(self) -> None:
        self.key(events.A)


class OnMenu(Gesture):
    """A press lights a row, so that its note can be read, and a tap chooses it."""

    row: "int | None" = None
    on_left_arrow = False

    def press(self) -> None:
        rows = self.screen.list
        self.line = max(rows.row_height, 12)
        self.row = self._row_at(self.x - rows.x, self.y - rows.y)
        if self.row is None:
            return
        if self.row == rows.selected and rows.rows[self.row].change:
            value = rows.width - 16 - BODY.width(rows.rows[self.row].value)
            self.on_left_arrow = value - 30 < self.x < value + 3
        self._select(self.row)

    def _row_at(self, x: int, y: int) -> "int | None":
        rows = self.screen.list
        if hasattr(rows, "rect_of"):
            for index in range(len(rows.rows)):
                left, top, width, height = rows.rect_of(index)
                if 0 <= x - left < width and 0 <= y - top < height:
                    return index
            return None
        line = (y - rows.top) // rows.row_height
        return rows.first + line if 0 <= line < min(rows.fit, len(rows.rows) - rows.first) else None

    def _select(self, index: int) -> None:
        self.walk(lambda: self.screen.list.selected, index, events.UP, events.DOWN)

    def tap(self) -> None:
        if self.row is not None:
            self.key(events.LEFT if self.on_left_arrow else events.A)

    def scroll(self, by: int) -> None:
        rows = self.screen.list
        beyond = rows.first + rows.fit if by > 0 else rows.first - 1
        if 0 <= beyond < len(rows.rows):
            self._select(beyond)

    def swipe(self, by: int) -> None:
        if self.row is not None and self.screen.list.rows[self.row].change:
            super().swipe(-by)


class OnRivals(OnMenu):
    FACES = 6

    def tap(self) -> None:
        ladder = self.screen.ladder
        if holds(ladder, self.x, self.y):
            ladder.chosen = min(self.x * self.FACES // ladder.width, ladder.beaten)
            self.screen.refresh()
        else:
            super().tap()


class OnPages(Gesture):
    """How to play. A tap at the left edge turns back."""

    line = 80

    def tap(self) -> None:
        self.key(events.LEFT if self.screen.page and self.x < self.screen.layout.width // 4 else events.A)


class OnReview(Gesture):
    """A tap on either half of the board steps that way, and a drag sideways winds through the game."""

    line = 12

    def tap(self) -> None:
        view = self.screen.view
        self.scroll(-1 if self.x < view.x + view.width // 2 else 1)

    def drag(self) -> None:
        self.scroll_to(int((self.x - self.start_x) / self.line))

    def drop(self) -> None:
        pass

    def scroll(self, by: int) -> None:
        self.key(events.RIGHT if by > 0 else events.LEFT)


class OnGallery(OnReview):
    """The same, for pictures: a whole drag is one step."""

    def drag(self) -> None:
        pass

    def drop(self) -> None:
        Gesture.drop(self)


class OnCode(Gesture):
    """A press chooses a wheel. A tap above or below the chosen one turns it a step, and a drag spins it."""

    PITCH = 38
    line = 14

    def count(self) -> int:
        return len(self.screen.wheels.signs)

    def chosen(self) -> int:
        return int(self.screen.wheels.selected)

    def press(self) -> None:
        wheels = self.screen.wheels
        if holds(wheels, self.x, self.y):
            index = (2 * self.x - wheels.width + self.count() * self.PITCH) // (2 * self.PITCH)
            self.walk(self.chosen, max(0, min(index, self.count() - 1)), events.LEFT, events.RIGHT)

    def tap(self) -> None:
        wheels = self.screen.wheels
        below = self.y - wheels.y - wheels.height // 2
        if holds(wheels, self.x, self.y) and abs(below) > 16:
            self.key(events.DOWN if below > 0 else events.UP)

    def drop(self) -> None:
        pass


class OnInitials(OnCode):
    PITCH = 44

    def count(self) -> int:
        return len(self.screen.wheels.letters)

    def chosen(self) -> int:
        return int(self.screen.wheels.at)


class OnKeyboard(Gesture):
    on_key = False

    def press(self) -> None:
        keyboard = self.screen.keyboard
        across, line = keyboard.width // keyboard.step_x, (self.y - keyboard.y) // keyboard.step_y
        self.on_key = holds(keyboard, self.x, self.y) and line < 4
        if self.on_key:
            column = min(self.x // keyboard.step_x, across - 1)
            self.walk(lambda: keyboard.selected // across, line, events.UP, events.DOWN)
            self.walk(lambda: keyboard.selected % across, column, events.LEFT, events.RIGHT)

    def tap(self) -> None:
        if self.on_key:
            self.key(events.A)

    drag = press
    drop = tap


class OnMap(Gesture):
    """A tap chooses a puzzle, and a tap on the chosen one plays it. A swipe turns to another chapter."""

    line = 60

    def tap(self) -> None:
        screen = self.screen
        for index, card in enumerate(screen.cards):
            if holds(card, self.x, self.y):
                if card.selected:
                    self.key(events.A)
                else:
                    self._go_to(screen.first + index)
                return
        if holds(screen.details, self.x, self.y):
            self.key(events.A)
        else:  # the title, and the line of all the puzzles
            self._go_to(1 + max(0, min(self.x, screen.layout.width - 1)) * self._last() // screen.layout.width)

    def _last(self) -> int:
        return len(self.screen.stars) - 1

    def _go_to(self, number: int) -> None:
        """The last step is a key's, for its sound."""
        if 1 <= number <= self._last() and number != self.screen.number:
            by = 1 if number > self.screen.number else -1
            self.screen.select(number - by)
            super().swipe(by)

    def swipe(self, by: int) -> None:
        screen = self.screen
        self._go_to(screen.first + len(screen.cards) if by > 0 else screen.first - 1)

    scroll = swipe


class OnScores(Gesture):
    """Where entries can be deleted, a tap lights the next one. Only the hint deletes it."""

    line = 14

    def tap(self) -> None:
        self.key(events.DOWN if self.screen.may_delete and self.screen.table["best"] else events.B)

    def scroll(self, by: int) -> None:
        super().scroll(-by)


class OnTestCard(Gesture):
    def tap(self) -> None:
        self.key(events.B | events.HELD)


class TapOnly(Gesture):
    """For a screen on which a direction is a choice, which a swipe must not make."""

    def scroll(self, by: int) -> None:
        pass

    swipe = scroll
