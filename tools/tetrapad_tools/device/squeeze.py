"""Rewrites device modules so that they do the same in less memory and time.

MicroPython keeps every name that it has loaded, for ever. So once constants are inlined, the imports and definitions
that nothing uses go, and private names are made short and alike. What a pupil may import stays as it is.
"""

import ast
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache

from tetrapad_tools.device.inline import Modules, module_name

_ENGINE = (
    "board",
    "chance",
    "errors",
    "game",
    "games",
    "hand",
    "kit",
    "moves",
    "notation",
    "pieces",
    "records",
    "tags",
)
_CONSOLE = ("events", "gfx.icons", "gfx.theme", "sounds")
FOR_PUPILS = {f"tetrapad.{name}" for name in _ENGINE} | {f"tetrapad_console.{name}" for name in _CONSOLE}

_FIELDS: dict[type, str] = {ast.Name: "id", ast.Attribute: "attr", ast.arg: "arg", ast.keyword: "arg"}
_FIELDS |= dict.fromkeys((ast.FunctionDef, ast.ClassDef, ast.alias), "name")


def squeezed(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The new source of each module, by path. Native modules are used as they are written."""
    modules = Modules(sources)
    trees = {path: ast.parse(code, path) for path, code in sources.items()}
    trees |= {path: modules.inlined(path) for path in sources if not path.endswith("_viper.py")}
    for tree in trees.values():
        _drop_imports(tree)
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    wanted = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    wanted |= {node.name for node in nodes if isinstance(node, ast.alias)}
    for path, tree in trees.items():
        public = module_name(path) in FOR_PUPILS
        for _ in range(2):  # a function that goes may have been the last to use something else
            used = _used(tree) | wanted
            tree.body = [statement for statement in tree.body if not _is_idle(statement, used, public)]
        _drop_imports(tree)
    _shorten_private_names({path: tree for path, tree in trees.items() if not path.endswith("_viper.py")}, nodes)
    return {path: sources[path] if path.endswith("_viper.py") else _source_of(tree) for path, tree in trees.items()}


def _source_of(tree: ast.Module) -> bytes:
    """MicroPython makes no tuple for `a, b = c, d`, unless it has the brackets that `unparse` would give it."""

    def bare(node: ast.expr) -> ast.expr:
        return (
            ast.Name(", ".join(map(ast.unparse, node.elts))) if isinstance(node, ast.Tuple) and node.elts[1:] else node
        )

    for node in ast.walk(ast.fix_missing_locations(tree)):
        if isinstance(node, ast.Assign):
            node.targets, node.value = [bare(target) for target in node.targets], bare(node.value)
    return ast.unparse(tree).encode()


def _used(tree: ast.Module) -> set[str]:
    """The names that a module reads, or offers in `__all__`."""
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    for statement in tree.body:
        if isinstance(statement, ast.Assign) and _targets(statement) == ["__all__"]:
            names.update(ast.literal_eval(statement.value))
    return names


def _drop_imports(tree: ast.Module) -> None:
    used = _used(tree)
    for statement in tree.body[:]:
        if isinstance(statement, ast.ImportFrom):
            statement.names = [alias for alias in statement.names if (alias.asname or alias.name) in used]
            if not statement.names:
                tree.body.remove(statement)


def _targets(statement: ast.Assign) -> list[str]:
    return [ast.unparse(part) for target in statement.targets for part in getattr(target, "elts", [target])]


def _is_idle(statement: ast.stmt, used: set[str], public: bool) -> bool:
    if isinstance(statement, ast.FunctionDef):
        return statement.name.startswith("_") and statement.name not in used
    return isinstance(statement, ast.Assign) and all(
        name.isidentifier() and name.isupper() and name not in used and (name.startswith("_") or not public)
        for name in _targets(statement)
    )


def _shorten_private_names(trees: Mapping[str, ast.Module], everything: list[ast.AST]) -> None:
    """A module's own `_names` become `_0`, `_1` and so on, which all modules can share.

    An object also has the attributes of its base classes, so a module numbers on from the modules that hold those.
    """
    owners = Counter(name for tree in trees.values() for name in set(map(_spelling, ast.walk(tree))))
    spelled = {node.value for node in everything if isinstance(node, ast.Constant)}
    spelled |= {_spelling(node) for node in everything if isinstance(node, (ast.alias, ast.keyword, ast.ClassDef))}
    spelled |= {name for node in everything if isinstance(node, (ast.Global, ast.Nonlocal)) for name in node.names}
    classes = {
        path: [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)] for path, tree in trees.items()
    }

    @cache
    def numbers_used(path: str) -> int:
        bases = {_spelling(base) for node in classes[path] for base in node.bases} - {
            node.name for node in classes[path]
        }
        above = [other for other in trees if other != path and bases & {node.name for node in classes[other]}]
        first = max(map(numbers_used, above), default=0)
        nodes = [node for node in ast.walk(trees[path]) if re.fullmatch(r"_[a-zA-Z]\w*", _spelling(node))]
        names = sorted(name for name in set(map(_spelling, nodes)) - spelled if owners[name] == 1)
        for node in nodes:
            if _spelling(node) in names:
                setattr(node, _FIELDS[type(node)], f"_{first + names.index(_spelling(node))}")
        return first + len(names)

    for path in trees:
        numbers_used(path)


def _spelling(node: ast.AST) -> str:
    return getattr(node, _FIELDS.get(type(node), ""), None) or ""
