"""The original view against pictures that the original program drew in Chromium."""
import random
from pathlib import Path

import pytest
from game import FIXTURES, count_color, difference, screenshot
from PIL import Image, ImageChops

INK = (0x33, 0x33, 0x33)
RUNNER = ("--replay", FIXTURES / "runner.replay", "--view", "original")


def assert_same_picture(drawn: Image.Image, name: str) -> None:
    """The score's lettering differs, so its corner is only checked for ink."""
    original = Image.open(FIXTURES / f"{name}.png").convert("RGB")
    corner = (0, 0, original.width // 20, original.width // 40)
    assert count_color(drawn.crop(corner), INK, 90) > 5
    drawn.paste(original.crop(corner), corner)
    mean, worst = difference(original, drawn)
    assert mean < 0.35 and worst <= 32


@pytest.mark.parametrize("name", sorted(path.stem for path in FIXTURES.glob("runner-*.png")))
def test_frame_matches_the_originals(tmp_path: Path, name: str) -> None:
    _, tick, size = name.split("-")
    drawn = screenshot(tmp_path, *RUNNER, "--ticks", tick, "--size", size,
                       MESA_GLES_VERSION_OVERRIDE="3.0")
    assert_same_picture(drawn, name)


def test_large_circles_are_right_at_4k(tmp_path: Path) -> None:
    drawn = screenshot(tmp_path, *RUNNER, "--ticks", 1917, "--size", "3840x720")
    assert_same_picture(drawn.reduce(2), "runner-1917-1920x360")


@pytest.mark.parametrize("left, top", [(0, 100), (150, 0)])
def test_the_strip_is_centred_in_a_frame_of_another_shape(tmp_path: Path, left: int,
                                                          top: int) -> None:
    size = f"{800 + 2 * left}x{150 + 2 * top}"
    drawn = screenshot(tmp_path, *RUNNER, "--ticks", 388, "--size", size)
    strip = (left, top, left + 800, top + 150)
    assert_same_picture(drawn.crop(strip), "runner-388-800x150")
    drawn.paste(INK, strip)
    assert count_color(drawn, INK) == drawn.width * drawn.height


@pytest.mark.parametrize("seed", range(12))
def test_the_cuts_between_quads_leave_no_seam(tmp_path: Path, seed: int) -> None:
    """A frame five times the size is cut elsewhere. No blur here, so one stray pixel fails."""
    chance = random.Random(seed)
    width = chance.choice([400, 640, 800, 1024])
    run = ("--mode", "classic", "--seed", seed, "--autopilot") if seed % 3 == 0 else RUNNER[:2]
    moment = (*run, "--ticks", chance.randrange(100, 2600), "--view", "original", "--size")
    small, large = (screenshot(tmp_path, *moment, f"{width * k}x{width * 3 // 16 * k}")
                    for k in (1, 5))
    apart = ImageChops.difference(small, large.reduce(5))
    apart.paste(0, (0, 0, width // 16, width // 40))  # the score
    assert max(high for _, high in apart.getextrema()) <= 42
