"""Compiles a source, and prints "plain" if it has no use for what the `site` module sets up."""

import ast
import sys

SITE_NAMES = {"exit", "quit", "help", "copyright", "credits", "license"}
# With these a program may load anything.
LOADERS = {"__import__", "__builtins__", "builtins", "exec", "importlib", "runpy", "site"}


def needs_site(node: ast.AST) -> bool:
    if isinstance(node, ast.Name):
        return node.id in SITE_NAMES | LOADERS
    if isinstance(node, ast.Import):
        modules = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        modules = [node.module or ""]
    else:
        return False
    # Python lists its own modules since 3.10.
    own = set(getattr(sys, "stdlib_module_names", ())) - LOADERS
    return any(module.split(".")[0] not in own for module in modules)


sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as file:
    source = file.read()
compile(source, sys.argv[1], "exec")
try:
    if not any(map(needs_site, ast.walk(ast.parse(source)))):
        print("plain")
except RecursionError:
    pass
