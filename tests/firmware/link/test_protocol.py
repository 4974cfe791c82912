"""The protocol alone, with no screen, over a wire that does its worst."""

import random
from struct import pack

import pytest

from tetrapad import games, records
from tetrapad import moves as mv
from tetrapad_console.link import offer, race, wire
from tetrapad_console.link.turns import Turns, is_legal
from tetrapad_console.link.wire import Wire
from tetrapad_console.session import Session

SEVERAL = [entry.id for entry in games.catalogue() if entry.most > 1] + ["house"]
STEP_MS = 100
NUMBER = 77


class Port:
    """One end of a wire. With a `chance`, about one frame in three is spoilt."""

    def __init__(self, chance=None):
        self.chance, self.far = chance, self
        self.coming, self.heard = bytearray(), bytearray()

    def write(self, data):
        data, chance = bytearray(data), self.chance
        while chance and data and chance.random() < 0.3:
            at = chance.randrange(len(data))
            lost, damaged, doubled = b"", bytes([data[at] ^ chance.randrange(1, 256)]), data[at : at + 1] * 2
            data[at : at + 1] = chance.choice((lost, damaged, doubled, chance.randbytes(9)))
        self.far.coming += data * (2 if chance and chance.random() < 0.05 else 1)

    def any(self):
        """Bytes are held up for a while, and come in any portions."""
        count = self.chance.choice((0, 7, 40, 99)) if self.chance else len(self.coming)
        self.heard += self.coming[:count]
        del self.coming[:count]
        return len(self.heard)

    def readinto(self, buffer, count):
        buffer[:count] = self.heard[:count]
        del self.heard[:count]
        return count

    def stall(self):
        """A flash write."""
        del self.coming[32:]


def ports(chance=None):
    one, other = Port(chance), Port(chance)
    one.far, other.far = other, one
    return one, other


class End:
    """A console, down to what the screens do with the protocol. Only `disk` outlives a restart."""

    def __init__(self, port, chance, game=None):
        self.port, self.chance = port, chance
        self.disk = game and game.copy()
        self.restarts = -1
        self.restart()

    def restart(self):
        self.restarts += 1
        self.port.heard.clear()
        self.wire = Wire(self.chance.randbytes(3))
        self.game = self.disk and self.disk.copy()
        self.talk = None
        self.greeting = offer.Offer(self.wire, self.game) if self.game else offer.Fetch(self.wire, NUMBER)

    def keep(self):
        self.disk = self.game.copy()
        self.port.stall()

    def tick(self):
        if self.talk:
            self.talk.tick(self.port, STEP_MS)
            if self.talk.lacking:
                self.restart()
            else:
                self.play()
            return
        if self.wire.listen(self.port, STEP_MS):
            self.greeting.review()
        self.wire.speak(self.port)
        if not self.game and self.greeting.game:
            self.game = self.greeting.game
            self.keep()
            self.begin()
        elif self.game and self.greeting.joined:
            self.begin()

    def begin(self):
        self.talk = Turns(self.wire, Session(self.game))

    def play(self):
        game, talk = self.game, self.talk
        assert not talk.fault
        if len(game.moves) > talk.count:  # a tick after the move, so that a restart can come between
            self.keep()
            talk.saved()
        elif talk.move:
            game.play(talk.move)
        elif not game.over and not talk.waits():
            game.play(some_move(game, self.chance))


def some_move(game, chance):
    """Far quicker than choosing among them all."""
    kinds = chance.sample(range(7), 7)
    first = [move for move, _ in zip(game.placements(kinds), range(chance.randint(1, 6)), strict=False)]
    return first[-1] if first else chance.choice(list(game.legal()))


def run(ends, chance, done):
    for _ in range(50_000):
        if done():
            return
        for end in ends:
            if chance.random() < 0.004:
                end.restart()
            end.tick()
    raise AssertionError("the consoles never agreed")


def play_over_a_bad_wire(seed):
    chance = random.Random(seed)
    game = games.deal(SEVERAL[seed % len(SEVERAL)], seed, {"Players": str(chance.choice((2, 2, 3, 4)))})
    levels = ["0", "link", *chance.choices(("0", "link"), k=game.players - 2)]
    game.tags["Levels"] = " ".join(chance.sample(levels, len(levels)))
    offer.prepare(game, NUMBER)
    one, other = ports(chance)
    ends = End(one, chance, game), End(other, chance)

    def done():
        if ends[1].game:  # never a wrong board: one record is always the start of the other
            short, long = sorted((end.disk.moves for end in ends), key=len)
            assert short == long[: len(short)]
        return all(end.disk and end.disk.over for end in ends)

    run(ends, chance, done)
    for end in ends:
        del end.disk.tags.values["Levels"]
    assert records.write(ends[0].disk) == records.write(ends[1].disk), seed
    return [end.restarts for end in ends]


@pytest.mark.parametrize("count", [27, pytest.param(1000, marks=pytest.mark.slow)])
def test_games_over_a_bad_wire_with_restarts_end_with_equal_records(count):
    restarts = [sum(side) for side in zip(*map(play_over_a_bad_wire, range(count)), strict=True)]
    print(f"{count} games, with {restarts} restarts")
    assert min(restarts) > count / 2


