"""Gives a program room for its recursion, and keeps its limit where plain Python has it."""

import ast
import itertools
import sys
import threading
from typing import Any, Callable, Dict, List

from dfslab_reach import MODULES, last_name

STACK_BYTES = 120 << 20
LARGEST_LIMIT = 2**31 - 1

# The tracer's own calls must not count against the program's limit of recursion.
OWN_FRAMES = 25

# These work on any thread. Others may not: turtle and Tk abort on macOS, and signal refuses everywhere.
FOR_ANY_THREAD = MODULES | set("array dataclasses decimal enum io os queue random statistics sys threading time".split())

set_real_limit = sys.setrecursionlimit


class Limit:
    """Stands in for the limit of recursion. The real one is a little higher."""

    def __init__(self) -> None:
        self.limit = sys.getrecursionlimit()
        # The lowest limit that would let the program's outermost code reach the log. Before 3.10 that cannot be found out, and
        # only the recorded calls are counted.
        self.base = OWN_FRAMES
        self.is_exact = sys.version_info >= (3, 10)

    def run(self, code: Any, names: Dict[str, Any]) -> None:
        if self.is_exact:
            exec("find_base()", {"find_base": self.find_base})
        self.set(self.limit)
        setattr(sys, "setrecursionlimit", self.set)
        setattr(sys, "getrecursionlimit", lambda: self.limit)
        exec(code, names)

    def find_base(self) -> None:
        for base in itertools.count(1):
            if self.allows(base):
                self.base = base
                return

    def set(self, limit: int) -> None:
        set_real_limit(min(limit + OWN_FRAMES, LARGEST_LIMIT))
        self.limit = limit

    def allows(self, limit: int) -> bool:
        """Python refuses a limit that the stack has already passed, which tells the depth without a walk over the frames."""
        try:
            set_real_limit(min(limit, LARGEST_LIMIT))
        except RecursionError:
            return False
        set_real_limit(min(self.limit + OWN_FRAMES, LARGEST_LIMIT))
        return True


def run_with_room(module: ast.Module, work: Callable[[], None]) -> None:
    """Before 3.11, and through a cache since, each call takes room on the C stack. Only Linux lets the main thread's grow."""
    if sys.platform == "linux":
        import resource
        most = resource.getrlimit(resource.RLIMIT_STACK)[1]
        resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES if most < 0 else min(most, STACK_BYTES), most))
        work()
    elif may_go_deep_on_any_thread(module):
        on_large_thread(work)
    else:
        work()


def may_go_deep_on_any_thread(module: ast.Module) -> bool:
    nodes = list(ast.walk(module))
    imported = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    imported += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return any(last_name(node) == "setrecursionlimit" for node in nodes) and all(
        name.split(".")[0] in FOR_ANY_THREAD for name in imported)


def on_large_thread(work: Callable[[], None]) -> None:
    """What the work raises is raised again here, so that the exit code and the message are those of a main thread."""
    raised: List[BaseException] = []

    def run() -> None:
        threading.stack_size(0)
        try:
            work()
        except BaseException as error:
            raised.append(error)

    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    if raised:
        raise raised[0]
