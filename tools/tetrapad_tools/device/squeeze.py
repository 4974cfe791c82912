"""Rewrites device modules so that they do the same in less memory and time.

MicroPython keeps every name that it has loaded, for ever. So once constants are inlined, the imports and definitions
that nothing uses go, and parameters that nobody names are called a, b, c. What a pupil may import stays as it is.
"""

import ast
import string
from collections.abc import Iterator, Mapping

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

_Function = ast.FunctionDef | ast.Lambda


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
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    for path, tree in trees.items():
        public = module_name(path) in FOR_PUPILS
        for _ in range(2):  # a function that goes may have been the last to use something else
            used = _used(tree) | wanted
            tree.body = [statement for statement in tree.body if not _is_idle(statement, used, public)]
        _drop_imports(tree)
        for function in ast.walk(tree):
            if isinstance(function, _Function) and not public:
                _shorten_parameters(function, keywords)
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


def _shorten_parameters(function: _Function, keywords: set[str | None]) -> None:
    inside = list(_inside(function))
    # Only plain names can be renamed: not one that a statement inside spells as text.
    spelled = {getattr(node, "name", None) for node in inside}
    spelled |= {name for node in inside if isinstance(node, (ast.Nonlocal, ast.Global)) for name in node.names}
    if any(isinstance(node, ast.ClassDef) for node in inside):
        return
    named = [node for node in [*function.args.args, *inside] if isinstance(node, (ast.Name, ast.arg))]
    taken = {_name_of(node) for node in named} | spelled | keywords
    fresh = (letter for letter in string.ascii_lowercase if letter not in taken)
    for parameter in [parameter.arg for parameter in function.args.args]:
        if parameter not in keywords | spelled | {"self", "cls"} and len(parameter) > 1:
            letter = next(fresh, parameter)
            for node in named:
                if _name_of(node) == parameter:
                    setattr(node, "id" if isinstance(node, ast.Name) else "arg", letter)


def _inside(function: _Function) -> Iterator[ast.AST]:
    for part in function.body if isinstance(function.body, list) else [function.body]:
        yield from ast.walk(part)


def _name_of(node: ast.Name | ast.arg) -> str:
    return node.id if isinstance(node, ast.Name) else node.arg
