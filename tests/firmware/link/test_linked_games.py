"""Two simulated consoles on a cable, played by their keys."""

import random
from binascii import crc32
from struct import pack

import pytest

from key_player import KeyPlayer
from linked_players import Pair, apart_from_levels, finished
from tetrapad import games, records
from tetrapad_console.link import wire
from tetrapad_console.text import say
from tetrapad_tools import templates

SEVERAL = [entry for entry in games.catalogue() if entry.most > 1]


def assert_same_record(pair):
    [ours], [theirs] = map(finished, pair.both)
    assert apart_from_levels(ours) == apart_from_levels(theirs)
    assert records.read(ours).over
    for player in pair.both:
        storage = player.sim.console.saves.storage
        assert (storage.names("scores-"), storage.has("current.4rdp"), storage.has("rivals.json")) == ([], False, False)


def shown(player):
    return player.screen.status.key


@pytest.mark.parametrize(
    "entry",
    [pytest.param(entry, id=entry.id, marks=() if entry.id == "edges" else pytest.mark.slow) for entry in SEVERAL],
)
def test_every_game_for_several_is_set_up_accepted_and_played_to_equal_records(entry):
    pair = Pair("pico-lcd-1.14", "esp32-devkit")
    pair.host.set_up(entry.title)
    pair.host.set("Player 2", "By cable")
    pair.host.choose("Start")
    pair.host.go_on()
    pair.accept(pair.guest)
    pair.play(random.Random(1))
    assert_same_record(pair)
    pair.wait(3000)
    for player in pair.both:
        player.assert_up_to_date()
        player.press("a")
        player.choose("Home")
    pair.wait(3000)
    assert [player.route for player in pair.both] == ["home", "home"]


def test_house_rules_cross_the_cable_and_the_hosts_computer_plays_a_third_seat():
    pair = Pair()
    pair.begin("house", "link 0 1", Players="3", Title="我的遊戲")
    assert pair.guest.game.tags["Levels"] == "0 link link"
    pair.play(random.Random(2))
    assert_same_record(pair)


@pytest.mark.parametrize("theirs", ["same", "edited", "none"])
def test_a_pupils_game_needs_the_same_file_on_both(theirs, monkeypatch):
    pair, source = Pair(), templates.game("mine.py")
    for player, text in ((pair.host, source), (pair.guest, {"same": source, "edited": source + "x = 1\n"}.get(theirs))):
        (player.sim.folder / "games").mkdir()
        if text:
            (player.sim.folder / "games/mine.py").write_text(text, encoding="utf-8")
    pair.host.sim.console.tick()
    pair.host.play(games.deal("own-mine", 1, {"Levels": "0 link"}))
    if theirs == "same":
        pair.accept(pair.guest)
        pair.play(random.Random(1), 3)
        pair.mover()
        assert pair.host.game.moves == pair.guest.game.moves != []
    else:
        pair.wait(3000)
        assert [player.screen.message.words for player in pair.both] == [wire.phrase(wire.NO_FILE)] * 2
        assert not pair.guest.sim.console.profile.has_game()


def test_a_pulled_cable_is_told_on_both_and_play_goes_on_when_it_is_back():
    pair, chance = Pair(), random.Random(1)
    pair.begin()
    pair.play(chance, 2)
    mover = pair.mover()
    pair.host.sim.unlink()
    for player in pair.both:
        player.sim.run(2500)
        assert shown(player) == wire.SILENT
    mover.make(next(mover.game.legal()))
    pair.join()
    pair.mover()
    assert pair.host.game.moves == pair.guest.game.moves
    assert wire.SILENT not in map(shown, pair.both)
    pair.play(chance)
    assert_same_record(pair)


@pytest.mark.parametrize("names", [["host"], ["guest"], ["host", "guest"]])
def test_after_a_power_cut_a_goes_on_from_the_same_move(names):
    pair, chance = Pair(), random.Random(1)
    pair.begin()
    pair.play(chance, 3)
    moves = pair.mover().game.moves[:]
    for name in names:
        pair.restart(name)
    for name in names:
        pair.wait(500)
        getattr(pair, name).press("a")
    pair.until(lambda: pair.host.route == pair.guest.route == "linked")
    assert pair.host.game.moves == pair.guest.game.moves == moves
    pair.play(chance)
    assert_same_record(pair)


