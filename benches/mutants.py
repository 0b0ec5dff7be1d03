#!/usr/bin/env python3
"""Mutates right solutions mechanically, and counts those that `check`'s default campaign misses.

Usage: mutants.py [GRIDSTEP] [--sample COUNT]. For Unix. Exits 1 if a mutant survives.

A mutant survives if the default campaign passes it under one of the seeds 1 to 5, while a far
larger campaign fails it. With --sample, only so many mutants of each solution are tried.
"""
import argparse
import ast
import copy
import json
import multiprocessing
import random
import resource
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType
from typing import Any

SOLUTIONS = Path(__file__).parent / "solutions"
PARAMETERS = {"distancing": "places", "shisen": "m, n, board", "pillars": "n, build_frame"}
SIZES = {"distancing": [5], "shisen": range(2, 101), "pillars": range(5, 101)}
SEEDS = range(1, 6)
# Processor time for one call. A verdict other than "caught" never rests on the short limit.
SHORT_LIMIT_SECS = 2
LONG_LIMIT_SECS = 60
MEMORY_BYTES = 2 << 30

SWAPS: dict[type, list[type]] = {
    ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Mult: [ast.Add], ast.FloorDiv: [ast.Mod], ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or], ast.Or: [ast.And], ast.In: [ast.NotIn], ast.NotIn: [ast.In],
    ast.Lt: [ast.LtE, ast.Gt], ast.LtE: [ast.Lt, ast.Eq], ast.Gt: [ast.GtE, ast.Lt], ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE], ast.NotEq: [ast.Eq],
}
TWINS = [
    ("r", "c"), ("x", "y"), ("m", "n"), ("dr", "dc"), ("row", "col"), ("min", "max"), ("any", "all"),
    ("r1", "r2"), ("c1", "c2"), ("r1", "c1"), ("r2", "c2"), ("pillar", "beam"),
]


@dataclass(frozen=True)
class Case:
    arguments: str
    answer: str


@dataclass
class Campaigns:
    default: list[list[Case]]
    large: list[Case]


@dataclass
class Mutant:
    description: str
    source: str


