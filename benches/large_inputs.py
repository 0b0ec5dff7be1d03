#!/usr/bin/env python3
"""Times how long large cases take to open, and inputs beyond the limits to be refused.

Usage: large_inputs.py [GRIDSTEP]. Needs Linux, for the peak memory of each run.
"""
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MEBIBYTE = 1 << 20


def room(side: int) -> object:
    seat = lambda r, c: "P" if r % 3 == c % 3 == 0 else random.choice("OOX")
    return {"places": [["".join(seat(r, c) for c in range(side)) for r in range(side)]]}


def board(side: int) -> object:
    cells = list("ABCDEFGHIJKLMNOPQRSTUVWXYZ" * 2) + random.choices(".*", [9, 1], k=side * side - 52)
    random.shuffle(cells)
    return {"board": ["".join(cells[r * side:][:side]) for r in range(side)]}


def frame(size: int, commands: int) -> object:
    built = [[i % size, i // size, 0, 1] for i in range(commands * 2 // 3)]
    return {"n": size, "build_frame": built + [[x, y, 0, 0] for x, y, _, _ in built[::-1][: commands // 3]]}


def measure(name: str, text: str, arguments: list[str], other_files: dict[str, str] | None = None) -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "gridstep"
    with tempfile.TemporaryDirectory() as folder:
        for file_name, content in {"case": text, **(other_files or {})}.items():
            Path(folder, file_name).write_text(content)
        command = [program, *(argument.format(folder) for argument in arguments)]
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    secs, code = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
    print(f"{name:34} exit {code} {secs:5.2f} s {usage.ru_maxrss // 1024:5} MiB")


def main() -> None:
    random.seed(1)
    still = ["record", "{}/case", "--step", "3", "-o", "{}/out.png"]
    measure("open a 5x5 room", json.dumps(room(5)), still)
    measure("open a 500x500 room", json.dumps(room(500)), still)
    measure("open a 100x100 board", json.dumps(board(100)), still)
    measure("open a 500x500 board", json.dumps(board(500)), still)
    measure("open 1,000 commands, rescan", json.dumps(frame(100, 1_000)), [*still, "--strategy", "rescan"])
    measure("open 100,000 commands", json.dumps(frame(1_000, 100_000)), still)

    solve = ["solve", "{}/case"]
    fill = lambda piece: piece * ((16 * MEBIBYTE - 16) // len(piece))
    measure("refuse 17 MiB", " " * 17 * MEBIBYTE, solve)
    measure("refuse 16 MiB of commands", "5, [" + fill("[0,0,0,1],") + "]", solve)
    measure("refuse 16 MiB of bare commands", "5\n" + fill("0 0 0 1\n"), solve)
    measure("refuse 16 MiB of rooms", "[" + fill('["PO","OX"],') + "]", solve)
    measure("refuse 16 MiB of bare cells", fill("P O X O\n"), solve)
    measure("refuse 16 MiB of brackets", fill("["), solve)
    measure("refuse 16 MiB with no puzzle", fill("a?"), solve)
    measure("refuse 16 MiB of tiny cases", fill("AA\n\n"), solve)
    measure("solve 400,000 cases amid junk", ("AA\n\n" * 400_000 + fill("a?"))[: 16 * MEBIBYTE], solve)
    measure("solve 16 MiB of answers", fill('{"board":["AA"],"got":[' + "[0]," * 1_000 + "0]}\n"), solve)
    measure("refuse 5,000,001 steps", json.dumps(room(500)), ["trace", "{}/case", "--strategy", "pairs"])


if __name__ == "__main__":
    main()