def test_a_last_move_that_did_not_arrive_comes_from_the_finished_game():
    pair, chance = Pair(), random.Random(1)
    game = games.deal("edges", 1, {"Levels": "0 link"})
    while not game.over:
        game.play(chance.choice(list(game.legal())))
    last = game.moves[-1]
    game.undo()
    pair.host.play(game)
    pair.accept(pair.guest)
    mover = pair.mover()
    pair.host.sim.unlink()
    mover.make(last)
    mover.press("a")
    mover.choose("Home")
    pair.join()
    pair.accept(mover)
    assert pair.mover() is None
    assert_same_record(pair)


def test_a_console_that_has_lost_its_record_is_sent_it_again():
    pair, chance = Pair(), random.Random(1)
    pair.begin()
    pair.play(chance, 4)
    (pair.guest.sim.folder / "current.4rdp").unlink()
    pair.restart("guest")
    pair.accept(pair.guest)
    pair.play(chance)
    assert_same_record(pair)


def test_the_menu_keeps_the_link_alive_and_offers_no_help_even_in_practice():
    pair = Pair()
    pair.begin(Practice="yes")
    pair.play(random.Random(1), 2)
    pair.mover().press("b")
    pair.wait(5000)
    assert shown(pair.guest) == "link.their_turn"
    assert not {say("pause.take_back"), say("pause.hint")} & set(pair.host.labels())


def test_quitting_is_told_and_continue_joins_again():
    pair = Pair()
    pair.begin()
    pair.guest.press("b")
    pair.guest.choose(say("pause.quit"))
    pair.wait(5000)
    assert (shown(pair.host), pair.guest.route) == (wire.phrase(wire.LEFT), "home")
    pair.guest.press("a")
    pair.play(random.Random(1))
    assert_same_record(pair)


def test_a_computer_takes_the_seat_and_the_game_sets_no_record():
    pair = Pair()
    pair.begin()
    pair.host.press("b")
    pair.host.choose(say("link.alone"))
    pair.host.choose(say("link.alone"))
    pair.wait(100)
    assert (pair.host.route, shown(pair.guest)) == ("play", wire.phrase(wire.ALONE))
    pair.host.play_out(random.Random(1))
    assert (len(finished(pair.host)), pair.host.sim.console.saves.storage.names("scores-")) == (1, [])


def test_each_console_runs_the_turn_clock_for_its_own_turns():
    pair = Pair()
    pair.begin(TurnClock="15")
    pair.wait(35_000)
    assert pair.host.game.moves == pair.guest.game.moves
    assert len(pair.host.game.moves) == 2


def test_a_declined_invitation_stays_away_until_it_is_made_again_and_is_not_kept():
    pair = Pair()
    pair.host.play(games.deal("edges", 1, {"Levels": "0 link"}))
    pair.wait(1500)
    pair.guest.press("b wait:5000")
    assert (pair.guest.route, pair.host.screen.message.words) == ("home", wire.phrase(wire.DECLINED))
    pair.host.press("a wait:1500")
    assert pair.guest.route == "invited"
    pair.host.press("b wait:3000")
    assert [(player.route, player.sim.console.profile.has_game()) for player in pair.both] == [("home", False)] * 2


def test_a_linked_game_does_not_replace_an_unlinked_one():
    pair = Pair()
    for player in pair.both:
        player.play(games.deal("edges", 5))
        player.go_home()
    pair.begin()
    for player in pair.both:
        assert player.sim.console.saves.storage.names("unfinished-") == ["unfinished-000001-edges.4rdp"]


def test_of_two_invitations_at_once_one_stands():
    pair = Pair()
    pair.host.sim.unlink()
    pair.host.play(games.deal("edges", 1, {"Levels": "0 link"}))
    pair.guest.play(games.deal("duel", 1, {"Levels": "0 link"}))
    pair.join()
    pair.wait(2000)
    assert sorted(player.route for player in pair.both) == ["invited", "inviting"]
    pair.accept(pair.host if pair.host.route == "invited" else pair.guest)
    assert pair.host.game.id == pair.guest.game.id


