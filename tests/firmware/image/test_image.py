"""Modules that run in place from an image, on real MicroPython: the Unix port, with a pretend flash."""

import ast
import os
import random
from pathlib import Path

import pytest

from tetrapad_tools.device import build, disk
from tetrapad_tools.device.image import contents, install, pages

SCRIPTS = Path(__file__).parents[1] / "on_unix"
SAMPLE = """
VALUES = ("觸觸危機 and some more", b"\\x00\\xff", b"", (), (-1073741824, 1073741823, (None, True, False, ...)))
TABLE = {"a key that is no name": 1, "short": 2, "\\0": 3}
class Counter:
    def __init__(self, first, *, step=1):
        self.first, self.step = first, step
    def counting(self, count):
        yield from [(lambda: self.first + at * self.step)() for at in range(count)]
def fail():
    raise KeyError("a reason of some length")
"""


def script(name):
    return (SCRIPTS / name).read_text(encoding="utf-8")


def build_of(**modules):
    files = {f"{package.name}/__init__.mpy": b"" for package in build.PACKAGES}
    return files | {f"tetrapad/{name}.mpy": build.compile_file(name, code.encode()) for name, code in modules.items()}


def test_constants_and_every_kind_of_function_mean_what_they_do_in_python(from_an_image):
    asked = "(VALUES, TABLE['a key that ' + 'is no name'.lower()], TABLE[chr(0)], list(Counter(3, step=2).counting(3)))"
    names = {}
    exec(SAMPLE, names)
    said = from_an_image(f"from tetrapad.sample import *\nprint({asked})", files=build_of(sample=SAMPLE))
    assert eval(said) == eval(asked, names)


@pytest.mark.parametrize("when", ["{}", "exec({!r})"], ids=["before the image is opened", "after"])
def test_a_name_is_the_same_name_whenever_it_is_first_met(from_an_image, when):
    """There are enough of them for several pools, and many begin alike."""
    names = [f"name{number}" for number in range(1000)]
    modules = {f"part{at}": "\n".join(f"{name} = {name[4:]}" for name in names[at::4]) for at in range(4)}
    code = "".join(f"import tetrapad.part{at} as part{at}\n" for at in range(4))
    code += when.format(f"print([{', '.join(f'part{at % 4}.name{at}' for at in range(0, 1000, 3))}])")
    code += "\nprint([getattr(globals()['part%d' % (at % 4)], 'name%d' % at) for at in range(1000)])"
    code += "\nprint(sorted(name for name in dir(part1) if name[0] != '_'))"
    lines = from_an_image(code, files=build_of(**modules)).splitlines()
    assert list(map(ast.literal_eval, lines)) == [list(range(0, 1000, 3)), list(range(1000)), sorted(names[1::4])]


def test_a_traceback_names_the_module_and_the_function(from_an_image):
    code = "import sys, tetrapad.sample as it\ntry: it.fail()\nexcept KeyError as error: sys.print_exception(error)"
    *_, place, error = from_an_image(code, files=build_of(sample=SAMPLE)).splitlines()
    assert ('"sample"' in place, place.endswith("in fail"), error) == (True, True, "KeyError: a reason of some length")


@pytest.mark.parametrize(
    "value", ["1 << 40", "0.5", repr(b"large" * 1000), "'\\0a'"], ids=["long", "float", "large", "nul"]
)
def test_a_module_that_does_not_suit_an_image_stays_a_file_and_is_found(from_an_image, value):
    files = build_of(odd=f"it = {value}", even="from tetrapad.odd import it")
    parts, beside = contents.divided(files)
    assert (list(parts), "tetrapad/odd.mpy" in beside) == (["tetrapad/even.mpy"], True)
    assert from_an_image("from tetrapad.even import it\nprint(it)", files=files) == f"{eval(value)}\n"


def test_a_users_own_module_is_found_and_a_missing_one_is_an_import_error(from_an_image):
    code = "from tetrapad import mine\ntry: import tetrapad.absent\nexcept ImportError as error: print(error)"
    mine = {"tetrapad/mine.py": b"from .sample import TABLE\nprint(TABLE['short'])"}
    said = from_an_image(code, files=build_of(sample=SAMPLE), change=lambda files: files | mine)
    assert said == "2\nno module named 'tetrapad.absent'\n"


def with_byte(files, at):
    image = bytearray(files[build.IMAGE])
    image[at] ^= 1
    return files | {build.IMAGE: bytes(image)}


