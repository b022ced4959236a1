"""Adds calls to the recorder to a program's syntax tree. The sites are those of protocol.d.ts."""

import ast
from typing import Any

Site = dict[str, Any]


def hook(name: str, *arguments: ast.expr | int | str) -> ast.Call:
    values = [a if isinstance(a, ast.expr) else ast.Constant(a) for a in arguments]
    method = ast.Attribute(ast.Name("_lab_", ast.Load()), name, ast.Load())
    return ast.Call(method, values, [])


class Instrumenter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.sites: list[Site] = []
        self.locals: set[str] = set()
        self.function = ""

    def name(self, node: ast.AST) -> str:
        while isinstance(node, (ast.Subscript, ast.Starred)):
            node = node.value
        if isinstance(node, ast.Name):
            return node.id if node.id in self.locals else "@" + node.id
        return "@" + getattr(node, "attr", "")

    def reads(self, *nodes: ast.AST) -> list[str]:
        parts = (part for node in nodes for part in ast.walk(node))
        return sorted({self.name(p) for p in parts if isinstance(p, (ast.Name, ast.Attribute))})

    def site(self, kind: str, node: Any, name: str = "", reads: Any = ()) -> int:
        self.sites.append({"kind": kind, "line": node.lineno, "name": name, "reads": list(reads)})
        return len(self.sites) - 1

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer = self.locals, self.function
        names = [argument.arg for argument in node.args.posonlyargs + node.args.args]
        parts = list(ast.walk(node))
        shared = {n for p in parts if isinstance(p, (ast.Global, ast.Nonlocal)) for n in p.names}
        bound = {p.id for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Store)}
        self.locals, self.function = (bound | set(names)) - shared, node.name
        given = [name for name in names if name not in ("self", "cls")]
        values = [ast.Name(name, ast.Load()) for name in given]
        enter = hook("enter", self.site("enter", node, node.name, [[n] for n in given]), *values)
        leave = hook("leave", self.site("return", node, ""))
        self.generic_visit(node)
        # A generator's body runs in pieces, among its caller's.
        if not any(isinstance(part, (ast.Yield, ast.YieldFrom)) for part in parts):
            node.body = [ast.Expr(enter), ast.Try(node.body, [], [], [ast.Expr(leave)])]
        self.locals, self.function = outer
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if node.value:
            site = self.site("assign", node, "@" + self.function, [self.reads(node.value)])
            node.value = hook("note", site, self.visit(node.value))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        operands = node.args + [keyword.value for keyword in node.keywords]
        site = self.site("call", node, self.name(node.func), map(self.reads, operands))
        self.generic_visit(node)
        # The hook goes round the last operand, so that it comes just before the call.
        if node.keywords:
            node.keywords[-1].value = hook("before", site, node.keywords[-1].value)
        elif node.args and isinstance(node.args[-1], ast.Starred):
            node.args[-1].value = hook("before", site, node.args[-1].value)
        elif node.args:
            node.args[-1] = hook("before", site, node.args[-1])
        else:
            node.func = hook("before", site, node.func)
        return node

    def test(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.BoolOp):
            node.values = [self.test(value) for value in node.values]
            return node
        return hook("branch", self.site("branch", node, "", [self.reads(node)]), self.visit(node))

    def visit_If(self, node: Any) -> ast.AST:
        test, node.test = node.test, ast.Constant(True)
        self.generic_visit(node)
        node.test = self.test(test)
        return node

    visit_While = visit_IfExp = visit_If

    def bindings(self, target: ast.expr, value: ast.expr, *others: ast.AST) -> list[ast.stmt]:
        """Hooks the stores of `target`, and gives the statements that report its variables."""
        if isinstance(target, (ast.Tuple, ast.List)):
            is_paired = isinstance(value, ast.Tuple) and len(value.elts) == len(target.elts)
            values = value.elts if is_paired else [value] * len(target.elts)
            return [s for part, v in zip(target.elts, values) for s in self.bindings(part, v)]
        name, reads = self.name(target), self.reads(value, *others)
        if isinstance(target, ast.Subscript):
            self.store(target, name, reads)
            return []
        if isinstance(target, ast.Starred):
            return []
        again = ast.parse(ast.unparse(target), mode="eval").body
        return [ast.Expr(hook("note", self.site("assign", target, name, [reads]), again))]

    def store(self, target: ast.Subscript, name: str, reads: list[str]) -> None:
        """Makes `a[i][j] = v` into `_lab_.array(site, a, 2)[i][j] = v`."""
        chain = [target.value, target] if isinstance(target.value, ast.Subscript) else [target]
        indices = [link.slice for link in chain]
        if isinstance(target.slice, ast.Tuple):
            indices = target.slice.elts[-2:]
        site = self.site("store", target, name, [*map(self.reads, indices), reads])
        chain[0].value = hook("array", site, chain[0].value, len(chain))

    def entries(self, name: str, node: ast.expr) -> ast.expr:
        """Each entry of a table is a site of its own, so that a wrong one can be told."""
        if isinstance(node, (ast.List, ast.Tuple)):
            node.elts = [self.entries(name, entry) for entry in node.elts]
            return node
        if isinstance(node, ast.Starred):
            return self.visit(node)
        site = self.site("store", node, name, [[], self.reads(node)])
        return hook("entry", site, self.visit(node))

    def visit_Assign(self, node: Any) -> list[ast.stmt]:
        if not node.value:
            return [node]
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        if isinstance(targets[0], ast.Name) and isinstance(node.value, (ast.List, ast.Tuple)):
            name = self.name(targets[0])
            fresh = ast.Expr(hook("note", self.site("assign", node, name, [[]]), ast.Constant(None)))
            node.value = self.entries(name, node.value)
            return [ast.copy_location(fresh, node), node]
        own = [node.target] if isinstance(node, ast.AugAssign) else []
        reports = [s for target in targets for s in self.bindings(target, node.value, *own)]
        node.value = self.visit(node.value)
        return [node, *(ast.copy_location(report, node) for report in reports)]

    visit_AugAssign = visit_AnnAssign = visit_Assign

    def visit_For(self, node: ast.For) -> ast.AST:
        reports = self.bindings(node.target, node.iter, node.iter)
        site = self.site("branch", node, "", [self.reads(node.iter)])
        self.generic_visit(node)
        node.body = [ast.Expr(hook("branch", site, 1)), *reports, *node.body]
        node.orelse = [ast.Expr(hook("branch", site, 0)), *node.orelse]
        return node
