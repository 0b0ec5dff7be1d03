#!/usr/bin/env python3
"""Times the bundled films at 1080p30, each without its sound, a film ten times as long, and one core against all.

Usage: films.py [GRIDSTEP]. For Linux, with `ffprobe` and `taskset` on the PATH.
"""
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Rendering:
    wall_secs: float
    peak_mebibytes: float
    video: Path

    def film_secs(self) -> float:
        probe = ["ffprobe", "-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0"]
        return float(subprocess.check_output([*probe, self.video]))

    def report(self, name: str) -> None:
        secs = self.film_secs()
        print(
            f"{name:28} {secs:5.0f} s in {self.wall_secs:5.1f} s: "
            f"{secs / self.wall_secs:4.1f} times as fast as it plays, {self.peak_mebibytes:.0f} MiB"
        )


def render(program: list[str], film: str, video: Path, *options: str) -> Rendering:
    command = [*program, "record", film, *options, "--lang", "en", "--size", "1920x1080", "--fps", "30", "-o", str(video)]
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(command)} failed")
    return Rendering(time.perf_counter() - start, usage.ru_maxrss / 1024, video)


def repeated(script: str, times: int) -> str:
    head, marker, scenes = script.partition("[[scene]]")
    return head + (marker + scenes + "\n") * times


def cost_of_sound(gridstep: str, film: str, folder: Path) -> float:
    """The median of three rounds, since a single one varies by more than the sound costs."""
    ratios: list[float] = []
    for number in range(3):
        heard = render([gridstep], film, folder / f"{film}-heard-{number}.mp4")
        silent = render([gridstep], film, folder / f"{film}-silent-{number}.mp4", "--no-sound")
        ratios.append(heard.wall_secs / silent.wall_secs)
    return statistics.median(ratios) - 1


def main() -> None:
    gridstep = shutil.which(sys.argv[1] if len(sys.argv) > 1 else "gridstep")
    if gridstep is None:
        sys.exit(__doc__)
    films = subprocess.check_output([gridstep, "examples", "--films"], text=True).split()
    with tempfile.TemporaryDirectory() as folder:
        renderings = [render([gridstep], film, Path(folder, f"{film}.mp4")) for film in films]
        for film, rendering in zip(films, renderings):
            rendering.report(film)
            print(f"  its sound adds {cost_of_sound(gridstep, film, Path(folder)):.0%} to the time")

        long_script = Path(folder, "long.toml")
        long_script.write_text(repeated(subprocess.check_output([gridstep, "examples", films[-1]], text=True), 10))
        render([gridstep], str(long_script), Path(folder, "long.mp4")).report(f"{films[-1]}, ten times over")

        alone = render(["taskset", "-c", "0", gridstep], films[-1], Path(folder, "alone.mp4"))
        alone.report(f"{films[-1]}, on one core")
        is_same = alone.video.read_bytes() == renderings[-1].video.read_bytes()
        print(
            f"{len(os.sched_getaffinity(0))} cores are {alone.wall_secs / renderings[-1].wall_secs:.2f} times "
            f"as fast as one, and the bytes are {'the same' if is_same else 'DIFFERENT'}"
        )


if __name__ == "__main__":
    main()
