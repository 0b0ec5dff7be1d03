"""Logs what a solution does, among its prints. The format is in assets/harness/README.md."""
import builtins
import json
import os
import sys
import types
from typing import Any, Dict, List, Optional

SOURCE = "solution.py"
SIDE, budget, PULSE = map(int, os.environ["GRIDSTEP_TRACE"].split())
LONGEST_TEXT = 40

lines_since_cut = 0
targets: Dict[int, Any] = {}
snapshots: Dict[int, Any] = {}
# For each call that is under way, the variables as they were last logged.
frames: List[Dict[str, str]] = []


def write(event: str) -> None:
    sys.stdout.write(f"\x01{event}\n")
    sys.stdout.flush()


def log(event: str, cost: int = 1) -> None:
    global budget
    if budget <= 0:
        return
    write(event)
    budget -= cost
    if budget <= 0:
        write("C")
        if PULSE < 0:
            os._exit(0)
        if PULSE == 0:
            sys.settrace(None)


def scalar(value: Any) -> Optional[str]:
    """As JSON, unless it is something larger."""
    if type(value) is str:
        return json.dumps(value if len(value) <= LONGEST_TEXT else value[:LONGEST_TEXT] + "…")
    if value is None or type(value) is bool or type(value) in (int, float) and abs(value) < 1e18:
        return json.dumps(value)
    if type(value) is tuple and 0 < len(value) <= 4 and all(type(it) is int and abs(it) < 1e18 for it in value):
        return json.dumps(value)
    return None


def corner(value: Any, depth: int) -> Any:
    """A copy of as much of an array as could lie on the board."""
    if type(value) is str:
        return value[:SIDE]
    if depth == 0:
        return value if type(value) is bool or type(value) in (int, float) and abs(value) < 1e18 else None
    return [corner(item, depth - 1) for item in value[:SIDE]] if type(value) in (list, tuple) else None


def log_array(letter: str, site: int, depth: int, array: Any) -> None:
    text = json.dumps(corner(array, depth))
    is_new = snapshots.get(site) != text
    snapshots[site] = text
    log(f"{letter} {site} {text if is_new else ''}", 1 + len(text) // 100)


def is_inline(frame: types.FrameType) -> bool:
    """Whether it is a comprehension's, which counts as part of the function round it."""
    return frame.f_code.co_name.startswith("<") and frame.f_code.co_name != "<lambda>"


def log_variables(frame: types.FrameType) -> None:
    if not frames:
        return
    values = dict(frame.f_locals)
    while is_inline(frame) and frame.f_back and frame.f_back.f_code.co_filename == SOURCE:
        frame = frame.f_back
        values = {**frame.f_locals, **values}
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            values.setdefault(name, frame.f_globals[name])
    texts = ((name, scalar(value)) for name, value in values.items() if name.isidentifier())
    now = {name: text for name, text in texts if text is not None}
    for name in {**frames[-1], **now}:
        if frames[-1].get(name) != now.get(name):
            log(f"V {name} {now.get(name, '')}")
    frames[-1] = now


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
        frames.append({})
        log(f"E {frame.f_code.co_name.strip('<>')}")
    elif event == "return" and frames:
        frames.pop()
        log("X")
    elif event == "line":
        log_variables(frame)
        log(f"L {frame.f_lineno}")
    return follow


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


builtins.gridstep_trace = Probes  # type: ignore[attr-defined]
