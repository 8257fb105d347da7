"""Runs the built game without a window, and compares its pictures."""
import json
import os
import subprocess
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageFilter, ImageStat

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
BEHOLDER = os.environ.get("BEHOLDER", str(ROOT / "build" / "beholder"))


def environment(**changes: str) -> dict[str, str]:
    """The caller's environment with no display, so that nothing can depend on one by accident."""
    kept = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    return kept | changes


def run(*arguments: object, status: int = 0, **changes: str) -> subprocess.CompletedProcess[str]:
    result = subprocess.run([BEHOLDER, *map(str, arguments)], env=environment(**changes),
                            capture_output=True, text=True, errors="replace", timeout=300)
    assert result.returncode == status, result.stderr
    return result


def run_json(*arguments: object, **changes: str) -> Any:
    return json.loads(run(*arguments, status=0, **changes).stdout)


def screenshot(folder: Path, *arguments: object, **changes: str) -> Image.Image:
    path = folder / "screenshot.png"
    run(*arguments, "--screenshot", path, status=0, **changes)
    return Image.open(path).convert("RGB")


def difference(a: Image.Image, b: Image.Image) -> tuple[float, int]:
    """The mean difference, and the worst after a blur that forgives anti-aliasing; of 255."""
    assert a.size == b.size
    mean = sum(ImageStat.Stat(ImageChops.difference(a, b)).mean) / 3
    blur = ImageFilter.BoxBlur(1)
    extremes = ImageChops.difference(a.filter(blur), b.filter(blur)).getextrema()
    return mean, max(high for _, high in extremes)


def count_color(picture: Image.Image, color: tuple[int, int, int], tolerance: int = 2) -> int:
    apart = ImageChops.difference(picture, Image.new("RGB", picture.size, color))
    red, green, blue = apart.split()
    return int(sum(ImageChops.lighter(ImageChops.lighter(red, green), blue)
                   .histogram()[:tolerance + 1]))
