"""The engine without the game: the examples, and a project outside the checkout."""
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from desktop import Desktop, wait_until
from game import BEHOLDER, ROOT, count_color, difference, environment
from PIL import Image, ImageGrab, ImageOps

EXAMPLES = Path(BEHOLDER).resolve().parent / "examples"
GOLD = (0xFF, 0xD2, 0x3F)


def picture_of(program: Path, folder: Path, **changes: str) -> Image.Image:
    subprocess.run([program, folder / "picture.png"], env=environment(**changes), check=True)
    return Image.open(folder / "picture.png").convert("RGB")


@pytest.mark.parametrize("name", ["circles", "shape", "post"])
def test_an_example_is_short_and_has_none_of_the_game(name: str) -> None:
    assert len((ROOT / "examples" / f"{name}.c").read_text().splitlines()) < 60
    symbols = subprocess.check_output(["nm", EXAMPLES / name], text=True)
    assert "renderer_draw" in symbols and "sim_step" not in symbols and "GAME_" not in symbols


def test_circles(tmp_path: Path) -> None:
    picture = picture_of(EXAMPLES / "circles", tmp_path)
    assert picture.getpixel((480, 270)) == GOLD
    assert 0.6 < count_color(picture, (0x1C, 0x16, 0x50)) / (960 * 540) < 0.75


def test_each_flower_has_its_own_parameters(tmp_path: Path) -> None:
    picture = picture_of(EXAMPLES / "shape", tmp_path)
    colors = ((0xFF, 0x7D, 0x8C), (0xA9, 0x96, 0xFF), (0x5F, 0xD9, 0xF0))
    for x, color in zip((192, 480, 768), colors):
        assert picture.getpixel((x + 93, 270)) == color
        assert count_color(picture.crop((x - 20, 250, x + 20, 290)), GOLD) == 1600


def test_the_post_effect_mirrors_the_first_pass(tmp_path: Path) -> None:
    picture = picture_of(EXAMPLES / "post", tmp_path)
    upper, lower = picture.crop((0, 0, 960, 270)), ImageOps.flip(picture.crop((0, 270, 960, 540)))
    assert count_color(upper, GOLD) > 20000 and count_color(lower, GOLD) == 0
    assert count_color(lower, (140, 147, 63)) > 20000
    blues = (half.getchannel("B").convert("RGB") for half in (upper, lower))
    assert difference(*blues)[1] > 100, "it ripples"


def test_a_broken_shape_is_the_clients_error(tmp_path: Path) -> None:
    (tmp_path / "flower.glsl").write_text("\nfloat sdf(vec2 p) { return p; }\n")
    result = subprocess.run([EXAMPLES / "shape", tmp_path / "picture.png"], text=True,
                            env=environment(SHADERS=str(tmp_path)), capture_output=True)
    assert result.returncode == 1 and result.stderr.startswith(f"{tmp_path}/flower.glsl:2: error")


def test_a_shape_reloads_live(desktop: Desktop, tmp_path: Path) -> None:
    flower = Path(shutil.copy(ROOT / "examples" / "shaders" / "flower.glsl", tmp_path))
    log, text = tmp_path / "log", flower.read_text()

    def on_screen(color: tuple[int, int, int]) -> bool:
        return count_color(ImageGrab.grab(xdisplay=desktop.env["DISPLAY"]), color) > 5000

    with log.open("w") as messages, subprocess.Popen(
            [EXAMPLES / "shape"], env=desktop.env | {"SHADERS": str(tmp_path)},
            stderr=messages) as process:
        try:
            wait_until(lambda: on_screen(GOLD), "the flowers")
            flower.write_text(text.replace("1.0, 0.82, 0.25", "oops"))
            wait_until(lambda: "flower.glsl:" in log.read_text(), "the error")
            flower.write_text(text.replace("1.0, 0.82, 0.25", "0.0, 1.0, 0.0"))
            wait_until(lambda: on_screen((0, 255, 0)) and "reloaded" in log.read_text(), "the edit")
        finally:
            process.terminate()


@pytest.mark.skipif("sanitized" in BEHOLDER, reason="it builds its own engine, so once is enough")
def test_a_project_outside_the_checkout(tmp_path: Path) -> None:
    shutil.copy(ROOT / "examples" / "circles.c", tmp_path)
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.21)
        project(mine C)
        add_subdirectory("{ROOT}" beholder)
        add_executable(game circles.c)
        target_link_libraries(game PRIVATE beholder::engine)
    """)
    build = tmp_path / "build"
    subprocess.run(["cmake", "-S", tmp_path, "-B", build, "-G", "Ninja"], check=True)
    subprocess.run(["cmake", "--build", build, "--parallel", str(os.cpu_count())], check=True)
    assert not list(build.rglob("game/sim"))
    assert difference(picture_of(build / "game", tmp_path),
                      picture_of(EXAMPLES / "circles", tmp_path))[1] <= 1


def test_the_manuals_figures_are_what_the_code_draws(tmp_path: Path) -> None:
    subprocess.run([EXAMPLES.parent / "figures", tmp_path], env=environment(), check=True)
    kept = sorted((ROOT / "docs" / "images" / "renderer").iterdir())
    assert [path.name for path in kept] == sorted(path.name for path in tmp_path.glob("*.png"))
    for path in kept:
        pictures = (Image.open(each).convert("RGB") for each in (path, tmp_path / path.name))
        assert difference(*pictures)[0] < 0.5, path.name
