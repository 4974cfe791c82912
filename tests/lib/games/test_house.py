"""House rules: each part against a slow reckoning in plain cells, and the tag that carries them."""

import random

import pytest

from tetrapad import bots, games, records
from tetrapad.errors import RecordError
from tetrapad.games.house_parts import PARTS, SCORES, clashes, write_parts
from tetrapad.kit import cells, colour_of
from tetrapad_tools.checking.random_play import play_through

BOARD = {(x, y) for x in range(12) for y in range(12)}
PLACINGS = [
    (must, never)
    for must in dict(PARTS)["must"]
    for never in dict(PARTS)["never"]
    if not clashes({"must": must, "never": never})
]


def house(rules, moves="", players=2):
    return records.read(f'[Game "house"] [Players "{players}"] [House "v1 {rules}"] {moves}')


def beside(group, steps=((1, 0), (-1, 0), (0, 1), (0, -1))):
    return {(x + dx, y + dy) for x, y in group for dx, dy in steps}


def targets(game):
    """The cells that touch each thing, or None where there is no such thing yet."""

    def near(wanted):
        return beside({cell for piece in game.board.pieces() if wanted(piece) for cell in cells(piece)}) or None

    own = {cell for piece in game.board.pieces() if colour_of(piece) == game.turn + 1 for cell in cells(piece)}
    return {
        "nothing": None,
        "piece": near(lambda piece: True),
        "own": beside(own) or None,
        "rival": near(lambda piece: colour_of(piece) != game.turn + 1),
        "frame": {(x, y) for x, y in BOARD if {x, y} & {0, 11}},
        "corner": beside(own, ((1, 1), (1, -1), (-1, 1), (-1, -1))) - beside(own) if own else None,
    }


def counts(game, move):
    """How often a move earns each of SCORES."""
    mine = set(cells(move))
    touched = [colour_of(piece) == game.turn + 1 for piece in game.board.pieces() if beside(mine) & set(cells(piece))]
    empty = BOARD - mine - {cell for piece in game.board.pieces() for cell in cells(piece)}
    lines = sum(len({cell[axis] for cell in mine} - {cell[axis] for cell in empty}) for axis in (0, 1))
    holes = set()
    for cell in beside(mine) & empty:
        region = {cell}
        for _ in range(3):
            region |= beside(region) & empty
        holes |= {frozenset(region)} if len(region) < 4 else set()
    middle = sum(4 <= x < 8 and 4 <= y < 8 for x, y in mine)
    return 1, sum(touched), touched.count(False), bool(beside(mine) - BOARD), middle, lines, len(holes)


@pytest.mark.parametrize(("must", "never"), PLACINGS)
def test_where_a_piece_may_go(must, never):
    chance = random.Random(must + never)
    game = house(f"pieces=shared must={must} never={never}", players=3)
    anywhere = house("pieces=shared", players=3)
    for _ in range(6):
        needed, banned = targets(game)[must], targets(game)[never]
        for move in chance.sample(list(anywhere.legal()), 60):
            covered = set(cells(move))
            allowed = (needed is None or bool(covered & needed)) and not covered & (banned or set())
            assert (game.why_not(move) is None) == allowed
        game.play(chance.choice(list(game.legal())))
        anywhere.play(game.moves[-1])


@pytest.mark.parametrize(("must", "never"), PLACINGS)
def test_every_placing_rule_has_a_picture_and_a_first_page_that_fits(must, never):
    game = house(f"must={must} never={never}")
    assert "*" in game.picture
    assert len(game.rules[0]) <= 130


def test_what_a_piece_scores():
    weights = (1, 2, -3, 4, -1, 5, -2)
    game = house("pieces=shared " + " ".join(f"{name}={points}" for name, points in zip(SCORES, weights, strict=True)))
    chance, seen = random.Random(1), [0] * len(SCORES)
    while not game.over:
        legal = sorted(game.legal(), key=lambda move: min(cell[::-1] for cell in cells(move)))
        for move in legal[:10] + chance.sample(legal, min(len(legal), 10)):
            earned = counts(game, move)
            assert game.preview(move) == sum(count * points for count, points in zip(earned, weights, strict=True))
            seen = [before + count for before, count in zip(seen, earned, strict=True)]
        seat, expected = game.turn, game.scores()[game.turn] + game.preview(legal[0])
        game.play(legal[0])
        assert game.scores()[seat] == expected
    assert all(seen)


