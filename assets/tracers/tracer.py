"""Runs a Python program and records its calls. Tracer.java gives the format and the limits.

Usage: tracer.py check|run PROGRAM PROBES MOST_CALLS DEEPEST
Each line of PROBES has the line of a def, and then the expressions to record, with tabs between.
"""

import ast
import atexit
import builtins
import collections
import faulthandler
import mmap
import os
import sys
import types
from typing import Any, List, Optional, Sequence

ENTER, LEAVE, THROWN, FULL, DEEP = b"\1", b"\2", b"\3", b"\4", b"\5"
HEAD = 3
NONE = b"\x80"
NUMBERS = {number: bytes([number & 255]) for number in range(-127, 128)}
ALONE = {number: code + NONE for number, code in NUMBERS.items()}
SEQUENCES = (list, tuple, str, collections.deque)

# A program that raises the recursion limit could otherwise take all the memory.
ENDLESS = 10_000


def number(value: Any) -> bytes:
    if isinstance(value, str):
        return NUMBERS.get(ord(value[-1]), NONE) if value else NONE
    return NUMBERS.get(value.__index__(), NONE) if hasattr(type(value), "__index__") else NONE


def encode(value: Any) -> bytes:
    """A number, or the last two of a sequence. A sequence of points stands for its last point."""
    if type(value) is int:
        return ALONE.get(value, NONE + NONE)
    if not isinstance(value, SEQUENCES) or not value:
        return number(value) + NONE
    if isinstance(value[-1], (list, tuple)):
        return encode(value[-1])
    return number(value[-1]) + (number(value[-2]) if len(value) == 2 else NONE)


class Log:
    """The calls of one function, in a mapped file, which is whole even if the program is killed."""

    def __init__(self, routine: int, width: int, most_calls: int, deepest: int) -> None:
        self.name = f"calls-{routine}.log"
        self.size = most_calls * (HEAD + width + 1) + 1
        self.room = most_calls
        self.deepest = deepest
        self.depth = 0
        self.stopped = False
        self.ending = LEAVE
        self.bytes: Optional[mmap.mmap] = None

    def open(self) -> mmap.mmap:
        with open(self.name, "w+b") as file:
            file.seek(self.size - 1)
            file.write(b"\0")
            file.flush()
            self.bytes = mmap.mmap(file.fileno(), self.size)
        return self.bytes

    def enter(self, *values: Any) -> None:
        if self.stopped:
            if self.depth > ENDLESS:
                raise RecursionError("maximum recursion depth exceeded")
        elif self.room and self.depth < self.deepest:
            self.room -= 1
            line = sys._getframe(2).f_lineno & 0xFFFF
            (self.bytes or self.open()).write(ENTER + line.to_bytes(2, "big") + b"".join(map(encode, values)))
        elif self.bytes:
            self.bytes.write(DEEP if self.room else FULL)
            self.stopped = True
        self.depth += 1

    def leave(self) -> None:
        self.depth -= 1
        if self.bytes and not self.stopped:
            self.bytes.write(self.ending)
        self.ending = LEAVE


def wrap(function: ast.FunctionDef, log: str, expressions: Sequence[str]) -> None:
    """Makes a function report to its log. The lines that are added count as the line of its def."""
    names = [f"{log}_{index}" for index in range(len(expressions))]
    text = "".join(f"try: {name} = ({each})\nexcept Exception: {name} = None\n" for name, each in zip(names, expressions))
    text += f"{log}.enter({', '.join(names)})\n"
    text += f"try: pass\nexcept BaseException: {log}.ending = {THROWN!r}; raise\nfinally: {log}.leave()\n"
    added = ast.parse(text)
    for node in ast.walk(added):
        ast.copy_location(node, function)
    guard = added.body[-1]
    assert isinstance(guard, ast.Try)
    # A name must be declared global before an expression uses it.
    declared: List[ast.stmt] = [each for each in function.body if isinstance(each, (ast.Global, ast.Nonlocal))]
    guard.body += [each for each in function.body if each not in declared]
    function.body = declared + added.body


def build(program: str, probes: str, most_calls: int, deepest: int, records: bool) -> types.CodeType:
    with open(program, encoding="utf-8") as file:
        tree = ast.parse(file.read(), program)
    functions = {node.lineno: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    with open(probes, encoding="utf-8") as file:
        for routine, probe in enumerate(file.read().splitlines() if records else []):
            line, *expressions = probe.split("\t")
            setattr(builtins, f"_dfslab_{routine}", Log(routine, 2 * len(expressions), most_calls, deepest))
            wrap(functions[int(line)], f"_dfslab_{routine}", expressions)
    code: types.CodeType = compile(tree, program, "exec")
    return code


def note_unread_input() -> None:
    try:
        if os.lseek(0, 0, os.SEEK_CUR) == 0:
            open("dfslab-input-unread", "w").close()
    except OSError:
        pass  # A program closes its input only after reading it.


def main() -> None:
    if sys.version_info < (3, 8):
        sys.exit("This Python is older than 3.8.")
    job, program, probes, most_calls, deepest = sys.argv[1:]
    try:
        code = build(program, probes, int(most_calls), int(deepest), os.environ.get("DFSLAB_RECORDS") != "0")
    except SyntaxError as error:
        sys.exit(f"{program}:{error.lineno}: error: {error.msg}")
    if job == "run":
        faulthandler.dump_traceback_later(int(os.environ["DFSLAB_SECONDS"]), exit=True)
        atexit.register(note_unread_input)
        module = types.ModuleType("__main__")
        module.__file__ = program
        sys.modules["dfslab_tracer"] = sys.modules["__main__"]
        sys.modules["__main__"] = module
        sys.argv = [program]
        exec(code, module.__dict__)


main()
