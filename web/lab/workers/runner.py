"""Builds a student's program, and runs it afresh for each input."""

import ast
import builtins
import io
import json
import os
import random
import sys
import threading
import time
import traceback
import warnings
from types import CodeType
from typing import Any

from lab_instrument import Instrumenter, Site

FILE = "main.py"
DEEPEST = 200
NO_NUMBER = -(2**31)
ENDINGS = {
    KeyboardInterrupt: "time",
    RecursionError: "stack",
    MemoryError: "memory",
    ModuleNotFoundError: "module",
}

plain: CodeType
traced: CodeType
switched: CodeType
sites: list[Site] = []
letters: dict[str, int] = {}

# What programs do for a desktop or a judge, and need not do here.
warnings.simplefilter("ignore")
sys.setrecursionlimit(DEEPEST)
sys.setrecursionlimit = time.sleep = os.system = threading.stack_size = lambda *_: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda *_: None


class Stream(io.RawIOBase):
    def __init__(self, take: Any) -> None:
        self.take = take

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.take(bytes(data).decode(errors="replace"))
        return len(data)


def whole(value: Any) -> int:
    """A number that is equal for equal labels. Letters go by the order in which they first come."""
    if isinstance(value, str):
        is_number = value.strip().isdecimal() and len(value) < 10
        return int(value) if is_number else letters.setdefault(value, len(letters) + 1)
    return int(value) if isinstance(value, (int, float)) and abs(value) < 2**31 else NO_NUMBER


class Array:
    """Stands for an array while one of its cells is assigned."""

    def __init__(self, hooks: "Hooks", site: int, items: Any, depth: int, path: tuple) -> None:
        self.hooks, self.site, self.items, self.depth, self.path = hooks, site, items, depth, path

    def __getitem__(self, index: Any) -> Any:
        if self.depth == 1:
            return self.items[index]
        try:
            row = self.items[index]
        except IndexError:
            row = []  # The store is reported first, and then fails.
        return Array(self.hooks, self.site, row, 1, (index,))

    def __setitem__(self, index: Any, value: Any) -> None:
        indices = self.path + (index if isinstance(index, tuple) else (index,))
        self.hooks.console.note(self.site, *map(whole, (*indices[-2:], value)))
        self.items[index] = value


class Hooks:
    def __init__(self, console: Any) -> None:
        self.console, self.depth = console, 0

    def enter(self, site: int, *values: Any) -> None:
        parameters, numbers = [], []
        for name, value in zip(sites[site]["given"], values):
            is_point = isinstance(value, (tuple, list)) and 2 <= len(value) <= 4
            parts = [(f"{name}[{i}]", v) for i, v in enumerate(value)] if is_point else [(name, value)]
            if all(isinstance(part, (int, float)) for _, part in parts):
                parameters += [label for label, _ in parts]
                numbers += [whole(part) for _, part in parts]
        sites[site].setdefault("parameters", parameters)
        self.console.note(site, *numbers)
        self.depth += 1
        self.console.descend(self.depth)

    def leave(self, site: int) -> None:
        """A call that an exception ends has not returned."""
        self.depth -= 1
        if sys.exception() is None:
            self.console.note(site)

    def note(self, site: int, value: Any = None) -> Any:
        self.console.note(site)
        return value

    def array(self, site: int, items: Any, depth: int) -> Array:
        return Array(self, site, items, depth, ())


def build(source: str, is_switched: bool) -> str:
    global plain, traced, switched, sites
    if is_switched:
        switched = compile(source, FILE, "exec")
        return "[]"
    try:
        plain = compile(source, FILE, "exec")
        instrumenter = Instrumenter()
        tree = ast.fix_missing_locations(instrumenter.visit(ast.parse(source)))
        traced, sites = compile(tree, FILE, "exec"), instrumenter.sites
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return json.dumps([{"line": getattr(error, "lineno", 0) or 0, "message": message}])
    return "[]"


def run(request_json: str, console: Any) -> str:
    request = json.loads(request_json)
    is_traced = request["isTraced"]
    letters.clear()
    random.seed(1 + request["draw"])  # So that a replay has the hole that was judged.
    sys.argv = [FILE, *request["arguments"]]
    sys.stdin = io.TextIOWrapper(io.BytesIO(request["stdin"].encode()))
    sys.stdout = stdout = io.TextIOWrapper(Stream(console.print), "utf-8", write_through=is_traced)
    sys.stderr = io.TextIOWrapper(Stream(console.complain), "utf-8", write_through=True)
    scope = {
        "__name__": "__main__",
        "__file__": FILE,
        "_lab_": Hooks(console),
        "open": lambda file, *a, **k: sys.stdin if file == 0 else builtins.open(file, *a, **k),
    }
    result = {"ending": "exited", "code": 0, "line": 0, "sites": sites if is_traced else []}
    stop_clock = console.time.bind(None, False)
    try:
        try:
            console.time(True)
            exec(switched if request["isSwitched"] else traced if is_traced else plain, scope)
        finally:
            stop_clock()
    except SystemExit as exit:
        result["code"] = exit.code if isinstance(exit.code, int) else int(bool(exit.code))
    except BaseException as error:
        scope.clear()
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
        ending = ENDINGS.get(type(error), "exited")
        result.update(ending=ending, code=1, line=(lines or [0])[-1] or 0)
        if ending != "time":
            console.complain(f"{type(error).__name__}: {error}\n")
    if not stdout.closed:
        stdout.flush()
    return json.dumps(result)
