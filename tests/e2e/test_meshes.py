"""--mesh and --assets, without a window and in one."""
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from desktop import Desktop, Game, wait_until
from game import FIXTURES, ROOT, count_color, difference, run, screenshot

MESHES = ROOT / "assets" / "meshes"
PAPER, BANNER = (0xFF, 0xFA, 0xF0), (0x5C, 0x14, 0x28)
SIDE = 400
DIORAMA = ("--view", "diorama", "--mode", "journey", "--seed", "1")
BAD_INDEX = '{"vertices": [[0, 0, 0]], "faces": [[0, 0, 9]]}'

# Two tiles along x and two along y, with the far one of the four missing.
ELL = [[1, 1, 0], [1, 0, 0], [2, 0, 0], [2, 2, 0], [0, 2, 0], [0, 1, 0]]


def shown(folder: Path, text: str) -> Image.Image:
    (folder / "mesh.json").write_bytes(text.encode())
    return screenshot(folder, "--mesh", folder / "mesh.json", "--size", f"{SIDE}x{SIDE}")


def color_at(picture: Image.Image, diagonal: float, x: float, y: float,
             z: float) -> tuple[int, int, int]:
    """A point is given from the middle of the bounding box, which has that diagonal."""
    tile = 0.8 * SIDE / diagonal
    across, down = 0.7071 * (x - y), 0.3536 * (x + y) - 0.866 * z
    red, green, blue = picture.getpixel((SIDE / 2 + tile * across, SIDE / 2 + tile * down))
    return red, green, blue


def test_a_cube_has_a_bright_top_a_lit_side_and_a_shaded_one(tmp_path: Path) -> None:
    picture = shown(tmp_path, (MESHES / "cube.json").read_text())
    top, lit, shaded, beside = (color_at(picture, 3 ** 0.5, *point) for point in (
        (0.1, -0.1, 0.5), (0, 0.5, 0), (0.5, 0, 0), (0.6, -0.6, 0)))
    assert beside == PAPER
    assert sum(PAPER) > sum(top) > sum(lit) + 10 > sum(shaded) + 20
    assert count_color(picture, shaded, 1) == pytest.approx(0.612 * (0.8 * SIDE) ** 2 / 3, rel=0.06)


def test_a_concave_face_leaves_its_notch_empty_and_its_back_unseen(tmp_path: Path) -> None:
    front = shown(tmp_path, json.dumps({"vertices": ELL, "faces": [[1, 2, 3, 4, 5, 0]]}))
    back = shown(tmp_path, json.dumps({"vertices": ELL, "faces": [[0, 5, 4, 3, 2, 1]]}))
    assert color_at(front, 8 ** 0.5, -0.3, -0.3, 0) == PAPER
    for point in ((0.5, -0.5, 0), (0.5, 0.5, 0), (-0.5, 0.5, 0)):
        assert color_at(front, 8 ** 0.5, *point) != PAPER
        assert color_at(back, 8 ** 0.5, *point) == PAPER


def test_faces_that_pass_through_each_other_are_each_in_front_somewhere(tmp_path: Path) -> None:
    floor = [[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]]
    wall = [[0, -1, -1], [0, 1, -1], [0, 1, 1], [0, -1, 1]]
    mesh = {"vertices": floor + wall, "faces": [[0, 1, 2, 3], [4, 5, 6, 7]]}
    picture = shown(tmp_path, json.dumps(mesh))
    floor_in_front, wall_in_front, floor_alone, wall_alone = (
        color_at(picture, 12 ** 0.5, *point)
        for point in ((0.3, 0.1, 0), (0, 0.1, 0.3), (0.9, -0.8, 0), (0, -0.8, 0.9)))
    assert floor_in_front == floor_alone != wall_alone == wall_in_front


