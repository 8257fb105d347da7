"""The window itself: size, fullscreen, contexts, time and leaving."""
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from PIL import Image

from desktop import Desktop, Game, wait_until
from game import BEHOLDER, FIXTURES, difference, run, run_json, screenshot

CLASSIC = ("--mode", "classic", "--seed", "42")


def frames(game: Game) -> int:
    return game.messages().count("frame\n")


def wait_until_idle(game: Game) -> None:
    wait_until(lambda: game.messages().endswith("idle\n" * 3), "the game to stop drawing")


def fills_window(picture: Image.Image) -> bool:
    right, bottom = picture.width - 1, picture.height - 1
    return all(sum(picture.getpixel(corner)) > 0
               for corner in ((0, 0), (right, 0), (0, bottom), (right, bottom)))


def test_no_display_is_one_clear_message() -> None:
    message = run(*CLASSIC, status=1).stderr
    assert message.startswith("no display") and message.count("\n") == 1


def test_without_es_it_draws_the_same_through_gl_core(desktop: Desktop, tmp_path: Path) -> None:
    options = (*CLASSIC, "--view", "original")
    with desktop.launch(tmp_path, *options, size="800x150",
                        env={"MESA_GLES_VERSION_OVERRIDE": "2.0"}) as game:
        # The clouds drift, so compare the ground.
        ground = (0, 125, 800, 150)
        expected = screenshot(tmp_path, *options, "--ticks", 1).crop(ground)
        wait_until(lambda: difference(game.picture().crop(ground), expected)[0] < 3, "the ground")


def test_without_any_gl_it_says_what_it_tried(desktop: Desktop) -> None:
    message = run(*CLASSIC, status=1, DISPLAY=desktop.env["DISPLAY"],
                  MESA_GLES_VERSION_OVERRIDE="2.0", MESA_GL_VERSION_OVERRIDE="2.1").stderr
    assert all(kind in message for kind in ("ES 3.0 (", "through EGL (", "3.3 core ("))


