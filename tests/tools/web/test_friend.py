"""Playing a friend by links: the rules of the exchange in two simulators, and then the page itself in two browsers."""

import random
from binascii import b2a_base64, crc32
from pathlib import Path

import pytest
from playwright.sync_api import expect

from key_player import KeyPlayer
from tetrapad import games, records
from tetrapad import moves as mv
from tetrapad_console.gfx.font import BODY
from tetrapad_console.screens.sharing import link_to
from tetrapad_console.session import pack
from tetrapad_console.store import scores
from tetrapad_tools.web.friend import match, words
from tetrapad_tools.web.friend.desk import Desk
from tools.web.visitor import KEYBOARD, Toucher

FIXTURES = Path(__file__).parents[2] / "fixtures"


class Friend(KeyPlayer):
    """At a simulator that has what the page adds to the console."""

    def __init__(self, seed, **options):
        super().__init__(seed=seed, **options)
        self.offered = []
        self.desk = Desk(self.sim.console, self.offered.append)
        self.chance = random.Random(seed)

    def arrive(self):
        self.sim.settle()
        if self.route == "how_to_play":
            self.press("a")

    def begin(self, game_id, i_start=True):
        [entry] = [entry for entry in self.desk.games() if entry["id"] == game_id]
        self.desk.start(game_id, [values[-1][0] for _, values in entry["options"]], i_start, "Mei")
        self.arrive()

    def receive(self, link):
        answer = self.desk.receive(link)
        self.arrive()
        return answer

    def take_turn(self):
        """Returns the link that the console then offers, if it does."""
        while self.where not in ("Waiting", "Finished"):
            self.make(self.chance.choice(list(self.game.legal())))
        if self.game.over:
            self.press("a")
        return self.desk.link(self.offered.pop()) if self.offered else ""

    def files(self):
        return {file.name: file.read_bytes() for file in self.sim.folder.iterdir()}

    def refuses(self, link):
        before, screen = self.files(), self.screen
        why = self.receive(link)["refused"]
        assert (self.files(), self.screen) == (before, screen)
        return why


def link_with(text):
    body = b2a_base64(text.encode()).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
    return f"1.{body}.{crc32(text.encode()):08x}"


def text_of(link):
    sent = match.from_link(link)
    return sent.text(sent.player)


@pytest.mark.parametrize("game_id", [entry.id for entry in match.entries()])
def test_every_game_for_two_is_played_to_its_end_and_filed_once(game_id):
    host, guest = friends = [Friend(1), Friend(2)]
    host.play(games.deal("edges"))
    unfinished = host.files()["current.4rdp"]
    host.begin(game_id, i_start=len(game_id) % 2)
    link = host.take_turn()
    while link:
        friends.reverse()
        last = link
        assert friends[0].receive(link) == {"unchecked": False}
        link = friends[0].take_turn()
    friends[0].desk.remove(match.from_link(last).key)
    assert (friends[0].refuses(last), friends[0].desk.matches()) == ("finished", [])
    assert [friend.route for friend in friends] == ["friend_result"] * 2
    assert [friend.labels().count("Send link") for friend in friends] == [0, 1]
    assert "Play again" not in host.labels()
    [ours], [theirs] = ([data for name, data in each.files().items() if name.startswith("game-")] for each in friends)
    assert ours == theirs
    assert records.read(ours.decode()).over
    assert host.files()["current.4rdp"] == unfinished
    saves = guest.sim.console.saves
    assert [
        (table["finished"], table["won"], table["best"]) for table in map(saves.read_json, scores.names(saves, 0))
    ] == [(1, 0, [])]


def test_a_link_that_does_not_follow_on_is_explained_and_changes_nothing():
    host, guest = Friend(1), Friend(2)
    host.begin("coop")
    first = host.take_turn()
    assert host.refuses(first) == "own"
    guest.receive(first)
    assert guest.refuses(first) == "seen"
    second = guest.take_turn()
    assert guest.refuses(first) == "stale"

    other = Friend(3)  # the guest has second thoughts, in another browser
    other.receive(first)
    host.receive(second)
    assert host.refuses(other.take_turn()) == "changed"
    head, moves = text_of(second).split("\n")
    key, _, seed, _ = head.split()
    assert host.refuses(link_with(f"{key} coop {int(seed) + 1} 1\n{moves}")) == "deal"
    assert host.refuses(link_with(f"{head}\n{moves} {moves}")) == "illegal"
    ahead = match.from_link(second)
    for _ in range(2):
        ahead.play(next(ahead.game.legal()))
    assert host.refuses(link_with(ahead.text(0))) == "not_yours"
    assert Friend(4).receive(link_with(ahead.text(0))) == {"unchecked": True}

    heads = ["../../ab coop 1 1", f"{key} coop 1 3", f"{key} coop x 1", f"{key} crisis 1 1 4 no", f"{key} coop 1 2", ""]
    damaged = [second[:-3], second[:20], second.replace(second[9:12], "觸"), "", "x" + second]
    assert {host.refuses(link) for link in damaged + [link_with(head + "\n") for head in heads]} == {"damaged"}
    assert {host.refuses(link) for link in ("2.x", link_with(f"{key} chess 1 1\n"))} == {"later"}


