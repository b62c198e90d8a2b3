"""Runs a Python program and records its calls.

Usage: tracer.py check|run PROGRAM REQUEST

For a contest, each line of REQUEST has "probe", the line of a def, and the expressions to record, with tabs between. For any
other program it has the one line "any", the function to follow, and the call to make; those two may be empty.
The job "check" prints what is recorded, as Copy.java reads it.
"""

import ast
import atexit
import builtins
import faulthandler
import os
import sys
import types
from typing import Any, Dict, List, NamedTuple, Optional, Set

from dfslab_log import Log, Routine
from dfslab_outline import SELVES, Function, NamedLambdas, Outline
from dfslab_reach import Reach
from dfslab_stack import Limit, run_with_room

MOST_ROUTINES = 64
MOST_SLOTS = 24

# What LeetCode gives to a solution without its asking.
PRELUDE = """
import bisect, collections, functools, heapq, itertools, math, operator, re, string, sys
from bisect import *
from collections import *
from functools import *
from heapq import *
from itertools import *
from math import ceil, comb, factorial, floor, gcd, inf, sqrt
from typing import Dict, List, Optional, Set, Tuple
true, false, null = True, False, None
"""


class Probe(NamedTuple):
    function: Function
    expressions: List[str]
    is_sure: bool
    passed: List[str]
    shared: List[str]
    unfollowed: List[str]
    knows_all: bool


class KeepResults(ast.NodeTransformer):
    """Makes a function's returns note their values, and takes its declarations out."""

    def __init__(self) -> None:
        self.declarations: List[ast.stmt] = []

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            self.declarations.append(node)
            return ast.copy_location(ast.Pass(), node)
        if isinstance(node, ast.Return) and node.value:
            node.value = ast.NamedExpr(ast.Name("_dfslab_result", ast.Store()), node.value)
        elif not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.expr)):
            self.generic_visit(node)
        return node


def wrap(probe: Probe, number: int) -> None:
    """Makes a function report to the log. The lines that are added count as the line of its def."""
    function = probe.function.node
    plain = all(each in probe.function.parameters for each in probe.expressions)
    values = probe.expressions if plain else [f"_dfslab_{index}" for index in range(len(probe.expressions))]
    passed = [f"_dfslab_passed_{index}" for index in range(len(probe.passed))]
    state = "".join(each + ", " for each in passed + probe.shared)
    look = f"try: _dfslab_state = ({state})", "except Exception: _dfslab_state = None"
    named = [] if plain else list(zip(values, probe.expressions))
    lines = [f"try: {name} = ({each})\nexcept Exception: {name} = None" for name, each in named]
    lines += [f"{name} = {each}" for name, each in zip(passed, probe.passed)]
    lines += [*look, "_dfslab_result = _dfslab.NOTHING"]
    lines += [f"_dfslab_call = _dfslab.enter({number}, ({''.join(each + ', ' for each in values)}), _dfslab_state)"]
    lines += ["try: pass", "except BaseException: _dfslab_result = _dfslab.THROWN; raise", "finally:"]
    lines += [" " + each for each in (*look, "_dfslab.leave(_dfslab_call, _dfslab_result, _dfslab_state)")]
    added = ast.parse("\n".join(lines))
    for node in ast.walk(added):
        ast.copy_location(node, function)
    guard = added.body[-1]
    assert isinstance(guard, ast.Try)
    # A name must be declared global before an expression uses it.
    keeper = KeepResults()
    docstring = function.body[:0 if ast.get_docstring(function) is None else 1]
    guard.body += [keeper.visit(each) for each in function.body]
    function.body = docstring + keeper.declarations + added.body
    hide_own_locals(probe.function)


def hide_own_locals(function: Function) -> None:
    for node in function.nodes:
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("locals", "vars") and not node.args:
            names = ast.Tuple([ast.Constant(name) for name in sorted(mentioned_by(function))], ast.Load())
            node.args = [ast.Call(node.func, [], []), names]
            node.func = ast.Attribute(ast.Name("_dfslab", ast.Load()), "only", ast.Load())


def mentioned_by(function: Function) -> Set[str]:
    return set(function.parameters) | {getattr(node, "id", getattr(node, "name", None)) or "" for node in function.nodes}