def test_edges_are_anti_aliased(tmp_path: Path) -> None:
    picture = shown(tmp_path, json.dumps({"vertices": ELL, "faces": [[0, 1, 2, 3, 4, 5]]}))
    notch = picture.crop((SIDE // 2 + 10, SIDE // 2 - 25, SIDE // 2 + 40, SIDE // 2))
    assert len(notch.getcolors()) >= 6  # paper, face and outline would make three


def test_a_file_saved_on_windows_is_the_same_mesh(tmp_path: Path) -> None:
    text = (MESHES / "rock.json").read_text()
    saved = "\ufeff" + json.dumps({"by": "me", **json.loads(text)}, indent=1).replace("\n", "\r\n")
    assert difference(shown(tmp_path, text), shown(tmp_path, saved)) == (0, 0)


@pytest.mark.parametrize("vertices", [
    [[9999, 9999, 0], [10000, 9999, 0], [9999, 9999.001, 0]],
    [[-10000, -10000, 0], [10000, -10000, 0], [0, 10000, 10000]],
    [[0, 0, 0], [0, 0, 0], [0, 0, 0]],
    [[0, 0, 0], [1e-20, 0, 0], [0, 1e-20, 0]],
])
def test_any_scale_can_be_shown(tmp_path: Path, vertices: list[list[float]]) -> None:
    picture = shown(tmp_path, json.dumps({"vertices": vertices, "faces": [[0, 1, 2]]}))
    assert picture.getpixel((0, SIDE // 2)) == PAPER


@pytest.mark.parametrize("text, cause", [
    (BAD_INDEX, "index 9"), ('{"faces": [[0, 1', "cut short"), ("[" * 99999, "nested"),
    (" " * (3 << 20), "limit"),
], ids=["index", "cut", "deep", "large"])
def test_a_bad_mesh_fails_with_its_name_and_the_cause(tmp_path: Path, text: str,
                                                      cause: str) -> None:
    path, picture = tmp_path / "grass.json", tmp_path / "out.png"
    path.write_text(text)
    for options in (("--mesh", path), ("--assets", tmp_path)):
        said = run(*options, "--screenshot", picture, status=1).stderr
        assert said.startswith(f"{path}:") and cause in said and not picture.exists()


GLTF = b'{"asset": {"version": "2.0"}, "meshes": [{"primitives": []}]}'


@pytest.mark.parametrize("kind, content", [
    ("OBJ", b"# Blender\r\no Cube\r\nv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nf 1 2 3\r\n"), ("glTF", GLTF),
    ("GLB", b"glTF\2\0\0\0\x50\0\0\0\x3c\0\0\0JSON" + GLTF)], ids=["obj", "gltf", "glb"])
def test_other_formats_point_to_the_exporter(tmp_path: Path, kind: str, content: bytes) -> None:
    renamed, large = tmp_path / "grass.json", tmp_path / f"large.{kind.lower()}"
    renamed.write_bytes(content)
    large.write_bytes(content + b" " * (3 << 20))
    for options in (("--mesh", renamed), ("--mesh", large), ("--assets", tmp_path)):
        said = run(*options, "--screenshot", tmp_path / "out.png", status=1).stderr
        assert f"{kind} files" in said and "tools/blender/beholder_export.py" in said
    assert (ROOT / "tools" / "blender" / "beholder_export.py").exists()


def test_a_mesh_that_faces_away_says_so(tmp_path: Path) -> None:
    path, picture = tmp_path / "mesh.json", tmp_path / "out.png"
    away = json.loads((FIXTURES / "facing-away.json").read_text())
    for face, hidden in [(away["faces"][0], True), (away["faces"][0][::-1], False)]:
        path.write_text(json.dumps(away | {"faces": [face]}))
        said = run("--mesh", path, "--screenshot", picture, "--size", "640x360").stderr
        assert ("points away" in said) == hidden
        has_banner = Image.open(picture).convert("RGB").getpixel((2, 2)) != PAPER
        assert has_banner == hidden


def test_a_folder_without_meshes_is_refused(tmp_path: Path) -> None:
    said = run("--assets", tmp_path, "--screenshot", tmp_path / "out.png", status=1).stderr
    assert said.startswith(f"{tmp_path}:") and "grass.json" in said


def test_a_folder_replaces_only_the_meshes_that_it_has(tmp_path: Path) -> None:
    options = (*DIORAMA, "--size", "480x270")
    usual = screenshot(tmp_path, *options)
    assert difference(usual, screenshot(tmp_path, *options, "--assets", MESHES)) == (0, 0)
    shutil.copy(MESHES / "cube.json", tmp_path / "crown.json")
    assert 1 < difference(usual, screenshot(tmp_path, *options, "--assets", tmp_path))[0] < 30


def wait_for_picture(game: Game, wanted: Image.Image, same: bool = True) -> None:
    wait_until(lambda: (difference(game.picture(), wanted)[0] < 0.2) == same, "the picture")


def test_the_running_game_follows_an_edit_a_break_and_a_mend(desktop: Desktop,
                                                             tmp_path: Path) -> None:
    crown = Path(shutil.copy(MESHES / "crown.json", tmp_path))
    settings = tmp_path / "config" / "beholder" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("reduced-motion = on\n")
    with desktop.launch(tmp_path, *DIORAMA, "--assets", str(tmp_path)) as game:
        def corner() -> Image.Image:
            return game.picture().crop((380, 160, 480, 220))

        def looks_like(wanted: Image.Image) -> bool:
            return difference(corner(), wanted)[0] < 0.5

        before = corner()
        shutil.copy(MESHES / "cube.json", crown)
        game.wait_for_message("crown.json: reloaded")
        wait_until(lambda: not looks_like(before), "square trees")

        crown.write_text(BAD_INDEX)
        game.wait_for_message("crown.json: face 0 has the index 9")
        wait_until(lambda: count_color(game.picture(), BANNER) > 5000, "the banner")
        assert not looks_like(before)  # the last good mesh stays

        Path(shutil.copy(MESHES / "crown.json", tmp_path / "draft")).replace(crown)
        game.wait_for_message("reloaded", times=2)
        wait_until(lambda: looks_like(before) and count_color(game.picture(), BANNER) < 100, "both")
        assert game.quit() == 0


def test_the_viewer_turns_by_keys_and_mouse_and_follows_its_file(desktop: Desktop,
                                                                 tmp_path: Path) -> None:
    first = shown(tmp_path, (MESHES / "house.json").read_text())
    path = tmp_path / "mesh.json"
    with desktop.launch(tmp_path, "--mesh", str(path), size=f"{SIDE}x{SIDE}") as game:
        wait_for_picture(game, first)
        drag = ("mousemove", "--window", game.window, "99", "99", "mousedown", "1",
                "mousemove_relative", "60", "20", "mouseup", "1")
        for turn in (("key", "Right"), ("key", "Up"), drag):
            game.xdotool(*turn)
            wait_for_picture(game, first, same=False)
            game.press("r")
            wait_for_picture(game, first)
        wait_for_picture(game, shown(tmp_path, (MESHES / "fir.json").read_text()))
        game.press("Escape")
        assert game.wait() == 0


def test_a_mesh_too_large_to_draw_is_named(tmp_path: Path) -> None:
    (tmp_path / "crown.json").write_text(
        '{"vertices": [[0, 0, 0], [10000, 0, 0], [0, 10000, 10000]], "faces": [[0, 1, 2]]}')
    result = run("--view", "diorama", "--seed", 1, "--size", "320x180", "--assets", tmp_path,
                 "--screenshot", tmp_path / "out.png", status=1)
    assert f"{tmp_path}/crown.json: too much to draw: this mesh is 10000 by" in result.stderr
