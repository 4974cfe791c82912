"""The reader: what it forgives, what it refuses, and that nothing else ever happens."""

import json
import random
import re
import sys
from pathlib import Path

import pytest

from record_samples import A2, CRISIS, FAULTY, MOVES, TAGS, TYPED, complaint, full_width
from tetrapad import games, records
from tetrapad import moves as mv
from tetrapad.errors import RecordError
from tetrapad.game import MOST_MOVES
from tetrapad.notation import read_move, write_move

VECTORS = sorted((Path(__file__).parents[1] / "vectors").glob("*.jsonl"))
NOISE = [
    *"[]{}\"'\\#.,;:=-/ \n\r\t\0\x1b0129aelxpvILOT²①٣İſß“”【】、，右倒十一\u200b\ufeff\U0001f600",
    '[Game "',
    "9" * 5000,
]


@pytest.fixture(scope="module")
def played():
    """A whole game for each file of vectors, and some games for one."""
    texts = [
        '[Game "puzzle"][Size "4x4"][Pieces "IJL"][Given "b2O0"] a1I1 J倒一1',
        '[Game "mixed"][Boards "3"][Flip "yes"] 3:a1J1v/b 1:e4L1 3:xa1',
        '[Game "colours"][Time "12"] a1O0/r c1O0/g',
    ]
    for file in VECTORS:
        vector = json.loads(file.read_text(encoding="utf-8").partition("\n")[0])
        texts.append(
            "".join(f'[{name} "{value}"]' for name, value in vector["tags"].items()) + " ".join(vector["moves"])
        )
    return [records.read(text) for text in texts]


@pytest.mark.parametrize("way", TYPED)
def test_a_typed_record_reads_like_the_clean_one(way):
    typed, clean = TYPED[way]
    assert records.write(records.read(typed)) == clean


@pytest.mark.parametrize(("text", "message"), FAULTY)
def test_a_fault_is_named(text, message):
    assert complaint(text) == message


def test_micropython_reads_and_refuses_the_same(micropython):
    assert micropython("tests/record_samples.py") == f"{len(TYPED) + len(FAULTY)} records agree on micropython\n"


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (CRISIS + CRISIS, 'line 6: "a1I0" stands above the Game tag on line 7'),
        (MOVES + "\n" + TAGS, 'line 1: "a1I0" stands above the Game tag on line 2'),
        ('Flip "yes"]\n[Game "fill"]', 'line 1: "Flip" stands above the Game tag on line 2'),
        ('Flip "yes"\n[Game "fill"]', 'line 1: "Flip" stands above the Game tag on line 2'),
        ('Players: 3\n[Game "edges"]', 'line 1: "Players:" stands above the Game tag on line 2'),
        ('Name "Bob"]\n[Game "fill"]', 'line 1: "Name" stands above the Game tag on line 2'),
        ("p1\n" + A2, 'line 1: "p1" stands above the Game tag on line 2'),
        ("p1 e7L9\n" + A2, 'line 1: "p1" stands above the Game tag on line 2'),
        ("p1 e7L1 oops\n" + A2, 'line 1: "p1" stands above the Game tag on line 2'),
        ("[Game 1] a1I0\n" + CRISIS, 'line 1: "a1I0" stands above the Game tag on line 2'),
        ("[Game fill]\noops\n[Flip yes]", 'line 2: "oops" stands above the Flip tag on line 3'),
        ('[Game chess]\n[Players "3"]', 'line 1: the Game tag "chess" is not one of crisis, puzzle'),
        ('[Game "chess"]', 'line 1: the Game tag "chess" is not one of crisis, puzzle'),
    ],
)
def test_nothing_that_matters_passes_for_a_title(text, start):
    assert complaint(text).startswith(start)


def test_both_notations_give_the_same_game(played):
    for game in played:
        assert records.write(records.read(records.write(game, teacher=True))) == records.write(game)
    assert records.write(records.read(A2), teacher=True).endswith("\np1 L右五5 Z五8 S七10\n")


def test_every_placement_is_spelt_and_read_back_in_both_notations():
    moves = list(games.start({"Game": "pattern"}).legal())
    assert len(moves) == 2 * (2 * 9 * 12 + 11 * 11 + 16 * 10 * 11)
    for move in moves:
        named = mv.with_board(mv.with_colour(move, move % 7), move % 5)
        assert read_move(write_move(named)) == read_move(write_move(named, teacher=True)) == named


