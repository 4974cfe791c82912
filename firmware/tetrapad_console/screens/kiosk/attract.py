"""The attract loop's still pages. Each page hands the number of the lap on, so the loop itself keeps no state."""

from tetrapad_console.gfx.font import LINE
from tetrapad_console.screens.kiosk.invitation import Invitation
from tetrapad_console.screens.kiosk.poster import Poster
from tetrapad_console.screens.qr_code import Caption, QrCode, read_address
from tetrapad_console.screens.screen import Screen
from tetrapad_console.store import scores
from tetrapad_console.widgets.leaderboard import widgets_for
from tetrapad_console.widgets.logo import Logo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console

_TITLE_MS = 5000
_BEST_MS = 8000
_ADDRESS_MS = 15_000  # long enough to get a phone out
_LAPS = 27_720  # any number of games or tables up to 12 divides it, so none is skipped when the count starts again


class Page(Screen):
    """It stands for `ms`, and then the route `following` gets the lap. One with nothing to show is passed over."""

    def __init__(self, console: "Console", ms: int, following: str, lap: int) -> None:
        super().__init__(console)
        self.left = ms
        self.following = following
        self.lap = lap

    def show(self) -> None:
        super().show()
        if not self.widgets:
            self.navigator.start(self.following, self.lap)

    def key(self, event: int) -> None:
        self.navigator.home()

    def tick(self, ms: int) -> None:
        super().tick(ms)
        self.left -= ms
        if self.left <= 0:
            self.navigator.start(self.following, self.lap)


class TitlePage(Page):
    def __init__(self, console: "Console", lap: int) -> None:
        rivals = any(entry.most > 1 for entry in console.profile.offers())
        super().__init__(console, _TITLE_MS, "attract_game" if rivals else "attract_best", lap)
        layout = self.layout
        logo, foot = layout.logo[3], 29 if layout.short else 44
        self.widgets = [
            Logo(layout.logo),
            Poster((0, logo, layout.width, layout.height - logo - foot)),
            Invitation((0, layout.height - foot, layout.width, foot)),
        ]


class BestPage(Page):
    def __init__(self, console: "Console", lap: int) -> None:
        super().__init__(console, _BEST_MS, "attract_solver", lap)
        saves = console.saves
        names = scores.names(saves, console.profile.event())
        ranked = [name for name in names if saves.read_json(name).get("best")]
        if ranked:
            title, board = widgets_for(self.layout, saves.read_json(ranked[lap % len(ranked)]))
            self.widgets = [title, board, Invitation(self.layout.footer)]


class AddressPage(Page):
    def __init__(self, console: "Console", lap: int) -> None:
        super().__init__(console, _ADDRESS_MS, "attract_title", (lap + 1) % _LAPS)
        layout = self.layout
        stored = read_address(console)
        self.code = None
        if not stored.get("address"):
            return
        if layout.short:
            side = layout.height
            code, beside = (0, 0, side, side), (side, 0, layout.width - side, side)
        else:
            side = layout.height - 2 * LINE - 2
            code, beside = (0, 0, layout.width, side), (0, side, layout.width, 2 * LINE + 2)
        x, y, width, height = beside
        self.code = QrCode(code, stored["address"].encode())
        self.widgets = [
            self.code,
            Caption((x, y, width, height - 15), stored["caption"]),
            Invitation((x, y + height - 15, width, 15)),
        ]

    def busy(self) -> bool:
        return bool(self.code and self.code.busy())
