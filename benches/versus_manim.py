#!/usr/bin/env python3
"""Times gridstep against Manim Community on the same 24 s clip, turn about in one run.

Usage: versus_manim.py [GRIDSTEP [ROUNDS]]. `manim` and `ffmpeg` must be on the PATH.
"""
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SCENE = Path(__file__).resolve().with_name("manim_scene.py")
MANIM = ["manim", "render", "-r", "1920,1080", "--fps", "30", "--disable_caching", str(SCENE), "Probes"]
RECORD = "record distancing --steps 0..30 --duration 24 --size 1920x1080 --fps 30 -o out.mp4 --force".split()


def wall_secs(command: list[str], folder: str) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def share_in_motion(video: Path) -> float:
    """Of the frames, those that differ from the one before."""
    command = ["ffmpeg", "-v", "error", "-i", str(video), "-f", "framemd5", "-"]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    hashes = [line.split()[-1] for line in lines if not line.startswith("#")]
    return sum(a != b for a, b in zip(hashes, hashes[1:])) / len(hashes)


def main() -> None:
    found = shutil.which(sys.argv[1] if len(sys.argv) > 1 else "gridstep")
    if found is None:
        sys.exit(__doc__)
    rounds = int(sys.argv[2]) if len(sys.argv) > 2 else 3
    commands = {"manim": MANIM, "gridstep": [str(Path(found).resolve()), *RECORD]}
    times: dict[str, list[float]] = {name: [] for name in commands}
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(rounds):
            for name, command in commands.items():
                times[name].append(wall_secs(command, folder))
        motion = share_in_motion(Path(folder, "out.mp4"))
    for name, secs in times.items():
        print(f"{name:9} median {statistics.median(secs):5.1f} s of", ", ".join(f"{s:.1f}" for s in secs))
    ratio = statistics.median(times["manim"]) / statistics.median(times["gridstep"])
    print(f"gridstep is {ratio:.1f} times as fast, with {motion:.0%} of its frames in motion")


if __name__ == "__main__":
    main()
