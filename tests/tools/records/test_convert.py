"""`tetrapad convert` loses nothing that a person wrote."""

from pathlib import Path

import pytest

from record_samples import A2_TAGS, CRISIS, TAGS, TITLES, TYPED
from tetrapad import records
from tetrapad_tools.device.stored import stored

ANNOTATED = """角落之戰: Friday's final {rained}
[game crisis] # the hard one
# Mei dealt
[Players 3][Cards "4,1,7"]
{before
   the start}
1. A1I2{good} 2. c7T0v # why?
# second half
3. e4L1, j11J1v {the end}
"""
CONVERTED = """角落之戰: Friday's final {rained}
[Game "crisis"] # the hard one
# Mei dealt
[Version "1"]
[Players "3"]
[Cards "4 1 7"]

{before
   the start}
a1I0 {good} c7T0v # why?
# second half
e4L1 j11J1v {the end}
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_title_and_each_comment_stay_in_place(cli):
    Path("game.4rdp").write_bytes(ANNOTATED.replace("\n", "\r\n").encode("big5"))
    assert cli("convert", "game.4rdp") == (0, CONVERTED, "")
    for _ in range(2):
        assert cli("convert", "game.4rdp", "--out", "game.4rdp") == (0, "", "")
        assert Path("game.4rdp").read_text("utf-8") == CONVERTED


def test_a_comment_keeps_to_its_move_when_the_centre_is_left_out(cli):
    out = cli("convert", "-", "--to", "teacher", stdin=A2_TAGS + "f6O0 {centre} p1 e7L1 {bold} h7Z0").out
    assert out == A2_TAGS + "\n{centre}\np1 L右五5 {bold} Z五8\n"


@pytest.mark.parametrize("title", TITLES)
def test_every_kind_of_title_is_kept(cli, title):
    assert cli("convert", "-", stdin=f"{title}\n{CRISIS.lower()}") == (0, f"{title}\n{CRISIS}", "")


@pytest.mark.parametrize("name", TYPED)
def test_what_is_written_is_the_same_game_and_converts_to_itself(cli, name):
    typed, clean = TYPED[name]
    once = cli("convert", "-", stdin=typed).out
    assert records.write(records.read(once)) == clean
    assert cli("convert", "-", stdin=once) == (0, once, "")


def test_a_record_at_the_limit_on_tags_can_be_read_back(cli):
    tags = '[Game "fill"]' + "".join(f'[Note{number} "x"]' for number in range(records.MOST_TAGS - 1))
    assert records.read(cli("convert", "-", stdin=tags).out).tags["Note198"] == "x"


def test_a_record_that_would_outgrow_a_file_is_not_written(cli):
    text = '[Game "fill"][Note "' + "x" * (records.MOST_BYTES - 30) + '"]'
    Path("big.4rdp").write_text(text)
    message = "tetrapad: big.4rdp: once converted, it could not be read back: a record has at most 500000 bytes\n"
    assert cli("convert", "big.4rdp", "--out", "big.4rdp") == (2, "", message)
    assert Path("big.4rdp").read_text() == text


@pytest.mark.parametrize(
    ("there", "status"),
    [(TAGS + "a1I0", 0), (TAGS + "b1I0", 2), (CRISIS + "{my note}", 2), ('[Red "Mei"]\n' + CRISIS, 2)],
    ids=["earlier", "another game", "a comment", "a tag"],
)
def test_another_record_is_replaced_only_if_nothing_in_it_is_lost(cli, there, status):
    Path("there.4rdp").write_text(there)
    assert cli("convert", "-", "--out", "there.4rdp", stdin=CRISIS).status == status
    assert Path("there.4rdp").read_text() == (there if status else CRISIS)


def test_a_consoles_save_keeps_a_true_checksum_and_a_copy_has_none(cli):
    Path("save.4rdp").write_bytes(stored(CRISIS.lower()))
    assert cli("convert", "save.4rdp").out == CRISIS
    assert cli("convert", "save.4rdp", "--out", "save.4rdp").status == 0
    assert Path("save.4rdp").read_bytes() == stored(CRISIS)
