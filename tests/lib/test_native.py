"""Choosing between a native module and its plain twin."""

import ast
import sys
from pathlib import Path

import pytest

from tetrapad import native, pieces

PACKAGE = Path(native.__file__).parent


@pytest.fixture
def twins(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(native, "_failed", [])
    (tmp_path / "twice_plain.py").write_text("")
    yield tmp_path
    for name in ("twice_plain", "twice_viper"):
        sys.modules.pop(name, None)


def test_the_native_twin_comes_first(twins):
    (twins / "twice_viper.py").write_text("")
    assert native.load("twice").__name__ == "twice_viper"


@pytest.mark.parametrize("error", ["ImportError", "SyntaxError", "ValueError", "MemoryError"])
def test_a_native_twin_that_fails_is_tried_once(twins, capsys, error):
    (twins / "twice_viper.py").write_text(f"print('tried')\nraise {error}")
    assert [native.load("twice").__name__ for _ in range(3)] == ["twice_plain"] * 3
    assert capsys.readouterr().out == "tried\n"


def test_native_modules_import_only_each_other():
    trees = [ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*_viper.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert {name for name in imported if not name.endswith("_viper")} == {"array", "micropython"}


def test_the_native_tables_are_those_of_the_pieces():
    body = ast.parse((PACKAGE / "kernels/rows_viper.py").read_text("utf-8")).body
    tables = {node.targets[0].id: ast.literal_eval(node.value) for node in body if isinstance(node, ast.Assign)}
    assert tables == {"CELLS": b"".join(pieces.CELLS), "SHAPES": pieces.SHAPES, "TURNS": pieces.TURNS}
