"""Nothing that is stored goes unless the owner agrees, and a game's end counts once."""

import json
import random
import shutil
from pathlib import Path

import pytest

from tetrapad import games, records
from tetrapad.notation import read_move
from tetrapad.solver import Solver, position_of
from tetrapad_console.screens.pages import PAGE
from tetrapad_console.session import Session
from tetrapad_console.store import kiosk_settings, league, library, room, scores
from tetrapad_tools.device.stored import stored
from visitor import OWNER_KEYS, Visitor

V1 = Path(__file__).parents[1] / "fixtures/saves/v1"


class PowerCut(BaseException):
    pass


def file_games(player, count, kind=library.FINISHED):
    for number in range(1, count + 1):
        player.sim.hardware.storage.save(f"{kind}{number:06}-pattern.4rdp", b'[Game "pattern"] a1O0')


def numbers(player):
    return [library.number_of(name) for name in player.sim.hardware.storage.names(library.FINISHED)]


def test_the_hundredth_game_removes_none_and_every_one_can_be_reached():
    player = Visitor()
    file_games(player, 99)
    player.start("Puzzles")
    player.solve()
    assert numbers(player) == list(range(1, 101))
    player.go("finished")
    listed = []
    for _ in range(5):
        assert len(player.labels()) <= PAGE + 1
        listed += [int(row.label.partition(".")[0]) for row in player.screen.list.rows[:-1]]
        player.press("up a")
    assert listed == list(range(100, 0, -1))
    player.press("up a down a")
    assert player.screen.file == "game-000079-pattern.4rdp"
    player.press("b")
    assert player.screen.list.rows[player.screen.list.selected].label == "79. Pictures"


def test_the_sixty_first_table_and_the_fourth_event_remove_none():
    player = Visitor()
    saves = player.sim.console.saves
    for number in range(61):
        scores.started(saves, 1, Session(games.deal("edges", 1, {"Levels": f"0 bot{number}.py"})))
    for _ in range(4):
        assert kiosk_settings.new_event(saves)
    player.go("scores", 1, False)
    player.press("up a up a up a")
    assert (scores.latest_event(saves), 3 * PAGE + len(player.labels()) - 1) == (5, 61)


def test_the_owner_is_told_in_time_and_only_what_they_agree_to_goes():
    player = Visitor()
    file_games(player, 25)
    storage = player.sim.hardware.storage
    storage.free = lambda: room.LOW + 4 * (25 - len(numbers(player))) + 1
    player.go_home()
    assert player.screen.note.words != "room.low.home"
    player.start("Puzzles")
    player.solve()
    assert "Storage is low" in player.labels()
    player.go_home()
    assert player.screen.note.words == "room.low.home"
    player.choose("More")
    assert player.labels()[0] == "Storage is low"
    player.press("b")

    storage.free = lambda: room.FULL + 4 * (26 - len(numbers(player)))
    player.set_up("Puzzles")
    player.choose("Start")
    assert player.screen.widgets[0].title == "Storage is full"
    player.choose("Make room")
    player.choose("Oldest games")
    assert player.screen.widgets[1].words == "Finished games 1 to 10 go for good. Best times stay."
    player.press("a")
    assert len(numbers(player)) == 26
    player.choose("Oldest games")
    player.choose("Delete")
    player.press("b")
    player.choose("Start")
    assert (player.route, numbers(player), len(player.tables(0)[0]["best"])) == ("play", list(range(11, 27)), 1)


def test_old_events_and_damaged_files_are_removed_on_request(tmp_path):
    shutil.copytree(V1, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("kiosk.on", "settings.json"))
    (tmp_path / ".damaged-house-rules.json").write_bytes(b"{")
    player = Visitor(folder=tmp_path)
    player.choose("Settings")
    player.choose("Storage")
    before = set(player.files())
    for row in ("Oldest event", "Damaged files"):
        player.choose(row)
        player.choose("Delete")
    assert before - set(player.files()) == {"scores-1-c1112dba.json", ".damaged-house-rules.json"}
    assert player.labels() == ["Back", "Oldest games"]


def test_the_reserve_takes_the_game_in_progress_and_no_new_file():
    player = Visitor()
    player.sim.hardware.storage.free = lambda: room.RESERVED
    player.start("Pictures")
    player.make(read_move("a1O0"))
    player.press("b")
    player.choose("Keep in gallery")
    assert player.screen.widgets[1].words == "gallery.full"
    assert sorted(player.files()) == ["current.4rdp", "owner.json", "set-ups.json", "settings.json"]


def test_the_forty_first_picture_is_kept():
    player = Visitor()
    file_games(player, 40, library.PICTURE)
    player.start("Pictures")
    player.press("b")
    player.choose("Keep in gallery")
    player.go_home()
    player.choose("Gallery")
    assert player.screen.status.message == "Picture 41 of 41"


