"""Plays by touch alone, in the simulator or on the page. It looks at the state to see where things are drawn."""

from key_player import KeyPlayer
from tetrapad import moves as mv
from tetrapad.pieces import HEIGHT, WIDTH
from tetrapad_tools.touch import hints


class TouchPlayer(KeyPlayer):
    finger = True

    def tap(self, point):
        self.sim.tap(*point, finger=self.finger)

    def drag(self, *points, **options):
        self.sim.drag(*points, finger=self.finger, **options)

    def hints_on_show(self):
        return hints.on_show(self.screen)

    def hints(self):
        """The middle of each hint on show, by its words."""
        return {hint.words: ((hint.left + hint.right) // 2, hint.top + 5) for hint in self.hints_on_show()}

    def tap_hint(self, words):
        status = getattr(self.screen, "status", None)
        if status and words not in self.hints() and words in status.message:
            self.tap((status.x + 20, status.y + 5))
            return
        for _ in range(8):  # hints that do not all fit take turns
            if words in self.hints():
                break
            self.sim.run(1000)
        self.tap(self.hints()[words])

    def row(self, label):
        """Where a row is, once the list has been dragged far enough to show it."""
        rows, index = self.screen.list, self.labels().index(label)
        if hasattr(rows, "rect_of"):
            x, y, width, height = rows.rect_of(index)
            return rows.x + x + width // 2, rows.y + y + height // 2
        middle = rows.y + rows.height // 2
        for _ in self.labels():
            if not rows.first <= index < rows.first + rows.fit:
                self.drag((60, middle), (60, middle + (1 if index < rows.first else -1) * rows.row_height))
        return 60, rows.y + rows.top + (index - rows.first) * rows.row_height + rows.row_height // 2

    def choose(self, label):
        self.tap(self.row(label))

    def slot(self, kind):
        tray = self.screen.tray
        line, column = divmod(kind, tray.across)
        return tray.x + column * tray.slot + tray.slot // 2, tray.y + line * tray.slot_height + tray.slot_height // 2

    def point(self, x, y):
        """The pixel that is so many cells from the board's corner at a1."""
        view = self.screen.view
        if view.turned:
            x, y = view.columns - x, view.rows - y
        return round(view.x + view.left + x * view.cell), round(view.y + view.top + (view.rows - y) * view.cell)

    def cell(self, square):
        return self.point(mv.x_of(square) + 0.5, mv.y_of(square) + 0.5)

    def aim(self, move):
        """Where to hold a piece from the tray, to have it at a move's place. A finger goes below it."""
        shape, view, tray = mv.shape_of(move), self.screen.view, self.screen.tray
        x, y = self.point(mv.x_of(move) + WIDTH[shape] / 2, mv.y_of(move) + HEIGHT[shape] / 2)
        if self.finger:
            edge = y + HEIGHT[shape] * view.cell // 2
            room = view.y + view.top + view.rows * view.cell - edge - view.cell // 2 - 10
            y = edge + view.cell // 2 + 10 + max(0, min(room // 5, 12))
        return x, min(y, tray.y - 1) if x >= tray.x else y

    def take(self, move):
        """Tap a piece in the tray, and go on until it is turned as the move has it."""
        pose = ~(mv.SQUARE_BITS | mv.BOARD_BITS | mv.COLOUR_BITS)
        kind, colour = mv.kind_of(move), mv.colour_of(move)
        if self.game.picks_colour and colour not in (0, self.screen.colour_for(kind)):
            self.tap(self.slot(kind))
            self.tap_hint("Put back")
            for _ in range(colour + 4):
                if self.screen.colour_for(kind) != colour:
                    self.tap_hint("Colour")
        for _ in range(10):
            if self.where in ("PlacePiece", "BlindPlace") and not (self.screen.mode.move ^ move) & pose:
                return
            self.tap(self.slot(kind))
        raise AssertionError(f"stuck in {self.where}")

    def place(self, move):
        self.take(move)
        self.drag(self.slot(mv.kind_of(move)), (self.aim(move)[0], 100), self.aim(move))

    def lift(self, square):
        """Drag a piece off the board."""
        x, y = self.cell(square)
        self.drag((x, y), (x, y + 20), (x, y + 30), (x, 400))

    def pile(self, number):
        side = self.screen.side
        (piles,) = [panel for panel in side.panels if type(panel).__name__ == "Piles"]
        return side.x + piles.x + 20, side.y + piles.y + piles.left.index(number - 1) * 13 + 7

    def make(self, move):
        count, expected = len(self.game.moves), self.game.canonical(move)
        action = mv.action_of(move)
        if action == mv.PLACE:
            self.place(move)
        elif action == mv.LIFT:
            self.lift(mv.square_of(move))
        elif action == mv.PILE:
            self.tap(self.pile(mv.number_of(move)))
            self.tap(self.pile(mv.number_of(move)))
        elif action == mv.SPLIT:
            for kind, wanted in enumerate(mv.group_of(move)):
                for _ in range((wanted - self.screen.mode.group[kind]) % (self.screen.mode.pieces[kind] + 1)):
                    self.tap(self.slot(kind))
            self.tap_hint("Split")
            self.tap_hint("Split")
        else:
            self.tap(self.slot(mv.kind_of(move)))
            self.tap_hint("Take")
            self.tap_hint("Take")
        assert self.game.moves[count:][:1] == [expected]
