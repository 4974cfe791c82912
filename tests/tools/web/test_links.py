"""Links that carry a puzzle code or a record, and the Share window that makes them."""

import random

from playwright.sync_api import expect

from tetrapad import games, records
from tetrapad.games.puzzle_codes import puzzle_of
from tools.web.visitor import link

CRISIS = '[Game "crisis"]\n[Cards "4 1 7 2 9"]\n\na1I0 b1T0v'
BAD_LINKS = {
    "#top": "should end in #friend=…, #puzzle=… or #record=…",
    link(code="print(1)"): "should end in",
    link(puzzle="B4071", record="a1I0"): "should end in",
    "#record=": "nothing after the = sign",
    link(puzzle="Z9"): "Z9",
    link(puzzle='");__import__("js").close();("'): "Code",
    link(record="a1I0 a1I0"): 'line 1: "a1I0": not allowed',
    link(record="<img/src=x>"): '"<img/src=x>"',
    link(record='[Game "own-../../page"]'): "needs its .py file",
    link(record='[Game "crisis"][Version "2"]'): "later than 1",
    link(record="a1I0 " * 5000): "at most 20000 characters",
    "#record=%E0%A4%A%00": "line 1",
}


def test_a_puzzle_link_starts_that_puzzle_and_it_can_be_solved(visit):
    visitor = visit("phone", link(puzzle="B4071"))
    assert visitor.game.tags["Pieces"] == games.deal("puzzle", 0, {"Code": "B4071"}).tags["Pieces"]
    for move in puzzle_of("B4071")[-1]:
        visitor.make(move)
    assert visitor.game.over


def test_a_puzzle_link_asks_before_replacing_an_unfinished_puzzle(visit):
    visitor = visit("desktop", link(puzzle="B4071"))
    visitor.make(random.Random(1).choice(visitor.game.legal()))
    visitor.follow(link(puzzle="A0001"))
    assert visitor.where == "replacing"
    visitor.press("b")
    assert visitor.game.tags["Code"] == "B4071"
    visitor.follow(link(puzzle="A0001"))
    visitor.press("down a")
    assert visitor.game.tags["Code"] == "A0001"

    visitor.page.click("[data-tool=share]")
    expect(visitor.page.locator("#share [name=link]")).to_have_value(visitor.page.url + "#puzzle=A0001")


def test_a_record_link_opens_at_its_last_move_and_only_once(visit):
    visitor = visit("phone", link(record=CRISIS))
    assert visitor.where == "review"
    assert visitor.game.moves == list(records.read(CRISIS).moves)
    visitor.reload()
    assert visitor.where == "home"


def test_a_bad_link_gets_a_message_and_changes_nothing(visit):
    visitor = visit("phone", link(record="nonsense"))
    notice = visitor.page.locator("#notice")
    expect(notice).to_contain_text('This link cannot be opened: line 1: "nonsense"')
    for fragment, message in BAD_LINKS.items():
        notice.locator("button").tap()
        expect(notice).to_be_hidden()
        visitor.follow(fragment)
        expect(notice).to_contain_text(message)
        assert visitor.where == "home"
    assert notice.locator("img").count() == 0


def test_share_makes_a_link_that_opens_the_same_game_elsewhere(visit):
    record = records.write(records.read('[Event "棋 & <b>100%</b> + #1"]\n' + CRISIS))
    page = visit("desktop", link(record=record), permissions=["clipboard-read"]).page
    page.click("[data-tool=share]")
    page.click("#share [name=copy]")
    expect(page.locator("#share [name=copy]")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert visit("phone", at=copied).screen.session.record() == record

    with page.expect_download() as download:
        page.click("[name=save]")
    assert download.value.path().read_text(encoding="utf-8") == record


def test_share_checks_what_is_pasted_in_and_can_open_it(visit):
    visitor = visit()
    page = visitor.page
    page.click("[data-tool=share]")
    page.locator("[name=text]").press_sequentially("a1I0 b")
    expect(page.locator("[name=problem]")).to_contain_text('"b"')
    expect(page.locator("#share [name=copy]")).to_be_disabled()
    assert visitor.where == "home"  # the letters were not taken for keys

    page.fill("[name=text]", CRISIS)
    page.click("[name=open]")
    visitor.arrive()
    assert visitor.where == "review"
    visitor.press("a")
    assert visitor.where == "review_options"


def test_studying_the_timed_game_in_progress_through_a_link_is_help(visit):
    visitor = visit()
    visitor.start("Fill the board")
    visitor.press("a a")
    own = visitor.screen.session.record()
    visitor.follow(link(record='[Game "fill"] a1O0'))
    visitor.sim.console.navigator.pop()
    visitor.sim.settle()
    assert visitor.game.tags.get("Helped") == ""
    visitor.follow(link(record=own))
    assert '[Helped "yes"]' in visitor.sim.console.saves.read("current.4rdp")
    visitor.sim.console.navigator.pop()
    visitor.sim.settle()
    assert (visitor.route, visitor.game.tags.get("Helped")) == ("play", "yes")
