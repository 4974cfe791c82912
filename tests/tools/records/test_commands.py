"""replay, moves, convert and `sim FILE`, and how every command that reads a record fails."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from record_samples import A2, CRISIS
from tetrapad import records

VECTORS = sorted((Path(__file__).parents[2] / "vectors").glob("*.jsonl"))
PUZZLE = '[Game "puzzle"][Size "4x3"][Pieces "IO"][Given "a2O0/g"] a1I1'
READERS = [["replay"], ["moves"], ["convert"], ["show", "--out", "out.png"], ["sim", "--shot", "out.png"]]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("file", VECTORS, ids=lambda file: file.stem)
def test_replay_and_moves_agree_with_the_vectors(cli, file):
    vector = json.loads(file.read_text(encoding="utf-8").partition("\n")[0])
    tags = "".join(f'[{name} "{value}"]\n' for name, value in vector["tags"].items())
    end = len(vector["moves"])
    for count in [*map(int, vector["lists"]), end]:
        text = tags + " ".join(vector["moves"][:count])
        assert json.loads(cli("replay", "-", "--json", stdin=text).out) == {
            "game": file.stem,
            "over": count == end,
            "turn": vector["turn"][count],
            "scores": vector["scores"][count],
            "winners": vector["winners"] if count == end else [],
            "legal": vector["legal"][count],
        }
        assert cli("moves", "-", stdin=text).out.splitlines() == vector["lists"].get(str(count), [])
    assert "Game over: " in cli("replay", "-", stdin=text).out


def test_replay_for_a_person(cli):
    assert cli("replay", "-", stdin=PUZZLE).out.splitlines()[2:] == [
        " 3  Og Og .  .",
        " 2  Og Og .  .",
        " 1  Ir Ir Ir Ir",
        "    a  b  c  d",
        "",
        "Each cell gives its piece and colour (r o y g b w).",
        "Score: -5",
        "Choose a piece. Legal moves: 2.",
    ]


def test_replay_hides_the_colour_of_a_face_down_piece(cli):
    lines = cli("replay", "-", stdin=CRISIS).out.splitlines()
    assert lines[2] == "12  .  .  .  .  .  .  .  .  .  J* J* J*"
    assert lines[-1].startswith("To move: seat 3 (yellow).")


def test_replay_names_the_winner_as_the_console_does_and_json_goes_by_seat(cli):
    text = (
        '[Game "a2-1.2"][Piles "IIJLT JLSSZ JSTTZ ILLOZ IJLSZ IOOST JOTTZ"] p2 h5Z1 h3J1 d7L1 d4S0 c2S1 '
        "p5 g8S0 a6L1 j7J0 c8I0 a8Z1 p1 f2T3 d9J3 f9L2 b1I0 i5I1 p6 h10T1 e12I1 k10O0 h1S0 a11O0 "
        "p3 j1J0 d5Z1 f1S0 a5T2 p4 j11L1 a1I0 j6L3 c11Z0 p7 i8J0"
    )
    swapped = '[Swapped "yes"]' + text
    assert cli("replay", "-", stdin=text).out.endswith("Game over: player 2 wins.\n")
    assert cli("replay", "-", stdin=swapped).out.endswith("Game over: player 1 wins. Player 2 had seat 1.\n")
    assert json.loads(cli("replay", "-", "--json", stdin=swapped).out)["winners"] == [2]


def test_convert_goes_both_ways(cli):
    Path("ours.4rdp").write_text(A2.lower(), encoding="utf-16")
    assert cli("convert", "ours.4rdp", "--to", "teacher", "--out", "his.4rdp") == (0, "", "")
    assert Path("his.4rdp").read_text(encoding="utf-8").endswith("\np1 L右五5 Z五8 S七10\n")
    assert cli("convert", "his.4rdp") == (0, A2, "")


def test_converting_a_faulty_file_onto_itself_loses_nothing(cli):
    Path("game.4rdp").write_text(CRISIS + "oops")
    assert cli("convert", "game.4rdp", "--out", "game.4rdp").status == 2
    assert Path("game.4rdp").read_text() == CRISIS + "oops"


@pytest.mark.parametrize("words", READERS, ids=lambda words: words[0])
def test_bad_input_gets_one_line_and_status_2(cli, words):
    Path("bad.4rdp").write_text("a1I0\na1I0")
    Path("big.4rdp").write_bytes(b" " * (records.MOST_BYTES + 1))
    for name, message in [
        ("bad.4rdp", 'bad.4rdp: line 2: "a1I0": not allowed: on another piece'),
        ("big.4rdp", "big.4rdp: a record has at most 500000 bytes"),
        ("gone.4rdp", "gone.4rdp: No such file or directory"),
        ("-", 'standard input: line 1: "xa1": not allowed: no piece there'),
    ]:
        assert cli(*words, name, stdin="xa1") == (2, "", f"tetrapad: {message}\n")
    assert not Path("out.png").exists()


def test_the_simulator_opens_a_record_at_its_end_and_steps_through_it(cli):
    def shot(keys):
        assert cli("sim", "-", "--keys", keys, "--shot", "shot.png", stdin=CRISIS) == (0, "", "")
        with Image.open("shot.png") as picture:
            return picture.convert("RGB")

    end = shot("")
    assert ImageChops.difference(end, shot("left")).getbbox()
    assert not ImageChops.difference(end, shot("left left right right")).getbbox()


def test_the_simulator_plays_on_from_a_record_and_pull_brings_it_back(cli):
    Path("start.4rdp").write_text(PUZZLE)
    assert cli("sim", "start.4rdp", "--data", "saves", "--keys", "a a a a", "--shot", "shot.png").status == 0
    assert cli("pull", "--data", "saves").status == 0
    [finished] = Path("records").glob("game-*")
    assert cli("convert", finished).out.endswith("\na1I1 c2O0\n")
    assert Path("start.4rdp").read_text() == PUZZLE
