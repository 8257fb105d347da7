"""Times seeking in replays, and retrying a trial, in a real window.

Each time runs from starting xdotool until the game has presented the frame and is idle again.
On a busy machine, go by the processor time, which adds up all of the game's threads.
"""
import random
import statistics
import tempfile
import time
from pathlib import Path

from desktop import Desktop, Game
from game import BEHOLDER, FIXTURES, run

STAND_IN = {"LD_PRELOAD": str(Path(BEHOLDER).resolve().parent / "tests" / "libglfw_stand_in.so")}
SIZE = "1280x720"


def processor_ms(game: Game) -> float:
    threads = Path(f"/proc/{game.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def respond(game: Game, key: str) -> tuple[float, float]:
    seen = len(game.messages())
    began, used = time.monotonic(), processor_ms(game)
    game.press("--delay", "0", key)
    while "frame\nidle" not in game.messages()[seen:]:
        assert game.process.poll() is None
        time.sleep(0.001)
    return (time.monotonic() - began) * 1000, processor_ms(game) - used


def report(name: str, responses: list[tuple[float, float]]) -> None:
    for clock, times in zip(["elapsed", "processor"], zip(*responses)):
        print(f"{name}, {clock}: median {statistics.median(times):.0f} ms, "
              f"worst {max(times):.0f} ms")


def long_replay(path: Path, ticks: int) -> Path:
    """A journey that never ends, with the keys changing about three times a second."""
    chance = random.Random(1)
    steps = "".join(f"20 {chance.choice(['L', 'LJ', 'R', 'RJ'])}\n" for _ in range(ticks // 20))
    path.write_text(f"beholder-replay 1\nmode journey\nseed 7\n{steps}")
    return path


def time_seeking(desktop: Desktop, home: Path, name: str, replay: Path) -> None:
    with desktop.launch(home, "--replay", str(replay), env=STAND_IN, size=SIZE) as game:
        print(f"{name}: opened in {processor_ms(game):.0f} ms of processor time")
        respond(game, "space")
        report(name, [respond(game, digit) for digit in "9081726354" * 3])


def time_retrying(desktop: Desktop, home: Path) -> None:
    trial = str(FIXTURES.parents[1] / "assets" / "trials" / "hop_skip.course")
    run("--course", trial, "--autopilot", "--record", home / "ghost", "--summary")
    with desktop.launch(home, "--ghost", "ghost", env=STAND_IN, size=SIZE) as game:
        times = []
        for _ in range(20):
            game.hold("Right")
            time.sleep(0.5)
            game.release("Right")
            times.append(respond(game, "r"))
        report("retry", times)


def main() -> None:
    with Desktop("1400x800") as desktop, tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        time_seeking(desktop, home, "a journey", FIXTURES / "gold.replay")
        time_seeking(desktop, home, "an hour", long_replay(home / "hour", 216_000))
        time_seeking(desktop, home, "the limit", long_replay(home / "limit", 100_000_000))
        time_retrying(desktop, home)


if __name__ == "__main__":
    main()
