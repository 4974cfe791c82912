"""The PDFs, read back and rendered with PDFium."""

import re
from collections import Counter

import numpy as np
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from shapely import Polygon, box, union_all

from piece_shapes import letter_of
from tetrapad import games
from tetrapad import moves as mv
from tetrapad.board import Board
from tetrapad.games.crisis import STANDARD_DECK
from tetrapad.games.puzzle_codes import GRADES
from tetrapad.hand import Hand
from tetrapad.pieces import RED
from tetrapad_console.gfx import theme
from tetrapad_tools.making import print_and_play, worksheet
from tetrapad_tools.making.lettering import FONT
from tetrapad_tools.making.words import WORDS
from tetrapad_tools.pictures.scene import GREY, PATTERN_SHADE, darker

DOTS_A_MM = 4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
UNPRINTABLE = 5  # millimetres at each edge


def pages(file):
    return list(pypdfium2.PdfDocument(file.read_bytes()))


def text_of(page):
    return page.get_textpage().get_text_range()


def pixels_of(page):
    """Each pixel as 0xRRGGBB."""
    image = page.render(scale=DOTS_A_MM * 25.4 / 72).to_pil().convert("RGB")
    return np.asarray(image, dtype=np.int64) @ (1 << 16, 1 << 8, 1)


def extent(mask):
    """The left, top, right and bottom of some pixels, in millimetres."""
    rows, columns = np.nonzero(mask)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / DOTS_A_MM


@pytest.mark.parametrize("kind", ["pdf", "worksheet"])
@pytest.mark.parametrize(("language", "paper"), [("en", "letter"), ("zh_tw", "a4")])
def test_every_page_stays_where_a_printer_can_reach_and_the_font_is_embedded(make, kind, language, paper):
    [file] = make(kind, "--language", language, "--paper", paper)
    width, height = PAPERS[paper]
    for page in pages(file):
        assert np.array(page.get_size()) * 25.4 / 72 == pytest.approx([width, height], abs=0.1)
        left, top, right, bottom = extent(pixels_of(page) != 0xFFFFFF)
        assert min(left, top, width - right, height - bottom) > UNPRINTABLE
    data = file.read_bytes()
    assert len(re.findall(rb"/Type /FontDescriptor", data)) == len(re.findall(rb"/FontFile\d", data)) == 1
    assert b"/Subtype /Type1\n" not in data


def test_both_languages_say_everything_and_the_font_has_every_character():
    assert WORDS["en"].keys() == WORDS["zh_tw"].keys()
    glyphs = TTFont(FONT).getBestCmap()
    assert {char for words in WORDS.values() for char in "".join(words.values()) if ord(char) not in glyphs} == set()


def test_the_chinese_set_uses_the_designers_terms(make):
    rules, *others = map(text_of, pages(*make("pdf", "--language", "zh_tw")))
    for term in ("觸觸危機", "任務卡", "拼塊", "佔分", "正拼", "反拼", "邊框"):
        assert term in rules
    assert re.findall("空接|同色|異色|反接", others[-1])[:2] == ["空接", "反接"]
    assert not any(line[0] in "，。、；）」" for line in rules.splitlines())
    assert re.sub(r"\s", "", WORDS["zh_tw"]["claims.rule"]) in re.sub(r"\s", "", rules)


@pytest.mark.parametrize("cell", [15, 10])
def test_the_board_and_pieces_are_true_to_size(make, cell):
    _, board, _, *sheets, _ = map(pixels_of, pages(*make("pdf", "--cell", cell)))
    left, top, right, bottom = extent(board[27 * DOTS_A_MM :] == GREY)
    assert (right - left, bottom - top) == pytest.approx([13.2 * cell] * 2, abs=0.6)
    # The pawns, lower on the second sheet, are in the same colours.
    counts = Counter(sheets[0].ravel().tolist() + sheets[1][: (30 + 3 * cell) * DOTS_A_MM].ravel().tolist())
    for colour, pieces in enumerate((7, 7, 7, 7, 7, 1), RED):
        face = theme.PIECES[colour]
        area = (counts[face] + counts[darker(face, PATTERN_SHADE)]) / DOTS_A_MM**2
        assert 0.78 < area / (pieces * 4 * cell**2) < 0.95  # less their dark edges


