"""A private X display, and the game in a real window on it, driven as a player would.

    with Desktop() as desktop, desktop.launch(tmp_path, "--mode", "classic") as game:
        game.press("Escape")
        game.wait_for_title("Paused")
        assert game.quit() == 0

Everything waits for a condition rather than for a time, so that a busy machine only slows it.
"""

from __future__ import annotations

import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PIL import Image, ImageGrab

from game import BEHOLDER, run_json

PATIENCE = float(os.environ.get("BEHOLDER_PATIENCE", 60))  # seconds

T = TypeVar("T")


def wait_until(condition: Callable[[], T | None], what: str) -> T:
    """Return the first true value that `condition` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


class Desktop:
    """Xvfb with the Openbox window manager, which gives focus, fullscreen and minimising."""

    def __init__(self, size: str = "1280x720") -> None:
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.server.stdout
        self.env = {**os.environ, "DISPLAY": ":" + self.server.stdout.readline().strip()}
        self.env.pop("WAYLAND_DISPLAY", None)
        self.manager = subprocess.Popen(
            ["openbox", "--sm-disable", "--config-file", Path(__file__).with_name("openbox.xml"),
             "--startup", "echo ready"],
            env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.manager.stdout and "ready\n" in self.manager.stdout

    def __enter__(self) -> Desktop:
        return self

    def __exit__(self, *_: object) -> None:
        for process in (self.manager, self.server):
            process.terminate()
            process.communicate()

    def run(self, *command: str) -> bytes:
        """Return the output of an X client, which is empty if it failed."""
        return subprocess.run(command, env=self.env, capture_output=True, timeout=PATIENCE).stdout

    @contextmanager
    def launch(self, home: Path, *options: str, env: Mapping[str, str] | None = None,
               wrapper: tuple[str, ...] = (), size: str = "480x270") -> Iterator[Game]:
        """Start the game with its saved files under `home`, and wait for its first frame."""
        self.run("xdotool", "mousemove", "5000", "5000")
        sized = ("--size", size) if size else ()
        game = Game(self, home, [*wrapper, BEHOLDER, *sized, *options], env or {})
        try:
            game.wait_for_window()
            yield game
        finally:
            game.process.kill()
            game.process.wait()
            self.run("xdotool", "keyup", "Left", "Right", "Up", "space")
            if "PYTEST_CURRENT_TEST" in os.environ:  # which shows them if the test fails
                print(game.messages())


class Game:
    """The game's process and window. Its title names the screen and the course."""

    def __init__(self, desktop: Desktop, home: Path, command: list[str],
                 env: Mapping[str, str]) -> None:
        self.desktop = desktop
        self.settings = home / "config" / "beholder" / "settings.ini"
        self.data = home / "data" / "beholder"
        self.process = subprocess.Popen(command, cwd=home, stderr=subprocess.PIPE, env={
            **desktop.env, "XDG_CONFIG_HOME": str(home / "config"),
            "XDG_DATA_HOME": str(home / "data"), "BEHOLDER_SOUND_DRIVER": "null", **env})
        assert self.process.stderr
        os.set_blocking(self.process.stderr.fileno(), False)
        self.said = b""
        self.window = ""

    def wait_for_window(self) -> None:
        def find() -> str:
            assert self.process.poll() is None, f"the game ended: {self.messages()}"
            return self.xdotool("search", "--all", "--onlyvisible", "--pid", str(self.process.pid),
                                "--name", "^Beholder - ")
        self.window = wait_until(find, "the window")
        self.focus()

    def xdotool(self, *arguments: str) -> str:
        return self.desktop.run("xdotool", *arguments).decode().strip()

    def focus(self) -> None:
        self.xdotool("windowactivate", "--sync", self.window)

    def press(self, *keys: str) -> None:
        """Tap keys, named as for xdotool: "Return", "ctrl+q"."""
        self.xdotool("key", *keys)

    def hold(self, *keys: str) -> None:
        self.xdotool("keydown", *keys)

    def release(self, *keys: str) -> None:
        self.xdotool("keyup", *keys)

    def click(self, x: int, y: int, button: int = 1) -> None:
        self.xdotool("mousemove", "--window", self.window, str(x), str(y), "click", str(button))

    def resize(self, width: int, height: int) -> None:
        self.xdotool("windowsize", self.window, str(width), str(height))
        wait_until(lambda: self.size() == (width, height), "the new size")

    def geometry(self) -> list[int]:
        """Left, top, width and height."""
        info = self.desktop.run("xwininfo", "-id", self.window).decode()
        return [int(number) for number in re.findall(r"(?:Absolute.*|Width|Height): +(\S+)", info)]

    def size(self) -> tuple[int, int]:
        _, _, width, height = self.geometry()
        return width, height

    def title(self) -> str:
        return self.xdotool("getwindowname", self.window)

    def wait_for_title(self, part: str) -> None:
        """The title changes just after the frame that shows the change."""
        wait_until(lambda: part in self.title(), f"'{part}' in the title")

    def picture(self) -> Image.Image:
        """What the window shows now."""
        left, top, width, height = self.geometry()
        box = (left, top, left + width, top + height)
        return ImageGrab.grab(box, xdisplay=self.desktop.env["DISPLAY"])

    def messages(self) -> str:
        """Standard error so far."""
        assert self.process.stderr
        self.said += self.process.stderr.read() or b""
        return self.said.decode(errors="replace")

    def wait_for_message(self, part: str, times: int = 1) -> None:
        wait_until(lambda: self.messages().count(part) >= times, f"the message '{part}'")

    def wait(self) -> int:
        return self.process.wait(PATIENCE)

    def quit(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        return self.wait()


def roll_a_little(game: Game) -> None:
    """Roll right until the run has got somewhere. Each pause saves it, which shows how far."""
    saved = game.data / "current.replay"

    def has_moved() -> bool:
        game.press("Escape")
        return saved.exists() and run_json("--replay", saved, "--summary")["distance"] > 0
    game.hold("Right")
    wait_until(has_moved, "the run to get somewhere")
