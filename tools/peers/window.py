"""Times the game in a real window under Xvfb: launch, memory, idling, stutter and reloads."""
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from desktop import Desktop, Game, wait_until
from game import BEHOLDER, ROOT

BUILD = Path(BEHOLDER).parent
LOG_FRAMES = {"LD_PRELOAD": str(BUILD / "libswap_log.so")}
SIZE = "1280x720"


def frame_times(messages: str) -> list[float]:
    return [float(when) for when in re.findall(r"^frame (\S+)\n", messages, re.MULTILINE)]


def launch(desktop: Desktop, home: Path, *command: object,
           env: dict[str, str] | None = None) -> tuple[float, float]:
    """Milliseconds to the first frame, and peak memory in MB."""
    env = {**desktop.env, **LOG_FRAMES, "XDG_CONFIG_HOME": str(home), "XDG_DATA_HOME": str(home),
           "BEHOLDER_SOUND_DRIVER": "null", **(env or {})}
    began = time.monotonic()
    process = subprocess.Popen([str(word) for word in command], env=env, stderr=subprocess.PIPE)
    assert process.stderr
    first = frame_times(process.stderr.read().decode())[0]
    return (first - began) * 1000, os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e6


def first_switch(desktop: Desktop, home: Path, program: Path, env: dict[str, str]) -> float:
    """The longest frame, in milliseconds, once V has been pressed two seconds into a run."""
    game = Game(desktop, home, [str(program), "--autopilot", "--seed", "1", "--size", SIZE],
                {**LOG_FRAMES, **env})
    try:
        game.wait_for_window()
        time.sleep(2)
        before = len(frame_times(game.messages()))
        game.press("v")
        game.wait_for_message("frame ", before + 45)
        times = frame_times(game.messages())[before - 1:]
    finally:
        game.quit()
    return max(b - a for a, b in zip(times, times[1:])) * 1000


def compare_launches(desktop: Desktop, home: Path) -> None:
    game = (BEHOLDER, "--size", SIZE, "--mode", "journey", "--ticks", 30, "--view")
    commands = {"bare window": (BUILD / "peer_window", *SIZE.split("x"), 30),
                **{view: (*game, view) for view in ("side", "diorama")}}
    rounds = [{name: launch(desktop, home, *command) for name, command in commands.items()}
              for _ in range(7)]
    for name in commands:
        ms, megabytes = (median(each[name][i] for each in rounds) for i in (0, 1))
        print(f"Launch, {name}: {ms:.0f} ms to the first frame, {megabytes:.0f} MB at the peak")


def share_of_a_core(game: Game) -> float:
    def seconds() -> float:
        tasks = Path(f"/proc/{game.process.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9
    time.sleep(1)
    before = seconds()
    time.sleep(4)
    return (seconds() - before) / 4


def measure_idling(desktop: Desktop, home: Path) -> None:
    with desktop.launch(home, "--mode", "journey", "--mute", size=SIZE) as game:
        game.press("Escape")
        print(f"Paused: {share_of_a_core(game):.2%} of a core")
        game.xdotool("windowminimize", game.window)
        print(f"Minimised: {share_of_a_core(game):.2%} of a core")


def measure_stutter(desktop: Desktop, home: Path) -> None:
    """The first stage ends after about 45 seconds."""
    with desktop.launch(home, "--autopilot", "--seed", "77", size=SIZE, env=LOG_FRAMES) as game:
        for _ in range(20):
            time.sleep(3)
            game.press("v")
            times = frame_times(game.messages())
        status = Path(f"/proc/{game.process.pid}/status").read_text()
    peak = int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    gaps = sorted((b - a) * 1000 for a, b in zip(times, times[1:]))
    print(f"A minute of play, switching views: median {median(gaps):.1f} ms between frames, "
          f"p99 {gaps[len(gaps) * 99 // 100]:.1f} ms, worst {gaps[-1]:.1f} ms; "
          f"{peak:.0f} MB at the peak")


def time_reload(game: Game, path: Path, number: int) -> float:
    """The constant makes text that no cache of the driver has seen."""
    reloads = game.messages().count("reloaded")
    path.write_text(f"{path.read_text()}\nconst float EDIT_{number} = {time.time()};\n")
    saved = time.monotonic()
    game.wait_for_message("reloaded", reloads + 1)
    shown = wait_until(lambda: [t for t in frame_times(game.messages()) if t > saved], "a frame")
    time.sleep(0.2)
    return (shown[0] - saved) * 1000


def measure_reloads(desktop: Desktop, home: Path) -> None:
    shaders = Path(shutil.copytree(ROOT / "shaders", home / "shaders"))
    for view, first in (("side", 0), ("original", 1000), ("diorama", 2000)):
        env = {**LOG_FRAMES, "MESA_SHADER_CACHE_DISABLE": "true"}
        with desktop.launch(home, "--shaders", "shaders", "--seed", "1", "--view", view,
                            size=SIZE, env=env) as game:
            game.press("F5")
            time.sleep(2)
            files = sorted(path for path in shaders.rglob("*.*")
                           if path.parent.name in ("shaders", view))
            times = [time_reload(game, path, first + i) for i, path in enumerate(files)]
        print(f"Saving each of {len(files)} shader files, {view} view: median {median(times):.0f} "
              f"ms to the screen, worst {max(times):.0f} ms")


def main() -> None:
    with Desktop("1400x900") as desktop:
        for measure in (compare_launches, measure_idling, measure_reloads, measure_stutter):
            with tempfile.TemporaryDirectory() as home:
                measure(desktop, Path(home))


if __name__ == "__main__":
    main()
