"""Mistakes that show in a game's text, although it runs on a computer."""

import ast
import difflib
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from tetrapad.game import Game
from tetrapad_tools.checking.fault import Fault

# Of the modules that MicroPython has on both chips, those that a computer has too.
_ON_THE_CONSOLE = (
    "array", "binascii", "cmath", "collections", "errno", "gc", "hashlib", "heapq", "io", "json", "math", "os",
    "random", "re", "struct", "sys", "tetrapad", "time",
)  # fmt: skip


def check(path: str, rules: type[Game]) -> None:
    source = Path(path).read_bytes().removeprefix(b"\xef\xbb\xbf")
    tree = ast.parse(source)
    _check_method_names(tree, rules)
    _check_imports(tree.body)
    _check_compiles(source)


def _check_method_names(tree: ast.Module, rules: type[Game]) -> None:
    """A misspelt hook is no error to Python. It is just never called."""
    known = [name for name in dir(rules.__mro__[1]) if not name.startswith("_")]
    used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name in vars(rules).keys() - known - used:
            for meant in difflib.get_close_matches(node.name.lower(), known, n=1, cutoff=0.8):
                raise Fault(f"Nothing ever calls {node.name}(), on line {node.lineno}.", f"Did you mean {meant}()?")


def _check_imports(statements: list[ast.stmt]) -> None:
    for node in statements:
        modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for module in [node.module or ""] if isinstance(node, ast.ImportFrom) else modules:
            if module.partition(".")[0] not in _ON_THE_CONSOLE:
                raise Fault(
                    f"Line {node.lineno} imports {module}, which the console does not have.",
                    "The console runs MicroPython, a small Python. Keep the whole game in this file.",
                )


def _check_compiles(source: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.py").write_bytes(source)
        process = mpy_cross.run("game.py", cwd=folder, stderr=subprocess.PIPE, text=True)
        complaint = process.communicate()[1]
    if process.returncode:
        line = complaint.partition(", line ")[2].split()[:1]
        raise Fault(
            f"The console cannot read {f'line {line[0]}' if line else 'this file'}, although a computer can.",
            "The console runs MicroPython, which lacks a few newer ways of writing, such as `match`.",
        )
