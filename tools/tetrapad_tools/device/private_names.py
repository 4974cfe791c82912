"""Renames each module's `_private` names to `_0`, `_1` and so on, which all modules can share.

MicroPython interns every name that it loads, in tables that double in size. Without this a game needs one more
table, of 9 KB in one piece. It is only for modules that nobody else's code imports or builds on.
"""

import ast
import re
from collections import Counter
from collections.abc import Collection, Mapping
from functools import cache

_FIELDS: dict[type, str] = {ast.Name: "id", ast.Attribute: "attr", ast.arg: "arg", ast.keyword: "arg"}
_FIELDS |= dict.fromkeys((ast.FunctionDef, ast.ClassDef, ast.alias), "name")


def shorten(trees: Mapping[str, ast.Module], paths: Collection[str]) -> None:
    """Renames in the modules at `paths`. Only what a module defines, and no other mentions, is renamed.

    An object also has the attributes of its base classes, so a module numbers on from the modules that hold those.
    """
    everything = [node for tree in trees.values() for node in ast.walk(tree)]
    owners = Counter(name for tree in trees.values() for name in set(map(_spelling, ast.walk(tree))))
    kept = {node.value for node in everything if isinstance(node, ast.Constant)}
    kept |= {_spelling(node) for node in everything if isinstance(node, (ast.alias, ast.arg, ast.ClassDef))}
    kept |= {name for node in everything if isinstance(node, (ast.Global, ast.Nonlocal)) for name in node.names}
    classes = {path: [node for node in ast.walk(trees[path]) if isinstance(node, ast.ClassDef)] for path in paths}

    @cache
    def numbers_used(path: str) -> int:
        bases = {_spelling(base) for node in classes[path] for base in node.bases}
        bases -= {node.name for node in classes[path]}
        above = [other for other in paths if bases & {node.name for node in classes[other]}]
        first = max(map(numbers_used, above), default=0)
        nodes = [node for node in ast.walk(trees[path]) if re.fullmatch(r"_[a-zA-Z]\w*", _spelling(node))]
        defined = {_spelling(node) for node in nodes if not isinstance(getattr(node, "ctx", None), ast.Load)}
        names = sorted(name for name in defined - kept if owners[name] == 1)
        for node in nodes:
            if _spelling(node) in names:
                setattr(node, _FIELDS[type(node)], f"_{first + names.index(_spelling(node))}")
        return first + len(names)

    for path in paths:
        numbers_used(path)


def _spelling(node: ast.AST) -> str:
    return getattr(node, _FIELDS.get(type(node), ""), None) or ""
