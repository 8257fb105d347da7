"""The side view, by what can be measured in its pictures."""
from pathlib import Path

import numpy as np
import pytest
from game import count_color, difference, run, screenshot
from PIL import Image

STAGE_TICKS = [1200, 3700, 6300, 8900, 11500]
GOLD = (0xFF, 0xD2, 0x3F)


@pytest.fixture(scope="module")
def journey(tmp_path_factory: pytest.TempPathFactory) -> Path:
    path = tmp_path_factory.mktemp("journey") / "run.replay"
    run("--autopilot", "--seed", 3, "--ticks", max(STAGE_TICKS), "--summary", "--record", path)
    return path


def pupil_box(picture: Image.Image) -> tuple[int, int, int, int]:
    """Below the HUD, nothing else is as dark as the pupil."""
    dark = np.asarray(picture).max(axis=2) < 58
    dark[:picture.height // 4] = False
    rows, columns = np.nonzero(dark)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


@pytest.mark.parametrize("size", ["1280x720", "960x720", "1680x720", "540x960", "2400x450"])
def test_any_shape_is_filled_without_stretching(tmp_path: Path, size: str) -> None:
    picture = screenshot(tmp_path, "--seed", 1, "--size", size, MESA_GLES_VERSION_OVERRIDE="3.0")
    pixels = np.asarray(picture).astype(int)
    for edge in (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]):
        assert np.median(edge.sum(axis=1)) > 300, "a bar, or a part that was not drawn"
    left, top, right, bottom = pupil_box(picture)
    assert abs((right - left) - (bottom - top)) <= 2
    assert right < picture.width * 0.3, "most of the frame is ahead of the eye"


@pytest.mark.parametrize("size", ["1x1", "3x700", "5000x2"])
def test_absurd_shapes_draw_without_error(tmp_path: Path, size: str) -> None:
    assert screenshot(tmp_path, "--size", size).getbbox()


def test_each_stage_has_its_own_sky(tmp_path: Path, journey: Path) -> None:
    skies = [screenshot(tmp_path, "--replay", journey, "--ticks", tick, "--size", "320x180")
             .crop((0, 0, 320, 60)).resize((1, 2), Image.Resampling.BOX) for tick in STAGE_TICKS]
    for i, sky in enumerate(skies):
        assert all(difference(sky, other)[0] > 5 for other in skies[:i])


def test_coins_have_a_dark_outline(tmp_path: Path) -> None:
    picture = screenshot(tmp_path, "--seed", 1, "--size", "1280x720")
    pixels = np.asarray(picture.crop((0, 200, 1280, 720))).astype(int)
    gold = np.abs(pixels - GOLD).max(axis=2) < 12
    assert gold.sum() > 200
    row = gold.sum(axis=1).argmax()
    first = gold[row].argmax()
    luminance = ((pixels[row, first - 8:first] / 255) ** 2.2) @ (0.2126, 0.7152, 0.0722)
    assert (luminance[0] + 0.05) / (luminance.min() + 0.05) > 3


def test_the_same_tick_gives_the_same_picture(tmp_path: Path, journey: Path) -> None:
    options = ("--ticks", 2000, "--size", "480x270")
    replayed = screenshot(tmp_path, "--replay", journey, *options)
    played = screenshot(tmp_path, "--autopilot", "--seed", 3, *options)
    assert difference(replayed, played) == (0, 0)
    assert count_color(replayed, GOLD, 8) > 10
