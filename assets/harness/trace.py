"""Logs what a solution does, among its prints. The format is in assets/harness/README.md."""
from __future__ import annotations

import builtins
import io
import json
import os
import sys
import types
from collections.abc import Iterator

from gridstep_values import Watched, described, fingerprint_of, is_collection, own_fields, scalar, truth_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SOURCE = "solution.py"
ENTRY_START = "\x1f\x01\x1e"
SIDE, FULL_BUDGET, PULSE, UNTRACED_CALLS, WITH_DECISIONS, LOGS_LOADING = map(int, os.environ["GRIDSTEP_TRACE"].split())
MISSING = object()


class LogIsFull(BaseException):
    """Ends the call, and leaves the process for the next. Not an Exception, so that the solution's handlers let it through."""


class Call:
    """The variables of a call that is under way, as they were last logged."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self.texts: dict[str, str | None] = {}
        self.held: dict[str, Watched] = {}


# The log has a descriptor of its own, so that a solution may close or replace its streams.
stream = os.fdopen(os.dup(2), "wb")
unsent: list[str] = []
budget = FULL_BUDGET if LOGS_LOADING else 0
lines_since_cut = 0
targets: dict[int, Any] = {}
snapshots: dict[int, Any] = {}
calls: list[Call] = []
held_globals: dict[str, Watched] = {}
watched: dict[int, Watched] = {}


def flush(printed: bytes = b"") -> None:
    stream.write("".join(unsent).encode() + printed)
    stream.flush()
    unsent.clear()


class Prints(io.RawIOBase):
    """Puts each print after the entries that came before it."""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, printed: Any) -> int:
        flush(bytes(printed))
        return len(printed)


def write(entry: str) -> None:
    unsent.append(f"{ENTRY_START}{entry}\n")
    # A program that hangs is killed, and must have nothing unsent by then.
    if PULSE > 0 or len(unsent) > 200:
        flush()


def log(entry: str, cost: int = 1) -> None:
    if budget > 0:
        write(entry)
        spend(cost)


def spend(cost: int) -> None:
    global budget
    was_open = budget > 0
    budget -= cost
    if was_open and budget <= 0:
        write("C")
        flush()
        if PULSE < 0:
            raise LogIsFull
        if PULSE == 0:
            sys.settrace(None)


def corner(value: Any, depth: int) -> Any:
    """A copy of as much of an array as could lie on the board."""
    if type(value) is str:
        return value[:SIDE]
    if depth == 0:
        return value if type(value) is bool or type(value) in (int, float) and abs(value) < 1e18 else None
    return [corner(item, depth - 1) for item in value[:SIDE]] if type(value) in (list, tuple) else None


def log_array(letter: str, site: int, depth: int, array: Any) -> None:
    snapshot = snapshots.get(site)
    fingerprint = fingerprint_of(array)
    if snapshot and fingerprint is not None and snapshot[0] == fingerprint:
        text = snapshot[1]
    else:
        text = json.dumps(corner(array, depth))
    snapshots[site] = (fingerprint, text)
    log(f"{letter} {site} {'' if snapshot and snapshot[1] == text else text}", 1 + len(text) // 100)


def log_contents(collection: Watched) -> None:
    log(f"O {collection.number} {collection.text}", 1 + len(collection.text) // 200)


def hold(holders: dict[str, Watched], name: str, value: Any) -> None:
    """Logs which collection a variable holds now, if any."""
    before = holders.get(name)
    if before and before.value is value:
        return
    if before:
        release(holders.pop(name))
    if value is not MISSING and is_collection(value):
        collection = watched.get(id(value))
        if not collection:
            collection = watched[id(value)] = Watched(value)
            log_contents(collection)
        collection.holders += 1
        holders[name] = collection
        log(f"H {name} {collection.number}")
    elif before:
        log(f"H {name}")


def release(collection: Watched) -> None:
    collection.holders -= 1
    if collection.holders == 0:
        del watched[id(collection.value)]


def is_inline(frame: types.FrameType) -> bool:
    """Whether it is a comprehension's, which counts as part of the function round it."""
    return frame.f_code.co_name.startswith("<") and frame.f_code.co_name != "<lambda>"


