"""`tetrapad pull` makes spreadsheets of what this release, and every earlier one, has stored."""

import csv
import json
import shutil
from pathlib import Path

import pytest
import serial

from tetrapad_tools.device.stored import stored
from tools.device.mock_board import MockBoard

V1 = Path(__file__).parents[2] / "fixtures/saves/v1"
TABLE = json.loads(min(V1.glob("scores-1-*")).read_text().splitlines()[0])


def sheet(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def pull(cli, tmp_path):
    def run(name, data):
        (tmp_path / name).write_bytes(data)
        return cli("pull", "--data", tmp_path, "--out", tmp_path / "out")

    return run


def test_a_board_gives_three_sheets_and_is_left_as_it_was(cli, tmp_path, monkeypatch):
    board, out = MockBoard(tmp_path / "board"), tmp_path / "out"
    monkeypatch.setattr(serial, "serial_for_url", lambda name, **_: board)
    shutil.copytree(V1, board.folder / "saves")
    before = board.files()
    assert cli("pull", "--port", "mock", "--out", out).status == 0
    assert board.files() == before
    assert (out / "scores.csv").read_text("utf-8-sig").splitlines() == [
        "event,game,title,options,players,place,initials,seconds,margin,variant",
        "0,puzzle,,Difficulty=easy,person,1,ABC,6.4,,Clock=old",
        "1,puzzle,,Difficulty=easy,person,1,XYZ,8.4,,Clock=old",
        "1,puzzle,,Difficulty=easy,person,2,,10.4,,Clock=old",
        "2,crisis,,Players=3 Rounds=3 Plain=no,person 1 1,1,,,5,",
    ]
    assert (out / "plays.csv").read_text("utf-8-sig").splitlines() == [
        "event,game,title,options,players,started,finished,won,variant",
        "0,puzzle,,Difficulty=easy,person,1,1,1,Clock=old",
        "1,puzzle,,Difficulty=easy,person,2,2,2,Clock=old",
        "2,crisis,,Players=3 Rounds=3 Plain=no,person 1 1,1,1,1,",
        "2,puzzle,,Difficulty=easy,person,1,0,0,Clock=old",
    ]
    assert (out / "club.csv").read_text("utf-8-sig").splitlines() == [
        "game,place,player,points,won,drawn,lost,beat,drew_with",
        "crisis,1,CCC,2,1,0,0,BBB,",
        "crisis,2,AAA,1,0,1,0,,BBB",
        "crisis,2,BBB,1,0,1,1,,AAA",
    ]


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1", '=",\n=', "007", "3-1", "1E5"]
)
def test_text_is_never_a_formula_a_number_or_a_date(pull, tmp_path, text):
    table = TABLE | {"game": text, "title": text, "options": text, "best": [[1, text, 1]]}
    assert pull("scores-1-00000000.json", stored(json.dumps(table))).status == 0
    [row] = sheet(tmp_path / "out/scores.csv")
    assert [row[column] for column in ("game", "title", "options", "initials")] == ["'" + text] * 4


def test_excel_is_told_that_chinese_is_utf_8_and_finds_no_formula_after_a_semicolon(pull, tmp_path):
    assert pull("scores-1-00000000.json", stored(json.dumps(TABLE | {"title": "角落之戰 Zoë;=1+1"}))).status == 0
    for name in ("scores.csv", "plays.csv"):
        assert (tmp_path / "out" / name).read_bytes().startswith(b"\xef\xbb\xbfevent,")
        assert sheet(tmp_path / "out" / name)[0]["title"] == "角落之戰 Zoë;'=1+1"


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("scores-1-00000000.json", b"{", "its checksum is wrong"),
        ("scores-1-00000000.json", stored("{"), "not in the format"),
        ("scores-1-00000000.json", stored("[]"), "not in the format"),
        ("scores-1-00000000.json", stored('{"version": 1}'), "not in the format"),
        ("scores-1-00000000.json", stored('{"version": 2}'), "a later tetrapad"),
        ("club.json", stored('{"version": 1, "names": ["A", "B"], "results": ["??", "??"]}'), "not in the format"),
    ],
)
def test_a_bad_file_is_named_and_the_rest_are_exported(pull, tmp_path, name, data, reason):
    (tmp_path / "scores-2-00000000.json").write_bytes(stored(json.dumps(TABLE)))
    status, _, err = pull(name, data)
    assert (status, err.count("\n")) == (0, 1)
    assert name in err
    assert reason in err
    assert [row["event"] for row in sheet(tmp_path / "out/plays.csv")] == ["2"]