def test_any_mixture_of_habits_reads_the_same(played):
    chance = random.Random(1)
    for game in played * 8:
        clean = records.write(game, teacher=chance.random() < 0.5)
        tags, _, moves = clean.partition("\n\n")
        typed = chance.choice(["", "Club night\n", "\ufeff# 棋譜\n"]) + tags + "\n"
        for number, word in enumerate(moves.split(), 1):
            typed += chance.choice(["", f"{number}.", f"{number}、 "]) + chance.choice([str, str.upper, full_width])(
                word
            )
            typed += chance.choice([" ", ",", "、", "；", "\r", "\r\n\r\n", "{a1I0}", "\n# b1I0\n"])
        assert records.write(records.read(typed)) == records.write(game), typed


def test_a_stray_word_is_never_skipped(played):
    chance = random.Random(2)
    for game in played * 8:
        lines = records.write(game).splitlines()
        at = chance.randrange(lines.index("") + 1, len(lines))
        words = lines[at].split()
        stray = chance.choice(["pass", "?", "*", "1-0", "7", "(a1I0)", "好", "[note]", "a1", "L1", "\0"])
        words.insert(chance.randint(0, len(words)), stray)
        lines[at] = " ".join(words)
        assert complaint("\n".join(lines)).startswith(f'line {at + 1}: "{stray.replace(chr(0), "?")}": ')


@pytest.mark.slow
def test_a_damaged_record_gives_a_game_or_one_clear_line(played):
    chance = random.Random(3)
    clean = [records.write(game, teacher)[:260] for game in played for teacher in (False, True)]
    read = 0
    for _ in range(3000):
        text = chance.choice(clean).rpartition(" ")[0]
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice([*NOISE, ""]) + text[at + chance.randrange(3) :]
        try:
            written = records.write(records.read(text))
        except RecordError as error:
            message = str(error)
        else:
            assert records.write(records.read(written)) == written, text
            read += 1
            continue
        assert re.match(r"line \d+: .|the \w+ tag is missing$", message), text
        assert len(message) < 500, text
        assert not re.search("[\0-\x1f\x7f-\x9f]", message), text
    assert 100 < read < 2000


def test_any_value_of_a_tag_comes_back():
    chance = random.Random(4)
    game = games.start({"Game": "fill"})
    letters = [char for char in NOISE if len(char) == 1 and char >= " "]
    for _ in range(1000):
        game.tags["Event"] = "".join(chance.choices(letters, k=chance.randrange(8)))
        assert records.read(records.write(game)).tags["Event"] == game.tags["Event"]


def test_the_limits_are_exact():
    longest = "a1I0 xa1 " * (MOST_MOVES // 2)
    assert len(records.read(longest).moves) == MOST_MOVES
    assert complaint(longest + "\na1I0") == "line 2: a record has at most 10000 moves"
    tags = '[Game "fill"]\n' + "".join(f'[Note{number} ""]\n' for number in range(records.MOST_TAGS))
    assert len(records.read(records.write(records.read(tags))).tags.values) == records.MOST_TAGS + 2
    assert complaint(tags + '[More ""]') == "line 202: a record has at most 200 tags of your own"
    assert complaint(" " * (records.MOST_BYTES + 1)) == "a record has at most 500000 characters"


def test_too_many_moves_are_refused_before_any_is_played():
    assert complaint("xa1 " * (MOST_MOVES + 1)) == "line 1: a record has at most 10000 moves"


def work_to_read(text):
    """The lines of Python that run, and the characters that are joined into words."""
    work = 0

    def on_line(frame, event, argument):
        nonlocal work
        work += 1
        return on_line

    def on_call(frame, event, argument):
        nonlocal work
        if event == "c_call" and argument.__name__ == "join":
            work += len(frame.f_locals.get("word", ""))

    tracer, profiler = sys.gettrace(), sys.getprofile()
    sys.settrace(on_line)
    sys.setprofile(on_call)
    try:
        complaint(text)
    finally:
        sys.setprofile(profiler)
        sys.settrace(tracer)
    return work


@pytest.mark.parametrize("start", ["", "a", "=", '[Event "', '[Game "given"][Given "'])
@pytest.mark.parametrize(
    "unit", [")", "1", "[", "[ ", "[a ", "[a “b” c]", "’ ", "\\", "\u200b", "I", "{}", "\n", "a1I0 xa1 "]
)
def test_work_grows_no_faster_than_the_text(start, unit):
    short, long = (work_to_read(start + unit * count + '"]') for count in (100, 400))
    assert long < 4.5 * short
