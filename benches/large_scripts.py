#!/usr/bin/env python3
"""Times film scripts at their limits, from the start of the process to a picture of their last scene.

Usage: large_scripts.py [GRIDSTEP]. Needs Linux, for the peak memory of each run.
"""
import json
import random

from large_inputs import board, frame, measure

SCENE_SECS = 0.5


def measure_script(name: str, cases: list[object], scenes: list[str]) -> None:
    script = "".join(f"[[scene]]\ncase = 'case'\nsecs = {SCENE_SECS}\n{scene}\n" for scene in scenes)
    text = "\n".join(json.dumps(case, separators=(",", ":")) for case in cases)
    still = ["record", "{}/film.toml", "--at", str(SCENE_SECS * len(scenes)), "-o", "{}/out.png"]
    measure(name, text, still, {"film.toml": script})


def main() -> None:
    random.seed(1)
    boards = [board(100) for _ in range(200)]
    for count in [20, 200]:
        measure_script(f"{count} numbers of one file", boards, [f"number = {it + 1}" for it in range(count)])
    large = frame(1_000, 100_000)
    measure_script("2,000 scenes of 100,000 commands", [large], [""] * 2_000)
    measure_script("11 cases of 100,000 commands", [large] * 11, [f"number = {it + 1}" for it in range(11)])
    # Each sample is four of the 3,000,000 tokens that a script may have.
    restless = f"pointer = [{'[0],' * 749_000}]"
    scenes = [restless, *(f"number = {it + 1}" for it in range(11))]
    measure_script("those, and all the tokens allowed", [large] * 11, scenes)


if __name__ == "__main__":
    main()
