"""The map: a chapter a page, with the picture and the stars of each puzzle that has been solved."""

from tetrapad.games.puzzle_journey import CHAPTERS, STARTS, Stage, chapter_of
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme
from tetrapad_console.gfx.font import BODY
from tetrapad_console.gfx.large_font import LARGE
from tetrapad_console.screens.journey.art import SMALL_STAR, STAR, Picture, name_of, star_rules
from tetrapad_console.screens.journey.begin import begin, under_way
from tetrapad_console.screens.screen import Screen
from tetrapad_console.store import journey
from tetrapad_console.text import say
from tetrapad_console.widgets.headings import Title
from tetrapad_console.widgets.hints import Hints
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Rect

_MOST_ACROSS = 5
_CHAPTER_GAP = 3


class Trail(Widget):
    """The whole journey in a line: a mark for each puzzle, which grows with its stars."""

    def __init__(self, rect: "Rect", stars: bytearray, chapter: int) -> None:
        super().__init__(rect)
        self.stars = stars
        self.chapter = chapter

    def draw(self, canvas: "Canvas") -> None:
        gaps = _CHAPTER_GAP * (CHAPTERS - 1)
        step, rise = (self.width - 8 - gaps) // journey.PUZZLES, (self.height - 3) // 4
        gap = (self.width - 8 - step * journey.PUZZLES) // (CHAPTERS - 1)
        x = (self.width - step * journey.PUZZLES - gap * (CHAPTERS - 1)) // 2
        for chapter in range(1, CHAPTERS + 1):
            for number in range(STARTS[chapter - 1], STARTS[chapter]):
                height = rise * (1 + self.stars[number])
                if chapter == self.chapter:
                    ink = theme.GOLD if self.stars[number] else theme.TEXT
                else:
                    ink = theme.FRAME if self.stars[number] else theme.RAISED
                canvas.fill(x, self.height - 1 - height, step, height, ink)
                x += step
            x += gap


