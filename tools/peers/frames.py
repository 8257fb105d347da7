"""Times the game's frames beside Cairo's and a bare clear, and checks that the pictures agree."""
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from game import BEHOLDER, FIXTURES, difference, run_json
from PIL import Image

BUILD = Path(BEHOLDER).parent
REPLAY = FIXTURES / "runner.replay"
CHART_WIDTH = 50


@dataclass
class Work:
    width: int
    height: int
    frames: int
    circles: int = 0

    def name(self) -> str:
        scene = f"{self.circles:,} circles" if self.circles else "original view"
        return f"{scene}, {self.width}x{self.height}"


FULL = [Work(800, 150, 1917), Work(1920, 360, 1123), Work(3840, 720, 388),
        Work(1920, 1080, 100, 2000), Work(1920, 1080, 20, 20000), Work(1920, 1080, 3, 200000)]
QUICK = [Work(800, 150, 388), Work(640, 360, 2, 2000)]


def time_peer(name: str, work: Work, *more: object) -> float:
    command = [BUILD / name, work.width, work.height, work.frames, *more]
    return float(subprocess.check_output([str(word) for word in command]))


def time_each(work: Work, folder: Path) -> dict[str, float]:
    scene: tuple[object, ...] = ("--view", "original", "--replay", REPLAY)
    same: tuple[object, ...] = ("replay", REPLAY)
    if work.circles:
        scene, same = ("--scene", "circles", "--count", work.circles), ("circles", work.circles)
    report = run_json("--benchmark", "--headless", "--json", "--frames", work.frames, *scene,
                      "--size", f"{work.width}x{work.height}", "--screenshot", folder / "game.png")
    return {"Beholder": report["frame_ms"]["mean"],
            "Cairo": time_peer("peer_cairo", work, folder / "cairo.png", *same),
            "clear": time_peer("peer_clear", work)}


def pictures_agree(work: Work, folder: Path) -> bool:
    """Small circles are mostly edge, where the two ways of anti-aliasing differ."""
    ours, theirs = (Image.open(folder / f"{name}.png").convert("RGB") for name in ("game", "cairo"))
    if not work.circles:
        score = (0, 0, work.width // 20, work.width // 40)
        ours.paste(theirs.crop(score), score)
    mean, worst = difference(ours, theirs)
    return mean < (1.5 if work.circles else 0.35) and worst <= 32


def main() -> int:
    works, rounds = (QUICK, 1) if "--quick" in sys.argv else (FULL, 5)
    report = run_json("--benchmark", "--headless", "--json", "--frames", 1, "--size", "64x64")
    print(report["renderer"], "(software)" if report["software"] else "(hardware)")
    print(f"Mean milliseconds a frame; the median of {rounds} rounds, taken in turn.\n")
    print("| Work | Beholder | Cairo | Bare clear | Cairo / Beholder | Pictures |")
    print("|---|---|---|---|---|---|")
    chart, all_agree = [], True
    for work in works:
        with tempfile.TemporaryDirectory() as folder:
            times = [time_each(work, Path(folder)) for _ in range(rounds)]
            agree = pictures_agree(work, Path(folder))
        all_agree &= agree
        ms = {name: median(each[name] for each in times) for name in times[0]}
        ratio = median(each["Cairo"] / each["Beholder"] for each in times)
        figures = " | ".join(f"{value:.3f}" for value in ms.values())
        print(f"| {work.name()} | {figures} | {ratio:.1f} | {'agree' if agree else 'DIFFER'} |",
              flush=True)
        chart.append(f"\n{work.name()}")
        for name, value in ms.items():
            bar = "#" * max(round(CHART_WIDTH * value / max(ms.values())), 1)
            chart.append(f"  {name:<9}{bar} {value:.3f}")
    print("\n".join(chart))
    return 0 if all_agree else 1


if __name__ == "__main__":
    sys.exit(main())
