"""Does for device modules what `const()` would, if it could cross from one module to another.

A constant (a name in capitals) is replaced by its value, and a function that is one small sum by that sum. What
exists only for the type checker goes.
"""

import ast
import builtins
import contextlib
import copy
from collections import Counter
from collections.abc import Mapping
from types import ModuleType
from typing import Any

SMALL_INTEGER = 1 << 30
# In characters: what is worth a copy in each module that uses it.
_LONGEST: dict[type, int] = {str: 16, bytes: 200, tuple: 64}
_SUMS = (ast.BinOp, ast.UnaryOp, ast.Constant, ast.Name, ast.Subscript, ast.operator, ast.unaryop, ast.expr_context)
_SAME_EVERYWHERE = ("array", "collections")  # a value that depends on any other outside module is left to the chip


class Modules:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        """`sources` holds every module of the packages, by path."""
        self._sources = {module_name(path): code for path, code in sources.items() if path.endswith(".py")}
        self._modules: dict[str, ModuleType] = {}
        self._sums: dict[object, ast.FunctionDef] = {}

    def inlined(self, path: str) -> ast.Module:
        name = module_name(path)
        tree = self._parse(name)
        _Inliner(vars(self._load(name)), self._sums, tree).visit(tree)
        return tree

    def _parse(self, name: str) -> ast.Module:
        tree = ast.parse(self._sources[name])
        body: list[ast.stmt] = []
        for statement in tree.body:
            if isinstance(statement, ast.If) and ast.unparse(statement.test) == "TYPE_CHECKING":
                body += statement.orelse
            elif ast.unparse(statement) != "TYPE_CHECKING = False":
                body.append(statement)
        return ast.Module(body, [])

    def _load(self, name: str) -> ModuleType:
        """Runs as much of a module as needs no chip, to learn its constants."""
        if name not in self._modules:
            module = self._modules[name] = ModuleType(name)
            names = vars(module)
            names["__builtins__"] = vars(builtins) | {"__import__": self._import, "open": None}
            tree = self._parse(name)
            for statement in tree.body:
                with contextlib.suppress(Exception):
                    exec(compile(ast.Module([statement], []), name, "exec"), names)
            for function in tree.body:
                if isinstance(function, ast.FunctionDef) and function.name in names:
                    _Inliner(names, self._sums, tree).visit(function)
                    if _is_sum(function):
                        self._sums[names[function.name]] = function
        return self._modules[name]

    def _import(self, name: str, _globals: Any = None, _locals: Any = None, wanted: Any = (), _level: int = 0) -> Any:
        if name in _SAME_EVERYWHERE:
            return __import__(name)
        if name not in self._sources or not wanted:
            raise ImportError(name)
        module = self._load(name)
        for child in wanted:
            if f"{name}.{child}" in self._sources:
                setattr(module, child, self._load(f"{name}.{child}"))
        return module


class _Inliner(ast.NodeTransformer):
    def __init__(self, names: Mapping[str, Any], sums: Mapping[object, ast.FunctionDef], tree: ast.Module) -> None:
        self._sums = sums
        self._tree = tree
        # A name that is given two meanings anywhere in the module is left alone.
        bound = Counter(filter(None, map(_name_bound_by, ast.walk(tree))))
        self._names = {name: value for name, value in names.items() if bound[name] == 1}

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._constant(node, node.id) if isinstance(node.ctx, ast.Load) else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self._constant(node, node.attr) if self._meaning(node) is not None else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        """A constant that takes some working out is worked out here, and not at each power-on."""
        target = node.targets[0]
        if node in self._tree.body and isinstance(target, ast.Name) and target.id.isupper():
            value = self._names.get(target.id)
            if _is_literal(value):
                node.value = ast.Constant(value)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        called = self._meaning(node.func)
        self.generic_visit(node)
        function = self._sums.get(called) if callable(called) else None
        if not function or node.keywords or len(node.args) != len(function.args.args):
            return node
        given = {parameter.arg: value for parameter, value in zip(function.args.args, node.args, strict=True)}
        result = copy.deepcopy(_returned(function))
        uses = Counter(part.id for part in ast.walk(result) if isinstance(part, ast.Name))
        # An argument that does some work must still be worked out exactly once, and in its turn.
        working = [name for name, value in given.items() if not isinstance(value, (ast.Name, ast.Constant))]
        if len(working) > 1 or any(uses[name] != 1 or isinstance(given[name], ast.Starred) for name in working):
            return node
        filled: ast.AST = _Filler(given).visit(result)
        return filled

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """MicroPython turns an f-string into this call anyway, and cannot read all that `unparse` puts in one."""
        template, values = "", []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                conversion = "" if part.conversion < 0 else "!" + chr(part.conversion)
                template += (
                    "{" + conversion + (":" + ast.unparse(part.format_spec)[2:-1] if part.format_spec else "") + "}"
                )
                values.append(self.visit(part.value))
            else:
                template += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        return ast.Call(ast.Attribute(ast.Constant(template), "format", ast.Load()), values, [])

    def _meaning(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Name):
            return self._names.get(node.id)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            owner = self._meaning(node.value)
            return getattr(owner, node.attr, None) if isinstance(owner, ModuleType) else None
        return None

    def _constant(self, node: ast.expr, name: str) -> ast.expr:
        value = self._meaning(node)
        if name.isupper() and _is_literal(value) and _is_short(value):
            return ast.Constant(value)
        return node


class _Filler(ast.NodeTransformer):
    def __init__(self, given: Mapping[str, ast.expr]) -> None:
        self._given = given

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return copy.deepcopy(self._given[node.id])


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _name_bound_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return None if isinstance(node.ctx, ast.Load) else node.id
    if isinstance(node, ast.alias):
        return node.asname or node.name
    return node.arg if isinstance(node, ast.arg) else getattr(node, "name", None)


def _is_literal(value: object) -> bool:
    if type(value) is tuple:
        return all(map(_is_literal, value))
    return abs(value) < SMALL_INTEGER if type(value) is int else type(value) in (str, bytes)


def _is_short(value: Any) -> bool:
    return type(value) is int or len(repr(value) if type(value) is tuple else value) <= _LONGEST[type(value)]


def _returned(function: ast.FunctionDef) -> ast.AST:
    """The expression that is a function's whole body, or else the function."""
    only, *more = function.body[ast.get_docstring(function) is not None :] or [function]
    return only.value if isinstance(only, ast.Return) and only.value and not more else function


def _is_sum(function: ast.FunctionDef) -> bool:
    parameters = {parameter.arg for parameter in function.args.args}
    parts = list(ast.walk(_returned(function)))
    return not function.decorator_list and all(
        isinstance(part, _SUMS) and (not isinstance(part, ast.Name) or part.id in parameters) for part in parts
    )
