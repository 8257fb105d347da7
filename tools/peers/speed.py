"""Times this tree beside its peers and a git revision, in rounds in which they take turns."""
import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from desktop import Desktop
from frames import (BUILD, REPLAY, Work, benchmark, check_pictures, run_program, time_cairo,
                    time_clear)
from game import BEHOLDER, ROOT
from window import SIZE, first_switch, launch

OURS = "this tree"
ORIGINAL_TICKS = 1123
WORKS = [Work(800, 150, ORIGINAL_TICKS), Work(1920, 360, ORIGINAL_TICKS),
         Work(3840, 720, ORIGINAL_TICKS), Work(1920, 1080, 200, 2000), Work(1920, 1080, 30, 20000),
         Work(1920, 1080, 5, 200000)]
VIEWS = ("side", "diorama")
VIEW_FRAMES = 250
SLOW_ROUNDS = 2  # only so many rounds have Cairo, the clear and the switch of view
LOG_BUILDS = {"LD_PRELOAD": str(BUILD / "libbuild_log.so")}


@dataclass
class Round:
    """Milliseconds, by work and then by who did it."""
    number: int
    games: dict[str, Path]  # in this round's order
    folder: Path
    seed: int = field(default_factory=lambda: random.randrange(10**6))
    times: dict[str, dict[str, float]] = field(default_factory=lambda: defaultdict(dict))


def build_revision(revision: str) -> Path:
    """The build is kept for next time. A path to a built game is taken as it is."""
    if os.access(revision, os.X_OK) and Path(revision).is_file():
        return Path(revision).resolve()
    found = subprocess.run(["git", "rev-parse", "--verify", "--quiet", "--end-of-options",
                            f"{revision}^{{commit}}"], cwd=ROOT, capture_output=True, text=True)
    if found.returncode != 0:
        sys.exit(f"tools/compare: '{revision}' is neither a git revision nor a program")
    tree = BUILD / "revisions" / found.stdout.strip()
    if not (tree / "build" / "beholder").exists():
        tree.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", tree.name], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", tree], input=archive, check=True)
        subprocess.run([tree / "tools" / "build", "build", "beholder"], check=True)
    return tree / "build" / "beholder"


def shortened_replay(folder: Path) -> Path:
    path = folder / "short.replay"
    run_program(BEHOLDER, "--replay", REPLAY, "--ticks", ORIGINAL_TICKS, "--summary",
                "--record", path)
    return path


def time_works(this: Round, peer: str | None) -> None:
    for work in WORKS:
        times = this.times[work.name()]
        for name, game in this.games.items():
            report = benchmark(game, *work.options(), **LOG_BUILDS)
            times[name] = report["frame_ms"]["mean"]
            if work.circles == 20000:
                this.times["Preparing 20,000 circles"][name] = report["prepare_ms"]
        if peer and not work.circles:
            times["the peer"] = float(
                run_program(peer, shortened_replay(this.folder), work.width / 800).stdout)
        if this.number < SLOW_ROUNDS:
            times["Cairo"] = time_cairo(work, Path(os.devnull))
            if not work.circles:
                times["a bare clear"] = time_clear(work)


def time_views(this: Round) -> None:
    """Early revisions can time only the first stage, so that stands for all five of theirs."""
    for view in VIEWS:
        scene = ("--view", view, "--mode", "journey", "--seed", this.seed, "--size", "1920x1080")
        label = f"{view.capitalize()} view, 1920x1080"
        for name, game in this.games.items():
            first = benchmark(game, *scene, "--ticks", VIEW_FRAMES, **LOG_BUILDS)
            every = benchmark(game, *scene, "--frames", VIEW_FRAMES) if "stages" in first else first
            this.times[f"{label}, first stage"][name] = first["frame_ms"]["mean"]
            this.times[f"{label}, five stages"][name] = every["frame_ms"]["mean"]
            if view == "diorama":
                this.times["Preparing the diorama"][name] = first["prepare_ms"]
                this.times["Of which its draw list"][name] = (
                    first["build_ms"]["p50"] if "build_ms" in first else first["prepare_ms"])
            if "overdraw" in every:
                this.times[f"Overdraw, {view} view (not ms)"][name] = every["overdraw"]


