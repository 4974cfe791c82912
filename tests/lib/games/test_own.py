"""Games in files: how they are found, and what is said about a broken one."""

import json
import zlib

import pytest

from tetrapad import games, kit, records
from tetrapad.errors import RecordError
from tetrapad.games import own
from tetrapad.notation import read_move
from tetrapad_tools import templates

GAME = templates.game("snug.py")
TWO_GAMES = GAME + "\nclass Other(Game):\n    pass\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "games").mkdir()
    monkeypatch.setattr(games, "own_folders", [str(tmp_path / "games"), str(tmp_path / "absent")])
    monkeypatch.setattr(games, "translate", str)  # an earlier test's console may have left its language
    return tmp_path / "games"


def test_a_file_in_the_folder_is_a_game(folder):
    (folder / "My_snug.py").write_text("\ufeff" + GAME.replace("\n", "\r\n"), encoding="utf-8")
    game = records.read('[Game "OWN-My_Snug"] a1O0 c1O0 a3I1')
    assert (game.id, game.scores()) == ("own-my_snug", [2, 1])
    entry = games.entry_of(game)
    assert (entry.title, entry.summary, entry.fewest, entry.most) == ("My snug", "My_snug.py", 2, 2)


def test_a_changed_file_is_read_again(folder):
    for points in (1, 5):
        (folder / "snug.py").write_text(GAME.replace("return len(", f"return {points} * len("))
        assert records.read('[Game "own-snug"] a1O0 c1O0').scores() == [0, points]


MARKED = GAME + 'MARKS = "#1", \'\\\'#1\', """\n#1\n\n"""  # three\n'


def record_of(folder, source):
    (folder / "snug.py").write_bytes(source.encode())
    game = games.deal("own-snug")
    for word in ("a1O0", "c1O0"):
        game.play(read_move(word))
    return records.write(game)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("return len(", "return 5 * len("),
        ('"#1"', '"#2"'),
        ("'#1'", "'#2'"),
        ("\n#1\n", "\n#2\n"),
        ("\n#1\n\n", "\n#1\n"),
        ("        self.over =", "        if self.turn:\n            self.over ="),
    ],
)
def test_a_record_is_refused_once_its_rules_have_changed(folder, old, new):
    record = record_of(folder, MARKED)
    (folder / "snug.py").write_text(MARKED.replace(old, new))
    for text in (record, record.upper()):
        with pytest.raises(RecordError, match=r"line 3: the Rules tag .* played with a different snug\.py"):
            records.read(text)


@pytest.mark.parametrize(
    "source",
    [
        "\ufeff" + MARKED.replace("\n", "\r\n"),
        MARKED.replace("\n", "\r").rstrip(),
        "# Amy's 遊戲\n" + MARKED.replace("seats = 2", 'seats = 2  # "two\n  \n').replace("# three", ""),
    ],
    ids=["notepad", "mac", "comments"],
)
def test_comments_and_line_endings_are_not_rules(folder, source):
    assert record_of(folder, source) == record_of(folder, MARKED)


def test_the_checksum_of_rules_never_changes(folder):
    source = "from tetrapad.kit import Game\nclass A(Game): pass\n"
    (folder / "a.py").write_text(source)
    assert games.deal("own-a").tags["Rules"] == f"v1-{zlib.crc32(source.encode()):08x}"


def test_a_rules_tag_of_someone_s_own_is_only_kept(folder):
    (folder / "snug.py").write_text(GAME)
    assert records.read('[Game "own-snug"] [Rules "very old"] a1O0').tags["Rules"] == "very old"


def test_a_game_may_build_on_another(folder):
    (folder / "short.py").write_text(
        "from tetrapad.games.crisis import Crisis\nclass Base(Crisis): pass\nclass Short(Base): rules = ('Quick.')\n"
    )
    entry = games.find("own-short")
    assert (entry.load().__name__, entry.load().rules, entry.fewest, entry.most) == ("Short", ("Quick.",), 2, 5)


@pytest.mark.parametrize("name", ["../outside", "{tmp}/outside", "outside", "..\\\\outside", "", "."])
def test_a_record_cannot_name_a_path(folder, name):
    proof = folder.parent / "ran"
    (folder.parent / "outside.py").write_text(f"open({str(proof)!r}, 'w').close()\n{GAME}")
    with pytest.raises(RecordError, match=r"needs its \.py file"):
        records.read(f'[Game "own-{name.format(tmp=folder.parent)}"]')
    assert not proof.exists()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.py", GAME.replace("def scores(self):", "def scores(self)"), r"^a.py, line 33: SyntaxError"),
        ("a.py", GAME.replace("seats = 2", "seats = two"), r"^a.py, line 12: NameError: name 'two'"),
        ("a.py", "raise SystemExit\n", r"^a.py, line 1: SystemExit$"),
        ("a.py", GAME.replace("seats = 2", "seats = 6"), "from 1 to 5 seats"),
        ("a.py", GAME.replace("picture =", "options = ['Players']\n    picture ="), "write options like"),
        ("a.py", "", "exactly one game"),
        ("a.py", TWO_GAMES, "exactly one game"),
        ("a.py", "#" * 50_001, "at most 50000 bytes"),
        ("my game.py", GAME, "rename it"),
        ("a.py", GAME.replace("picture =", "options = [('Rules', ['easy'])]\n    picture ="), "another name"),
    ],
    ids=range(10),
)
def test_a_broken_file_is_named(folder, name, text, message):
    (folder / name).write_text(text)
    with pytest.raises(own.BrokenGame, match=message):
        games.deal(own.id_of(name))


def test_the_kit():
    board = records.read("a1O0/r c3O0/b").board
    move = read_move("c1L2")
    assert (kit.letter_of(move), kit.cells(read_move("e4L1"))) == ("L", [(4, 3), (4, 4), (5, 4), (6, 4)])
    assert [kit.colour_of(piece) for piece in kit.neighbours(board, read_move("a3O0"))] == [kit.RED, kit.BLUE]
    assert [len(kit.neighbours(board, read_move("e5O0"), corners)) for corners in (False, True)] == [0, 1]
    assert [kit.touches_frame(board, read_move(word)) for word in ("k5O0", "j5O0")] == [True, False]


def test_micropython_agrees(folder, micropython):
    secret = "keeps_secret = ['Gold', 'points']\n    @classmethod\n    def deal(cls, tags, chance): tags['Gold'] = '1'"
    source = MARKED.replace("def set_up", secret + "\n    def set_up")
    (folder / "snug.py").write_text("\ufeff" + source, encoding="utf-8", newline="\r\n")
    (folder / "typo.py").write_text(GAME.replace("def scores(self):", "def scores(self)"))
    (folder / "late.py").write_text(GAME.replace("seats = 2", "seats = two"))
    (folder / "two.py").write_text(TWO_GAMES)
    rules = "v1 pieces=dealt must=corner never=own per-line=3 per-hole=-1 per-rival=2 end=5-rounds"
    found = json.loads(micropython("tests/lib/games/own_on_micropython.py", folder, rules))
    assert found["errors"] == [
        "typo.py, line 33: SyntaxError: invalid syntax",
        "late.py, line 12: NameError: name 'two' isn't defined",
        "two.py: it must have exactly one game, a class such as `class Mine(Game):`",
    ]
    for text, scores, how_to_play in found["games"]:
        game = records.read(text)
        assert (game.over, game.scores(), list(game.rules), records.write(game)) == (True, scores, how_to_play, text)
    assert len(found["games"]) == 2
