"""`tetrapad show`, read back."""

import io
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from record_samples import A2, CRISIS
from tetrapad import games, records
from tetrapad_console.gfx import theme
from tetrapad_tools.pictures import gif, raster, scene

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
        (set(), gif.MOVE_MS),
        ({"a1", "a2", "b1", "b2"}, gif.MOVE_MS),
        (set(), gif.MOVE_MS),
        ({"e4", "e5", "f5", "g5"}, gif.END_MS),
    ]
    with Image.open(show("", "empty.gif")) as film:
        assert film.n_frames == 1


@pytest.mark.parametrize("name", ["house.png", "house.gif"])
def test_each_character_of_a_title_is_drawn_as_itself(show, name):
    titles = ["角落之戰 Zoë", "落角之戰 Zoë", "角落之戰 Zoé", "角落之戰 Zoe\u0308"]
    pictures = [show(f'[Game "house"][Title "{title}"][House "v1"]', name).read_bytes() for title in titles]
    assert len(set(pictures)) == 3  # boxes would all be alike
    assert pictures[0] == pictures[3]


def test_a_long_title_fits_a_narrow_picture(monkeypatch):
    monkeypatch.setattr(games, "name_of", lambda game: "戰" * 24)
    picture = raster.draw(scene.of_end(records.read('[Game "puzzle"][Size "4x2"][Pieces "LL"] a1L1'), True))
    left, _, right, _ = ImageChops.invert(picture).getbbox()
    assert 0 < left < right < picture.width


def test_each_frame_of_a_gif_is_that_position_with_nothing_left_over(show):
    with Image.open(show(A2, "whole.gif")) as film:
        film.seek(film.n_frames - 1)
        last = film.convert("RGB")
    still = gif.animate([scene.of_end(records.read(A2), True)], 1)
    assert not ImageChops.difference(last, Image.open(io.BytesIO(still)).convert("RGB")).getbbox()


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_a_long_gif_takes_no_more_memory_than_a_short_one(tmp_path):
    script = (
        "import sys; from tetrapad_tools.cli import main; assert not main(sys.argv[1:]);"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )

    def peak_kb(moves):
        words = [sys.executable, "-c", script, "show", "-", "--out", tmp_path / "game.gif"]
        return int(subprocess.check_output(words, input="a1O0 xa1 " * (moves // 2), text=True))

    assert peak_kb(500) < peak_kb(2) + 20_000


def test_later_frames_hold_only_what_changed(show):
    short, long = (show("e4L1 " + "a1O0 xa1 " * pairs, f"{pairs}.gif").stat().st_size for pairs in (0, 10))
    assert long < 4 * short


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        ("", "game.jpg", "the name must end in .svg, .png or .gif"),
        ("", "gone/game.png", "No such file or directory"),
    ],
    ids=["ending", "folder"],
)
def test_what_cannot_be_drawn_is_refused(cli, tmp_path, text, name, message):
    status, _, err = cli("show", "-", "--out", tmp_path / name, stdin=text)
    assert (status, err.count("\n")) == (2, 1)
    assert message in err
    assert not list(tmp_path.iterdir())
