"""The Windows zip under Wine, beside the native game."""
import itertools
import re
import subprocess
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

import pytest
from PIL import Image

from desktop import Desktop, Game, wait_until
from game import FIXTURES, ROOT, difference, run, screenshot
from hearing import decibels
from pulse import Pulse
from sights import package

PREFIX = ROOT / "build" / "wine"
WINDOWS_LIBRARIES = {"avrt", "gdi32", "kernel32", "msvcrt", "ole32", "shell32", "user32", "winmm"}


class Wine:
    def __init__(self, desktop: Desktop, folder: Path) -> None:
        with zipfile.ZipFile(package("*-windows-*.zip")) as archive:
            archive.extractall(folder)
        [self.game] = folder.glob("*/beholder.exe")
        self.desktop = desktop
        self.env = desktop.env | {"WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all",
                                  "WINEDLLOVERRIDES": "mscoree,mshtml=", "LC_ALL": "C.UTF-8"}
        PREFIX.mkdir(exist_ok=True)
        self.control("wineserver", "--persistent")
        self.control("wine", "wineboot")  # its services would otherwise hold a test's pipes open
        roaming = self.command("cmd", "/c", "echo %APPDATA%").stdout.decode().strip()
        self.saves = PREFIX / roaming.replace("C:", "drive_c").replace("\\", "/") / "beholder"

    def control(self, *command: str) -> None:
        subprocess.run(command, env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def command(self, *words: object,
                cwd: Path | None = None) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(["wine", *map(str, words)], env=self.env, cwd=cwd,
                              capture_output=True, timeout=300)

    def run(self, *options: object, cwd: Path | None = None, status: int = 0) -> bytes:
        result = self.command(self.game, *options, cwd=cwd)
        assert result.returncode == status, result.stderr
        return result.stderr if status else result.stdout

    def launch(self, home: Path, pulse: Pulse, *options: str) -> Game:
        game = Game(self.desktop, home, ["wine", str(self.game), "--size", "480x270", *options],
                    self.env | pulse.client_env | {"BEHOLDER_SOUND_DRIVER": ""})
        game.window = wait_until(
            lambda: game.xdotool("search", "--onlyvisible", "--name", "^Beholder - "), "the window")
        game.focus()
        return game


@pytest.fixture(scope="module")
def wine(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Wine]:
    with Desktop() as desktop:
        started = Wine(desktop, tmp_path_factory.mktemp("zip"))
        yield started
        started.control("wineserver", "--kill")


def test_the_zip_has_every_library_that_windows_lacks(wine: Wine) -> None:
    programs = [wine.game, *wine.game.parent.glob("*.dll")]
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", *programs], text=True)
    needed = set(re.findall(r"dll name: (\S+)\.dll", headers.lower()))
    assert needed - WINDOWS_LIBRARIES == {path.stem.lower() for path in programs[1:]}


@pytest.mark.parametrize("options", [
    *(("--replay", path) for path in sorted(FIXTURES.glob("*.replay"))),
    *(("--mode", mode, "--seed", 2**64 - 1, "--autopilot", "--ticks", 14000)
      for mode in ("journey", "endless")),
], ids=lambda options: Path(options[1]).stem)
def test_traces_are_the_same_bytes(wine: Wine, options: tuple[object, ...]) -> None:
    assert wine.run(*options, "--trace").decode() == run(*options, "--trace").stdout


@pytest.mark.parametrize("view", ["original", "side", "diorama"])
def test_each_view_looks_as_it_does_natively(wine: Wine, tmp_path: Path, view: str) -> None:
    options = ("--view", view, "--seed", 5, "--autopilot", "--ticks", 400, "--size", "800x450")
    wine.run(*options, "--screenshot", "wine.png", cwd=tmp_path)
    mean, worst = difference(Image.open(tmp_path / "wine.png"), screenshot(tmp_path, *options))
    assert mean < 1 and worst < 32


def test_a_file_of_any_name_is_replaced_whole(wine: Wine, tmp_path: Path) -> None:
    (tmp_path / "眼 é").mkdir()
    for seed in (1, 2):
        wine.run("--seed", seed, "--ticks", 5, "--summary", "--record", "眼 é\\ö.replay",
                 cwd=tmp_path)
    [path] = (tmp_path / "眼 é").iterdir()
    assert path.name == "ö.replay" and "seed 2\n" in path.read_text()
    wine.run("--ticks", 5, "--summary", "--record", "NUL")
    assert wine.run("--ticks", 5, "--summary", "--record", "none\\x", cwd=tmp_path, status=1) \
        .startswith(b"none\\x: cannot write: No such file")


def test_a_video_goes_through_ffmpeg(wine: Wine, tmp_path: Path) -> None:
    folder = tmp_path / "眼 é & %PATH%"
    folder.mkdir()
    options = ("--size", "64x36", "--ticks", 200, "--video", f"{folder.name}\\ö.mp4")
    assert b"winget install" in wine.run(*options, cwd=tmp_path, status=1)
    subprocess.check_call(["x86_64-w64-mingw32-gcc", Path(__file__).with_name("ffmpeg_stand_in.c"),
                           "-o", wine.game.with_name("ffmpeg.exe")])
    wine.run(*options, cwd=tmp_path)
    assert [(path.name, path.stat().st_size) for path in folder.iterdir()] == \
        [("ö.mp4", 200 * 64 * 36 * 3)]


@pytest.fixture
def pulse() -> Iterator[Pulse]:
    with Pulse() as server:
        yield server


def test_it_plays_sounds_and_saves_in_a_window(wine: Wine, tmp_path: Path, pulse: Pulse) -> None:
    records = wine.saves / "records.txt"
    records.unlink(missing_ok=True)
    speakers = pulse.plug("speakers")
    game = wine.launch(tmp_path, pulse, "--mode", "journey", "--seed", "3")
    wait_until(lambda: decibels(speakers.listen(0.2)) > -40, "the music")
    seconds = itertools.count(1)

    def restart_with_a_score() -> bool:
        if "Paused" in game.title():  # by a long frame on a busy machine
            game.press("Escape")
        game.hold("Right")
        time.sleep(next(seconds))
        game.press("r")
        return records.exists()
    wait_until(restart_with_a_score, "a record")
    game.release("Right")
    game.press("ctrl+q")
    assert game.wait() == 0 and game.messages() == ""
    assert "journey 3 " in records.read_text()
