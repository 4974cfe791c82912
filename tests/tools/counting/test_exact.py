import json
import random
from collections import Counter
from pathlib import Path

import pytest

from tetrapad.notation import read_group
from tetrapad_tools.bench.counting import textbook
from tetrapad_tools.counting import exact
from tetrapad_tools.counting.problem import Problem

VECTORS = json.loads((Path(__file__).parents[2] / "vectors/counts.json").read_text())
PICTURES = {"I": "XXXX", "J": "X.. XXX", "L": "..X XXX", "O": "XX XX", "S": ".XX XX.", "T": "XXX .X.", "Z": "XX. .XX"}
TURNED_OVER = str.maketrans("JZ", "LS")


def poses(picture):
    """Each turn of a piece, as offsets from its first cell. Nothing here comes from the engine."""
    cells = [(y, x) for y, row in enumerate(picture.split()) for x, mark in enumerate(row) if mark == "X"]
    found = set()
    for _ in range(4):
        cells = sorted((x, -y) for y, x in cells)
        found.add(tuple((y - cells[0][0], x - cells[0][1]) for y, x in cells))
    return found


POSES = [(letter, pose) for letter, picture in PICTURES.items() for pose in poses(picture)]


def every_filling(empty, letters=""):
    if not empty:
        yield "".join(sorted(letters))
        return
    y, x = min(empty)
    for letter, pose in POSES:
        cells = {(y + dy, x + dx) for dy, dx in pose}
        if cells <= empty:
            yield from every_filling(empty - cells, letters + letter)


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["size"] + vector.get("pieces", ""))
def test_vectors(cli, vector):
    words = ["--pieces", vector["pieces"]] if "pieces" in vector else []
    status, out, _ = cli("count", "--size", vector["size"], *words, *["--flip"] * vector.get("flip", False))
    assert (status, out.splitlines()[-1]) == (0, str(vector["count"]))


@pytest.mark.parametrize(("width", "height"), [(1, 8), (10, 2), (3, 8), (4, 4), (5, 4), (4, 6)])
@pytest.mark.parametrize("flip", [False, True])
def test_named_pieces_agree_with_brute_force(width, height, flip):
    def name(letters):
        return "".join(sorted(letters.translate(TURNED_OVER if flip else {})))

    fillings = list(every_filling({(y, x) for y in range(height) for x in range(width)}))
    expected = Counter(map(name, fillings))
    chance = random.Random(width * height)
    unlikely = ["".join(chance.choices("IJLOSTZ", k=width * height // 4)) for _ in range(10)]
    for letters in chance.choices(fillings, k=15) + unlikely:
        assert exact.count(Problem(width, height, read_group(letters), flip)) == expected[name(letters)], letters


def test_two_rows_give_squares_of_fibonacci_numbers_far_beyond_64_bits():
    before, fibonacci = 1, 1
    for _ in range(199):
        before, fibonacci = fibonacci, before + fibonacci
    assert exact.count(Problem(400, 2)) == fibonacci**2


def test_named_pieces_beyond_64_bits():
    problem = Problem(2, 240, read_group("I" * 60 + "O" * 60))
    assert exact.count(problem) == textbook(problem) > 2**64


def test_a_wide_board_is_counted_if_its_pieces_leave_few_choices():
    assert exact.count(Problem(12, 12, read_group("O" * 36))) == 1


def test_progress_rises_to_the_whole():
    heard = []
    exact.count(Problem(4, 4, read_group("JJLL")), heard.append)
    assert heard == sorted(heard)
    assert heard[-1] == 1


def test_memory_is_limited(monkeypatch):
    monkeypatch.setattr(exact, "MOST_BYTES", 10_000)
    with pytest.raises(exact.TooBig, match="memory"):
        exact.count(Problem(6, 6))
