"""Races between two simulated consoles, and between two kiosks."""

from linked_players import Pair, finished
from tetrapad_console import events
from tetrapad_console.link import wire
from tetrapad_console.screens.link.race import GONE_MS
from tetrapad_console.text import say


def talk(player):
    return player.screen.talk


def win_round(pair, winner):
    pair.fill(winner)
    winner.press("a")
    pair.until(lambda: pair.host.route == pair.guest.route == "scoreboard")
    pair.wait(700)


def next_round(pair):
    for player in pair.both:
        player.press("a")
    pair.until(lambda: pair.host.route == pair.guest.route == "race")


def test_best_of_three_starts_together_shows_progress_and_is_filed_once_without_a_record():
    pair, codes = Pair("pico-lcd-1.14", "esp32-devkit"), set()
    pair.begin_race()
    pair.fill(pair.host, 2)
    pair.wait(20)
    assert pair.guest.screen.side.panels[2].value.startswith("2/")
    for number, winner in enumerate((pair.host, pair.guest, pair.guest)):
        if number:
            next_round(pair)
        assert abs(pair.host.screen.session.elapsed - pair.guest.screen.session.elapsed) <= 30
        assert pair.host.game.tags["Code"] == pair.guest.game.tags["Code"]
        codes.add(pair.host.game.tags["Code"])
        win_round(pair, winner)
    assert len(codes) == 3
    assert [player.screen.title.key for player in pair.both] == ["link.lost", "link.won"]
    for player in pair.both:
        player.press("b wait:3000")
        [record] = finished(player)
        assert (player.route, '[Rounds "1 2 2"]' in record) == ("home", True)
        assert (player.sim.console.saves.storage.names("scores-"), player.sim.console.profile.has_game()) == ([], False)
        player.choose(say("home.finished"))
        player.press("a")
        assert player.route == "result"


def test_if_both_fill_it_with_the_cable_out_the_clocks_decide():
    pair = Pair()
    pair.begin_race()
    pair.host.sim.unlink()
    pair.host.sim.run(30_000)
    for player in pair.both:
        pair.fill(player)
        player.press("a")
    pair.join()
    pair.wait(1000)
    assert [talk(player).wins() for player in pair.both] == [(0, 1), (1, 0)]


def test_a_race_goes_on_after_a_power_cut_with_its_score_and_its_pieces():
    pair = Pair()
    pair.begin_race()
    win_round(pair, pair.guest)
    next_round(pair)
    pair.fill(pair.guest, 1)
    pair.restart("guest")
    pair.wait(500)
    pair.guest.press("a")
    pair.until(lambda: pair.guest.route == "race")
    assert (talk(pair.guest).wins(), talk(pair.guest).down()) == ((1, 0), 1)
    pair.guest.press("b")
    assert not {say("pause.undo"), say("pause.hint"), say("pause.watch")} & set(pair.guest.labels())
    pair.guest.press("b")
    win_round(pair, pair.guest)
    assert [talk(player).over() for player in pair.both] == [True, True]


def kiosks():
    pair = Pair()
    for player in pair.both:
        player.sim.console.set_kiosk(True)
    pair.host.go_home()
    pair.guest.go("attract_title", 0)
    return pair


def test_kiosks_offer_a_race_only_while_both_have_a_visitor():
    pair, label = kiosks(), say("link.race.visitor")
    pair.wait(1000)
    assert label not in pair.host.labels()
    pair.host.point_at(say("home.learn"))
    pair.guest.press("a wait:500")
    assert all(label in player.labels() for player in pair.both)
    assert pair.host.labels()[pair.host.screen.list.selected] == say("home.learn")
    pair.guest.go("attract_title", 0)
    pair.wait(2500)
    assert label not in pair.host.labels()


def test_a_kiosk_goes_back_to_normal_when_the_other_visitor_walks_off():
    pair = kiosks()
    pair.guest.press("a wait:500")
    pair.host.choose(say("link.race.visitor"))
    pair.accept(pair.guest, "race")
    for _ in range((60_000 + wire.SILENCE_MS + GONE_MS) // 5000 + 1):
        if pair.host.route == "race":
            pair.host.press("right wait:5000")
    assert pair.host.screen.message.words == "link.walked_off"
    pair.host.press("a")
    assert (pair.host.route, pair.guest.route[:8]) == ("visitor_menu", "attract_")
    assert not any(player.sim.console.profile.has_game() for player in pair.both)


def test_a_loser_who_is_still_turning_a_piece_does_not_quit():
    pair = Pair()
    pair.begin_race()
    pair.fill(pair.host)
    pair.until(lambda: pair.guest.route == "scoreboard")
    pair.guest.screen.age = 0
    for _ in range(8):
        pair.guest.screen.key(events.B)
        pair.wait(250)
    assert pair.guest.route == "scoreboard"


def test_a_round_that_is_lost_under_the_pause_menu_is_shown():
    pair = Pair()
    pair.begin_race()
    pair.guest.press("b")
    pair.fill(pair.host)
    assert (pair.guest.route, pair.guest.screen.note.words) == ("scoreboard", "link.round.lost")


def test_a_race_that_the_other_console_no_longer_has_is_called_off():
    pair = Pair()
    pair.begin_race()
    win_round(pair, pair.host)
    next_round(pair)
    pair.guest.sim.console.saves.storage.remove("current.4rdp")
    pair.restart("guest")
    pair.until(lambda: pair.host.route == "question")
    pair.wait(3000)
    assert (pair.host.screen.message.words, pair.guest.route) == ("link.walked_off", "home")
    assert not pair.host.sim.console.profile.has_game()
