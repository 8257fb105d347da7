"""Makes the still pictures in docs/images with the built game.

Usage: PYTHONPATH=tests/e2e /usr/bin/python3 tools/pictures.py
"""
import shutil
import tempfile
from pathlib import Path

from desktop import Desktop, Game, wait_until
from game import ROOT, count_color, difference, screenshot
from PIL import Image

IMAGES = ROOT / "docs" / "images"


def after(game: Game, *keys: str) -> Image.Image:
    before = game.picture()
    game.press(*keys)
    wait_until(lambda: bool(game.picture() != before), "a new picture")
    return game.picture()


def edit(path: Path, old: str, new: str) -> None:
    path.write_text(path.read_text().replace(old, new))


def edit_shaders(folder: Path) -> None:
    shaders = Path(shutil.copytree(ROOT / "shaders", folder / "shaders"))
    options = ("--shaders", "shaders", "--autopilot", "--seed", "3")
    with Desktop() as desktop, desktop.launch(folder, *options, size="800x450") as game:
        game.press("F5", *["F6"] * 330)
        views = Image.new("RGB", (1600, 450))
        for left in (0, 800):
            views.paste(after(game, "F4"), (left, 0))
        views.quantize(dither=Image.Dither.NONE).save(IMAGES / "debug-views.png", optimize=True)
        after(game, "F4")
        before = after(game, "F3")
        game.xdotool("mousemove", "--window", game.window, "330", "270")
        wait_until(lambda: difference(game.picture(), before)[0] > 3, "the contours")
        game.picture().save(IMAGES / "inspector.png", optimize=True)
        after(game, "F3")
        edit(shaders / "side/palette.glsl", "0x86a5ee", "0x20104a")
        edit(shaders / "side/rainbow.glsl", "BAND_WIDTH = 9.5", "BAND_WIDTH = 19.0")
        game.wait_for_message("reloaded")
        edit(shaders / "eye.glsl", "IRIS_RADIUS = 0.6", "IRIS_RADIUS = vec2(0.8)")
        game.wait_for_message("eye.glsl")
        wait_until(lambda: count_color(game.picture(), (0x5C, 0x14, 0x28)) > 5000, "the error")
        game.picture().save(IMAGES / "first-edit.png", optimize=True)


def show_themes(folder: Path) -> None:
    sheet = Image.new("RGB", (3 * 640, 2 * 360))
    for column, (theme, stage) in enumerate((("night", 5), ("crt", 1), ("sketch", 3))):
        for row, view in enumerate(("side", "diorama")):
            picture = screenshot(folder, "--theme", theme, "--stage", stage, "--view", view,
                                 "--autopilot", "--seed", 3, "--ticks", 400, "--size", "640x360",
                                 "--no-hud")
            sheet.paste(picture, (column * 640, row * 360))
    sheet.save(IMAGES / "themes.jpg", quality=82)


def show_stages(folder: Path) -> None:
    sheet = Image.new("RGB", (3 * 640, 2 * 360))
    for i, options in enumerate([*(("--stage", n) for n in range(1, 6)), ("--mode", "classic")]):
        picture = screenshot(folder, *options, "--autopilot", "--seed", 3, "--size", "640x360",
                             "--ticks", 200 if "classic" in options else 930, "--no-hud")
        sheet.paste(picture, (i % 3 * 640, i // 3 * 360))
    sheet.save(IMAGES / "stages.jpg", quality=85)
    diorama = screenshot(folder, "--view", "diorama", "--stage", 3, "--autopilot", "--seed", 3,
                         "--ticks", 400, "--size", "1280x720", "--no-hud")
    diorama.save(IMAGES / "diorama.png", optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        edit_shaders(folder)
        show_themes(folder)
        show_stages(folder)
        screenshot(folder, "--view", "original", "--autopilot", "--seed", 1, "--ticks", 330,
                   "--size", "1600x300").save(IMAGES / "original.png", optimize=True)


if __name__ == "__main__":
    main()
