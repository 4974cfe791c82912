"""The page in a real Chromium: playing, saving, and working offline."""

import random
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tetrapad import records
from tetrapad_tools.sim import Simulator
from tetrapad_tools.web import server, site
from tools.web.visitor import link

RECORD = '[Game "crisis"]\n[Cards "4 1 7 2 9"]\n\na1I0 b1T0v'
CONTROLLED = "() => navigator.serviceWorker.controller"


def start_filling(visitor):
    """Makes one move, which is saved."""
    visitor.start("Fill the board")
    visitor.press("a a")
    moves = visitor.game.moves
    assert len(moves) == 1
    return moves


@pytest.mark.slow
@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_a_game_against_the_computer_is_played_to_its_end_across_a_reload(visit, device):
    visitor, chance = visit(device), random.Random(1)
    visitor.start("Crisis on Touching")
    visitor.make(chance.choice(visitor.game.legal()))
    moves = visitor.game.moves

    visitor.reload()
    visitor.resume()
    assert visitor.game.moves == moves
    visitor.play_out(chance)
    record, scores = visitor.screen.session.record(), visitor.game.scores()
    visitor.until(lambda: visitor.where == "result", "a", 3)

    replayed = records.read(record)
    assert replayed.over
    assert list(replayed.scores()) == scores
    visitor.reload()
    assert not visitor.sim.console.profile.has_game()
    assert len(visitor.sim.console.hardware.storage.names("game-")) == 1


def test_the_screen_shows_what_the_simulator_does(visit):
    visitor, sim = visit("desktop", link(record=RECORD)), Simulator()
    sim.view(records.read(RECORD))
    for keys in ("", "left", "right a", "b"):
        visitor.press(keys)
        sim.type(keys)
        assert visitor.sim.image().tobytes() == sim.image().tobytes(), keys


def test_a_panel_turned_on_the_test_card_looks_as_it_does_in_the_simulator(visit):
    visitor, sim = visit("desktop", link(record=RECORD)), Simulator()
    sim.view(records.read(RECORD))
    for console in (visitor.sim.console, sim.console):
        console.hardware.panel.orient(0xC8, False, (0, 80))
        console.screen.show()
    sim.settle()
    assert visitor.sim.image().tobytes() == sim.image().tobytes()


def test_kiosk_mode_can_be_switched_on_and_off(visit):
    visitor = visit()
    for on in (True, False):
        visitor.sim.console.set_kiosk(on)
        visitor.sim.settle()
        visitor.reload()
        assert visitor.sim.console.profile.front == ("visitor_menu" if on else "home")
        assert visitor.sim.console.fault is None


def test_each_start_deals_differently(visit):
    visitor = visit()
    first = visitor.sim.console.hardware.seed()
    visitor.reload()
    assert visitor.sim.console.hardware.seed() != first


def test_everything_fits_the_window_and_nothing_overlaps(visit):
    page = visit("phone").page
    for width, height in ((320, 480), (390, 844), (667, 320), (844, 390), (820, 1180), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"() => innerWidth === {width}")
        assert_fits(page, width, height)


def assert_fits(page, width, height):
    parts = page.locator("#screen, .cross, .buttons, .tools").all()
    boxes = [(b["x"], b["y"], b["x"] + b["width"], b["y"] + b["height"]) for b in (p.bounding_box() for p in parts)]
    for left, top, right, bottom in boxes:
        assert 0 <= left < right <= width
        assert 0 <= top < bottom <= height
    for one, other in combinations(boxes, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]
    assert boxes[0][2] - boxes[0][0] >= 240


def test_a_thumb_can_slide_round_the_cross(visit):
    tab = visit("phone").sim

    def held():
        tab.settle()
        return [
            name
            for name in ("up", "right", "down")
            if tab.look(f"not __import__('machine').Pin(page.tetrapad_board.KEYS['{name}'])()")
        ]

    tab.finger("touchStart", "up")
    assert held() == ["up"]
    tab.finger("touchMove", "right")
    tab.page.wait_for_selector("[data-key=right].down")
    assert held() == ["right"]
    tab.finger("touchCancel")
    assert held() == []


def test_no_tap_is_lost_however_quick(visit):
    visitor = visit()
    visitor.point_at(visitor.labels()[0])
    visitor.page.evaluate("""() => {
      for (const type of Array(3).fill(["keydown", "keyup"]).flat()) {
        document.body.dispatchEvent(new KeyboardEvent(type, { key: "ArrowDown", code: "ArrowDown", bubbles: true }));
      }
    }""")
    visitor.sim.settle()
    assert visitor.screen.list.selected == 3


