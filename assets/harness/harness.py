"""Calls a student's `solution` for gridstep. The protocol is in assets/harness/README.md."""
from __future__ import annotations

# A replay starts several harnesses, so what is slow to import waits until it is needed.
import ast
import collections
import io
import json
import os
import sys
import time
import types
from collections.abc import Callable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SOURCE = "solution.py"
TEST_TOOLS = {"doctest", "pytest", "unittest"}


class ReadsInput(BaseException):
    """Not an Exception, so that the solution's own handlers let it through."""


class NoInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        raise ReadsInput


def names(node: ast.AST, context: type) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def without_test_tools(module: ast.Module) -> ast.Module:
    """Drops the imports of test frameworks, and the top-level statements that use them."""
    tools: set[str] = set()
    kept = []
    for statement in module.body:
        if isinstance(statement, ast.ImportFrom) and statement.module in TEST_TOOLS:
            tools |= {alias.asname or alias.name for alias in statement.names}
        elif isinstance(statement, ast.Import) and all(alias.name in TEST_TOOLS for alias in statement.names):
            tools |= {alias.asname or alias.name for alias in statement.names}
        elif not (tools and names(statement, ast.Load) & tools):
            kept.append(statement)
    module.body = kept
    return module


def without_trial_calls(module: ast.Module) -> ast.Module:
    """Drops the top-level statements that try the solution out, and those that use their results."""
    definitions = (ast.FunctionDef, ast.ClassDef)
    callers = {"solution"}
    used = [(s.name, names(s, ast.Load)) for s in module.body if isinstance(s, definitions) and s.name != "solution"]
    for _ in used:
        callers |= {name for name, loaded in used if loaded & callers}
    kept = []
    for statement in module.body:
        defines = isinstance(statement, definitions) or "solution" in names(statement, ast.Store)
        if defines or not names(statement, ast.Load) & callers:
            kept.append(statement)
        else:
            earlier: set[str] = set().union(*(names(s, ast.Store) for s in kept if not isinstance(s, definitions)))
            callers |= names(statement, ast.Store) - earlier
    module.body = kept
    return module


def plain(value: Any) -> Any:
    if isinstance(value, collections.deque):
        return list(value)
    # Not its repr, whose address would make each answer look different.
    return value.tolist() if hasattr(value, "tolist") else f"<{type(value).__name__} object>"


def described(error: BaseException) -> dict[str, Any]:
    lines: list[int] = []
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == SOURCE:
            lines.append(entry.tb_lineno)
        entry = entry.tb_next
    return {"message": f"{type(error).__name__}: {error}", "lines": lines[::-1][:50]}


def with_caret(error: Exception) -> str:
    """A syntax error, with a caret that counts characters whatever the version of Python."""
    import traceback

    if not isinstance(error, SyntaxError) or not error.text or not error.offset:
        return "".join(traceback.format_exception_only(type(error), error))
    place = f'File "{SOURCE}", line {error.lineno}: {type(error).__name__}: {error.msg}'
    return "\n".join([place, error.text.splitlines()[0], "^".rjust(error.offset)])


def watch_for_hang(reply: Callable[[dict[str, Any]], None]) -> None:
    """Replies with the lines that are still running after a while."""
    import threading

    lines: set[int] = set()

    def trace(frame: types.FrameType, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename != SOURCE:
            return None
        lines.add(frame.f_lineno)
        return trace

    def watch() -> None:
        time.sleep(0.3)
        lines.clear()
        time.sleep(0.2)
        reply({"hang": list(lines.copy())})

    threading.Thread(target=watch, daemon=True).start()
    sys.settrace(trace)


def load(code: types.CodeType) -> Any:
    module = sys.modules["solution"] = types.ModuleType("solution")
    exec(code, vars(module))
    return module.solution


def main() -> None:
    marker = sys.argv[1]
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()))  # type: ignore[type-var]
    prints = sys.stdout = open(1, "w", encoding="utf-8", errors="replace", closefd=False)
    tracer = __import__("gridstep_trace") if "GRIDSTEP_TRACE" in os.environ else None

    def reply(message: dict[str, Any]) -> None:
        text = json.dumps(message, default=plain, allow_nan=False)
        if not prints.closed:
            prints.flush()
        if tracer:
            tracer.flush()
        replies.write(f"\n{marker}{text}\n")
        replies.flush()

    try:
        with open(SOURCE, encoding="utf-8") as source:
            tree = without_trial_calls(without_test_tools(ast.parse(source.read(), SOURCE)))
        code = compile(tree, SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        reply({"unusable": with_caret(error)})
        return
    try:
        solution = load(code)
    except BaseException as error:
        reply({"unloadable": described(error)})
        return
    reply({"ready": None})

    for number, request in enumerate(requests):
        try:
            if request[0] != "K" and number > 0:
                if tracer:
                    tracer.before_reload()
                solution = load(code)
            if request[0] == "H":
                watch_for_hang(reply)
            elif tracer:
                tracer.before_call(number)
            reply({"answer": solution(*json.loads(request[1:]))})
        except ReadsInput:
            reply({"reads-input": None})
        except BaseException as error:
            reply({"unloadable" if isinstance(error, ModuleNotFoundError) else "crash": described(error)})


main()