def test_the_track_pawns_and_tokens_are_all_there(make):
    _, _, track, _, bits, _ = map(text_of, pages(*make("pdf")))
    assert set(re.findall(r"\d+", track.partition("lap.")[2])) == {str(score) for score in range(12)}
    assert bits.partition("Claim tokens")[2].split() == ["claim"] * 25
    assert [bits.count(colour) for colour in ("red", "orange", "yellow", "green", "blue")] == [2] * 5


@pytest.mark.parametrize("deck", [STANDARD_DECK, "back-down " * 8 + "open-down"])
def test_the_cards_follow_the_deck(make, deck):
    flags = [] if deck == STANDARD_DECK else ["--deck", deck]
    cards = re.findall(r"(\d) (\w+).*?Face (up|down)", text_of(pages(*make("pdf", *flags))[-1]), re.DOTALL)
    assert [f"{condition.lower()}-{face}" for _, condition, face in cards] == deck.split()
    assert "".join(number for number, _, _ in cards) == "123456789"


@pytest.mark.parametrize("condition", print_and_play.EXAMPLES)
@pytest.mark.parametrize("face", ["up", "down"])
def test_the_engine_allows_the_move_in_each_cards_picture(condition, face):
    game = games.start({"Game": "crisis", "Cards": "1 2 3", "Deck": f"{condition}-{face} " * 9})
    game.board = Board(print_and_play.COLUMNS, print_and_play.ROWS)
    *down, new = print_and_play.example(condition, mv.FACE_DOWN if face == "down" else mv.FACE_UP)
    for piece in down:
        game.board.put(piece)
    game._begin_round()
    game._offer(Hand.of_colour(RED), RED)
    assert (game.stuck, game.why_not(new)) == (False, None)


@pytest.mark.parametrize("difficulty", GRADES)
def test_a_worksheet_prints_the_consoles_puzzles_and_then_their_answers(make, difficulty):
    sheets = [text_of(page) for page in pages(*make("worksheet", "--puzzles", 7, "--difficulty", difficulty))]
    assert [sheet.split()[0] for sheet in sheets] == ["4rdp", "4rdp", "Answers", "Answers"]
    codes = re.findall(r"Code (\w+)", "".join(sheets))
    assert codes[:7] == codes[7:]
    assert len(set(codes)) == 7
    assert {games.deal("puzzle", settings={"Code": code}).tags["Difficulty"] for code in codes} == {difficulty}


def test_the_picture_of_an_answer_fills_the_board_with_the_pieces_that_were_asked_for(make):
    question, answer = pages(*make("worksheet", "--puzzles", 1, "--difficulty", "expert"))
    game = games.deal("puzzle", settings={"Code": re.search(r"Code (\w+)", text_of(question))[1]})
    cell = min(worksheet.LARGEST_CELL, worksheet.BOARD_HEIGHT / game.board.height)

    def drawn(page):
        """The letter of each piece: cells belong together unless a dark edge parts them."""
        pixels = pixels_of(page)[37 * DOTS_A_MM :, 12 * DOTS_A_MM :]
        pixels = pixels[: round(game.board.height * cell * DOTS_A_MM), : round(game.board.width * cell * DOTS_A_MM)]
        letters = {}
        for face in (*theme.PIECES[1:], theme.BACK):
            spots = np.argwhere(np.isin(pixels, (face, darker(face, PATTERN_SHADE)))[::2, ::2]) * 2 / DOTS_A_MM
            shape = union_all([box(x, -y - 0.5, x + 0.5, -y) for y, x in spots])
            found = [
                letter_of(Polygon(part.exterior), cell)
                for part in getattr(shape, "geoms", [shape])
                if part.area > cell**2
            ]
            letters.setdefault("given" if face == theme.BACK else "placed", []).extend(found)
        return {name: "".join(sorted(found)) for name, found in letters.items()}

    given = "".join(sorted(word[-2] for word in game.tags["Given"].split()))
    assert drawn(question) == {"given": given, "placed": ""}
    assert drawn(answer) == {"given": given, "placed": game.tags["Pieces"]}


def test_the_seed_decides_the_puzzles():
    first, again, other = ([game.tags["Code"] for game in worksheet.deal(3, "easy", seed)] for seed in (1, 1, 2))
    assert first == again != other