def test_a_gamepad_works_the_keys(visit):
    visitor = visit(script="window.pad = {buttons: [], axes: [0, 0]}; navigator.getGamepads = () => [null, pad]")
    visitor.point_at("More")
    visitor.page.evaluate("pad.buttons[0] = {pressed: true}; dispatchEvent(new Event('gamepadconnected'))")
    visitor.sim.settle()
    assert visitor.where == "more"
    visitor.page.evaluate("pad.axes = [0.2, 0.9]")
    visitor.page.wait_for_selector("[data-key=down].down")


def test_the_buzzer_is_heard_and_falls_silent(visit):
    listen = """
      const connect = AudioNode.prototype.connect;
      GainNode.prototype.connect = function (to) {
        const ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 2048 }));
        window.loudness = () => {
          const wave = new Float32Array(ear.fftSize);
          ear.getFloatTimeDomainData(wave);
          return Math.max(...wave);
        };
        return connect.call(this, to);
      };"""
    visitor = visit(script=listen)
    visitor.press("down")
    visitor.screen.sound(bytes((69, 250)))
    visitor.page.wait_for_function("() => loudness() > 0.01")
    visitor.press("down")
    visitor.page.wait_for_function("() => loudness() < 0.0001")


def test_the_clock_stands_still_while_the_page_is_hidden(visit):
    visitor = visit()
    start_filling(visitor)
    hide = """(value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    visitor.page.evaluate(hide, True)
    visitor.sim.settle()
    visitor.sim.look("__import__('time').sleep_ms(3_600_000)")
    visitor.sim.settle()
    expect(visitor.page.locator("#screen")).to_be_hidden()
    visitor.page.evaluate(hide, False)
    visitor.sim.settle()
    assert 0 < visitor.screen.session.elapsed < 3_600_000


@pytest.mark.parametrize("tool", ["help", "share", "editor"])
def test_whatever_covers_the_board_hides_it_and_stops_the_clock(visit, tool):
    visitor = visit("phone")
    page = visitor.page
    moves = start_filling(visitor)
    page.click(f"[data-tool={tool}]")
    expect(page.locator("#screen")).to_be_hidden()
    visitor.sim.settle()
    elapsed = visitor.screen.session.elapsed
    visitor.sim.look("__import__('time').sleep_ms(3_600_000)")
    page.evaluate("""async () => {
      const chip = await import("./chip.js");
      for (const down of [true, false]) await chip.request("key", "b", down);
    }""")
    assert (visitor.route, visitor.screen.session.elapsed, visitor.game.moves) == ("play", elapsed, moves)
    page.click(f"#{tool} .close")
    expect(page.locator("#screen")).to_be_visible()
    visitor.sim.settle()
    visitor.sim.look("__import__('time').sleep_ms(5000)")
    visitor.sim.settle()
    assert 5000 <= visitor.screen.session.elapsed - elapsed < 3_600_000


def test_a_tab_that_slept_through_another_s_save_overwrites_nothing(visit):
    asleep = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    first = visit(script=asleep)
    start_filling(first)
    second = visit(beside=first)
    second.resume()
    second.make(next(iter(second.game.placements([2]))))
    moves = second.game.moves
    first.sim.console.saves.write("current.4rdp", "stale")
    expect(first.page.locator("#cover")).to_contain_text("open in another tab")
    second.reload()
    second.resume()
    assert second.game.moves == moves


def test_full_storage_keeps_what_it_has_and_catches_up_once_there_is_room(visit):
    visitor = visit()
    page, saves = visitor.page, visitor.sim.console.saves
    stored = "() => Object.keys(localStorage).map((key) => key.split('/').at(-1)).filter((key) => /^[a-c]$/.test(key))"
    saves.write("a", "x" * 3000)
    saves.write("b", "x")
    visitor.sim.settle()
    page.evaluate("""() => {
      for (let size = 1 << 22; size; size >>= 1) try { localStorage["filler" + size] = "x".repeat(size) } catch {}
    }""")
    visitor.sim.look("page.console.saves.write('c', 'x' * 1000), page.console.saves.storage.remove('b')")
    expect(page.locator("#notice")).to_contain_text("storage is full")
    assert sorted(page.evaluate(stored)) == ["a", "b"]
    leaving_is_questioned = "() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert page.evaluate(leaving_is_questioned)

    saves.storage.remove("a")
    page.wait_for_function("() => localStorage['tetrapad/1/c']")
    assert (page.evaluate(stored), page.evaluate(leaving_is_questioned)) == (["c"], False)


def test_the_console_s_free_space_is_that_of_the_browser_s_storage(visit):
    visitor = visit()
    free = "__import__('os').statvfs('/saves')[1] * __import__('os').statvfs('/saves')[4]"
    before = visitor.sim.look(free)
    visitor.sim.look("page.console.saves.write('large', 'x' * 30_000)")
    visitor.sim.settle()
    assert before < 5_000_000
    assert 30_000 <= before - visitor.sim.look(free) < 30_100


def test_the_browser_is_asked_never_to_clear_the_saves(visit):
    visitor = visit(script="window.asked = 0; navigator.storage.persist = async () => ++window.asked")
    start_filling(visitor)
    assert visitor.page.evaluate("asked") == 1


def test_a_second_tab_takes_over_and_nothing_is_lost(visit):
    first = visit()
    second = visit(beside=first)
    moves = start_filling(second)
    expect(first.page.locator("#cover")).to_contain_text("open in another tab")
    first.page.keyboard.press("x")
    first.arrive()
    first.resume()
    assert first.game.moves == moves


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError') } })",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_it_plays_and_says_so(visit, script):
    visitor = visit(script=script)
    start_filling(visitor)
    expect(visitor.page.locator("#notice")).to_contain_text("storage is full or blocked")


def test_a_missing_file_is_not_taken_for_a_damaged_one(visit):
    visitor = visit()
    storage = visitor.sim.console.hardware.storage
    storage.remove("nothing")
    assert storage.load("nothing") is None
    assert (storage.damaged, visitor.where) == ([], "home")


def test_spoilt_storage_does_not_stop_it(visit):
    spoil = "localStorage['tetrapad/1/current.4rdp'] = '?!'; localStorage['tetrapad/1/settings.json'] = btoa('{')"
    visitor = visit(script=spoil)
    assert visitor.where == "question"  # about the damaged settings
    visitor.press("a")
    assert visitor.where == "home"


def test_the_written_site_works_from_a_subfolder_and_then_offline(visit, site_files, serving, tmp_path):
    site.write(site_files, tmp_path / "club")
    plain = ThreadingHTTPServer((server.LOOPBACK, 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    with serving(plain) as address:
        visitor = visit("phone", at=address + "club/")
        visitor.page.wait_for_function(CONTROLLED)
    visitor.page.context.set_offline(True)
    visitor.sim.touch.send("Network.clearBrowserCache")

    moves = start_filling(visitor)
    visitor.reload()
    visitor.resume()
    assert visitor.game.moves == moves
    visitor.page.goto(address + "club/index.html?from=chat" + link(record=RECORD))
    visitor.arrive()
    assert visitor.where == "review"


def test_a_new_edition_replaces_the_one_kept_for_offline_use(visit, runtime_files, site_files, serving):
    running = server.Server(site_files, server.LOOPBACK, 0)
    with serving(running) as address:
        visitor = visit(at=address)
        page = visitor.page
        page.wait_for_function(CONTROLLED)
        running.files = site.make(runtime_files | {"licences.txt": b"new"})
        visitor.reload()
        page.evaluate("navigator.serviceWorker.ready.then((registration) => { registration.update() })")
        expect(page.locator("#notice")).to_contain_text("A new version is ready", timeout=20_000)
        visitor.reload()
        assert page.evaluate("fetch('licences.txt').then((response) => response.text())").startswith("new")
        assert len(page.evaluate("caches.keys()")) == 1


def test_a_failed_download_gets_a_message_and_another_try(visit, site_files, serving):
    running = server.Server(site_files, server.LOOPBACK, 0)
    with serving(running) as address:
        visitor = visit(at=address, service_workers="block")
        for missing in ("micropython.wasm", "firmware.json", "micropython.js"):
            running.files = {name: data for name, data in site_files.items() if name != missing}
            visitor.page.reload()
            expect(visitor.page.locator("#cover")).to_contain_text("could not be loaded")
        running.files = site_files
        visitor.page.keyboard.press("x")
        visitor.arrive()
        assert visitor.where == "home"


def test_the_page_speaks_chinese_to_a_chinese_browser_or_console(visit):
    visitor = visit(locale="zh-TW")
    assert visitor.page.evaluate("import('./words.js?afresh').then((words) => words.say('share'))") == "分享"
    for language, word in (("zh", "分享"), ("en", "Share")):
        visitor.sim.console.saves.change("language", language)
        expect(visitor.page.locator("[data-tool=share]")).to_have_text(word)