def test_a_replay_in_a_window_gives_the_same_run(desktop: Desktop, tmp_path: Path) -> None:
    source, copy = FIXTURES / "reckless.replay", tmp_path / "copy.replay"
    started = time.monotonic()
    subprocess.run([BEHOLDER, "--replay", source, "--ticks", "30", "--record", copy, "--mute",
                    "--size", "320x180"], check=True, timeout=120,
                   env={**desktop.env, "XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path)})
    assert time.monotonic() - started >= 30 / 20
    assert run("--replay", copy, "--trace").stdout == \
        run("--replay", source, "--ticks", 30, "--trace").stdout


@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP", "ctrl+q", "menu"])
def test_a_recording_is_complete_however_play_ends(desktop: Desktop, tmp_path: Path, how: str,
                                                   stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, "--mode", "journey", "--record", "run.replay",
                        env=stand_in, wrapper=("env", "--default-signal=HUP")) as game:
        game.hold("Right")
        seen = frames(game)
        wait_until(lambda: frames(game) > seen + 10, "some play")
        if how.startswith("SIG"):
            game.process.send_signal(signal.Signals[how])
        else:
            game.press(*(["Escape", "Up", "Left", "Return"] if how == "menu" else [how]))
        assert game.wait() == 0
    assert " R\n" in (tmp_path / "run.replay").read_text()
    assert run_json("--replay", tmp_path / "run.replay", "--summary")["ticks"] > 5


@pytest.mark.parametrize("file, kept", [
    ("run.replay", "run-2.replay"), ("/dev/null", "data/beholder/replays/classic-42-1.replay")])
def test_a_restart_keeps_the_recording_of_the_run_before(
        desktop: Desktop, tmp_path: Path, stand_in: dict[str, str], file: str, kept: str) -> None:
    (tmp_path / "run-1.replay").write_text("mine")
    with desktop.launch(tmp_path, *CLASSIC, "--record", file, env=stand_in) as game:
        game.hold("Left")
        seen = frames(game)
        wait_until(lambda: frames(game) > seen + 20, "some play")
        game.release("Left")
        game.press("r")
        game.wait_for_message(f"{kept}\n")
        seen = frames(game)
        wait_until(lambda: frames(game) > seen + 20, "more play")
        assert game.quit() == 0
    assert " L\n" in (tmp_path / kept).read_text()
    assert " L\n" not in (tmp_path / file).read_text()
    assert (tmp_path / "run-1.replay").read_text() == "mine"


def test_fullscreen_sets_vsync_again_and_restores_the_size(
        desktop: Desktop, tmp_path: Path, stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, *CLASSIC, env=stand_in) as game:
        game.resize(300, 500)
        wait_until(lambda: fills_window(game.picture()), "the picture to fill the window")
        for toggles, (key, size) in enumerate([("F11", (1280, 720)), ("alt+Return", (300, 500))]):
            game.press(key)
            wait_until(lambda: game.size() == size, f"the size {size}")
            game.wait_for_message("swap interval 1", times=toggles + 2)
        assert "Playing" in game.title()


def test_frames_are_paced_without_vsync(desktop: Desktop, tmp_path: Path,
                                        stand_in: dict[str, str]) -> None:
    started = time.monotonic()
    with desktop.launch(tmp_path, *CLASSIC, env=stand_in, size="64x64") as game:
        wait_until(lambda: frames(game) > 90, "frames")
        assert frames(game) < 63 * (time.monotonic() - started)


def cpu_seconds(game: Game) -> float:
    fields = Path(f"/proc/{game.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@pytest.mark.parametrize("how", ["pause", "minimise", "empty frame"])
def test_out_of_play_it_is_idle(desktop: Desktop, tmp_path: Path, how: str,
                                stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, *CLASSIC, "--mute", env=stand_in) as game:
        if how == "pause":
            game.press("p")
        elif how == "minimise":
            game.xdotool("windowminimize", game.window)
        else:
            (tmp_path / "hidden").write_text("yes")
        wait_until_idle(game)
        drawn, used = frames(game), cpu_seconds(game)
        time.sleep(1.5)
        assert frames(game) == drawn and cpu_seconds(game) - used < 0.02 * 1.5
        (tmp_path / "hidden").unlink(missing_ok=True)
        game.focus()
        game.wait_for_title("Paused")
        game.press("Escape")
        game.wait_for_title("Playing")
        assert game.quit() == 0


def test_a_stall_pauses_and_is_not_caught_up(desktop: Desktop, tmp_path: Path,
                                             stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, *CLASSIC, "--record", "run.replay", env=stand_in) as game:
        # The first frames compile shaders, and however long they take is no stall.
        wait_until(lambda: frames(game) > 10, "some play")
        game.press("Escape")
        game.wait_for_title("Paused")
        wait_until((tmp_path / "run.replay").exists, "the recording")
        before = run_json("--replay", tmp_path / "run.replay", "--summary")["seconds"]
        resumed = time.monotonic()
        game.press("Escape")
        game.wait_for_title("Playing")
        game.process.send_signal(signal.SIGSTOP)
        awake = time.monotonic() - resumed
        time.sleep(2.5)
        game.process.send_signal(signal.SIGCONT)
        game.wait_for_title("Paused")
        assert game.quit() == 0
    after = run_json("--replay", tmp_path / "run.replay", "--summary")["seconds"]
    assert after - before <= awake + 0.1


def test_the_screenshot_key_saves_what_is_shown(desktop: Desktop, tmp_path: Path,
                                                stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, *CLASSIC, env=stand_in) as game:
        game.press("Escape")
        wait_until_idle(game)
        shown = game.picture()
        game.press("F2")
        game.wait_for_message("classic-42-1.png")
        game.press("F2")
        game.wait_for_message("classic-42-2.png")
        saved = Image.open(game.data / "screenshots" / "classic-42-1.png").convert("RGB")
        assert difference(saved, shown) == (0, 0)
