"""One table of best results, drawn as a leaderboard."""

from tetrapad import games
from tetrapad_console.gfx import theme
from tetrapad_console.gfx.font import BODY, LINE
from tetrapad_console.gfx.large_font import LARGE
from tetrapad_console.session import LEVELS, PERSON
from tetrapad_console.store.scores import INITIALS, PLACES, VALUE
from tetrapad_console.text import clock, say
from tetrapad_console.widgets.headings import Title
from tetrapad_console.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.gfx.canvas import Canvas
    from tetrapad_console.layout import Layout, Rect
    from tetrapad_console.store.scores import Table

UNSIGNED = "---"
_WIDEST_TITLE = 160
_PODIUM = 3  # places that a tall panel writes large
_PODIUM_LINE = 22


def value_text(table: "Table", place: int) -> str:
    value = table["best"][place][VALUE]
    return f"{clock(value // 1000)}.{value // 100 % 10}" if table["timed"] else f"{value:+}"


def title_of(table: "Table") -> str:
    return BODY.shorten(table["title"] or say(games.title_of(table["game"])), _WIDEST_TITLE)


def describe(table: "Table") -> str:
    """How the table's games were set up, in a few words."""
    parts = [say("scores.old")] if table["timed"] and "clock" not in table else []
    parts += [say("scores." + tag.lower()).format(mark[:4]) for tag, mark in table.get("variants", {}).items()]
    rivals = sorted({level for level in table["levels"].split() if level != PERSON})
    if table["levels"].split().count(PERSON) > 1:
        parts.append(say("scores.people"))
    else:
        levels = [rival for rival in rivals if rival in LEVELS]
        if levels:
            parts.append(say("scores.against").format("+".join(levels)))
        names = [
            rival[:-3] if rival.endswith(".py") else say("level." + rival) for rival in rivals if rival not in LEVELS
        ]
        if names:
            parts.append(say("scores.named").format("+".join(names)))
    if "seat" in table:
        parts.append(say("scores.seat").format(table["seat"]))
    for option in table["options"].split():
        name, _, value = option.partition("=")
        if value.isdigit():
            parts.append(say("scores.option").format(say(name), value))
        elif value not in ("no", ""):
            parts.append(say(name if value == "yes" else value))
    return say("scores.comma").join(parts)


def widgets_for(layout: "Layout", table: "Table") -> "tuple[Title, Leaderboard]":
    """All of a screen but its footer."""
    top = layout.title_height
    title = Title((0, 0, layout.width, top), title_of(table))
    return title, Leaderboard((0, top, layout.width, layout.footer[1] - top), table, layout.short)


class Leaderboard(Widget):
    """One column on a tall panel, and two on a short one. The place that is `lit` stands out."""

    def __init__(self, rect: "Rect", table: "Table", short: bool) -> None:
        super().__init__(rect)
        self.short = short
        self.lit = -1
        self.load(table)

    def load(self, table: "Table") -> None:
        self.heading = BODY.shorten(describe(table), self.width - 4)
        counts = (
            "scores.counts" if table["levels"].split().count(PERSON) == 1 < len(table["levels"]) else "scores.plays"
        )
        self.counts = say(counts).format(table["started"], table["finished"], table["won"])
        self.lines = [
            (entry[INITIALS] or UNSIGNED, value_text(table, place)) for place, entry in enumerate(table["best"])
        ]
        self.touch_all()

    def light(self, place: int) -> None:
        self.lit = place
        self.touch_all()

    def draw(self, canvas: "Canvas") -> None:
        canvas.centred(self.heading, self.width // 2, 3, theme.MUTED)
        canvas.centred(self.counts, self.width // 2, self.height - LINE + 2, theme.MUTED)
        for place in range(PLACES):
            rect = self._rect_of(place)
            if canvas.shows(rect[1], rect[3]):
                self._draw_place(canvas, place, rect)

    def _rect_of(self, place: int) -> "Rect":
        if self.short:
            column, line = divmod(place, PLACES // 2)
            return 2 + column * self.width // 2, LINE + 1 + line * LINE, self.width // 2 - 4, LINE
        above = min(place, _PODIUM) * _PODIUM_LINE + max(place - _PODIUM, 0) * LINE
        return self.width // 2 - 100, LINE + 2 + above, 200, _PODIUM_LINE if place < _PODIUM else LINE

    def _draw_place(self, canvas: "Canvas", place: int, rect: "Rect") -> None:
        x, y, width, height = rect
        font = LARGE if height > LINE else BODY
        ink = theme.FAINT if place >= len(self.lines) else theme.TEXT if place else theme.GOLD
        if place == self.lit:
            canvas.box(x, y, width, height, theme.GOLD)
            ink = theme.NIGHT
        y += 3 if font is LARGE else 2
        canvas.right(str(place + 1), x + width // 7 + 2, y, ink, font)
        if place < len(self.lines):
            initials, value = self.lines[place]
            canvas.text(initials, x + width // 4 - 4, y, ink, font)
            canvas.right(value, x + width - 3, y, ink, font)
