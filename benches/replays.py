#!/usr/bin/env python3
"""Times a replay of each test solution on a tiny case, from the start of the process to its last step.

Usage: replays.py OLD NEW
OLD replays as it always did, and NEW with --decisions, as its window does. They take turns.
"""
import statistics
import subprocess
import sys
import time
from pathlib import Path

SOLUTIONS = Path(__file__).parent.parent / "tests" / "solutions"
ROUNDS = 3
CASES = {
    "distancing": '[["POOPO", "OOPXO", "OOOOO", "OOOOO", "OOOOO"]' + ', ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"]' * 4 + "]",
    "shisen": '3, 2, ["A.", ".*", ".A"]',
    "pillars": "5, [[0, 0, 0, 1], [0, 1, 1, 1], [1, 1, 1, 1]]",
}


def secs_to_replay(gridstep: str, solution: Path, options: list[str]) -> float:
    case = CASES[solution.stem.split("-")[0]]
    start = time.perf_counter()
    command = [gridstep, "trace", "-", "--solution", str(solution), *options]
    result = subprocess.run(command, input=case, text=True, capture_output=True, timeout=120)
    # A wrong solution ends with 1.
    assert result.returncode in (0, 1) and result.stdout, result.stderr
    return time.perf_counter() - start


def main() -> None:
    old, new = sys.argv[1:]
    folders = [SOLUTIONS, SOLUTIONS / "styles", SOLUTIONS / "everyday"]
    for extension in ("py", "js", "java", "cpp"):
        times: list[float] = []
        ratios: list[float] = []
        for solution in (path for folder in folders for path in sorted(folder.glob(f"*.{extension}"))):
            rounds = [(secs_to_replay(old, solution, []), secs_to_replay(new, solution, ["--decisions"])) for _ in range(ROUNDS)]
            before, now = map(statistics.median, zip(*rounds))
            times.append(now)
            ratios.append(now / before)
        print(
            f"{extension:5} {len(times)} solutions: {min(times):.1f} to {max(times):.1f} s, "
            f"ratio {statistics.median(ratios):.2f} (median), {max(ratios):.2f} (worst)"
        )


if __name__ == "__main__":
    main()