def probes_for(outline: Outline, request: List[List[str]]) -> List[Probe]:
    if not request or request[0][0] == "probe":
        functions = {each.node.lineno: each for each in outline.functions}
        return [Probe(functions[int(line)], texts, True, [], [], [], False)
                for _, line, *texts in request if int(line) in functions]
    name = request[0][1]
    chosen = [each for each in outline.functions if (each.name == name if name else outline.is_recursive(each, False))]
    prelude = ast.parse(PRELUDE if request[0][2] else "")
    reaches = [(each, Reach(outline, each, prelude)) for each in chosen[:MOST_ROUTINES]]
    return [
        Probe(each, [word for word in each.parameters if word not in SELVES], bool(name) or outline.is_recursive(each, True),
              each.passed(), list(reach.shared), list(reach.unfollowed), reach.is_all)
        for each, reach in reaches
    ]


def note_unread_input() -> None:
    try:
        if os.lseek(0, 0, os.SEEK_CUR) == 0:
            open("dfslab-input-unread", "w").close()
    except OSError:
        pass  # A program closes its input only after reading it.


def make_call(call: types.CodeType, names: Dict[str, Any], outline: Outline) -> None:
    """A method can be called by its bare name."""
    methods = {
        each.name: getattr(names[each.owner](), each.name)
        for each in outline.functions
        if each.owner in names and each.owner and each.name in call.co_names[:1] and each.name not in names
    }
    result = eval(call, {**names, **methods})
    if result is not None:
        print(list(result) if isinstance(result, types.GeneratorType) else result)


def main() -> None:
    if sys.version_info < (3, 8):
        sys.exit("This Python is older than 3.8.")
    job, program, request_file = sys.argv[1:]
    with open(program, encoding="utf-8") as source, open(request_file, encoding="utf-8") as file:
        text = source.read()
        request = [line.split("\t") for line in file.read().splitlines()]
    is_any = bool(request) and request[0][0] == "any"
    records = os.environ.get("DFSLAB_RECORDS") != "0"
    try:
        module = NamedLambdas().visit(ast.parse(text, program))
        outline = Outline(module)
        probes = probes_for(outline, request if records else [])
        every = list(dict.fromkeys(name for probe in probes for name in probe.passed + probe.shared))
        slots = every[:MOST_SLOTS]
        knows_all = is_any and every == slots and all(probe.knows_all for probe in probes)
        probes = [each._replace(passed=[name for name in each.passed if name in slots],
                                shared=[name for name in each.shared if name in slots],
                                unfollowed=each.unfollowed + [name for name in each.passed + each.shared if name not in slots])
                  for each in probes]
        for number, probe in enumerate(probes):
            wrap(probe, number)
        code = compile(ast.fix_missing_locations(module), program, "exec")
        call = compile(request[0][2], "call", "eval") if is_any and request[0][2] else None
    except SyntaxError as error:
        sys.exit(f"{error.filename or program}:{error.lineno}: error: {error.msg}")
    if job == "check":
        for probe in probes:
            print("probe", probe.function.name, probe.function.node.lineno, probe.is_sure, *probe.expressions, sep="\t")
            for name in probe.unfollowed:
                print("unfollowed", probe.function.name, name, sep="\t")
        print("state", knows_all, *slots, sep="\t")
        return
    run_with_room(module, lambda: run(code, call, outline, probes, slots, is_any))


def run(code: types.CodeType, call: Optional[types.CodeType], outline: Outline, probes: List[Probe], slots: List[str],
        is_any: bool) -> None:
    limit = Limit()
    if probes:
        log = Log([
            Routine([slots.index(name) for name in each.passed + each.shared], len(each.passed), each.function.is_generator,
                    frozenset(outline.calling_lines(each.function)))
            for each in probes
        ], len(slots), limit, has_own_equality=bool(outline.names & {"__eq__", "__ne__", "__hash__"}))
        setattr(builtins, "_dfslab", log)
        if is_any:
            log.count_output()
    faulthandler.dump_traceback_later(int(os.environ["DFSLAB_SECONDS"]), exit=True)
    atexit.register(note_unread_input)
    running = types.ModuleType("__main__")
    running.__file__ = code.co_filename
    sys.modules["dfslab_tracer"] = sys.modules["__main__"]
    sys.modules["__main__"] = running
    sys.argv = [code.co_filename]
    exec(PRELUDE if call else "", running.__dict__)
    limit.run(code, running.__dict__)
    if call:
        make_call(call, running.__dict__, outline)


main()