def log_variables(frame: types.FrameType) -> None:
    if not calls:
        return
    values = dict(frame.f_locals)
    while is_inline(frame) and frame.f_back and frame.f_back.f_code.co_filename == SOURCE:
        frame = frame.f_back
        values = {**frame.f_locals, **values}
    module = frame.f_globals
    global_names = [name for name in frame.f_code.co_names if name in module and name not in values]
    for name in global_names:
        values[name] = module[name]
    if WITH_DECISIONS and "self" in values:
        values.update((f"self.{name}", value) for name, value in own_fields(values.pop("self")))

    call = calls[-1]
    known = call.values
    call.values = values
    changed = [name for name, value in values.items() if known.get(name, MISSING) is not value]
    for name in changed + [name for name in known if name not in values]:
        if name.startswith("."):
            continue
        value = values.get(name, MISSING)
        text = scalar(value)
        if call.texts.get(name) != text:
            call.texts[name] = text
            log(f"V {name} {text or ''}")
        if WITH_DECISIONS and name in global_names:
            hold(held_globals, f".{name}", value)
        elif WITH_DECISIONS:
            hold(call.held, name, value)


def follow(frame: types.FrameType, event: str, argument: Any) -> Any:
    global lines_since_cut
    if frame.f_code.co_filename != SOURCE:
        return None
    if budget <= 0:
        lines_since_cut += event == "line"
        if event == "line" and PULSE > 0 and lines_since_cut % PULSE == 0:
            write(f"L {frame.f_lineno}")
    elif is_inline(frame):
        return None
    elif event == "call":
        calls.append(Call())
        log(f"E {frame.f_code.co_name.strip('<>')}")
    elif event == "return" and calls:
        if WITH_DECISIONS:
            log_variables(frame)
        for collection in calls.pop().held.values():
            release(collection)
        log("X")
    elif event == "line":
        log_variables(frame)
        log(f"L {frame.f_lineno}")
    return follow


def each_logged(operand: int, items: Any, site: int | None, array: Any) -> Iterator[Any]:
    for index, item in enumerate(items):
        log(f"U {operand} {index}")
        if site is not None and budget > 0:
            log_array("A", site, 2, array)
            log(f"J {site} {json.dumps(corner(item, 0))}")
        yield item


class Probes:
    @staticmethod
    def array(site: int, depth: int, array: Any) -> Any:
        if budget > 0:
            targets[site] = array
            log_variables(sys._getframe(1))
            log_array("A", site, depth, array)
        return array

    @staticmethod
    def index(site: int, index: Any) -> Any:
        log(f"I {site} {index if type(index) is int and abs(index) < 1e9 else ''}")
        return index

    @staticmethod
    def written(site: int, depth: int) -> None:
        if budget > 0:
            log_array("W", site, depth, targets[site])

    @staticmethod
    def returned(line: int, *value: Any) -> Any:
        if budget > 0:
            log(f"R {line} {value and scalar(value[0]) or ''}")
        return value[0] if value else None

    @staticmethod
    def row(site: int, array: Any, row: Any) -> Any:
        if budget > 0:
            log(f"J {site} {json.dumps(corner(row, 1))}")
        return row

    @staticmethod
    def each(operand: int, items: Any, site: int | None = None, array: Any = None) -> Any:
        return each_logged(operand, items, site, array) if budget > 0 and type(items) in (list, tuple, str) else items

    @staticmethod
    def operand(number: int, value: Any) -> Any:
        if budget > 0:
            log(f"U {number} {described(value, most_values=12)}")
        return value

    @staticmethod
    def test(number: int, value: Any) -> Any:
        if budget > 0:
            frame = sys._getframe(1)
            if is_inline(frame):
                log_variables(frame)
            log(f"K {number} {truth_of(value)}")
        return value

    @staticmethod
    def changed(line: int, result: Any = None) -> Any:
        if budget > 0:
            changed = [collection for collection in watched.values() if collection.refresh()]
            if changed:
                log(f"M {line}")
            for collection in changed:
                log_contents(collection)
            spend(sum(collection.effort for collection in watched.values()) // 100)
        return result


def before_call(number: int) -> None:
    """Starts the log, unless the call only sets the globals up for a later one."""
    global budget
    if number >= UNTRACED_CALLS:
        if UNTRACED_CALLS > 0:
            write("S")
        budget = FULL_BUDGET
        if WITH_DECISIONS:
            # The probes' own calls must not be what overflows the stack.
            sys.setrecursionlimit(sys.getrecursionlimit() + 30)
        sys.settrace(follow)


def before_reload() -> None:
    """Starts a new log, and forgets what the last one has seen."""
    global budget
    sys.settrace(None)
    write("N")
    budget = 0
    for known in (targets, snapshots, calls, held_globals, watched):
        known.clear()
    capture_prints()


def capture_prints() -> None:
    sys.stdout = io.TextIOWrapper(Prints(), "utf-8", "replace", write_through=True)  # type: ignore[type-var]
    sys.stderr = io.TextIOWrapper(Prints(), "utf-8", "replace", write_through=True)  # type: ignore[type-var]


capture_prints()
builtins.gridstep_trace = Probes  # type: ignore[attr-defined]
