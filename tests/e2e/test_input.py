"""Keys, mouse and gamepad, from the X server to the recorded input."""
import subprocess
from pathlib import Path

import pytest

from desktop import Desktop, Game, wait_until
from game import FIXTURES

JOURNEY = ("--mode", "journey", "--seed", "1", "--record", "run.replay")
PAD_A, PAD_B, PAD_X, PAD_START = 1 << 0, 1 << 1, 1 << 2, 1 << 7


def let_ticks_pass(game: Game) -> None:
    game.wait_for_message("frame\n", times=game.messages().count("frame\n") + 6)


def recorded(game: Game, home: Path) -> list[str]:
    """Quit, and return the keys of each span in which any were held."""
    assert game.quit() == 0
    lines = (home / "run.replay").read_text().splitlines()
    return [line.split()[1] for line in lines if line[0].isdigit() and not line.endswith("-")]


def tap_each(game: Game, *keys: str) -> None:
    for key in keys:
        game.press("--delay", "0", key)
        let_ticks_pass(game)


def test_each_tap_of_each_key_counts_once(desktop: Desktop, tmp_path: Path,
                                          stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, *JOURNEY, env=stand_in) as game:
        tap_each(game, "Left", "Right", "Up", "a", "d", "w", "space")
        assert recorded(game, tmp_path) == ["L", "R", "J", "L", "R", "J", "J"]


def test_keys_go_by_position_on_another_layout(tmp_path: Path, stand_in: dict[str, str]) -> None:
    with Desktop() as french:
        subprocess.run(["setxkbmap", "fr"], env=french.env, check=True)
        with french.launch(tmp_path, *JOURNEY, env=stand_in) as game:
            tap_each(game, "38", "25", "24")  # X's codes for where a US keyboard has A, W and Q
            assert recorded(game, tmp_path) == ["L", "J"]


def test_losing_focus_pauses_and_lets_go(desktop: Desktop, tmp_path: Path,
                                         stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, *JOURNEY, env=stand_in) as game:
        game.hold("Left")
        let_ticks_pass(game)
        with desktop.launch(tmp_path, size="64x64"):
            game.wait_for_title("Paused")
            game.release("Left")
        game.focus()
        game.press("space")
        game.wait_for_title("Playing")
        tap_each(game, "Up")
        assert recorded(game, tmp_path) == ["L", "J"]


def test_restart_begins_the_same_course_again(desktop: Desktop, tmp_path: Path,
                                              stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, *JOURNEY, env=stand_in) as game:
        tap_each(game, "Left", "r", "Right")
        assert "seed 1" in game.title()
        assert recorded(game, tmp_path) == ["R"]


def test_a_rebound_key_works_and_is_remembered(desktop: Desktop, tmp_path: Path,
                                               stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, *JOURNEY) as game:
        game.press("F1", "Down", "Down", "Return", "k")
        wait_until(game.settings.exists, "the settings file")
        assert "jump = K, Pad-A\n" in game.settings.read_text()
    with desktop.launch(tmp_path, *JOURNEY, env=stand_in) as game:
        tap_each(game, "space", "Left", "k", "Up")
        assert recorded(game, tmp_path) == ["L", "J", "J"]


def find_color(game: Game, wanted: tuple[int, int, int]) -> tuple[int, int] | None:
    picture = game.picture()
    found = [i for i, color in enumerate(picture.getdata()) if color == wanted]
    return (found[0] % picture.width, found[0] // picture.width) if found else None


@pytest.mark.parametrize("scale", ["1", "1.5", "2"])
def test_clicks_land_right_on_dense_displays(desktop: Desktop, tmp_path: Path, scale: str,
                                             stand_in: dict[str, str]) -> None:
    (tmp_path / "scale").write_text(scale)
    with desktop.launch(tmp_path, env=stand_in, size="600x372") as game:
        wait_until(lambda: game.size() == (600, 372), "the size in pixels")

        def chosen() -> bool:  # again if need be: the picture may have been of the earlier size
            if "Title" in game.title() and (sun := find_color(game, (0xf2, 0xa3, 0x1b))):
                game.click(*sun)
            return "- Daily" in game.title()
        wait_until(chosen, "a click on Daily's sun")


def test_the_mouse_alone_can_play_and_drag_a_slider(desktop: Desktop, tmp_path: Path,
                                                    stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, *JOURNEY, env=stand_in) as game:
        for x, button in [(20, 1), (400, 1), (400, 3)]:
            game.click(x, 5, button)
            let_ticks_pass(game)
        game.click(5, 5, button=2)
        game.wait_for_title("Paused")
        game.press("Up", "Return")
        game.wait_for_title("Settings")
        x, y = wait_until(lambda: find_color(game, (0x7a, 0x63, 0xe6)), "the first slider")
        game.xdotool("mousemove", "--window", game.window, str(x + 9), str(y + 2), "mousedown", "1",
                     "mousemove", "--window", game.window, "470", "260", "mouseup", "1")
        game.click(5, 5, button=3)
        game.wait_for_title("Paused")
        assert "music = 100\n" in game.settings.read_text()
        assert recorded(game, tmp_path) == ["L", "R", "J"]


def set_pad(game: Game, home: Path, buttons: int = 0, x: float = 0, y: float = 0) -> None:
    (home / "next").write_text(f"{buttons} {x} {y}")
    (home / "next").rename(home / "pad")
    game.wait_for_message("pad read", times=game.messages().count("pad read") + 6)


def test_a_gamepad_plays_from_the_title_and_unplugging_pauses(
        desktop: Desktop, tmp_path: Path, stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, "--record", "run.replay", env=stand_in) as game:
        set_pad(game, tmp_path, x=0.3, y=-0.2)  # noise
        set_pad(game, tmp_path, x=1)
        set_pad(game, tmp_path, PAD_A)
        game.wait_for_title("Playing - Endless")
        for buttons, x in [(0, -0.25), (0, -0.9), (0, 0), (PAD_A, 0), (0, 0), (PAD_START, 0)]:
            set_pad(game, tmp_path, buttons, x)
        game.wait_for_title("Paused")
        set_pad(game, tmp_path, PAD_B)
        game.wait_for_title("Playing")
        (tmp_path / "pad").unlink()
        game.wait_for_title("Paused")
        assert recorded(game, tmp_path) == ["L", "J"]


def test_a_gamepad_winds_a_replay_and_takes_it_over(desktop: Desktop, tmp_path: Path,
                                                    stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, "--replay", str(FIXTURES / "gold.replay"), "--record",
                        "run.replay", env=stand_in) as game:
        for buttons, x in [(0, 0), (PAD_A, 0), (0, 1), (0, 0), (PAD_X, 0)]:
            set_pad(game, tmp_path, buttons, x)
        game.wait_for_title("Playing")
        assert len(recorded(game, tmp_path)) > 5
