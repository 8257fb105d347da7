"""The diorama view, as pictures and figures."""
import shutil
from pathlib import Path

from PIL import Image

from desktop import Desktop, wait_until
from game import ROOT, count_color, difference, run_json, screenshot

JOURNEY = ("--view", "diorama", "--mode", "journey", "--seed", "1")
SIZE = ("--size", "640x360")
GOLD, PURPLE = (0xF0, 0xC8, 0x20), (0xB0, 0x48, 0xF8)


def test_a_1080p_frame_is_lush_cached_and_drawn_in_few_calls() -> None:
    report = run_json("--benchmark", "--headless", "--json", "--frames", 30, *JOURNEY)
    assert report["quads"] >= 500 and report["draw_calls"] <= 16
    assert report["cache_hits"] > 100 * report["cache_misses"] > 0
    assert 0 < report["atlas_use"] < 1 and report["atlas_bytes"] == 18 << 20


def test_other_views_report_no_cache() -> None:
    report = run_json("--benchmark", "--headless", "--json", "--frames", 1, *SIZE)
    assert "cache_hits" not in report


def test_coins_and_purple_ground_stand_out_in_their_own_colours(tmp_path: Path) -> None:
    picture = screenshot(tmp_path, "--view", "diorama", "--mode", "classic", "--seed", 5, *SIZE)
    below_hud = picture.crop((0, 40, 640, 360))
    assert count_color(below_hud, GOLD, 24) > 30 and count_color(below_hud, PURPLE, 16) > 100


def test_the_picture_is_the_same_on_a_plain_es_3_0_driver(tmp_path: Path) -> None:
    plain = screenshot(tmp_path, *JOURNEY, *SIZE, MESA_GLES_VERSION_OVERRIDE="3.0",
                       MESA_EXTENSION_OVERRIDE="-GL_EXT_texture_format_BGRA8888")
    mean, worst = difference(screenshot(tmp_path, *JOURNEY, *SIZE), plain)
    assert mean < 1 and worst < 12


def test_the_palette_lives_in_the_shaders(tmp_path: Path) -> None:
    shaders = shutil.copytree(ROOT / "shaders", tmp_path / "shaders")
    materials = shaders / "stages.glsl"
    materials.write_text(materials.read_text().replace("0x78a8e8", "0xff00ff"))  # dawn's water
    assert count_color(screenshot(tmp_path, *JOURNEY, *SIZE, "--shaders", shaders),
                       (255, 0, 255)) > 500


def test_the_view_key_and_resizes_leave_no_stale_sprite(desktop: Desktop, tmp_path: Path) -> None:
    settings = tmp_path / "config" / "beholder" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("reduced-motion = on\n")
    with desktop.launch(tmp_path, *JOURNEY) as game:
        def scenery() -> Image.Image:
            return game.picture().crop((330, 120, 480, 220))

        def is_as_at_first() -> bool:
            return difference(scenery(), first)[0] < 0.5

        first = scenery()
        game.press("v")
        wait_until(lambda: not is_as_at_first(), "the side view")
        game.press("v")
        wait_until(is_as_at_first, "the diorama")
        game.resize(700, 500)
        wait_until(lambda: not is_as_at_first(), "a larger picture")
        game.resize(480, 270)
        wait_until(is_as_at_first, "the first picture")
        assert game.quit() == 0
