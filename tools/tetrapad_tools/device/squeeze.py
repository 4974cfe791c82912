"""Rewrites device modules so that they do the same in less memory and time.

MicroPython keeps every name that it has loaded, for ever. So once constants are inlined, the imports, constants and
private functions that nothing uses go, and private names are shortened. What a pupil may import keeps its names.
"""

import ast
import re
from collections.abc import Mapping

from tetrapad_tools.device import private_names
from tetrapad_tools.device.inline import Modules, module_name

FOR_PUPILS = re.compile(r"tetrapad(\.\w+|\.games\.\w+)?|tetrapad_console\.(events|gfx\.icons|gfx\.theme|hal|sounds)")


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
    wanted |= {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    for path, tree in trees.items():
        public = bool(FOR_PUPILS.fullmatch(module_name(path)))
        for _ in range(2):  # a function that goes may have been the last to use something else
            used = _used(tree) | wanted
            tree.body = [statement for statement in tree.body if not _is_idle(statement, used, public)]
        _drop_imports(tree)
    ours = [path for path in trees if not (path.endswith("_viper.py") or FOR_PUPILS.fullmatch(module_name(path)))]
    private_names.shorten(trees, ours)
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
