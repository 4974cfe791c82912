import ast
import subprocess
import sys
from pathlib import Path

import pytest

from tetrapad_tools.device import build, disk
from tetrapad_tools.device.image.prelinked import with_image

TESTS = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def whole_build(unix_arch):
    return build.compiled("picosystem", unix_arch)


@pytest.fixture
def from_an_image(micropython_command, whole_build, tmp_path):
    """`from_an_image(script, *args)` returns what a script prints on the Unix port, with the console in an image.

    `change` may alter the files after linking, and `files` replaces the console's.
    """
    if sys.platform != "linux":
        pytest.skip("the pretend flash needs Linux")
    path = tmp_path / "disk"

    def run(script, *args, heap="2M", files=whole_build, change=dict):
        scripts = {"script.py": script.encode(), "pretend_chip.py": (TESTS / "pretend_chip.py").read_bytes()}
        scripts = {name[:-2] + "mpy": build.compile_file(name, code) for name, code in scripts.items()}
        words = [*micropython_command, "-X", f"heapsize={heap}", TESTS / "firmware/on_unix/pretend_flash.py", path]
        words += ["script", *map(str, args)]
        with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:

            def ask(statements, expression):
                print(ascii(f"{statements}\nprint(repr({expression}))"), file=process.stdin, flush=True)
                return ast.literal_eval(process.stdout.readline())

            def insert(files):
                path.write_bytes(disk.pack(files))
                ask("", "load()")

            insert(change(with_image(files, ask, insert)) | scripts)
            output = process.communicate()[0]
        assert process.returncode == 0, output
        return output

    return run
