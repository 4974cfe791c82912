"""`tetrapad show`, read back."""

from xml.etree import ElementTree

import pytest
from PIL import Image

from record_samples import A2, CRISIS
from tetrapad_console.gfx import theme
from tetrapad_tools.pictures import MOST_FRAMES, raster, scene

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def show(cli, tmp_path):
    def run(text, name, *flags):
        assert cli("show", "-", "--out", tmp_path / name, *flags, stdin=text) == (0, "", "")
        return tmp_path / name

    return run


def square_at(x, y):
    """The name of the square under a point of a 12x12 diagram."""
    return "abcdefghijkl"[(x - scene.MARGIN) // scene.CELL] + str(12 - (y - 14) // scene.CELL)


def squares_painted(image, colour, scale=1):
    points = [(scene.MARGIN + 6 + x * scene.CELL, 20 + y * scene.CELL) for x in range(12) for y in range(12)]
    pixels, wanted = image.convert("RGB"), tuple(colour.to_bytes(3, "big"))
    return {square_at(x, y) for x, y in points if pixels.getpixel((x * scale, y * scale)) == wanted}


def numbers_in(path):
    labels = [label for label in ElementTree.parse(path).iter(SVG + "text") if label.get("fill") == "#000000"]
    return {label.text: square_at(int(label.get("x")), int(label.get("y"))) for label in labels}


def test_a_png_has_each_piece_in_its_colour_and_backs_all_alike(show):
    with Image.open(show(CRISIS, "game.PNG")) as image:
        assert squares_painted(image, theme.PIECES[2], 2) == {"a1", "a2", "a3", "a4"}
        assert squares_painted(image, theme.PIECES[3], 2) == {"e4", "e5", "f5", "g5"}
        assert squares_painted(image, theme.BACK, 2) == {"d7", "c8", "d8", "e8", "j11", "j12", "k12", "l12"}


def test_each_number_is_on_the_piece_that_its_move_put_down(show):
    assert numbers_in(show(A2, "a2.svg")) == {"2": "e8", "3": "j7", "4": "j5"}
    assert numbers_in(show("a1I0 c1O0 xa1 a1I0", "lifted.svg")) == {"2": "d1", "4": "a2"}
    assert numbers_in(show(A2, "bare.svg", "--no-numbers")) == {}


def test_several_boards_are_named(show):
    labels = [label.text for label in ElementTree.parse(show('[Game "mixed"][Boards "3"]', "m.svg")).iter(SVG + "text")]
    assert [label for label in labels if label.startswith("Board")] == ["Board 1", "Board 2", "Board 3"]


def test_a_house_game_goes_by_its_own_name_which_stays_text(show):
    path = show('[Game "house"][Title "<Tom & Mei>"][Players "2"][House "v1"]', "house.svg")
    assert "<Tom & Mei>" in [label.text for label in ElementTree.parse(path).iter(SVG + "text")]


def test_a_gif_has_a_frame_for_each_move(show):
    with Image.open(show("a1O0 xa1 e4L1", "game.gif")) as film:
        frames = []
        for frame in range(film.n_frames):
            film.seek(frame)
            frames.append((squares_painted(film, theme.PIECES[1]), film.info["duration"]))
    assert frames == [
        (set(), raster.MOVE_MS),
        ({"a1", "a2", "b1", "b2"}, raster.MOVE_MS),
        (set(), raster.MOVE_MS),
        ({"e4", "e5", "f5", "g5"}, raster.END_MS),
    ]
    with Image.open(show("", "empty.gif")) as film:
        assert film.n_frames == 1


def test_later_frames_hold_only_what_changed(show):
    short, long = (show("e4L1 " + "a1O0 xa1 " * pairs, f"{pairs}.gif").stat().st_size for pairs in (0, 10))
    assert long < 4 * short


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        ("", "game.jpg", "the name must end in .svg, .png or .gif"),
        ("", "gone/game.png", "No such file or directory"),
        ("a1O0 xa1 " * MOST_FRAMES, "game.gif", "an animation has at most 400 moves, and this game has 800"),
    ],
    ids=["ending", "folder", "length"],
)
def test_what_cannot_be_drawn_is_refused(cli, tmp_path, text, name, message):
    status, _, err = cli("show", "-", "--out", tmp_path / name, stdin=text)
    assert (status, err.count("\n")) == (2, 1)
    assert message in err
    assert not list(tmp_path.iterdir())
