"""Records calls, state and output. Tracer.java gives the format and the limits."""

import collections
import io
import mmap
import os
import struct
import sys
import time
import types
from _thread import get_ident, start_new_thread
from typing import Any, Dict, FrozenSet, List, NamedTuple, Optional, Sequence, Tuple

from dfslab_stack import Limit
from dfslab_text import COLLECTIONS, LISTS, MOST_IN_A_ROW, TooLong, text, write

ENTER, LEAVE, THROWN, FULL, DEEP, TANGLED, PRINTED, SHAPE, ROW = range(1, 10)
FIRST_RECORD = 4
MOST_CALLS = 5_000_000
LOG_BYTES = 512 << 20
MOST_BYTES_OF_TEXT = 60_000
MOST_ROWS = 256
MOST_WATCHED_CELLS = 20_000
LOST = 0xFFFF
head = struct.Struct("<BBHH").pack


class Routine(NamedTuple):
    """What the log needs to know of a function. Its variables begin with those that it is passed."""

    slots: Sequence[int]
    passed: int
    is_generator: bool
    calling_lines: FrozenSet[int]


class Output(io.BufferedWriter):
    """Standard output, counted."""

    printed = 0

    def write(self, data: Any) -> int:
        self.printed += len(data)
        return super().write(data)


def copy_of(value: Any) -> Any:
    if isinstance(value, LISTS):
        # The constructor of a subclass would be the program's own code.
        items = [copy_of(item) if isinstance(item, COLLECTIONS) else item for item in value]
        if isinstance(value, list):
            return items
        return bytearray(items) if isinstance(value, bytearray) else collections.deque(items)
    if isinstance(value, dict):
        return {key: copy_of(item) for key, item in dict.items(value)}
    if isinstance(value, tuple):
        return tuple(map(copy_of, value))
    return set(value) if isinstance(value, set) else value


def may_change(value: Any) -> bool:
    """Whether a value that is passed has cells that can be set."""
    return type(value) is not int and (
        isinstance(value, set) or hasattr(type(value), "__setitem__") or (type(value) is tuple and any(map(may_change, value))))


