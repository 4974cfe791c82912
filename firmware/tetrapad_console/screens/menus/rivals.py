"""The ladder of rivals. Beating one brings on the next."""

from tetrapad import games
from tetrapad_console import starting
from tetrapad_console.gfx import art, icons, theme
from tetrapad_console.screens.menu import Menu, step
from tetrapad_console.screens.menus.before_a_game import introduce
from tetrapad_console.screens.menus.faces import FACES
from tetrapad_console.session import PERSON
from tetrapad_console.store.rivals import GAMES, RIVALS, beaten
from tetrapad_console.store.unfinished import kind_of
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

_SHORT_GAMES = 2  # the first rivals play a game's short form


class Ladder(Widget):
    """The faces climb from left to right. A crown marks a win, and the rivals to come are shadows."""

    def __init__(self, rect: "Rect") -> None:
        super().__init__(rect)
        self.beaten = self.chosen = 0

    def draw(self, canvas: "Canvas") -> None:
        step, roomy = self.width // len(FACES), self.height > 60
        scale = 3 if step > 44 else 2
        size = art.SIDE * scale
        for index, face in enumerate(FACES):
            x = index * step + (self.width - step * len(FACES)) // 2
            top = self.height - (8 + 5 * index if roomy else 2 + index)
            chosen = index == self.chosen
            canvas.fill(x + 1, top, step - 2, self.height - top, theme.GOLD if chosen else theme.RAISED)
            if chosen:
                canvas.box(x + 1, top - size - 4, step - 2, size + 4, theme.RAISED)
            shadow = theme.FAINT if index > self.beaten else 0
            art.draw(canvas, face, (x + (step - size) // 2, top - size - 1), scale, shadow)
            if index < self.beaten and top > size + 12:
                canvas.centred(icons.CROWN, x + step // 2, top - size - 15, theme.GOLD)


class Rivals(Menu):
    def __init__(self, console: "Console", game_id: str = "", number: int = 0) -> None:
        """It opens at the next rival to beat. With a `number`, the game against that rival starts at once."""
        layout = console.layout
        self.ladder = Ladder((0, layout.title_height, layout.width, 34 if layout.short else 82))
        super().__init__(console, "home.rivals", self.ladder)
        self._choose(game_id or min(GAMES, key=lambda each: beaten(console.saves, each)))
        self.at_once = number

    def _choose(self, game_id: str) -> None:
        self.game_id = game_id
        self.ladder.beaten = beaten(self.console.saves, game_id)
        self.ladder.chosen = min(self.ladder.beaten, len(RIVALS) - 1)

    def show(self) -> None:
        super().show()
        if self.at_once:
            self.ladder.chosen, self.at_once = self.at_once - 1, 0
            self._play()

    def rows(self) -> "list[Row]":
        ladder = self.ladder
        ladder.touch_all()
        name = f"rival.{ladder.chosen + 1}"
        progress = (
            "rivals.all" if ladder.beaten == len(RIVALS) else say("rivals.beaten").format(ladder.beaten, len(RIVALS))
        )
        return [
            Row(say("rivals.play").format(say(name)), self._play, name + ".note", "level." + RIVALS[ladder.chosen]),
            Row(
                "club.game",
                None,
                progress,
                games.title_of(self.game_id),
                lambda by: self._choose(step(GAMES, self.game_id, by)),
            ),
            Row("visitor.rival", None, "rivals.note", name, self._change_rival),
        ]

    def _change_rival(self, by: int) -> None:
        self.ladder.chosen = (self.ladder.chosen + by) % min(self.ladder.beaten + 1, len(RIVALS))

    def _play(self) -> None:
        console, entry, rung = self.console, starting.entry_for(self.game_id), self.ladder.chosen
        rules = entry.load()
        settings = dict(rules.quick if rung < _SHORT_GAMES else {}, Rival=str(rung + 1))
        settings.pop("Players", None)
        # Where the seats are not equal, they go by lot.
        swapped = rules.draws_for_seats and console.hardware.seed() % 2
        settings["Levels"] = RIVALS[rung] + " " + PERSON if swapped else PERSON + " " + RIVALS[rung]
        if swapped:
            settings["Swapped"] = "yes"

        def start() -> None:
            kind = kind_of(entry.id, settings)
            starting.in_place_of_saved(console, kind, lambda: starting.new_game(console, entry, settings))

        introduce(self, (entry.id, entry.title, rules), start, False)
