"""Rewrites zero's plain kernels for viper and for Numba, so that all three run the same statements."""

import ast
import importlib
import inspect
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

TWINS = ("network", "a2", "crisis")
POINTERS = {"Bytes": "ptr8", "Words": "ptr16", "Longs": "ptr32"}


def plain(name: str) -> ModuleType:
    return importlib.import_module(f"tetrapad.zero.{name}_plain")


class _Numbers(ast.NodeTransformer):
    """Replaces each of a module's constants by its value."""

    def __init__(self, module: ModuleType) -> None:
        self.values = vars(module)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        value = self.values.get(node.id)
        known = node.id.isupper() and isinstance(node.ctx, ast.Load) and isinstance(value, int)
        return ast.Constant(value) if known else node


class _Unsliced(ast.NodeTransformer):
    """Turns generators into plain functions, leaves the heap be, and calls the rules directly."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.Pass() if isinstance(node.value, ast.Yield) else self.generic_visit(node)

    def visit_With(self, node: ast.With) -> list[ast.AST]:
        return [self.visit(statement) for statement in node.body]

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.AST:
        return self.generic_visit(node.value)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        is_rule = isinstance(node.value, ast.Name) and node.value.id in ("rules", "network")
        return ast.Name(node.attr, ast.Load()) if is_rule else self.generic_visit(node)


def _functions(module: ModuleType, source: str) -> list[ast.FunctionDef]:
    found = [node for node in _Numbers(module).visit(ast.parse(source)).body if isinstance(node, ast.FunctionDef)]
    for function in found:
        if ast.get_docstring(function):
            del function.body[0]
    return found


def _hints(function: ast.FunctionDef) -> list[str]:
    return [ast.unparse(argument.annotation).strip("'") for argument in function.args.args if argument.annotation]


def _is_kernel(function: ast.FunctionDef) -> bool:
    return all(hint in (*POINTERS, "int") for hint in _hints(function))


def for_viper(name: str) -> str:
    module = plain(name)
    source = inspect.getsource(module)
    lines = [f'"""Native twin of `{name}_plain`, made from it by `tetrapad_tools.training.sources`. Read that one."""']
    lines += ["import micropython"]
    lines += [ast.unparse(node) for node in ast.parse(source).body if isinstance(node, ast.ImportFrom)]
    lines[2:] = [line.replace("_plain ", "_viper ") for line in lines if "_plain import" in line]
    lines += [f"{key} = {vars(module)[key]}" for key in ("SIZES", "PICKING") if key in vars(module)]
    for function in _functions(module, source):
        native = function.name in module.NATIVE
        for argument, hint in zip(function.args.args, _hints(function), strict=True):
            argument.annotation = ast.Name(POINTERS.get(hint, hint)) if native else None
        if isinstance(function.returns, ast.Constant):
            function.returns = None
        function.decorator_list = [ast.parse("micropython.viper", mode="eval").body] if native else []
        lines.append(ast.unparse(function))
    return "\n".join(lines) + "\n"


def for_numba(name: str, modules: Iterable[ModuleType]) -> str:
    """One module with the network, a game's kernel and the functions of `modules`, all compiled."""
    rows = importlib.import_module("tetrapad.kernels")
    # The plain flood fill counts bits with `bin`, which Numba lacks.
    functions = _functions(rows, Path(inspect.getfile(rows)).with_name("rows_viper.py").read_text("utf-8"))
    for module in (plain("network"), plain(name)):
        functions += filter(_is_kernel, _functions(module, inspect.getsource(module)))
    for module in modules:
        functions += _functions(module, inspect.getsource(module))
    lines = ["from numba import njit", f"SIZES = {plain(name).SIZES}"]
    for function in functions:
        for argument in function.args.args:
            argument.annotation = None
        function.returns = None
        function.decorator_list = []
        # Nothing here allocates, and counting references to the arrays would take most of the time.
        lines += [
            "@njit(cache=True, nogil=True, error_model='numpy', _nrt=False)",
            ast.unparse(_Unsliced().visit(function)),
        ]
    return "\n".join(lines) + "\n"