class Log:
    NOTHING = object()
    THROWN = object()

    def __init__(self, routines: List[Routine], slots: int, limit: Limit, has_own_equality: bool) -> None:
        self.routines = routines
        self.limit = limit
        # Comparing values is quick, but must not run the program's own code. Otherwise their texts are compared.
        self.compares_texts = has_own_equality
        self.deepest = int(os.environ["DFSLAB_DEEPEST"])
        self.last_moment = time.monotonic() + int(os.environ["DFSLAB_RECORDS"]) / 1000
        self.room = MOST_CALLS
        self.records = True
        self.thread = 0
        self.stack: List[Tuple[int, Optional[types.FrameType]]] = []
        self.output: Optional[Output] = None
        self.printed = 0
        self.shapes = [-1] * slots
        self.rows: List[List[Any]] = [[] for _ in range(slots)]
        # The routine whose variables were looked at last, and copies of them.
        self.looked_at = -1
        self.copies: Tuple[Any, ...] = ()
        with open("calls.log", "w+b") as file:
            # On Windows, truncate writes out all the zeros, and mmap makes the file longer without that.
            if sys.platform != "win32":
                file.truncate(LOG_BYTES)
            self.bytes = mmap.mmap(file.fileno(), LOG_BYTES)
        self.bytes.seek(FIRST_RECORD)
        start_new_thread(self.look_on, (get_ident(),))

    def count_output(self) -> None:
        self.output = Output(io.FileIO(1, "w", closefd=False))
        sys.stdout = io.TextIOWrapper(self.output, encoding="utf-8", write_through=True)
        # A program may wrap the buffer anew. The first wrapper would close it, unless it is kept as Python keeps its own.
        setattr(sys, "__stdout__", sys.stdout)

    @staticmethod
    def only(variables: Dict[str, Any], names: Tuple[str, ...]) -> Dict[str, Any]:
        """What locals() gives, without what the recording has added."""
        return {name: value for name, value in variables.items() if name in names}

    def look_on(self, main_thread: int) -> None:
        """Notes the line that is running, and keeps the output, for when the program is killed."""
        while True:
            time.sleep(0.05)
            frame = sys._current_frames().get(self.thread or main_thread)
            while frame and frame.f_code.co_filename != "program.py":
                frame = frame.f_back
            self.bytes[:FIRST_RECORD] = ((frame.f_lineno or 0) if frame else 0).to_bytes(FIRST_RECORD, "little")
            if self.output and not self.output.closed:
                self.output.flush()
            if time.monotonic() > self.last_moment:
                self.room = 0

    def stop(self, why: int) -> None:
        if self.records:
            self.bytes.write(head(why, 0, 0, 0))
        self.records = False

    def record(self, kind: int, small: int, number: int, letters: str = "") -> None:
        data = letters.encode("utf-8", "replace")
        if len(data) > MOST_BYTES_OF_TEXT or self.bytes.tell() > LOG_BYTES - 2 * MOST_BYTES_OF_TEXT:
            self.stop(FULL)
        elif self.records:
            self.bytes.write(head(kind, small, number, len(data)) + data)

    def set_shape(self, slot: int, shape: int) -> None:
        if shape != self.shapes[slot]:
            del self.rows[slot][shape - 1 if shape and self.shapes[slot] else 0:]
            self.shapes[slot] = shape
            self.record(SHAPE, slot, shape)

    def look_at(self, slot: int, value: Any) -> Any:
        """Records the rows that have changed, and returns a copy to compare with."""
        is_grid = type(value) is list and len(value) > 0 and isinstance(value[0], (list, tuple, set))
        rows = value if is_grid else [value]
        cells = len(rows) * len(rows[0]) if isinstance(rows[0], COLLECTIONS) else 1
        is_foreign = not isinstance(rows[0], COLLECTIONS) and hasattr(type(rows[0]), "__setitem__")
        if self.shapes[slot] == LOST or len(rows) > MOST_ROWS or cells > MOST_WATCHED_CELLS or is_foreign:
            self.set_shape(slot, LOST)
            return value
        self.set_shape(slot, len(rows) + 1 if is_grid else 0)
        known = self.rows[slot]
        try:
            for index, row in enumerate(rows):
                now = write(row, [MOST_IN_A_ROW]) if self.compares_texts else row
                if index == len(known) or now != known[index]:
                    self.record(ROW, slot, index, now if self.compares_texts else write(row, [MOST_IN_A_ROW]))
                    known[index:index + 1] = [copy_of(now)]
        except (TooLong, ValueError, TypeError, RecursionError):
            self.set_shape(slot, LOST)
            return value
        return known[:] if is_grid else known[0]

    def look_around(self, number: int, variables: Optional[Tuple[Any, ...]]) -> None:
        """Records what has happened since the last call or return. There are no variables if one has no value yet."""
        if self.output and self.output.printed != self.printed:
            self.printed = self.output.printed
            self.record(PRINTED, self.printed >> 16 & 0xFF, self.printed & 0xFFFF)
        try:
            if not self.compares_texts and variables == self.copies and (number == self.looked_at or not variables):
                return
        except (ValueError, RecursionError):
            pass  # An array of NumPy cannot be compared like that.
        routine = self.routines[number]
        if variables is None:
            for slot in routine.slots:
                self.set_shape(slot, LOST)
            return
        self.looked_at = number
        self.copies = tuple([
            value if index < routine.passed and not may_change(value) else self.look_at(slot, value)
            for index, (slot, value) in enumerate(zip(routine.slots, variables))
        ])

    def enter(self, number: int, arguments: Tuple[Any, ...], variables: Optional[Tuple[Any, ...]]) -> Any:
        stack, limit = self.stack, self.limit
        # A program that is far from its limit is spared the question.
        if 8 * len(stack) > limit.limit and not (
                limit.allows(limit.base + limit.limit - 1) if limit.is_exact else len(stack) + 1 < limit.limit):
            raise RecursionError("maximum recursion depth exceeded")
        if len(stack) >= self.deepest:
            self.bytes.write(head(DEEP, 0, 0, 0))
            sys.stdout.flush()
            os._exit(1)
        routine = self.routines[number]
        call = (number, sys._getframe(1) if routine.is_generator else None)
        if not stack:
            self.thread = get_ident()
        elif self.thread != get_ident() or (stack[-1][1] and not stack[-1][1].f_back):
            # The frame of a generator that is paused has no caller.
            self.stop(TANGLED)
        if self.room <= 0:
            self.stop(FULL)
        if self.records:
            self.room -= 1
            self.look_around(number, variables)
            caller = sys._getframe(1).f_back
            # A decorator's wrapper may stand between a call and its line.
            if caller and caller.f_lineno not in routine.calling_lines and caller.f_back:
                caller = caller.f_back if caller.f_back.f_lineno in routine.calling_lines else caller
            line = caller.f_lineno if caller and caller.f_code.co_filename == "program.py" else 0
            self.record(ENTER, number, line, "".join([text(each) + "\37" for each in arguments]))
        stack.append(call)
        return call

    def leave(self, call: Any, result: Any, variables: Optional[Tuple[Any, ...]]) -> None:
        stack = self.stack
        if not (stack and stack[-1] is call):
            if not any(each is call for each in reversed(stack)):
                return
            while stack[-1] is not call:
                stack.pop()
                self.record(THROWN, 0, 0)
        if self.records:
            self.look_around(call[0], variables)
            is_thrown = result is self.THROWN
            self.record(THROWN if is_thrown else LEAVE, 0, 0, "" if is_thrown or result is self.NOTHING else text(result) + "\37")
        stack.pop()
