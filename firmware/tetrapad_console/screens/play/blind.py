"""The modes for a game in which the board may not be seen: sound stands in for touch, and nothing finds a spot."""

from tetrapad import moves as mv
from tetrapad.pieces import CELLS, WIDTH
from tetrapad_console.gfx import icons, tiles
from tetrapad_console.screens.play.mode import PICK
from tetrapad_console.screens.play.pick_piece import PickPiece
from tetrapad_console.screens.play.place_piece import PlacePiece
from tetrapad_console.screens.play.pointer import Pointer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad_console.screens.play.mode import Outcome
    from tetrapad_console.screens.play.turns import TurnScreen

_NOTE_OF_ROW = (72, 76, 79, 84)
# The tune for what is under the cursor.
FREE = bytes((88, 4))
TAKEN = bytes((60, 9))
OTHER_PIECE = bytes((60, 4, 0, 3, 60, 9))
FRAME = bytes((43, 3, 0, 1, 43, 3, 0, 1, 43, 3, 0, 1, 43, 3))


def tune_of(piece: int) -> bytes:
    """A piece's columns from left to right, with a rest after each. Higher cells are higher notes."""
    shape = mv.shape_of(piece)
    tune = []
    for x in range(WIDTH[shape]):
        for cell in CELLS[shape]:
            if cell & 15 == x:
                tune += [_NOTE_OF_ROW[cell >> 4], 9]
        tune += [0, 9]
    return bytes(tune)


def peek(screen: "TurnScreen", looks: "array[int]") -> None:
    """Where there is nothing to hear, show the one cell under the cursor."""
    buzzer = screen.console.hardware.buzzer
    if not (buzzer.fitted and buzzer.volume):
        square = mv.square_at(screen.x, screen.y)
        piece = screen.board.piece_at(square)
        looks[square] = mv.colour_of(piece) | tiles.ALONE << 4 if piece else tiles.EMPTY


class BlindPick(PickPiece):
    def select(self, kind: int) -> None:
        super().select(kind)
        self.screen.sound(tune_of(self.screen.tray.pieces[kind]))

    def extras(self) -> "list[tuple[str, Outcome]]":
        return [("pause.hear", (PICK, self.screen.kind))]


class BlindPlace(PlacePiece):
    def enter(self) -> None:
        screen = self.screen
        self.tunes = [tune_of(pose) for pose in self.poses]
        hear = ((screen.spot_hint[0][0], "key.hear"),) if screen.spot_hint else ()
        screen.hints.show(self.legal_keys[:3] + hear)
        super().enter()
        self.next_spot()

    def judge(self) -> None:
        self.reason = self.game.why_not(self.move)
        self.screen.status.show("play.blind")

    def slide(self, event: int) -> None:
        before = self.move
        super().slide(event)
        self.screen.sound(FRAME if self.move == before else TAKEN if self.reason else FREE)

    def turn(self, by: int) -> None:
        super().turn(by)
        self.next_spot()

    def find_spot(self, poses: int) -> None:
        pass

    def refuse(self) -> None:
        self.screen.refuse(self.reason or "")

    def next_spot(self) -> None:
        self.screen.sound(self.tunes[self.pose])

    def decorate(self, looks: "array[int]") -> None:
        tiles.lay(looks, self.move, tiles.DIM)
        peek(self.screen, looks)
        tiles.outline(looks, self.move, tiles.INK_GHOST)


class BlindPointer(Pointer):
    def enter(self) -> None:
        super().enter()
        self.screen.hints.show(((icons.A, "key.lift"), (icons.B, "key.back"), (icons.PAD, "key.feel")))

    def explain(self) -> None:
        self.screen.status.show("play.feel")

    def slide(self, event: int) -> None:
        before, cells = mv.square_of(self.move), self.screen.board.cells
        super().slide(event)
        square = mv.square_of(self.move)
        if square == before:
            tune = FRAME
        elif not cells[square]:
            tune = FREE
        else:
            tune = OTHER_PIECE if cells[before] and cells[before] != cells[square] else TAKEN
        self.screen.sound(tune)

    def find_spot(self) -> None:
        pass

    def next_spot(self) -> None:
        if not self.reason:
            self.screen.sound(tune_of(self.screen.board.piece_at(mv.square_of(self.move))))

    def decorate(self, looks: "array[int]") -> None:
        peek(self.screen, looks)
        tiles.outline_cell(looks, mv.square_of(self.move), tiles.INK_GHOST)

    def extras(self) -> "list[tuple[str, Outcome]]":
        return []