def later_frame():
    frame = pack("<BB3s21s", wire.MARK, wire.VERSION + 1, b"new", b"\x02anything at all")
    return frame + pack("<I", crc32(frame))


@pytest.mark.parametrize("trouble", [wire.NOISE, wire.ECHO, wire.OTHER_VERSION, "link.inviting"])
def test_what_is_not_a_console_is_named_and_leaves_the_home_screen_alone(trouble):
    player, chance = KeyPlayer(), random.Random(1)
    mcu = player.sim.mcu
    if trouble == wire.ECHO:
        mcu.on_uart = mcu.hear

    def run():
        for _ in range(50):
            mcu.hear({wire.NOISE: chance.randbytes(200), wire.OTHER_VERSION: later_frame()}.get(trouble, b""))
            player.sim.run(100)

    run()
    assert (player.route, player.screen.note.words == wire.OTHER_VERSION) == ("home", trouble == wire.OTHER_VERSION)
    player.play(games.deal("edges", 1, {"Levels": "0 link"}))
    run()
    assert (player.route, player.screen.message.words) == ("inviting", trouble)


def test_a_wire_that_carries_one_way_is_named_once():
    pair = Pair()
    pair.guest.sim.mcu.on_uart = lambda data: None
    pair.host.play(games.deal("edges", 1, {"Levels": "0 link"}))
    pair.wait(8000)
    assert pair.guest.screen.message.words == "link.unheard"
    pair.guest.press("a wait:3000")
    assert pair.guest.route == "home"


def test_an_illegal_move_stops_both_and_reaches_neither_board_nor_record():
    pair = Pair()
    pair.begin()
    pair.play(random.Random(1), 2)
    cheat = pair.mover()
    honest = pair.guest if cheat is pair.host else pair.host
    cheat.game.moves.append(cheat.game.moves[0])
    cheat.screen.talk.saved()
    pair.wait(3000)
    assert list(map(shown, pair.both)) == [wire.phrase(wire.ILLEGAL)] * 2
    assert len(honest.game.moves) == len(records.read(honest.sim.console.saves.read("current.4rdp")).moves) == 2


def test_a_console_without_a_link_offers_none_and_can_finish_a_linked_record_alone():
    player = KeyPlayer("picosystem")
    player.choose(say("home.several"))
    assert say("link.race") not in player.labels()
    player.choose("Edges")
    assert "link" not in player.screen.seat_choices
    player.play(games.deal("edges", 1, {"Levels": "0 link"}))
    assert player.screen.message.words == "link.none"
    player.press("a down a")
    assert (player.route, player.game.tags["Levels"]) == ("play", "0 3")


def test_the_uart_is_closed_in_an_unlinked_game():
    player = KeyPlayer()
    player.sim.run(50)
    assert player.sim.mcu.uart_heard is not None
    assert player.sim.mcu.pads[1].pull_up
    player.start("Edges")
    assert player.sim.mcu.uart_heard is None


def test_chips_whose_random_numbers_are_the_same_do_not_take_each_other_for_an_echo(monkeypatch):
    pair = Pair()
    monkeypatch.setattr("os.urandom", lambda count: b"\xff" * count)
    pair.begin()
    pair.play(random.Random(1), 2)
    assert len(pair.mover().game.moves) == 2


def test_a_declined_invitation_leaves_the_unfinished_game():
    pair = Pair()
    pair.begin()
    pair.play(random.Random(1), 3)
    pair.mover()
    saved = pair.host.sim.console.saves.read("current.4rdp")
    for player in pair.both:
        player.go_home()
    pair.host.play(games.deal("edges", 2, {"Levels": "0 link"}))
    pair.until(lambda: pair.guest.route == "invited" and pair.guest.screen.game)
    pair.guest.press("b wait:500")
    pair.host.press("b")
    assert pair.host.sim.console.saves.read("current.4rdp") == saved


def test_after_a_move_a_lack_of_memory_leads_back_to_the_saved_game():
    pair = Pair()
    pair.begin()
    assert pair.host.sim.console.navigator.way_back() is None
    pair.play(random.Random(1), 1)
    pair.mover()
    assert pair.host.sim.console.navigator.way_back() == ("opening", ("current.4rdp", "play"))
