"""The Debian package and the tarball, unpacked away from the checkout, on X11 and on Wayland."""
import os
import re
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image

from desktop import Desktop, Game, wait_until
from game import FIXTURES, difference, run, screenshot
from sights import chosen_item, package

OPTIONS = set(re.findall(r"^  (--[a-z-]+)", run("--help").stdout, re.MULTILINE))

BASH_COMPLETES = """source /usr/share/bash-completion/bash_completion; source "$0"
COMP_LINE=$1 COMP_POINT=${#1}; read -ra COMP_WORDS <<<"$1"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_beholder; printf '%s\\n' "${COMPREPLY[@]}" """
FISH_COMPLETES = "source $argv[1]; complete -C $argv[2] | cut -f1"


def output(*command: object, cwd: Path | None = None) -> str:
    return subprocess.check_output([str(word) for word in command], text=True, cwd=cwd)


@pytest.fixture(scope="module")
def usr(tmp_path_factory: pytest.TempPathFactory) -> Path:
    root = tmp_path_factory.mktemp("deb")
    output("dpkg-deb", "--extract", package("*.deb"), root)
    return root / "usr"


@pytest.fixture(scope="module")
def desktop() -> Iterator[Desktop]:
    with Desktop() as display:
        yield display


def test_the_package_can_be_installed_and_names_what_it_loads() -> None:
    depends = output("dpkg-deb", "--field", package("*.deb"), "Depends")
    for name in ("libglfw3", "libpulse0", "libegl1", "libstb0", "libxrandr2", "libgles2"):
        assert name in depends
    assert "Inst beholder" in output("apt-get", "install", "--simulate", package("*.deb"))


def test_the_package_leaves_the_animation_out(usr: Path) -> None:
    assert package("*.deb").stat().st_size < 1_500_000
    assert ".webp" not in (usr / "share/doc/beholder/README.md").read_text()


def test_the_desktop_files_are_valid(usr: Path) -> None:
    entry = usr / "share/applications/beholder.desktop"
    assert output("desktop-file-validate", entry) == ""
    assert "Icon=beholder\n" in entry.read_text()
    assert (usr / "share/icons/hicolor/scalable/apps/beholder.svg").exists()
    output("appstreamcli", "validate-tree", "--no-net", usr.parent)


def test_the_manual_has_every_option(usr: Path) -> None:
    page = subprocess.run(["man", "--warnings", "-l", usr / "share/man/man6/beholder.6.gz"],
                          capture_output=True, text=True, check=True)
    assert page.stderr == ""
    assert set(re.findall(r"^ +(--[a-z-]+)", page.stdout, re.MULTILINE)) == OPTIONS


@pytest.mark.parametrize("line, expected", [
    ("beholder --", OPTIONS),
    ("beholder --mode e", {"endless"}),
    ("beholder --view d", {"diorama"}),
    ("beholder --replay run", {"run.replay"}),
    ("beholder --seed run", set()),
])
def test_shells_complete(usr: Path, tmp_path: Path, line: str, expected: set[str]) -> None:
    (tmp_path / "run.replay").touch()
    for shell, script, path in (
            ("bash", BASH_COMPLETES, "bash-completion/completions/beholder"),
            ("fish", FISH_COMPLETES, "fish/vendor_completions.d/beholder.fish")):
        offered = output(shell, "-c", script, usr / "share" / path, line, cwd=tmp_path)
        assert set(offered.split()) == expected, shell


def test_zsh_is_given_every_option(usr: Path) -> None:
    given = output("zsh", "-c", '_arguments() { print -l -- "$@" }; source "$0"',
                   usr / "share/zsh/vendor-completions/_beholder")
    assert set(re.findall(r"^(--[a-z-]+)\[", given, re.MULTILINE)) == OPTIONS
    assert ":MODE:(classic journey endless daily)\n" in given


def test_the_tarball_needs_only_common_libraries(tmp_path: Path) -> None:
    with tarfile.open(package("*-linux-*.tar.gz")) as archive:
        archive.extractall(tmp_path)
    [game] = tmp_path.glob("*/bin/beholder")
    needed = set(re.findall(r"NEEDED +lib(\w+)", output("objdump", "-p", game)))
    assert needed <= {"c", "m", "glfw", "EGL"}
    completion = "share/zsh/site-functions"
    assert (game.parents[1] / completion / "_beholder").exists()
    assert f"/usr/local/{completion}" in output("zsh", "-fc", "print -l $fpath").split()
    options = ("--replay", FIXTURES / "runner.replay", "--view", "diorama", "--size", "320x180")
    output(game, *options, "--screenshot", "unpacked.png", cwd=tmp_path)
    drawn = Image.open(tmp_path / "unpacked.png")
    assert difference(drawn, screenshot(tmp_path, *options))[0] < 0.1


