"""The build's rewriting must change nothing that a module does."""

import sys
import types

import pytest

from tetrapad_tools.device.squeeze import squeezed

FACTS = b"""
import sys
WIDE = 3 * 4
NAME = "x"
HERE = len(sys.platform)
TABLE = bytes(n * n for n in range(4))
def low(word): return word & 15
def twice(word): return word + word
class Base:
    _hidden, _shared = 1, 1
    def get(self): return self._hidden, self._shared
"""


def squeeze(code):
    sources = {"kit/__init__.py": b"", "kit/facts.py": FACTS, "kit/user.py": code.encode()}
    return sources, squeezed(sources)


def answer(sources, monkeypatch):
    for path in sources:
        module = types.ModuleType(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
        monkeypatch.setitem(sys.modules, module.__name__, module)
        setattr(sys.modules["kit"], module.__name__.rpartition(".")[2], module)
        exec(sources[path], vars(module))
    return module.answer()


@pytest.mark.parametrize(
    "code",
    [
        "from kit import facts\ndef answer(): return facts.WIDE, facts.NAME, facts.TABLE, facts.HERE",
        "from kit.facts import WIDE\ndef other(WIDE): return WIDE\ndef answer(): return other(1), WIDE",
        "from kit.facts import twice\ndef answer():\n it = iter((1, 10))\n return twice(next(it))",
        "from kit.facts import low\ndef answer(): return low(3 | 20) * 2, -low(7)",
        "from kit.facts import NAME\ndef answer(): return f'{NAME!r} {{}} {7:03} {dict(a=1)[\"a\"]}'",
        "a = 5\ndef add(first, second=a): return first + second + a\ndef answer(): return add(1), add(1, second=2)",
        "def answer(count=1):\n def inner(step):\n  nonlocal count\n  count += step\n inner(2)\n return count",
        "def make(value): return lambda other, value=value: value - other\ndef answer(): return make(5)(1)",
        "class Card:\n SIZE = 1\n def get(self): return self.SIZE\nSIZE = 2\ndef answer(): return Card().get(), SIZE",
        "from kit import facts\ndef answer(): return getattr(facts, 'WIDE')",
        "class Card:\n def _own(self): return 1\ndef answer(): return getattr(Card(), '_own')()",
        "import sys\ndef answer(): return sys._getframe().f_code.co_name",
        "from kit.facts import Base\nclass Card(Base):\n _mine = 2\ndef answer(): return Card().get(), Card._mine",
        "from kit.facts import Base\nclass Card(Base):\n _shared = 2\ndef answer(): return Card().get()",
        "def answer():\n one, two = 1, 2\n (one, two), three = (two, one), (3,)\n return one, two, three",
    ],
)
def test_a_module_does_what_it_did(code, monkeypatch):
    before, after = squeeze(code)
    assert answer(after, monkeypatch) == answer(before, monkeypatch)


def test_constants_and_small_sums_need_no_import():
    _, after = squeeze("from kit import facts\ndef answer(move): return facts.low(move) + facts.WIDE")
    assert after["kit/user.py"] == b"def answer(move):\n    return (move & 15) + 12"


def test_private_names_are_shortened_except_where_pupils_build_on_them():
    code = b"class Card:\n def _turn_over(self): return self._turn_over"
    assert b"_turn_over" not in squeezed({"tetrapad_console/card.py": code})["tetrapad_console/card.py"]
    assert b"_turn_over" in squeezed({"tetrapad/games/card.py": code})["tetrapad/games/card.py"]


def test_what_depends_on_the_platform_is_left_to_the_chip():
    _, after = squeeze("from kit import facts\ndef answer(): return facts.HERE")
    assert b"facts.HERE" in after["kit/user.py"]


def test_a_swap_keeps_the_form_that_allocates_nothing():
    assert b"x, y = y, x" in squeeze("def answer(x, y):\n x, y = y, x\n return x")[1]["kit/user.py"]
