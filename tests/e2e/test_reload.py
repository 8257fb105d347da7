"""Editing shaders beside the running game: edit, break, mend, and check the pixels."""
import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from desktop import Desktop, Game, wait_until
from game import FIXTURES, ROOT, count_color, difference, run, run_json, screenshot
from PIL import ImageChops

BANNER = (0x5C, 0x14, 0x28)
SKY = "cceeff"
Save = Callable[[Path, str], None]


@pytest.fixture
def shaders(tmp_path: Path) -> Path:
    return Path(shutil.copytree(ROOT / "shaders", tmp_path / "shaders"))


@pytest.fixture
def game(desktop: Desktop, tmp_path: Path, shaders: Path,
         request: pytest.FixtureRequest) -> Iterator[Game]:
    """Frozen, so that only a reload changes the picture."""
    with desktop.launch(tmp_path, "--shaders", "shaders", "--mode", "classic", "--seed", "1",
                        "--view", "original", "--record", "run.replay",
                        *getattr(request, "param", ()), size="800x150") as opened:
        opened.press("F5")
        yield opened


def replace(path: Path, old: str, new: str) -> None:
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def line_of(path: Path, text: str) -> int:
    return path.read_text().split(text)[0].count("\n") + 1


def wait_for_color(game: Game, color: tuple[int, int, int], shown: bool = True) -> None:
    wait_until(lambda: (count_color(game.picture(), color) > 5000) == shown, f"{color}: {shown}")


def in_place(path: Path, text: str) -> None:
    path.write_text(text)


def rename_over(path: Path, text: str) -> None:
    path.with_suffix(".tmp").write_text(text)
    path.with_suffix(".tmp").rename(path)


def delete_then_create(path: Path, text: str) -> None:
    path.unlink()
    path.write_text(text)


def with_the_old_time_stamp(path: Path, text: str) -> None:
    before = path.stat()
    path.write_text(text.replace("RGB(0x", "RGB(0X"))
    path.write_text(text)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def as_notepad_does(path: Path, text: str) -> None:
    path.write_bytes(("\ufeff" + text.replace("\n", "\r\n")).encode())


def test_every_way_of_saving_reloads_again_and_again(game: Game, shaders: Path) -> None:
    palette = shaders / "original" / "palette.glsl"
    text = palette.read_text()
    ways: list[Save] = [in_place, rename_over, delete_then_create, with_the_old_time_stamp,
                        as_notepad_does]
    for number, save in enumerate(way for way in ways for _ in range(2)):
        save(palette, text.replace(SKY, f"{number * 20:02x}4080"))
        wait_for_color(game, (number * 20, 0x40, 0x80))
    game.wait_for_message("reloaded")


@pytest.mark.parametrize("game", [["--uncut"]], indirect=True)
def test_edit_break_and_mend_leaves_the_game_as_it_was(game: Game, shaders: Path) -> None:
    """Uncut, because a still pixel may change by a level as the cuts settle."""
    palette = shaders / "original" / "palette.glsl"
    game.wait_for_title("Playing")
    replace(palette, SKY, "102030")
    wait_for_color(game, (0x10, 0x20, 0x30))
    good = game.picture()

    replace(palette, "vec3 INK =", "float INK =")
    game.wait_for_message(f"shaders/original/palette.glsl:{line_of(palette, 'INK')}: error")
    game.wait_for_message("const float INK")
    wait_for_color(game, BANNER)
    below = (0, 90, 800, 150)
    assert difference(game.picture().crop(below), good.crop(below)) == (0, 0)

    replace(palette, "float INK =", "vec3 INK =")
    wait_until(lambda: difference(game.picture(), good) == (0, 0), "the picture as it was")


def test_an_empty_or_unreadable_file_keeps_the_last_good_program(game: Game, shaders: Path) -> None:
    rainbow, red = shaders / "original" / "rainbow.glsl", (0xFF, 0x99, 0x99)
    text = rainbow.read_text()
    damages: list[Callable[[], object]] = [lambda: rainbow.write_text(""),
                                           lambda: rainbow.write_text(text, "utf-16")]
    for count, damage in enumerate(damages, 1):
        damage()
        game.wait_for_message("shaders/original/rainbow.glsl:", count)
        wait_for_color(game, BANNER)
        assert count_color(game.picture(), red) > 1000
        rainbow.write_text(text)
        wait_for_color(game, BANNER, shown=False)


def test_a_shader_of_another_view_is_checked_while_paused(game: Game, shaders: Path) -> None:
    game.press("Escape")
    game.wait_for_title("Paused")
    replace(shaders / "eye.glsl", "vec4 paint", '#include "new.glsl"\nvec4 paint')
    game.wait_for_message(f"shaders/eye.glsl:{line_of(shaders / 'eye.glsl', 'new.glsl')}: ")
    wait_for_color(game, BANNER)
    (shaders / "new.glsl").write_text("// here now\n")
    game.wait_for_message("reloaded")
    wait_for_color(game, BANNER, shown=False)


