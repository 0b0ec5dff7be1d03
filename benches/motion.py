#!/usr/bin/env python3
"""Measures how much of a clip visibly moves.

Usage: motion.py GRIDSTEP [NAME...]. The default names are the official examples. Needs ffmpeg.

A frame counts as moving if at least 0.05% of its pixels differ from the frame before by more than
8 of 255 in brightness. A freeze is a run of frames that do not, other than the one at the end.
"""
import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

OFFICIAL = ["distancing", "shisen", "shisen-2", "shisen-3", "shisen-4", "pillars", "pillars-2"]
FPS = 30
WIDTH, HEIGHT = 1280, 720
LEAST_SHARE = 0.0005
CHANGED_PIXELS = "format=gray,tblend=all_mode=difference,lut=y='gt(val,8)*255'"


def moving_frames(video: Path) -> list[bool]:
    command = ["ffmpeg", "-v", "error", "-i", str(video), "-vf", CHANGED_PIXELS, "-f", "rawvideo", "-"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as ffmpeg:
        assert ffmpeg.stdout
        moving = []
        while frame := ffmpeg.stdout.read(WIDTH * HEIGHT):
            moving.append(frame.count(255) >= LEAST_SHARE * len(frame))
    if ffmpeg.returncode:
        sys.exit(f"ffmpeg could not read {video}")
    return moving


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        video = Path(folder, "clip.mp4")
        for name in sys.argv[2:] or OFFICIAL:
            options = ["--lang", "en", "--size", f"{WIDTH}x{HEIGHT}", "--fps", str(FPS), "--force"]
            subprocess.run([sys.argv[1], "record", name, *options, "-o", str(video)], check=True, capture_output=True)
            frames = moving_frames(video)
            runs = [(moves, len(list(run))) for moves, run in itertools.groupby(frames)]
            freeze = max((length for moves, length in runs[:-1] if not moves), default=0)
            share = sum(frames) / len(frames)
            print(f"{name:16} {len(frames) / FPS:6.1f} s  {share:4.0%} moving  longest freeze {freeze / FPS:.1f} s", flush=True)


if __name__ == "__main__":
    main()
