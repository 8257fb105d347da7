"""What the tests of every package look for."""
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from game import ROOT

CHOSEN = (0xFF, 0xD9, 0x5E)


def package(pattern: str) -> Path:
    """The newest such file that tools/package has made."""
    return max((ROOT / "build" / "packages").glob(pattern), key=lambda path: path.stat().st_mtime)


def chosen_box(picture: Image.Image) -> tuple[int, int, int, int] | None:
    """The bounds of the menu's yellow button. Thinner things of that colour do not count."""
    apart = ImageChops.difference(picture, Image.new("RGB", picture.size, CHOSEN)).convert("L")
    box = apart.point(lambda value: 255 * (value < 4)).filter(ImageFilter.MinFilter(11)).getbbox()
    return box and (box[0] - 5, box[1] - 5, box[2] + 5, box[3] + 5)


def chosen_item(picture: Image.Image) -> tuple[int, int] | None:
    box = chosen_box(picture)
    return box and ((box[0] + box[2]) // 2, (box[1] + box[3]) // 2)
