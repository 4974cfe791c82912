import re
from pathlib import Path

import pytest

from tetrapad import games
from tetrapad.bots import pupil
from tetrapad.notation import write_move

GUIDE = Path(__file__).parents[3] / "docs/opponents.md"


def ask(tmp_path, source, game=None, seed=0):
    path = tmp_path / "mine.py"
    path.write_text(source, encoding="utf-8")
    return pupil.ask(pupil.load(str(path)), game or games.deal("edges"), seed)


def test_the_guides_bot_is_ten_lines_and_plays_on_micropython_too(tmp_path, micropython):
    source = re.search(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert len(source.splitlines()) <= 10
    for game_id in ("crisis", "a2-1.0"):
        game = games.deal(game_id)
        while not game.over:
            game.play(ask(tmp_path, source, game))
    script = tmp_path / "run.py"
    script.write_text(
        "from tetrapad import games\nfrom tetrapad.bots import pupil\ngame = games.deal('edges')\n"
        f"print(game.preview(pupil.ask(pupil.load({str(tmp_path / 'mine.py')!r}), game, 0)))"
    )
    assert micropython(script) == "0\n"


def test_a_move_may_be_text_in_a_file_from_notepad(tmp_path):
    assert write_move(ask(tmp_path, '\ufeffdef choose(game):\n    return " E4l1 "')) == "e4L1"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def choose(game)\n", "mine.py, line 1: SyntaxError"),
        ("x = 1", "mine.py: there is no function choose"),
        ("def choose(game):\n    return 1 / 0", "mine.py, line 2: ZeroDivisionError"),
        ("def choose(game):\n    raise SystemExit", "mine.py, line 2: SystemExit"),
        ("def choose(game):\n    pass", "choose returned None: not a move"),
        ("def choose(game):\n    return -5", "choose returned -5: not a move"),
        ("def choose(game):\n    return 'l12I0'", "l12I0 is not allowed: off the board"),
    ],
)
def test_a_fault_is_named(tmp_path, source, message):
    with pytest.raises(pupil.BotError, match=re.escape(message)):
        ask(tmp_path, source)


def test_a_bot_neither_sees_later_cards_nor_changes_the_game(tmp_path):
    source = "def choose(game):\n    game.play(next(game.legal()))\n    raise ValueError(game.cards, game.tags.values)"
    told = set()
    for cards in ("1 2 3 4 5", "9 8 7 6 5"):
        game = games.deal("crisis", 0, {"Cards": cards})
        with pytest.raises(pupil.BotError) as error:
            ask(tmp_path, source, game)
        told.add(str(error.value))
        assert game.moves == []
    assert len(told) == 1


@pytest.mark.parametrize("game_id", ["crisis", "a2-1.0"])
def test_a_bot_is_not_told_the_seed_of_the_deal(tmp_path, game_id):
    game = games.deal(game_id, 4242)
    game.tags["Seed"] = "4242"
    ask(tmp_path, "def choose(game):\n    assert not game.tags.get('Seed')\n    return next(iter(game.legal()))", game)
    assert game.tags["Seed"] == "4242"


def test_a_bot_that_draws_lots_repeats(tmp_path):
    source = "import random\ndef choose(game):\n    return random.choice(list(game.legal()))"
    assert ask(tmp_path, source, seed=1) == ask(tmp_path, source, seed=1) != ask(tmp_path, source, seed=2)