def test_broken_at_start_up_falls_back(desktop: Desktop, tmp_path: Path, shaders: Path) -> None:
    replace(shaders / "original" / "sky.glsl", "SKY", "SKYE")
    with desktop.launch(tmp_path, "--shaders", "shaders/", "--view", "original", "--mode",
                        "classic", size="800x150") as game:
        game.wait_for_message("shaders/original/sky.glsl:")
        wait_for_color(game, BANNER)
        wait_for_color(game, (0xCC, 0xEE, 0xFF))


@pytest.mark.parametrize("file, old, new", [
    ("side/palette.glsl", "0x86a5ee", "0x200000"),
    ("side/cloud.glsl", "0.38 + 0.08 * puffs.y", "0.1"),
    ("side/rainbow.glsl", "215.0", "260.0"),
    ("stages.glsl", "44.0, 26.0", "70.0, 40.0"),
    ("eye.glsl", "IRIS_RADIUS = 0.6", "IRIS_RADIUS = 0.2"),
])
def test_the_look_lives_in_the_shaders(tmp_path: Path, shaders: Path, file: str, old: str,
                                       new: str) -> None:
    options = ("--seed", 1, "--size", "640x360", "--shaders", shaders)
    before = screenshot(tmp_path, *options)
    assert difference(before, screenshot(tmp_path, *options[:4])) == (0, 0)
    replace(shaders / file, old, new)
    assert difference(before, screenshot(tmp_path, *options))[1] > 32


@pytest.mark.parametrize("action", [("--benchmark", "--headless"), ("--screenshot", "out.png")])
def test_a_broken_shader_fails_a_script(tmp_path: Path, shaders: Path, action: tuple[str, str],
                                        monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    replace(shaders / "engine" / "sdf.glsl", "length(p) - radius", "p - radius")
    result = run(*action, "--shaders", "shaders", status=1)
    line = line_of(shaders / "engine" / "sdf.glsl", "p - radius")
    assert result.stderr.startswith(f"shaders/engine/sdf.glsl:{line}: error")
    assert result.stdout == "" and not (tmp_path / "out.png").exists()
    assert "no such folder" in run(*action, "--shaders", "nowhere", status=1).stderr


def test_without_the_option_no_file_is_watched(desktop: Desktop, tmp_path: Path,
                                               shaders: Path) -> None:
    for path in shaders.rglob("*.*"):
        path.unlink()
        os.mkfifo(path)  # opening one would hang the game
    with desktop.launch(tmp_path, "--mode", "classic", "--ticks", "20") as game:
        assert game.wait() == 0 and game.messages() == ""


def test_an_overrun_is_reported_by_file(game: Game, shaders: Path) -> None:
    eye = shaders / "original" / "player.glsl"
    replace(eye, "min(sd_circle(p, EYE_RADIUS)", "min(sd_circle(p, 2.0 * EYE_RADIUS)")
    game.wait_for_message("shaders/original/player.glsl: the shape overruns its bounds()")
    wait_for_color(game, BANNER)
    replace(eye, "2.0 * EYE_RADIUS", "0.9 * EYE_RADIUS")
    wait_for_color(game, BANNER, shown=False)


def test_a_palette_of_release_1_1_carries_over_alone(tmp_path: Path) -> None:
    palette = (FIXTURES / "palette-1.1.0.glsl").read_text()
    (tmp_path / "look" / "side").mkdir(parents=True)
    (tmp_path / "look" / "side" / "palette.glsl").write_text(palette.replace("86a5ee", "20104a"))
    picture = screenshot(tmp_path, "--seed", 1, "--size", "640x360", "--shaders", tmp_path / "look")
    assert count_color(picture.crop((0, 0, 640, 2)), (0x20, 0x10, 0x4A), 6) > 600


@pytest.mark.parametrize("view", ["original", "side", "diorama"])
def test_uncut_is_the_same_picture_in_fewer_quads(tmp_path: Path, view: str) -> None:
    options = ("--view", view, "--mode", "classic", "--seed", 2, "--size", "960x300")
    cut, uncut = (screenshot(tmp_path, *options, *more) for more in ((), ("--uncut",)))
    assert max(high for _, high in ImageChops.difference(cut, uncut).getextrema()) <= 3
    if view != "diorama":
        timed = (*options, "--benchmark", "--headless", "--json", "--frames", 3)
        assert run_json(*timed, "--uncut")["quads"] < run_json(*timed)["quads"]


def test_the_next_view_is_drawn_unseen_before_the_first_switch(desktop: Desktop, tmp_path: Path,
                                                               shaders: Path) -> None:
    """Only a draw call can find that a uniform is not set."""
    replace(shaders / "diorama" / "materials.glsl", "float outline_width(int material) {",
            "uniform float never_set;\n"
            "float outline_width(int material) { if (never_set > 0.0) return 0.0;")
    with desktop.launch(tmp_path, "--shaders", "shaders", "--mode", "journey", "--view", "side",
                        size="320x180") as game:
        game.wait_for_message("materials.glsl: nothing sets the uniform 'never_set'")
