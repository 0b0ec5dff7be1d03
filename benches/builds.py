#!/usr/bin/env python3
"""Compares builds of gridstep: their start-up, their recordings, and the window's frame rate.

Usage: builds.py [--rounds COUNT] GRIDSTEP GRIDSTEP... For Linux, with Xvfb, xdotool, xprop and ffprobe.

The builds take turns, so that a change in the machine's load meets them all alike. Each figure is
a median, and each ratio is to the first build.
"""
import argparse
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

TIMEOUT_SECS = 300
PLAYING_SECS = 8
FILMS = ["film-distancing", "film-shisen", "film-pillars"]


@contextmanager
def running(command: list[str], environment: dict[str, str] | None = None) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as child:
        try:
            yield child
        finally:
            child.terminate()


def secs_to_record(gridstep: str, arguments: list[str], output: Path) -> float:
    command = [gridstep, "record", *arguments, "--lang", "en", "-o", str(output)]
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, timeout=TIMEOUT_SECS)
    return time.perf_counter() - start


def start_up_secs(gridstep: str) -> float:
    """From the start of the process to a drawn picture."""
    with tempfile.TemporaryDirectory() as folder:
        return secs_to_record(gridstep, ["shisen", "--step", "1"], Path(folder, "still.png"))


def film_frames_a_second(film: str, gridstep: str) -> float:
    """A rate and not a time, since each build has its own cut of the film."""
    with tempfile.TemporaryDirectory() as folder:
        video = Path(folder, "film.mp4")
        secs = secs_to_record(gridstep, [film], video)
        probe = ["ffprobe", "-v", "error", "-show_entries", "stream=nb_frames", "-of", "csv=p=0"]
        return int(subprocess.check_output([*probe, str(video)])) / secs


def gif_secs(gridstep: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        return secs_to_record(gridstep, ["pillars-2"], Path(folder, "clip.gif"))


def frames_a_second(gridstep: str) -> float:
    """Loops a case so fast that each frame shows another step, and counts the changes of the title."""
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24"]
    with tempfile.TemporaryDirectory() as home, running(server) as display:
        assert display.stdout
        environment = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}", "XDG_STATE_HOME": home}

        def xdotool(*arguments: str) -> str:
            return subprocess.check_output(["xdotool", *arguments], env=environment, text=True, timeout=TIMEOUT_SECS)

        with running([gridstep, "distancing", "--pace", "even", "--size", "1280x720"], environment):
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "[0-9]/[0-9]").strip()
            xdotool("windowfocus", "--sync", window, "key", *["bracketright"] * 6, "l", "space")
            time.sleep(2)
            spy = ["timeout", str(PLAYING_SECS), "xprop", "-spy", "-id", window, "_NET_WM_NAME"]
            titles = subprocess.run(spy, env=environment, capture_output=True, text=True).stdout.splitlines()
            return (len(titles) - 1) / PLAYING_SECS


MEASURES: dict[str, Callable[[str], float]] = {
    "start-up, s": start_up_secs,
    **{f"{film}, frames a second": partial(film_frames_a_second, film) for film in FILMS},
    "a clip as a GIF, s": gif_secs,
    "the window, frames a second": frames_a_second,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", nargs="+")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    for name, measure in MEASURES.items():
        rounds = [[measure(build) for build in options.builds] for _ in range(options.rounds)]
        medians = [statistics.median(figures) for figures in zip(*rounds)]
        print(f"{name:34}", *(f"{median:7.2f} ({median / medians[0]:.2f})" for median in medians), flush=True)


if __name__ == "__main__":
    main()
