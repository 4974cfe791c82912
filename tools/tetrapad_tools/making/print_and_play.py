"""The whole of Crisis on Touching on paper: rules, board, pieces, cards, score track, pawns and tokens."""

from collections.abc import Sequence

from tetrapad import moves as mv
from tetrapad.board import SIDE
from tetrapad.notation import read_move
from tetrapad.pieces import BLUE, COLOUR_NAMES, RED
from tetrapad_console.gfx import theme
from tetrapad_tools.making import parts
from tetrapad_tools.making.paper import MARGIN, TOP, Paper
from tetrapad_tools.making.parts import Part
from tetrapad_tools.pictures.scene import EMPTY, GREY, GRID, INK, PAPER

Card = tuple[str, int]  # a condition and a face

RULES = ("set", "opening", "rounds", "score", "claims", "order", "last", "winner")
RULER = 100
GAP = 0.4  # between two pieces on the board, for scissors that wander
CARD_WIDTH, CARD_HEIGHT = 60, 80
COLUMNS, ROWS, CARD_CELL = 6, 5, 6.5
# On a card's little board: the pieces that are down, and then the new one, which is red.
EXAMPLES = {
    "open": "a1O0/b c3T2/r",
    "frame": "c1T2/r",
    "back": "a1J0v b2T2/r",
    "same": "a1L0/r b2T2/r",
    "other": "a1L0/b b2T2/r",
}
TRACK, TRACK_BOX = 12, 46
TOKENS, TOKEN, TOKENS_A_ROW = 25, 13, 13
PAWN_WIDTH, PAWN_FOLDS = 20, (12, 26, 26, 12)  # a foot, two sides and a foot


def document(cell: float, deck: Sequence[Card], language: str, size: str) -> bytes:
    paper = Paper("crisis", language, size)
    _rules(paper)
    _board(paper, cell)
    _track(paper)
    rows = parts.rows_of_pieces(cell, GAP)
    _pieces(paper, "pieces", rows[:BLUE])
    _pawns_and_tokens(paper, _pieces(paper, "more pieces", rows[BLUE:]) + 12)
    _cards(paper, deck)
    return paper.finish()


def _rules(paper: Paper) -> None:
    words = paper.words
    paper.page(words["crisis"], words["crisis.note"])
    y = TOP + 5
    for rule in RULES:
        paper.text(words[rule], MARGIN, y, 12, theme.PIECES[RED])
        y = paper.paragraph(words[rule + ".rule"], MARGIN + 26, y, paper.width - 2 * MARGIN - 26, 11) + 3
    y = paper.paragraph(words["rulings"], MARGIN, y + 2, paper.width - 2 * MARGIN, 9) + 5
    y = paper.paragraph(words["printing"].format(RULER), MARGIN, y, paper.width - 2 * MARGIN, 11)
    paper.line(MARGIN, y + 2, MARGIN + RULER, y + 2)
    for tick in range(0, RULER + 1, 10):
        paper.line(MARGIN + tick, y, MARGIN + tick, y + 2)


def _board(paper: Paper, cell: float) -> None:
    paper.page(paper.words["board"], paper.words["board.note"])
    x, y = (paper.width - SIDE * cell) / 2, TOP + (SIDE + parts.RIM) * cell
    paper.grid(x, y, SIDE, SIDE, cell)
    frame = parts.frame(cell)
    paper.shape(frame.outline, x, y, GREY)
    paper.shape(frame.marks, x, y, PAPER)


