"""Writes a solution's values for the trace log, without running any of the solution's own code."""
from __future__ import annotations

import collections
import enum
import functools
import itertools
import json
import marshal
import types
from collections.abc import Iterable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST_TEXT = 40
MOST_ITEMS = 150
MOST_INNER_ITEMS = 20
MOST_VALUES = 600
DEEPEST = 4

KINDS = {list: "list", tuple: "tuple", set: "set", frozenset: "set", collections.deque: "queue", dict: "map"}
QUEUES = {"Queue": "queue", "LifoQueue": "stack", "PriorityQueue": "heap"}
NOT_DATA = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)


def is_plain(value: Any) -> bool:
    return value is None or type(value) in (str, bool) or type(value) in (int, float) and abs(value) < 1e18


def shortened(value: Any) -> Any:
    return value[:LONGEST_TEXT] + "…" if type(value) is str and len(value) > LONGEST_TEXT else value


def scalar(value: Any) -> str | None:
    """As JSON, unless it is something larger."""
    if type(value) is int and abs(value) < 1e18:
        return str(value)
    if is_plain(value):
        return json.dumps(shortened(value))
    if type(value) is tuple and 0 < len(value) <= 4 and all(type(it) is int and abs(it) < 1e18 for it in value):
        return json.dumps(value)
    return None


def is_own(value: Any) -> bool:
    return type(value).__module__ == "solution"


def is_collection(value: Any) -> bool:
    is_tool = issubclass(type(value), NOT_DATA) or type(value).__module__ in ("functools", "typing", "__future__")
    return not is_tool and scalar(value) is None


def truth_of(value: Any) -> str:
    """As JSON. It is empty if only the solution's own code could tell."""
    if is_own(value) and (hasattr(type(value), "__bool__") or hasattr(type(value), "__len__")):
        return ""
    try:
        return "true" if value else "false"
    except ValueError:
        # A NumPy array has no truth.
        return ""


@functools.lru_cache(maxsize=None)
def field_descriptors(kind: type) -> list[tuple[str, Any]]:
    """The descriptors of a class's `__dict__` and slots. A base class may hold either."""
    members = {name: it for base in reversed(kind.__mro__) for name, it in vars(base).items()}
    return [(name, it) for name, it in members.items() if name == "__dict__" or type(it) is types.MemberDescriptorType]


def own_fields(value: Any) -> list[tuple[str, Any]]:
    fields = []
    for name, member in field_descriptors(type(value)):
        try:
            if name == "__dict__":
                fields += member.__get__(value).items()
            else:
                fields.append((name, member.__get__(value)))
        except AttributeError:
            # A slot that has not been set yet.
            continue
    return fields


class Describer:
    def __init__(self, most_values: int) -> None:
        self.left = most_values

    def describe(self, value: Any, depth: int) -> Any:
        self.left -= 1
        kind = type(value)
        if is_plain(value):
            return shortened(value)
        if kind in (int, float):
            return ["other", 0, f"{value:.3g}" if kind is float else "int"]
        if issubclass(kind, enum.Enum):
            # A member of an IntEnum or a StrEnum equals its value, and any other does not.
            fields = vars(value)
            if issubclass(kind, (int, str)):
                return self.describe(fields["_value_"], depth)
            return ["other", 0, f"{kind.__name__}.{fields['_name_']}"]
        if kind is range:
            return ["other", 0, repr(value)]
        if kind.__module__ == "numpy" and getattr(value, "size", MOST_VALUES + 1) <= MOST_VALUES:
            return self.describe(value.tolist(), depth)
        if kind.__module__ == "queue" and kind.__name__ in QUEUES:
            return [QUEUES[kind.__name__], *self.describe(value.queue, depth)[1:]]
        # The base's own methods, since a subclass may be the solution's.
        base = kind if kind in KINDS else next((it for it in KINDS if issubclass(kind, it)), None)
        if base is dict:
            entries = self.first(dict.items(value), depth)
            return ["map", dict.__len__(value), *(self.describe(it, depth + 1) for entry in entries for it in entry)]
        if base:
            items = self.first(base.__iter__(value), depth)  # type: ignore[attr-defined]
            return [KINDS[base], base.__len__(value), *(self.describe(it, depth + 1) for it in items)]  # type: ignore[attr-defined]
        if is_own(value):
            fields = own_fields(value)
            named = (it for name, field in self.first(fields, depth) for it in (name, self.describe(field, depth + 1)))
            return ["object", len(fields), kind.__name__, *named]
        return ["other", 0, kind.__name__]

    def first(self, items: Iterable[Any], depth: int) -> Iterable[Any]:
        most = MOST_ITEMS if depth == 0 else MOST_INNER_ITEMS if depth < DEEPEST else 0
        return itertools.takewhile(lambda _: self.left > 0, itertools.islice(items, most))


def described(value: Any, most_values: int) -> str:
    return scalar(value) if is_plain(value) else json.dumps(Describer(most_values).describe(value, 0))  # type: ignore[return-value]


def fingerprint_of(value: Any) -> bytes | None:
    """Bytes that change whenever the value does, made far faster than its JSON. `None` if it has none."""
    try:
        return marshal.dumps(list(value) if type(value) is collections.deque else value, 2)
    except ValueError:
        return None


class Watched:
    """A collection that some variable holds."""

    numbers = itertools.count()

    def __init__(self, value: Any) -> None:
        self.number = next(self.numbers)
        self.value = value
        self.holders = 0
        self.fingerprint: bytes | None = None
        self.text = ""
        # What the last look at it cost, in hundredths of a log entry.
        self.effort = 0
        self.refresh()

    def refresh(self) -> bool:
        """Looks at the value again, and says whether its text has changed."""
        fingerprint = fingerprint_of(self.value)
        if fingerprint is not None and fingerprint == self.fingerprint:
            self.effort = 10 + len(fingerprint) // 20
            return False
        before = self.text
        self.fingerprint = fingerprint
        self.text = described(self.value, MOST_VALUES)
        self.effort = 10 + len(self.text) * 3
        return self.text != before