def changes(node: ast.AST, names: set[str]) -> Iterator[ast.AST]:
    """What may stand in this node's place."""

    def but(**fields: Any) -> ast.AST:
        changed = copy.copy(node)
        vars(changed).update(fields)
        return changed

    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        yield from (but(op=op()) for op in SWAPS.get(type(node.op), []))
    if isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    if isinstance(node, ast.BoolOp):
        for at in range(len(node.values)):
            rest = node.values[:at] + node.values[at + 1 :]
            yield but(values=rest) if len(rest) > 1 else rest[0]
    if isinstance(node, ast.Compare):
        for at, old in enumerate(node.ops):
            yield from (but(ops=[*node.ops[:at], op(), *node.ops[at + 1 :]]) for op in SWAPS.get(type(old), []))
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield but(value=not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        tenfold_less = [node.value // 10] if node.value >= 100 else []
        yield from (but(value=value) for value in [node.value - 1, node.value + 1, *tenfold_less])
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        twins = {name for pair in TWINS if node.id in pair for name in pair} - {node.id}
        yield from (but(id=name) for name in sorted(twins & names))
    if isinstance(node, (ast.Tuple, ast.List)) and isinstance(node.ctx, ast.Load) and len(node.elts) > 2:
        yield from (but(elts=node.elts[:at] + node.elts[at + 1 :]) for at in range(len(node.elts)))
    if isinstance(node, (ast.Expr, ast.Break, ast.Continue, ast.AugAssign)):
        yield ast.Pass()


class Replacer(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self.old, self.new = old, new

    def visit(self, node: ast.AST) -> Any:
        return self.new if node is self.old else self.generic_visit(node)


def mutants(path: Path) -> Iterator[Mutant]:
    tree = ast.parse(path.read_text())
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for index, node in enumerate(ast.walk(tree)):
        for new in changes(node, names):
            own = copy.deepcopy(tree)
            source = ast.unparse(Replacer(list(ast.walk(own))[index], new).visit(own))
            place = f"{path.name}:{getattr(node, 'lineno')}:{getattr(node, 'col_offset') + 1}"
            yield Mutant(f"{place}: {ast.unparse(node)} -> {ast.unparse(new)}", source)


def campaign(gridstep: str, puzzle: str, seed: int, cases: int | None = None) -> list[Case]:
    """What `check` sends, as written down by a right solution."""
    with tempfile.TemporaryDirectory() as folder:
        log, spy, parameters = Path(folder, "log"), Path(folder, "spy.py"), PARAMETERS[puzzle]
        right = min(SOLUTIONS.glob(f"{puzzle}-*.py")).read_text().replace("def solution(", "def right(")
        spy.write_text(f"""{right}
import json, os
def solution({parameters}):
    arguments = json.dumps([{parameters}])
    answer = right({parameters})
    with open({str(log)!r} + str(os.getpid()), "a") as log:
        print(arguments, json.dumps(answer), sep="\\t", file=log)
    return answer
""")
        count = ["--cases", str(cases)] if cases else []
        command = [gridstep, "check", str(spy), "--seed", str(seed), "--timeout", "600", *count]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        lines = {line for part in Path(folder).glob("log*") for line in part.read_text().splitlines()}
    return [Case(*line.split("\t")) for line in sorted(lines, key=lambda line: (len(line), line))]


def generated(gridstep: str, puzzle: str, size: int, count: int) -> list[Case]:
    command = [gridstep, "generate", puzzle, "--size", str(size), "--count", str(count), "--seed", str(size)]
    text = subprocess.check_output(command, text=True)
    answers = subprocess.check_output([gridstep, "solve", "-"], input=text, text=True).splitlines()
    cases = [[json.loads(line)[name] for name in PARAMETERS[puzzle].split(", ")] for line in text.splitlines()]
    return [Case(json.dumps(case), json.dumps(json.loads(answer))) for case, answer in zip(cases, answers, strict=True)]


def gather(gridstep: str, puzzle: str, scale: int) -> Campaigns:
    large = campaign(gridstep, puzzle, seed=99, cases=2_000 * scale)
    large += [case for size in SIZES[puzzle] for case in generated(gridstep, puzzle, size, max(1, scale // 5))]
    return Campaigns([campaign(gridstep, puzzle, seed) for seed in SEEDS], large)


def give_up(*_: object) -> None:
    raise TimeoutError


def passes(code: CodeType, case: Case, limit_secs: int) -> bool:
    signal.setitimer(signal.ITIMER_PROF, limit_secs)
    try:
        scope: dict[str, Any] = {}
        exec(code, scope)
        return json.dumps(scope["solution"](*json.loads(case.arguments))) == case.answer
    except Exception:
        return False
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


campaigns: Campaigns


def start_worker(own: Campaigns) -> None:
    global campaigns
    campaigns = own
    signal.signal(signal.SIGPROF, give_up)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))


def fate(mutant: Mutant, limit_secs: int = SHORT_LIMIT_SECS) -> str:
    code = compile(mutant.source, "mutant", "exec")
    known: dict[Case, bool] = {}

    def failure(cases: list[Case]) -> Case | None:
        for case in cases:
            if case not in known:
                known[case] = passes(code, case, limit_secs)
            if not known[case]:
                return case
        return None

    failures = [failure(cases) for cases in campaigns.default]
    if all(failures):
        return "caught"
    witness = next(filter(None, failures), None) or failure(campaigns.large)
    if witness is None:
        return "equivalent"
    if limit_secs < LONG_LIMIT_SECS:
        return fate(mutant, LONG_LIMIT_SECS)
    print(f"survivor {mutant.description}\n  fails on {witness.arguments[:300]}", flush=True)
    return "survived"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridstep", nargs="?", default="gridstep")
    parser.add_argument("--sample", type=int)
    parser.add_argument("--puzzle", choices=PARAMETERS)
    options = parser.parse_args()
    survivors = 0
    for puzzle in [options.puzzle] if options.puzzle else PARAMETERS:
        own = gather(options.gridstep, puzzle, scale=1 if options.sample else 20)
        with multiprocessing.Pool(initializer=start_worker, initargs=[own]) as pool:
            for path in sorted(SOLUTIONS.glob(f"{puzzle}-*.py")):
                chosen = list(mutants(path))
                if options.sample:
                    chosen = random.Random(1).sample(chosen, options.sample)
                if pool.apply(fate, [Mutant(path.name, path.read_text()), LONG_LIMIT_SECS]) != "equivalent":
                    sys.exit(f"{path.name} is not right to begin with")
                fates = Counter(pool.imap_unordered(fate, chosen))
                survivors += fates["survived"]
                counts = ", ".join(f"{fates[name]} {name}" for name in ("caught", "equivalent", "survived"))
                print(f"{path.name:24} {len(chosen):4} mutants: {counts}", flush=True)
    sys.exit(1 if survivors else 0)


if __name__ == "__main__":
    main()
