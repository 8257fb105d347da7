"""Times frames of the game and of its peers. Run alone, it checks that Cairo draws the same."""
import json
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from game import BEHOLDER, FIXTURES, difference, environment
from PIL import Image

BUILD = Path(BEHOLDER).parent
REPLAY = FIXTURES / "runner.replay"
WARM_UP_FRAMES = 4


@dataclass
class Work:
    """The original view of a replay, or else circles."""
    width: int
    height: int
    frames: int
    circles: int = 0

    def name(self) -> str:
        scene = f"{self.circles:,} circles" if self.circles else "Original view"
        return f"{scene}, {self.width}x{self.height}"

    def options(self) -> tuple[object, ...]:
        scene = (("--scene", "circles", "--count", self.circles) if self.circles
                 else ("--view", "original", "--replay", REPLAY))
        return (*scene, "--size", f"{self.width}x{self.height}", "--ticks", self.frames)


def run_program(*command: object, **env: str) -> subprocess.CompletedProcess[str]:
    result = subprocess.run([str(word) for word in command], env=environment(**env),
                            capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(f"{command[0]} failed: {result.stderr}")
    return result


def benchmark(game: object, *options: object, **env: str) -> Any:
    """The JSON report, with `prepare_ms` added if build_log was preloaded."""
    result = run_program(game, "--benchmark", "--headless", "--json", *options,
                         MESA_EXTENSION_OVERRIDE="-GL_EXT_disjoint_timer_query", **env)
    report = json.loads(result.stdout)
    gaps = re.findall(r"^build (\S+)", result.stderr, re.MULTILINE)
    if gaps:
        report["prepare_ms"] = median(map(float, gaps[WARM_UP_FRAMES:][:report["frames"]]))
    return report


def time_clear(work: Work) -> float:
    return float(run_program(BUILD / "peer_clear", work.width, work.height, work.frames).stdout)


def time_cairo(work: Work, picture: Path) -> float:
    scene = ("circles", work.circles) if work.circles else ("replay", REPLAY)
    return float(run_program(BUILD / "peer_cairo", work.width, work.height, work.frames, picture,
                             *scene).stdout)


def pictures_agree(work: Work, folder: Path) -> bool:
    """Small circles are mostly edge, where the two ways of anti-aliasing differ."""
    benchmark(BEHOLDER, *work.options(), "--screenshot", folder / "game.png")
    time_cairo(work, folder / "cairo.png")
    ours, theirs = (Image.open(folder / f"{name}.png").convert("RGB") for name in ("game", "cairo"))
    if not work.circles:
        score = (0, 0, work.width // 20, work.width // 40)
        ours.paste(theirs.crop(score), score)
    mean, worst = difference(ours, theirs)
    return mean < (1.5 if work.circles else 0.35) and worst <= 32


def check_pictures() -> None:
    for work in (Work(800, 150, 388), Work(640, 360, 2, 2000)):
        with tempfile.TemporaryDirectory() as folder:
            if not pictures_agree(work, Path(folder)):
                sys.exit(f"{work.name()}: Cairo's picture and the game's differ")


if __name__ == "__main__":
    check_pictures()