class Card(Widget):
    """One puzzle: its picture and stars, or else its number, which is faint until it may be played."""

    def __init__(self, rect: "Rect", number: int, stars: int, playable: bool) -> None:
        super().__init__(rect)
        self.label = str(number)
        self.stars = stars
        self.playable = playable
        self.picture = Picture(Stage(number).picture) if stars else None
        self.selected = False

    def draw(self, canvas: "Canvas") -> None:
        width, height = min(self.width - 4, 72), min(self.height - 2 - self.height // 20, 72)
        x, y = (self.width - width) // 2, (self.height - height) // 2
        middle, edge = x + width // 2, 2 if self.selected else 1
        canvas.box(x, y, width, height, theme.GOLD if self.selected else theme.RAISED if self.playable else theme.PANEL)
        face = theme.PANEL if self.stars else theme.RAISED if self.playable else theme.NIGHT
        canvas.fill(x + edge, y + edge, width - 2 * edge, height - 2 * edge, face)
        if not self.picture:
            canvas.centred(self.label, middle, y + height // 2 - 8, theme.TEXT if self.playable else theme.FAINT, LARGE)
            return
        low = height < 40  # the stars go beside the picture, and not under it
        wide, high = (width - 14, height - 6) if low else (width - 8, height - 17)
        self.picture.draw(canvas, x + 4 + wide // 2, y + 4 - low + high // 2, min(self.picture.fit(wide, high), 6))
        for star in range(journey.MOST_STARS):
            ink = theme.GOLD if star < self.stars else theme.RAISED
            if low:
                SMALL_STAR.draw(canvas, x + width - 7, y + height // 2 + 8 - 8 * star, 1, ink)
            else:
                SMALL_STAR.draw(canvas, middle - 10 + 10 * star, y + height - 8, 1, ink)


class Details(Widget):
    """The chosen puzzle, and what each of its stars asks for."""

    def choose(self, stage: Stage, stars: int, playable: bool, unfinished: bool) -> None:
        self.heading = say("journey.number").format(stage.number) + "  " + (name_of(stage) if stars else "")
        self.corner = say("journey.under_way" if unfinished else "journey.pieces").format(len(stage.tags["Pieces"]))
        self.rules = star_rules(stage) if playable else []
        self.locked = "" if playable else say("journey.locked")
        self.stars = stars
        self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        tall = self.height > 40
        x, y = 8 if tall else 5, 7 if tall else 2
        canvas.text(self.heading, x, y - 3 * tall, theme.TEXT, LARGE if tall else BODY)
        canvas.right(self.corner, self.width - x, y, theme.MUTED)
        y += 18 if tall else 13
        canvas.text(self.locked, x, y, theme.MUTED)
        for star in range(len(self.rules)):
            STAR.draw(canvas, x + 5, y + 4, 1, theme.GOLD if star < self.stars else theme.FAINT)
            end = canvas.text(self.rules[star], x + 14, y, theme.TEXT if star < self.stars else theme.MUTED)
            if tall:
                y += 15
            else:
                x = end + 8


class Map(Screen):
    def __init__(self, console: "Console", number: int = 0) -> None:
        """The cursor starts on `number`, or else on the puzzle that comes next."""
        super().__init__(console)
        self.stars = stars = journey.load(console.saves)
        self.unfinished = under_way(console)[0]
        self.waiting = journey.waiting(stars) + [self.unfinished]
        furthest = max([other for other in range(len(stars)) if stars[other]] or [0])
        self.chapter = 0
        self.select(number or self.unfinished or journey.next_after(stars, furthest) or journey.PUZZLES)

    def playable(self, number: int) -> bool:
        return self.stars[number] > 0 or number in self.waiting

    def select(self, number: int) -> None:
        self.number = number
        if chapter_of(number) != self.chapter:
            self._turn_to(chapter_of(number))
        for index, card in enumerate(self.cards):
            if card.selected != (self.first + index == number):
                card.selected = not card.selected
                card.touch_all()
        playable = self.playable(number)
        self.details.choose(Stage(number), self.stars[number], playable, number == self.unfinished)
        play = (icons.A, "key.resume" if number == self.unfinished else "key.play")
        self.hints.show(((icons.PAD, "key.move"), (icons.B, "key.back")) + (play,) * playable)

    def _turn_to(self, chapter: int) -> None:
        layout, width = self.layout, self.layout.width
        self.chapter, self.first = chapter, STARTS[chapter - 1]
        top, bottom = layout.title_height + (7 if layout.short else 12), layout.footer[1] - (28 if layout.short else 71)
        self.cards = []
        rows = _rows_of(chapter)
        for index, row in enumerate(rows):
            y, under = [top + (bottom - top) * edge // len(rows) for edge in (index, index + 1)]
            for column, number in enumerate(row):
                x, right = [width * edge // len(row) for edge in (column, column + 1)]
                self.cards.append(Card((x, y, right - x, under - y), number, self.stars[number], self.playable(number)))
        self.details = Details((0, bottom, width, layout.footer[1] - bottom))
        self.hints = Hints(layout.footer)
        title = f"{chapter}  " + say(f"chapter.{chapter}")
        corner = say("journey.stars").format(sum(self.stars), journey.MOST_STARS * journey.PUZZLES)
        self.widgets = [
            Title((0, 0, width, layout.title_height), title, corner),
            Trail((0, layout.title_height, width, top - layout.title_height), self.stars, chapter),
            self.details,
            self.hints,
        ]
        self.widgets += self.cards
        self.show()

    def key(self, event: int) -> None:
        across, upwards = events.across(event), events.upwards(event)
        if across or upwards:
            number = self.number + across if across else _row_away(self.number, -upwards)
            if 1 <= number <= journey.PUZZLES:
                self.select(number)
                self.sound(sounds.STEP)
        elif event in (events.A, events.PRESS) and self.playable(self.number):
            self.sound(sounds.CHOOSE)
            begin(self.console, self.number)
        elif event in (events.A, events.PRESS):
            self.sound(sounds.WRONG)
        elif event == events.B:
            self.sound(sounds.BACK)
            self.navigator.pop()


def _rows_of(chapter: int) -> "list[list[int]]":
    numbers = list(range(STARTS[chapter - 1], STARTS[chapter]))
    half = (len(numbers) + 1) // 2
    return [numbers[:half], numbers[half:]] if len(numbers) > _MOST_ACROSS else [numbers]


def _row_away(number: int, by: int) -> int:
    """The puzzle in the row below, or above, which may be in another chapter. It is 0 if there is no such row."""
    rows = [row for chapter in range(1, CHAPTERS + 1) for row in _rows_of(chapter)]
    index = sum(row[-1] < number for row in rows)
    if not 0 <= index + by < len(rows):
        return 0
    here, there = rows[index], rows[index + by]
    return there[(2 * here.index(number) + 1) * len(there) // (2 * len(here))]