SPOILED = {
    "missing": lambda files: {path: data for path, data in files.items() if path != build.IMAGE},
    "empty": lambda files: files | {build.IMAGE: b""},
    "cut short": lambda files: files | {build.IMAGE: files[build.IMAGE][:-5000]},
    "of another format": lambda files: with_byte(files, 15),
    "for another firmware": lambda files: with_byte(files, 16),
}
TRY = "\ntry: import tetrapad.game\nexcept ImportError: print('refused')"


@pytest.mark.parametrize("how", SPOILED)
def test_an_image_that_cannot_be_trusted_is_not_run(from_an_image, how):
    said = from_an_image(TRY, change=SPOILED[how])
    assert (said.startswith("tetrapad: cannot use tetrapad_image.bin"), said.endswith("\nrefused\n")) == (True, True)


def test_an_image_that_has_been_copied_is_not_run_though_its_old_blocks_still_hold_it(from_an_image):
    copy = "import os\nwith open('copy', 'wb') as file: file.write(open({0!r}, 'rb').read())\nos.rename('copy', {0!r})"
    said = from_an_image(copy.format(build.IMAGE) + TRY)
    assert ("has been copied" in said, said.endswith("\nrefused\n")) == (True, True)


def test_forgetting_every_module_and_importing_again_works(from_an_image):
    code = "import os, sys, tetrapad.sample\nsys.modules.clear()\nsys.modules['rp2'] = type('', (), {'Flash': 0})\n"
    code += "from tetrapad.sample import TABLE\nprint(TABLE['short'], os.listdir('/.image'))"
    assert from_an_image(code, files=build_of(sample=SAMPLE)) == "2 []\n"


@pytest.mark.parametrize("kind", ["KeyboardInterrupt", "MemoryError"])
def test_what_stops_the_search_for_a_module_is_not_taken_for_its_absence(from_an_image, kind):
    code = f"""
import tetrapad
from tetrapad_image import image
class Once:
    def __contains__(self, path):
        image._paths = paths
        raise {kind}
paths, image._paths = image._paths, Once()
try:
    import tetrapad.sample
except {kind}:
    from tetrapad.sample import TABLE
    print(TABLE["short"])
"""
    assert from_an_image(code, files=build_of(sample=SAMPLE)) == "2\n"


def test_a_constant_that_micropython_compares_by_identity_is_its_own(from_an_image):
    files = build_of(orders="ORDERS = ('little', 'big')")
    code = "from tetrapad.orders import ORDERS\nprint([list((1).to_bytes(2, order)) for order in ORDERS])"
    assert from_an_image(code, files=files) == "[[1, 0], [0, 1]]\n"


def test_each_piece_lies_unbroken_at_its_address_in_real_littlefs():
    chance = random.Random(6)
    pieces = [chance.randbytes(size) for size in [pages.LARGEST] * 33 + chance.choices(range(1, 900), k=200)]

    def laid_out(blocks):
        layout = pages.Pages(blocks)
        return [layout.add(piece) for piece in pieces], layout.file()

    offsets, file = laid_out(range(0, 100 * pages.BLOCK, pages.BLOCK))
    flash = disk.pack({build.IMAGE: file})
    longest = {
        at // pages.BLOCK: piece for at, piece in sorted(zip(offsets, pieces, strict=True), key=lambda it: len(it[1]))
    }
    addresses, _ = laid_out([flash.index(longest[at]) // pages.BLOCK * pages.BLOCK for at in range(len(longest))])
    assert len(file) == pages.file_size(len(longest))
    assert [flash[at : at + len(piece)] for at, piece in zip(addresses, pieces, strict=True)] == pieces


def test_the_trial_of_every_module_fits_a_pico_ws_heap(from_an_image, whole_build, word_size):
    names = install.to_try(contents.divided(whole_build)[0])
    code = f"import pretend_chip\n{install.TRIAL}\nprint(trial('/{build.IMAGE}', {names}))"
    assert (len(names) > 150, from_an_image(code, heap={4: "160K", 8: "280K"}[word_size])) == (True, "None\n")


def test_native_kernels_run_from_the_image(from_an_image):
    assert from_an_image(script("twins.py"), 300) == "300 cases agree\n"


def test_a_soak_raises_nothing_in_two_thirds_of_a_picos_heap(from_an_image, word_size):
    """`SOAK_EVENTS=1000000` makes it the long one."""
    heap = {4: "160K", 8: "280K"}[word_size]
    report = from_an_image(script("soak.py"), "", "/saves", os.environ.get("SOAK_EVENTS", "10000"), 7, heap=heap)
    print(report)
    _, live, _, _, screens = zip(*(map(int, line.split()) for line in report.splitlines()), strict=True)
    assert screens[-1] >= 15
    assert min(live[-2:]) - max(live[:-2]) < 4096