class Racer(End):
    def begin(self):
        self.talk = race.Race(self.wire, Session(self.game), self.keep)

    def play(self):
        talk = self.talk
        if talk.decided() and not talk.over() and self.chance.random() < 0.2:
            self.game = race.deal(self.game.tags.values)
            self.keep()
            self.begin()
        elif talk.ready and not talk.stopped() and self.chance.random() < 0.3:
            talk.session.elapsed = self.chance.randint(1, 3)  # so there are dead heats
            self.game.over = True
            talk.moved()


def test_races_over_a_bad_wire_with_restarts_have_one_winner():
    for seed in range(60):
        chance = random.Random(seed)
        game = race.deal({"Race": "5", "Seed": str(seed), "Levels": "0 link", "Link": str(NUMBER)})
        one, other = ports(chance)
        ends = Racer(one, chance, game), Racer(other, chance)
        run(ends, chance, lambda ends=ends: all(end.talk and end.talk.over() for end in ends))
        assert ends[0].talk.wins() == ends[1].talk.wins()[::-1]
        assert ends[0].disk.tags["Rounds"] == ends[1].disk.tags["Rounds"]


@pytest.mark.parametrize("game_id", SEVERAL)
def test_a_number_is_taken_for_a_move_only_if_the_rules_list_it(game_id):
    chance, game = random.Random(1), games.deal(game_id, 1)
    while not game.over and len(game.moves) < 14:
        legal = list(game.legal())
        near = [chance.choice(legal) ^ 1 << chance.randrange(32) for _ in range(200)]
        wild = [chance.randrange(5) << 24 | chance.getrandbits(chance.choice((8, 14, 20, 24))) for _ in range(200)]
        numbers = legal[:20] + near + wild
        assert [number for number in numbers if is_legal(game, number)] == [n for n in numbers if n in set(legal)]
        game.play(chance.choice(legal))


def fetched(text, size=None):
    """What a console makes of an offer of this text."""
    text = b"%08x" % offer.crc32(text) + text
    port, far = ports()
    ours, theirs = Wire(b"our"), Wire(b"far")
    fetch = offer.Fetch(ours, NUMBER)
    for at in range(0, len(text), wire.DATA):
        theirs.say(wire.TEXT, NUMBER, at, size or len(text), text[at : at + wire.DATA])
        theirs.speak(far)
        ours.listen(port, 1)
        fetch.review()
    return fetch


GOOD = b'[Game "edges"][Link "77"][Levels "link 0"]'
RACE = b'[Game "puzzle"][Link "77"][Levels "link 0"][Size "2x2"][Pieces "O"][Code "A0001"]'


@pytest.mark.parametrize(
    "text",
    [
        b"",
        b"\xff\xfe",
        GOOD + b" a1O0 a1O0",
        GOOD.replace(b"link 0", b"link evil.py"),
        GOOD.replace(b"link 0", b"0 0"),
        GOOD.replace(b"link 0", b"link 0 0"),
        GOOD.replace(b"77", b"78"),
        GOOD.replace(b"edges", b"own-../../main"),
        GOOD + b'[Version "2"]',
        GOOD + b'[Event "' + b"x" * offer.MOST_BYTES + b'"]',
        RACE,
        RACE + b'[Race "99"][Seed "1"]',
        RACE + b'[Race "3"][Seed "x"]',
        RACE + b'[Race "3"][Seed "1"]',
        RACE + b'[Race "3"][Seed "1"][Rounds "1 1"]',
    ],
    ids=range(15),
)
def test_a_bad_offer_is_refused(text):
    fetch = fetched(text)
    assert (fetch.game, fetch.reason in (wire.UNREADABLE, wire.NO_FILE)) == (None, True)


def test_an_offer_cannot_enter_a_game_in_the_ladder_the_club_or_the_journey():
    game = fetched(GOOD + b'[Rival "6"][Club "AAA BBB"][Journey "9"][Practice "yes"][Unranked ""]').game
    assert (set(game.tags.values), game.tags["Unranked"]) == ({"Game", "Link", "Levels", "Unranked"}, "link")


def talking(theirs):
    """A console whose record has one move, and that has just heard from one whose record has these."""
    talks = []
    for levels, moves in (("0 link", "a1O0"), ("link 0", theirs)):
        game = records.read(f'[Game "coop"][Link "77"][Levels "{levels}"] {moves}')
        talks.append(Turns(Wire(levels[:3].encode()), Session(game)))
    for talk, port in list(zip(talks, ports(), strict=True)) * 3:
        talk.tick(port, STEP_MS)
    return talks


@pytest.mark.parametrize("theirs", ["c1O0", "c1O0 e1O0"])
def test_records_that_differ_stop_both_before_any_move_is_taken(theirs):
    assert [(talk.trouble, talk.move) for talk in talking(theirs)] == [(wire.phrase(wire.DIFFERENT), 0)] * 2


def test_a_move_for_this_consoles_own_seat_is_illegal():
    ours, theirs = talking("a1O0 c1O0 e1O0")
    ours.game.play(ours.move)
    ours.saved()
    for talk, port in list(zip((ours, theirs), ports(), strict=True)) * 3:
        talk.tick(port, wire.REPEAT_MS)
    assert (ours.fault, ours.move) == (wire.ILLEGAL, 0)


def test_a_frame_fits_a_uart_and_is_as_the_docs_say():
    port, far = ports()
    speaker = Wire(b"abc")
    speaker.say(wire.PLAY, 1, 2, 3, pack("<I", mv.pile(4)))
    speaker.speak(port)
    assert far.coming[:-4].hex(" ", -13) == "d4016162630401000000020003 00040000020000000000000000"
    assert len(far.coming) == wire.SIZE <= 32
