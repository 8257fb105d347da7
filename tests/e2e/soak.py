"""The autopilot plays in a window that is resized, switched and reloaded without rest.

It fails if the game ends, which it does on any GL error, or if its memory or open files grow.
tools/soak runs it; it is too long for the ordinary tests.
"""
import itertools
import os
import random
import re
import shutil
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from desktop import Desktop, Game, wait_until
from game import ROOT

HOME_SIZE = (320, 180)  # memory is always read at this size
MAX_GROWTH = 4.0  # MiB; the allocator's own drift is a good part of this


class Soak:
    def __init__(self, game: Game, home: Path) -> None:
        self.game = game
        self.home = home
        self.chance = random.Random(1)
        self.counts: Counter[str] = Counter()

    def press(self, what: str, *keys: str) -> None:
        self.game.press(*keys)
        self.counts[what] += 1
        time.sleep(0.3)

    def resize(self, width: int, height: int) -> None:
        self.game.resize(width, height)
        self.counts["resizes"] += 1
        time.sleep(0.3)

    def save(self, what: str, path: Path, text: str, answer: str) -> None:
        before = self.game.messages().count(answer)
        path.with_suffix(".new").write_text(text)
        path.with_suffix(".new").rename(path)
        self.game.wait_for_message(answer, before + 1)
        self.counts[what] += 1

    def edit_shader(self, turn: int) -> None:
        name = ["eye.glsl", "engine/facet.frag", "side/earth.glsl", "engine/ui.glsl"][turn % 4]
        path, text = self.home / "shaders" / name, (ROOT / "shaders" / name).read_text()
        if turn % 3 == 0:
            self.save("broken files", path, text + "oops;\n", f"shaders/{name}:")
        self.save("shader reloads", path, text + f"const int TURN = {turn};\n", "shaders: reloaded")

    def edit_mesh(self, turn: int) -> None:
        source = self.chance.choice(sorted((ROOT / "assets" / "meshes").glob("*.json")))
        path, text = self.home / "meshes" / source.name, source.read_text()
        if turn % 3 == 1:
            self.save("broken files", path, text[:40], f"meshes/{path.name}:")
        self.save("mesh reloads", path, text + " " * (turn + 1), f"{path.name}: reloaded")

    def one_round(self, turn: int) -> None:
        for _ in range(2):
            self.resize(self.chance.randint(200, 560), self.chance.randint(150, 360))
            self.press("view switches", "v")
        self.edit_shader(turn)
        self.edit_mesh(turn)
        self.press("view switches", "v")
        if turn % 10 == 9:
            self.press("overlays", "F3", "F4", "F4", "F4")
            for wanted in (True, False):
                self.press("fullscreen switches", "F11")
                wait_until(lambda: (self.game.size() == (640, 400)) == wanted, "F11")
        if "Playing" not in self.game.title():
            self.press("restarts", "r")
        self.resize(*HOME_SIZE)

    def usage(self) -> tuple[float, int]:
        """MiB, without the libraries' pages, which the system may drop; and open files."""
        process = Path("/proc") / str(self.game.process.pid)
        resident = re.findall(r"RssAnon:\s+(\d+)", (process / "status").read_text())
        return int(resident[0]) / 1024, len(os.listdir(process / "fd"))


def report(readings: list[tuple[float, int]]) -> bool:
    """The first sixth is the warm-up, in which caches fill."""
    sixths = [readings[len(readings) * i // 6:len(readings) * (i + 1) // 6] for i in range(6)]
    memory = [statistics.median(mib for mib, _ in part) for part in sixths]
    files = [min(count for _, count in part) for part in sixths]
    print("Anonymous resident MiB, the median of each sixth:", *(f"{mib:.1f}" for mib in memory))
    print("Open files:", *files)
    return memory[-1] - memory[1] <= MAX_GROWTH and files[-1] <= files[1]


def main(minutes: float) -> int:
    with tempfile.TemporaryDirectory() as folder, Desktop("640x400") as desktop:
        home = Path(folder)
        shutil.copytree(ROOT / "shaders", home / "shaders")
        shutil.copytree(ROOT / "assets" / "meshes", home / "meshes")
        with desktop.launch(home, "--mode", "journey", "--seed", "1", "--autopilot", "--shaders",
                            "shaders", "--assets", "meshes", size="320x180",
                            env={"XDG_CACHE_HOME": str(home / "cache")}) as game:
            soak, readings, end = Soak(game, home), [], time.monotonic() + minutes * 60
            for turn in itertools.count():
                soak.one_round(turn)
                readings.append(soak.usage())
                print(f"round {turn}: {readings[-1][0]:.1f} MiB", file=sys.stderr)
                game.said = b""  # all expected, so far
                if time.monotonic() >= end and len(readings) >= 6:
                    break
            status = game.quit()
    print(", ".join(f"{count} {what}" for what, count in sorted(soak.counts.items())))
    passed = report(readings) and status == 0
    print("Passed." if passed else f"Failed: memory or files grew, or the status was {status}.")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1])))