def _track(paper: Paper) -> None:
    """Twelve boxes round the edge of a square, so that the track joins up with itself."""
    paper.page(paper.words["track"], paper.words["track.note"])
    left = (paper.width - 4 * TRACK_BOX) / 2
    column = row = 0
    for score in range(TRACK):
        x, y = left + column * TRACK_BOX, TOP + row * TRACK_BOX
        paper.box(x, y, TRACK_BOX, TRACK_BOX, EMPTY if score % 2 else PAPER)
        paper.text(str(score), x + 3, y + 8, 28)
        across, down, arrow = ((1, 0, "→"), (0, 1, "↓"), (-1, 0, "←"), (0, -1, "↑"))[score // 3]
        paper.text(arrow, x + TRACK_BOX - 3, y + 7, 14, GREY, align=1)
        column, row = column + across, row + down
    middle = left + TRACK_BOX + (2 * TRACK_BOX - CARD_WIDTH) / 2, TOP + TRACK_BOX + (2 * TRACK_BOX - CARD_HEIGHT) / 2
    paper.box(*middle, CARD_WIDTH, CARD_HEIGHT, PAPER, GRID)
    paper.text(paper.words["card"], paper.width / 2, TOP + 2 * TRACK_BOX, 14, GREY, align=0.5)


def _pieces(paper: Paper, heading: str, rows: list[list[Part]]) -> float:
    """A page of pieces. Returns how far down they reach."""
    paper.page(paper.words[heading], paper.words["pieces.note"])
    laid = parts.lay_out(rows)
    _, _, width, height = parts.union(part.outline for part in laid).bounds()
    for part in laid:
        paper.piece(part, (paper.width - width) / 2, TOP + height)
    return TOP + float(height)


def _pawns_and_tokens(paper: Paper, top: float) -> None:
    paper.text(paper.words["pawns"], MARGIN, top, 10)
    for colour in range(RED, BLUE + 1):
        x, y = MARGIN + (colour - 1) * (PAWN_WIDTH + 4), top + 5
        for index, height in enumerate(PAWN_FOLDS):
            side = index in (1, 2)
            paper.box(x, y, PAWN_WIDTH, height, theme.PIECES[colour] if side else PAPER)
            if side:
                middle = x + PAWN_WIDTH / 2, y + height / 2
                with paper.pdf.rotation(180 if index == 1 else 0, *middle):
                    paper.text(str(colour), middle[0], middle[1] - 4, 22, align=0.5)
                    paper.text(paper.words[COLOUR_NAMES[colour]], middle[0], middle[1] + 6, 10, align=0.5)
            y += height
    top += sum(PAWN_FOLDS) + 16
    paper.text(paper.words["tokens"], MARGIN, top, 10)
    for token in range(TOKENS):
        x, y = MARGIN + token % TOKENS_A_ROW * TOKEN, top + 5 + token // TOKENS_A_ROW * TOKEN
        paper.box(x, y, TOKEN, TOKEN, GRID)
        paper.text(paper.words["token"], x + TOKEN / 2, y + TOKEN / 2, 9, align=0.5)


def _cards(paper: Paper, deck: Sequence[Card]) -> None:
    words = paper.words
    paper.page(words["cards"], words["cards.note"])
    for index, (condition, face) in enumerate(deck):
        x, y = (paper.width - 3 * CARD_WIDTH) / 2 + index % 3 * CARD_WIDTH, TOP + index // 3 * CARD_HEIGHT
        middle = x + CARD_WIDTH / 2
        paper.box(x, y, CARD_WIDTH, CARD_HEIGHT)
        paper.text(str(index + 1), x + 4, y + 8, 12, GREY)
        paper.text(words[condition], middle, y + 8, 16, align=0.5)
        _example(paper, condition, face, middle - COLUMNS * CARD_CELL / 2, y + 16 + ROWS * CARD_CELL)
        paper.paragraph(words[condition + ".card"], x + 4, y + 55, CARD_WIDTH - 8, 9, align=0.5)
        paper.box(x + 4, y + CARD_HEIGHT - 13, CARD_WIDTH - 8, 9, INK if face else PAPER)
        paper.text(words["down" if face else "up"], middle, y + CARD_HEIGHT - 8.5, 12, PAPER if face else INK, 0.5)


def example(condition: str, face: int) -> list[int]:
    """The pieces in a card's picture, the new one last. It is a T, which has the same shape either way up."""
    *down, new = map(read_move, EXAMPLES[condition].split())
    return [*down, new | face]


def _example(paper: Paper, condition: str, face: int, x: float, y: float) -> None:
    paper.box(x - 1.5, y - ROWS * CARD_CELL - 1.5, COLUMNS * CARD_CELL + 3, ROWS * CARD_CELL + 3, GREY, GREY)
    paper.grid(x, y, COLUMNS, ROWS, CARD_CELL)
    *down, new = example(condition, face)
    for move in down:
        paper.placement(move, x, y, CARD_CELL)
    paper.placement(new, x, y, CARD_CELL, edge=0.8)
    if mv.face_of(new):  # a dot of the colour that it hides, which `same` and `other` go by
        column, row = mv.x_of(mv.square_of(new)) + 1.25, mv.y_of(mv.square_of(new)) + 0.8
        paper.box(x + column * CARD_CELL, y - row * CARD_CELL, CARD_CELL / 2, CARD_CELL / 2, theme.PIECES[RED])