def test_a_file_counts_as_a_line():
    assert house("pieces=shared per-line=3", "a1I0 a5I0 a9I0").scores() == [3, 0]


@pytest.mark.parametrize(
    ("rules", "moves"), [("end=3-rounds", 9), ("end=all-out", 21), ("per-piece=5 end=10-points", 6)]
)
def test_when_it_ends(rules, moves):
    game = house(rules, players=3)
    while not game.over:
        game.play(next(game.legal()))
    assert len(game.moves) == moves


def test_a_stuck_seat_passes_or_ends_the_game():
    chance, game = random.Random(2), house("pieces=shared must=own")
    while not game.notice:
        game.play(chance.choice(list(game.legal())))
    assert not game.over
    assert records.read(records.write(game).replace("all-out", "first-out")).over


@pytest.mark.parametrize("seed", range(10))
def test_random_rules_pass_the_random_play_check(seed):
    chance = random.Random(seed)
    parts = {name: values[seed % len(values)] for name, values in PARTS}
    parts |= {name: chance.choice(dict(PARTS)[name]) for name in SCORES}
    parts["must"], parts["never"] = chance.choice(PLACINGS)
    game = games.deal("house", seed, {"House": write_parts(parts), "Players": str(2 + seed % 4)})
    play_through(game, seed)
    assert game.over


def test_the_computer_plays_for_the_points():
    game = house("per-middle=2 per-frame=-5")
    for level in (2, 3):
        assert game.preview(bots.best(game, 1, level)) == 8


def test_a_record_carries_the_rules_and_the_deal():
    game = games.deal("house", 7, {"Title": "Snug", "House": "V1 PIECES=dealt, per-own=+2"})
    game.play(next(game.legal()))
    assert records.write(game) == (
        '[Game "house"]\n[Version "1"]\n[Title "Snug"]\n[Players "2"]\n'
        '[House "v1 pieces=dealt flip=no must=nothing never=nothing per-own=2 end=all-out"]\n'
        '[Hands "IJLOSZZ IJLLSTZ"]\n\na1I0\n'
    )
    entry = games.entry_of(records.read(records.write(game)))
    assert (entry.title, entry.fewest, list(entry.tags)) == ("Snug", 2, ["Title", "Players", "House"])


def test_how_to_play_is_made_from_the_parts():
    assert house("must=corner never=own per-piece=1 per-frame=-2 flip=yes end=20-points").rules == (
        "Your piece must meet a corner of your colour. It may not touch your colour. The highest total wins.",
        "+1 for each piece that you place.",
        "-2 if it touches the frame.",
        "You each have the seven pieces of one colour.",
        "A piece may be turned over.",
        "To touch is to share an edge. You need not touch what is not yet on the board.",
        "The game ends with the round in which someone reaches 20 points, or when nobody can place.",
    )


@pytest.mark.parametrize(
    ("tags", "message"),
    [
        ("", "the House tag is missing"),
        ('[House ""]', "must start with v1"),
        ('[House "v2 moon=full"]', "line 2: .* is from a later tetrapad"),
        ('[House "v1 moon=full"]', "the parts are pieces, flip"),
        ('[House "v1 per-own=6"]', "per-own is one of 0, 1"),
        ('[House "v1 must=own must=rival"]', "gives must twice"),
        ('[House "v1 must=own never=piece"]', "what it may never touch"),
        ('[House "v1"] [Players "6"]', "must be 2, 3, 4 or 5"),
        ('[House "v1 pieces=dealt"]', "the Hands tag is missing"),
        ('[House "v1 pieces=dealt"] [Hands "IJLOSTZ"]', "seven letters for each player"),
        ('[House "v1 pieces=dealt"] [Hands "IJLOSTZ IJLOSTQ"]', "a wrong letter"),
        ('[House "v1 pieces=dealt"] [Hands "IJLOSTZ IIIIIJJ"]', "more of one piece"),
    ],
)
def test_a_bad_tag_is_named(tags, message):
    with pytest.raises(RecordError, match=message):
        records.read('[Game "house"]\n' + tags)