@pytest.mark.parametrize("title", ["Crisis on Touching", "Puzzles"])
def test_a_dealt_game_outlives_a_restart_and_is_started_once_whatever_is_undone(tmp_path, title):
    player = Visitor(folder=tmp_path)
    player.start(title, **({} if title == "Puzzles" else {"Practice": "Yes"}))
    dealt = player.game.tags.get("Cards"), player.game.tags.get("Code")
    for _ in range(2):
        player = Visitor(folder=player.sim.folder, seed=2)
        player.choose("Continue")
        assert (player.game.tags.get("Cards"), player.game.tags.get("Code"), player.game.moves) == (*dealt, [])
        player.make(next(player.game.legal()))
        player.press("b")
        player.choose("Undo")
    assert [table["started"] for table in player.tables(0)] == [1]


def later_version_of(path):
    if path.suffix == ".4rdp":
        return stored('[Game "puzzle"]\n[Version "2"]\n\nanything')
    return stored(json.dumps({"version": 9, "language": 1, "brightness": {}, "games": 7, "best": 7, "names": 7}))


@pytest.mark.parametrize("kiosk", [False, True])
def test_a_later_versions_files_are_left_untouched_and_the_owner_is_told_once(tmp_path, kiosk):
    first = Visitor.at_a_stand(tmp_path) if kiosk else Visitor(folder=tmp_path)
    first.go("set_up", "puzzle", None, True)
    names = {path.name for path in [*V1.iterdir(), *tmp_path.iterdir()] if path.suffix in (".json", ".4rdp")}
    later = {
        name: later_version_of(Path(name))
        for name in names
        | {
            "house-rules.json",
            "journal.json",
            "rivals.json",
            "journey.json",
            "owner.json",
            "unfinished-000001-puzzle.4rdp",
        }
    }
    for name, data in later.items():
        (tmp_path / name).write_bytes(data)
    told = 0
    for _ in range(2):
        player = Visitor(folder=tmp_path, language=None)
        if kiosk:
            player.press("a " + OWNER_KEYS)
        told += player.route == "question" and player.screen.widgets[0].title == "Newer saves"
        player.go("owner_menu")
        player.choose("Erase events")
        player.choose("Erase events")
        for route in (("scores", 0, True), ("club",), ("attract_best", 0), ("attract_address", 0), ("own_games",)):
            player.go(*route)
        player.go("settings")
        player.choose("Brightness")
        assert player.screen.widgets[1].words == "unsaved.later"
        player.go("set_up", "puzzle", None, True)
        assert records.read(player.sim.console.saves.read(player.sim.console.profile.game_file)).id == "puzzle"
        player.solve()
        assert not player.sim.console.profile.has_game()
        assert (player.route, player.sim.console.fault) == (player.sim.console.profile.result, None)
    assert told == 1
    assert {name: data for name, data in player.files().items() if name in later} == later


def cut_the_power(player, after):
    """Each write or removal is one step. `tests/firmware/on_unix/power_cuts.py` cuts within them."""
    storage, steps = player.sim.hardware.storage, iter(range(after))

    def guarded(action):
        def step(*args):
            if next(steps, None) is None:
                raise PowerCut
            action(*args)

        return step

    storage.save, storage.remove = guarded(storage.save), guarded(storage.remove)


def near_the_end(tmp_path, kind):
    """A player, and the moves that are left."""
    player = Visitor.at_a_stand(tmp_path) if kind == "kiosk" else Visitor(folder=tmp_path)
    if kind == "club":
        league.save(player.sim.console.saves, league.League({"game": "edges", "names": ["ABE", "BEA"]}))
        player.choose("Club table")
        player.choose("ABE v BEA")
        player.choose("Play it here")
        player.go_on()
        game, chance = player.game.copy(), random.Random(1)
        while not game.over:
            game.play(chance.choice(list(game.legal())))
        return player, game.moves
    player.press("a a") if kind == "kiosk" else player.start("Puzzles")
    return player, Solver(position_of(player.game)).answer().moves


@pytest.mark.parametrize(("kind", "steps"), [("solo", 5), ("club", 6), ("kiosk", 4)])
def test_a_cut_at_any_step_of_a_games_end_leaves_it_counted_once(tmp_path, kind, steps):
    for after in range(1, steps + 1):
        player, moves = near_the_end(tmp_path / str(after), kind)
        for move in moves[:-1]:
            player.game.play(move)
        player.screen.moved()
        player.game.play(moves[-1])
        cut_the_power(player, after)
        if after < steps:
            with pytest.raises(PowerCut):
                player.screen.moved()
        else:
            assert player.screen.moved() == ""
        again = Visitor(folder=player.sim.folder)
        [table] = again.tables(1 if kind == "kiosk" else 0)
        assert (table["started"], table["finished"], len(table["best"])) == (1, 1, kind != "club")
        assert (len(numbers(again)), league.load(again.sim.console.saves).played()) == (kind != "kiosk", kind == "club")
        assert not again.sim.console.profile.has_game()
        assert "journal.json" not in again.files()