def test_a_match_has_no_help_and_waits_beside_a_timed_game(tmp_path):
    host = Friend(1, folder=tmp_path)
    host.play(games.deal("fill"))
    host.begin("crisis")
    host.make(next(host.game.legal()))
    host.press("b")
    assert not {"Undo", "Hint"} & set(host.labels())
    host.choose("Quit")
    host.begin("a2-1.2", i_start=False)

    host = Friend(1, folder=tmp_path)
    listed = host.desk.matches()
    assert [(each["game"], each["state"], each["moves"]) for each in listed] == [
        ("a2-1.2", "theirs", 0),
        ("crisis", "yours", 1),
    ]
    assert host.desk.link(listed[1]["key"]) == ""
    host.choose("Continue")
    assert (host.game.id, host.screen.session.unranked()) == ("fill", "")


def test_a_link_and_a_file_of_version_1_give_the_game_that_they_always_did(tmp_path):
    name = "friend-0123abcd.json"
    (tmp_path / name).write_bytes((FIXTURES / "saves/v2" / name).read_bytes())
    guest = Friend(1, folder=tmp_path)
    assert guest.refuses("1.MDEyM2FiY2QgY3Jpc2lzIDQ3MzcgMiA1IG5vCmExSTAgYjFKMHY.1dd31431") == "seen"
    guest.desk.open("0123abcd")
    guest.arrive()
    assert (guest.game.tags["Cards"], len(guest.game.moves), guest.where) == ("8 4 6 5 9", 2, "PickPiece")


def test_the_messages_fit_the_status_line():
    assert max(BODY.width(phrase) for name in ("moved", "waiting") for phrase in words.PHRASES[name]) < 240 - 45


def link_on_offer(visitor):
    field = visitor.page.locator("#friend [name=link]")
    expect(field).to_be_visible()
    link = field.input_value()
    visitor.page.keyboard.press("Escape")
    return "#" + link.partition("#")[2]


def take_turn_by_keys(visitor, link):
    """Looking into a browser is slow, so the keys are worked out at a simulator. Returns the game after them."""
    twin = Friend(1)
    twin.receive(link.removeprefix("#friend="))
    twin.pressed.clear()
    while twin.where not in ("Waiting", "Finished"):
        twin.make(min(twin.game.legal(), key=lambda move: abs(mv.x_of(move) - 5) + abs(mv.y_of(move) - 5)))
    for key in twin.pressed + ["a"] * twin.game.over:
        visitor.page.keyboard.press(KEYBOARD.get(key, key))
        if key == "a":
            visitor.sim.settle()
    return twin.game


def test_two_browser_profiles_finish_a2_by_links_alone(visit):
    host = visit("desktop", viewport={"width": 400, "height": 600})
    host.page.click("[data-tool=friend]")
    host.page.click("[name=add]")
    host.page.select_option("[name=game]", "a2-1.2")
    host.page.fill("[name=called]", "<b>Mei")
    host.page.click("#friend .choice >> text=My friend starts")
    host.page.click("[name=begin]")
    first = link_on_offer(host)
    host.page.click("[data-tool=share]")
    expect(host.page.locator("#share textarea")).to_have_value("")
    host.page.keyboard.press("Escape")

    guest = visit("phone", first, locale="zh-TW")
    guest.press("a")  # past the rules
    game = match.from_link(first.removeprefix("#friend=")).game
    for _ in range(2):  # a pile, and its first piece
        game.play(next(game.legal()))
        Toucher(guest).make(game.moves[-1])
    mover, other = guest, host
    while not game.over:
        link = link_on_offer(mover)
        mover, other = other, mover
        mover.follow(link)
        if mover.route == "how_to_play":
            mover.press("a")
        game = take_turn_by_keys(mover, link)
    other.follow(link_on_offer(mover))
    other.press("a")
    for visitor in (host, guest):
        saves = visitor.sim.console.saves
        [file] = saves.storage.names("game-")
        assert (visitor.route, records.read(saves.read(file)).moves) == ("friend_result", game.moves)

    guest.follow(first)
    expect(guest.page.locator("#notice")).to_contain_text("已經結束")
    guest.follow("".join(link_to(pack(game), False)))  # as a handheld's QR code has it
    assert (guest.route, guest.game.moves) == ("review", game.moves)
    host.reload()
    host.page.click("[data-tool=friend]")
    expect(host.page.locator("#friend li")).to_contain_text(
        ["<b>Mei · A2" + ("You won" if game.winners() == [1] else "Your friend won")]
    )
