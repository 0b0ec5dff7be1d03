#!/usr/bin/env python3
"""Times a replay of each test solution on a tiny case, from the start of the process to its last step.

Usage: replays.py [GRIDSTEP]
"""
import subprocess
import sys
import time
from pathlib import Path

SOLUTIONS = Path(__file__).parent.parent / "tests" / "solutions"
CASES = {
    "distancing": '[["POOPO", "OOPXO", "OOOOO", "OOOOO", "OOOOO"]' + ', ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"]' * 4 + "]",
    "shisen": '3, 2, ["A.", ".*", ".A"]',
    "pillars": "5, [[0, 0, 0, 1], [0, 1, 1, 1], [1, 1, 1, 1]]",
}


def secs_to_replay(gridstep: str, solution: Path) -> float:
    case = CASES[solution.stem.split("-")[0]]
    start = time.perf_counter()
    command = [gridstep, "trace", "-", "--solution", str(solution)]
    subprocess.run(command, input=case, text=True, capture_output=True, check=True, timeout=120)
    return time.perf_counter() - start


def main() -> None:
    gridstep = sys.argv[1] if len(sys.argv) > 1 else "gridstep"
    for extension in ("py", "js", "java", "cpp"):
        times = [secs_to_replay(gridstep, solution) for solution in SOLUTIONS.rglob(f"*.{extension}")]
        print(f"{extension:5} {len(times)} solutions: {min(times):.1f} to {max(times):.1f} s")


if __name__ == "__main__":
    main()
