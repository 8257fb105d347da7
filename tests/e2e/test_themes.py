"""A look as a few files: themes, exported shaders, and files that nothing uses."""
from pathlib import Path

import pytest
from desktop import Desktop, wait_until
from game import FIXTURES, ROOT, count_color, difference, run, screenshot
from PIL import Image

SCENE = ("--seed", 1, "--size", "320x180", "--ticks", 1)
SHIPPED = sorted(path.name for path in (ROOT / "shaders" / "themes").iterdir())
PALETTE = (ROOT / "shaders" / "side" / "palette.glsl").read_text()
BANNER = (0x5C, 0x14, 0x28)


def write(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def plain_color(rgb: str) -> str:
    return f"void mainImage(out vec4 color, in vec2 p) {{ color = vec4({rgb}, 1); }}\n"


def files_in(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


def messages(folder: Path, status: int = 0) -> str:
    result = run(*SCENE, "--shaders", folder, "--screenshot", folder / "out.png", status=status)
    return result.stderr.replace(f"{folder}/", "")


def test_export_writes_every_shader_and_overwrites_none(tmp_path: Path) -> None:
    folder = tmp_path / "new" / "look"
    run("--export-shaders", folder)
    assert files_in(folder) == files_in(ROOT / "shaders")
    assert messages(folder) == ""
    (folder / "eye.glsl").write_text("mine")
    (folder / "frame.glsl").unlink()
    assert "wrote 1 file, and left alone" in run("--export-shaders", folder).stderr
    assert (folder / "eye.glsl").read_text() == "mine" and (folder / "frame.glsl").exists()
    assert "eye.glsl" in run("--export-shaders", folder / "eye.glsl", status=1).stderr
    run("--export-shaders", folder, "--seed", 1, status=2)


@pytest.mark.parametrize("theme", SHIPPED)
def test_a_shipped_theme_is_short_and_changes_every_view(tmp_path: Path, theme: str) -> None:
    folder = ROOT / "shaders" / "themes" / theme
    assert sum(text.count(b"\n") for text in files_in(folder).values()) < 80
    assert theme in run("--help").stdout
    for view in ("side", "diorama", "original"):
        options = (*SCENE, "--view", view)
        themed = screenshot(tmp_path, *options, "--theme", theme.upper())
        assert difference(themed, screenshot(tmp_path, *options))[0] > 3
        assert run(*options, "--shaders", folder, "--screenshot", tmp_path / "as.png").stderr == ""
        assert difference(Image.open(tmp_path / "as.png").convert("RGB"), themed) == (0, 0)


def test_a_folder_lies_over_a_theme_which_lies_over_the_shipped_one(tmp_path: Path) -> None:
    home = {"XDG_DATA_HOME": str(tmp_path)}
    theme = write(tmp_path / "beholder" / "themes" / "crt", {
        "post.frag": '#include "tint.glsl"\n' + plain_color("TINT"),
        "tint.glsl": "#define TINT 1, 0, 0\n"})
    over = write(tmp_path / "over", {"tint.glsl": "#define TINT 0, 0, 1\n"})
    assert count_color(screenshot(tmp_path, *SCENE, "--theme", "crt", **home), (255, 0, 0)) > 40000
    options = (*SCENE, "--theme", "crt", "--shaders", over)
    assert count_color(screenshot(tmp_path, *options, **home), (0, 0, 255)) > 40000
    write(theme, {"post.frag": "\noops;\n"})
    out = ("--screenshot", tmp_path / "out.png")
    assert run(*options, *out, status=1, **home).stderr.startswith(f"{theme}/post.frag:2: ")
    assert "default, crt, night" in run("--theme", "../x", *out, status=2, **home).stderr


@pytest.mark.parametrize("old", ["0x86a5ee", "0x86dc5a", "0xffd23f", "0xd9a271"])
def test_an_edit_of_the_palette_reaches_the_diorama(tmp_path: Path, old: str) -> None:
    options = (*SCENE, "--view", "diorama", "--size", "640x360", "--no-hud")
    assert old in PALETTE
    write(tmp_path / "look", {"side/palette.glsl": PALETTE.replace(old, "0x20104a")})
    edited = screenshot(tmp_path, *options, "--shaders", tmp_path / "look")
    assert difference(edited, screenshot(tmp_path, *options))[1] > 16


@pytest.mark.parametrize("name, advice", [
    ("palette.glsl", "did you mean side/palette.glsl?"),
    ("side/pallete.glsl", "did you mean side/palette.glsl?"),
    ("original/Palette.glsl.txt", "did you mean original/palette.glsl?"),
    ("post.glsl", "did you mean post.frag?"),
    ("eye.frag", "did you mean eye.glsl? A shape is one .glsl file"),
    ("bloom.glsl", "include it, or name an effect post.frag or backdrop.frag"),
])
def test_a_file_that_nothing_uses_is_reported(tmp_path: Path, name: str, advice: str) -> None:
    assert messages(write(tmp_path, {name: PALETTE})).startswith(
        f"{name}: nothing uses this file; {advice}")


def test_libraries_notes_and_backups_are_not_reported(tmp_path: Path) -> None:
    assert messages(write(tmp_path, {
        "post.frag": '#include "lygia/color/tint.glsl"\n' + plain_color("tint()"),
        "lygia/color/tint.glsl": '#include "../math/const.glsl"\n#ifndef FNC_TINT\n'
                                 "#define FNC_TINT\nvec3 tint() { return vec3(PI); }\n#endif\n",
        "lygia/math/const.glsl": "#ifndef PI\n#define PI 3.14\n#endif\n",
        "lygia/sdf/circle.glsl": "", "README.md": "", "LICENSE": "", "post.frag~": "",
        ".post.frag.swp": "", "post.frag.bak": ""})) == ""


def test_the_shaders_of_release_1_1_are_refused_with_advice(tmp_path: Path) -> None:
    write(tmp_path, {"frame.glsl": (FIXTURES / "frame-1.1.0.glsl").read_text(), "eye.frag": ""})
    said = messages(tmp_path, status=1)
    assert said.startswith("frame.glsl: this file is from Beholder 1") and "--export" in said


def test_a_misnamed_file_is_reported_until_it_is_renamed(desktop: Desktop, tmp_path: Path) -> None:
    (tmp_path / "look").mkdir()
    with desktop.launch(tmp_path, "--shaders", "look", "--seed", "1") as game:
        write(tmp_path, {"look/psot.frag": plain_color("0, 1, 0")})
        game.wait_for_message("look/psot.frag: nothing uses this file; did you mean post.frag?")
        wait_until(lambda: count_color(game.picture(), BANNER) > 5000, "the warning")
        (tmp_path / "look/psot.frag").rename(tmp_path / "look/post.frag")
        game.wait_for_message("reloaded")
        wait_until(lambda: count_color(game.picture(), BANNER) == 0, "the warning to go")


def test_settings_show_a_theme_at_once_and_keep_it(desktop: Desktop, tmp_path: Path) -> None:
    def wait_for_green(shown: bool) -> None:
        wait_until(lambda: (count_color(game.picture(), (0, 255, 0)) > 50000) == shown, "the theme")

    theme = write(tmp_path / "data/beholder/themes/Zest 2", {"post.frag": plain_color("0, 1, 0")})
    write(tmp_path, {"config/beholder/settings.ini": "version = 1\nmusic = 30 # mine\n"})
    with desktop.launch(tmp_path, "--seed", "1") as game:
        game.press("Escape")
        game.wait_for_title("Paused")
        game.press("Up", "Return")
        game.wait_for_title("Settings")
        game.press("Down", "Down", "Down", "Left", "Escape", "Escape")
        wait_for_green(True)
        assert game.quit() == 0
    kept = "version = 1\nmusic = 30 # mine\ntheme = Zest 2\n"
    assert game.settings.read_text() == kept
    with desktop.launch(tmp_path, "--seed", "1") as game:
        wait_for_green(True)
    with desktop.launch(tmp_path, "--seed", "1", "--theme", "night") as game:
        wait_for_green(False)
        assert game.quit() == 0
    theme.rename(tmp_path / "gone")
    with desktop.launch(tmp_path, "--seed", "1") as game:
        game.wait_for_message("no theme is named 'zest 2'")
        assert game.quit() == 0
    assert game.settings.read_text() == kept