def time_gpu(this: Round) -> None:
    for view in ("original", *VIEWS):
        times = this.times[f"{view.capitalize()} view, 3840x2160"]
        for name, game in this.games.items():
            times[name] = benchmark(game, "--view", view, "--seed", this.seed, "--size",
                                    "3840x2160", "--frames", VIEW_FRAMES)["frame_ms"]["mean"]
        times["a bare clear"] = time_clear(Work(3840, 2160, VIEW_FRAMES))
    million = Work(1920, 1080, 20, 1000000)
    for name, game in this.games.items():
        this.times[million.name()][name] = benchmark(game, *million.options())["frame_ms"]["mean"]


def time_launches(this: Round, desktop: Desktop) -> None:
    def cold() -> dict[str, str]:
        cache = tempfile.mkdtemp(dir=this.folder)
        return {"MESA_SHADER_CACHE_DIR": cache, "__GL_SHADER_DISK_CACHE_PATH": cache}

    start = ("--mode", "journey", "--seed", this.seed, "--ticks", 1)
    for name, game in this.games.items():
        home = Path(tempfile.mkdtemp(dir=this.folder))
        this.times["Cold launch to a window's first frame"][name] = launch(
            desktop, home, game, *start, "--size", SIZE, env=cold())[0]
        began = time.monotonic()
        run_program(game, *start, "--screenshot", home / "first.png", **cold())
        this.times["Cold launch to a screenshot"][name] = (time.monotonic() - began) * 1000
        if this.number < SLOW_ROUNDS:
            this.times["Longest frame at the first switch of view, cold"][name] = first_switch(
                desktop, home, game, env=cold())


def print_table(rounds: list[Round]) -> None:
    print("| Work | This tree, ms | Beside | ms | Times as fast | Range |\n" + "|---" * 6 + "|")
    for work, first in rounds[0].times.items():
        for other in [name for name in first if name != OURS] or [OURS]:
            pairs = [(each.times[work][OURS], each.times[work][other]) for each in rounds
                     if other in each.times.get(work, {})]
            ours, theirs = (median(pair[i] for pair in pairs) for i in (0, 1))
            ratios = [b / a for a, b in pairs]
            rest = (" | | | " if other == OURS else f"{other} | {theirs:.3f} | "
                    f"{median(ratios):.2f} | {min(ratios):.2f}-{max(ratios):.2f}")
            print(re.sub(" +", " ", f"| {work} | {ours:.3f} | {rest} |"))


def print_latency() -> None:
    for mode in ("journey", "classic"):
        report = benchmark(BEHOLDER, "--paced", "--mode", mode, "--size", SIZE, "--ticks", 240)
        latency = report["latency_ms"]
        print(f"Key to screen at 60 Hz, {mode}: median {latency['p50']:.1f} ms, worst "
              f"{latency['max']:.1f} ms; {report['missed_frames']} of 240 frames missed")


def main() -> None:
    parser = argparse.ArgumentParser("tools/compare", description=__doc__)
    parser.add_argument("revision", nargs="?", help="a git revision, or the path of a built game")
    parser.add_argument("--rounds", type=int, default=4, choices=range(1, 100), metavar="N")
    parser.add_argument("--peer", metavar="PROGRAM", help="also time PROGRAM REPLAY SCALE, which "
                        "draws the original view at 800x150 times SCALE and prints its mean ms")
    arguments = parser.parse_args()
    games = {OURS: Path(BEHOLDER)}
    if arguments.revision:
        games[arguments.revision] = build_revision(arguments.revision)
    check_pictures()
    system = benchmark(BEHOLDER, "--frames", 1, "--size", "64x64")
    rounds = []
    with Desktop("1400x900") as desktop:
        for number in range(arguments.rounds):
            print(f"Round {number + 1} of {arguments.rounds}", file=sys.stderr)
            with tempfile.TemporaryDirectory() as folder:
                this = Round(number, dict(list(games.items())[::(-1) ** number]), Path(folder))
                time_works(this, arguments.peer)
                time_views(this)
                if not system["software"]:
                    time_gpu(this)
                time_launches(this, desktop)
            rounds.append(this)
    print(f"{system['renderer']}; the medians of {len(rounds)} rounds, on the seeds",
          ", ".join(str(each.seed) for each in rounds), end="\n\n")
    print_table(rounds)
    print()
    print_latency()


if __name__ == "__main__":
    main()