@contextmanager
def running(usr: Path, desktop: Desktop, home: Path, *options: str,
            env: dict[str, str]) -> Iterator[Game]:
    game = Game(desktop, home, [str(usr / "bin/beholder"), *options], env)
    try:
        yield game
    finally:
        game.process.kill()
        game.process.wait()
        print(game.messages())


def test_the_installed_game_plays_on_x11(usr: Path, desktop: Desktop, tmp_path: Path) -> None:
    """The window opens with another of the title's buttons under the resting pointer."""
    with running(usr, desktop, tmp_path, "--size=480x270", env={}) as game:
        game.wait_for_window()
        assert b'"beholder", "beholder"' in desktop.run("xprop", "-id", game.window, "WM_CLASS")
        game.press("Return")
        game.wait_for_title("Playing - Journey")
        assert game.quit() == 0


@pytest.fixture(scope="module")
def wayland_glfw(tmp_path_factory: pytest.TempPathFactory) -> dict[str, str]:
    """Debian 12's GLFW for Wayland cannot be installed beside the one for X11."""
    folder = tmp_path_factory.mktemp("glfw")
    output("apt-get", "download", "-qq", "libglfw3-wayland", cwd=folder)
    output("dpkg-deb", "--extract", *folder.glob("*.deb"), folder)
    return {"LD_LIBRARY_PATH": str(next(folder.rglob("libglfw.so.3")).parent)}


@contextmanager
def weston(folder: Path, *options: str, display: str = "") -> Iterator[dict[str, str]]:
    """Gives the environment of a client of a new compositor, which has no X display."""
    folder.chmod(0o700)
    env = {"XDG_RUNTIME_DIR": str(folder), "WAYLAND_DISPLAY": "test", "DISPLAY": ""}
    server = subprocess.Popen(
        ["weston", "--no-config", "--use-pixman", "--debug", "--socket=test", *options],
        env={"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": str(folder), "DISPLAY": display})
    try:
        wait_until((folder / "test").exists, "Weston")
        yield env
    finally:
        server.terminate()
        server.wait()


@pytest.mark.parametrize("scale", [1, 2])
def test_it_fills_a_wayland_screen_with_every_pixel(
        usr: Path, desktop: Desktop, wayland_glfw: dict[str, str], tmp_path: Path,
        scale: int) -> None:
    """The paused original view is still, and its ground is as sharp as the pixels allow."""
    width, height = 800 * scale, 152 * scale
    options = ("--view", "original", "--mode", "classic", "--seed", "42")
    ground = (0, height * 5 // 6, width, height)
    expected = screenshot(tmp_path, *options, "--ticks", 1, "--size", f"{width}x{height}")

    def shown() -> Image.Image:
        subprocess.run("weston-screenshooter", env=os.environ | env, cwd=tmp_path, check=True)
        [path] = tmp_path.glob("wayland-screenshot*.png")
        picture = Image.open(path).convert("RGB")
        path.unlink()
        return picture

    with weston(tmp_path, "--backend=headless-backend.so", "--width=800", "--height=152",
                f"--scale={scale}") as env, \
            running(usr, desktop, tmp_path, "--fullscreen", *options,
                    env=env | wayland_glfw) as game:
        wait_until(lambda: difference(shown().crop(ground), expected.crop(ground))[0] < 1, "ground")
        assert game.quit() == 0 and game.messages() == ""


def test_keys_and_clicks_land_on_a_dense_wayland_screen(
        usr: Path, desktop: Desktop, wayland_glfw: dict[str, str], tmp_path: Path) -> None:
    """Weston runs in an X window here, which gives it a keyboard and a mouse."""
    with weston(tmp_path, "--backend=x11-backend.so", "--width=400", "--height=240", "--scale=2",
                display=desktop.env["DISPLAY"]) as env, \
            running(usr, desktop, tmp_path, "--fullscreen", "--mode=journey", "--seed=3",
                    env=env | wayland_glfw) as game:
        game.window = wait_until(
            lambda: game.xdotool("search", "--onlyvisible", "--class", "Weston"), "its window")
        game.focus()

        def pause() -> tuple[int, int] | None:
            item = chosen_item(game.picture())
            if not item:
                game.press("Escape", "sleep", "1")
            return item

        def resume() -> bool:  # again if need be: a long frame on a busy machine pauses too
            game.click(5, 5)  # Weston does not follow the move by which the pointer enters it
            game.click(*button)
            return not chosen_item(game.picture())
        button = wait_until(pause, "the pause menu")
        wait_until(resume, "play to resume")
        game.press("ctrl+q")
        assert game.wait() == 0
