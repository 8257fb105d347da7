"""The web build in Firefox and WebKit, in real windows, driven by keys and read by their titles."""
import os
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image, ImageGrab

from desktop import Desktop, wait_until
from sights import chosen_item
from site_server import SITE, SiteServer

ERROR_RED = (0x8F, 0x1F, 0x3D)

# No first-run pages, and no calls to anywhere but the site.
FIREFOX_PREFERENCES = {
    "browser.aboutwelcome.enabled": "false",
    "browser.preonboarding.enabled": "false",
    "browser.shell.checkDefaultBrowser": "false",
    "browser.startup.homepage_override.mstone": '"ignore"',
    "browser.newtabpage.enabled": "false",
    "datareporting.policy.dataSubmissionEnabled": "false",
    "termsofuse.bypassNotification": "true",
    "network.dns.disabled": "true",
    "network.proxy.type": "0",
    "dom.storageManager.prompt.testing": "true",
    "webgl.force-enabled": "true",
}


def firefox(home: Path, storage: bool) -> list[str]:
    preferences = {**FIREFOX_PREFERENCES, "network.cookie.cookieBehavior": "0" if storage else "2"}
    (home / "user.js").write_text(
        "".join(f'user_pref("{name}", {value});\n' for name, value in preferences.items()))
    return ["firefox-esr", "--no-remote", "--profile", str(home)]


def webkit(storage: bool) -> list[str]:
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))
    return [str(program), f"--enable-html5-local-storage={str(storage).lower()}"]


class Window:
    def __init__(self, desktop: Desktop) -> None:
        self.desktop = desktop

    def press(self, *keys: str) -> None:
        self.desktop.run("xdotool", "key", *keys)

    def title(self) -> str:
        return self.desktop.run("xdotool", "getactivewindow", "getwindowname").decode()

    def wait_for_title(self, part: str) -> None:
        wait_until(lambda: part in self.title(), f"'{part}' in the title")

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.desktop.env["DISPLAY"]).convert("RGB")

    def shows_error(self) -> bool:
        colors = self.picture().getcolors(1 << 24) or []
        return any(color == ERROR_RED and count > 500 for count, color in colors)

    def play(self) -> None:
        """Give the page the focus, and resume if it is paused, as by a long frame."""
        self.wait_for_title("Beholder - ")
        self.desktop.run("xdotool", "mousemove", "40", "300", "click", "1")

        def is_playing() -> bool:
            if "Paused" in self.title():
                self.desktop.run("xdotool", "key", "Escape", "sleep", "1")
            return "Playing" in self.title()
        wait_until(is_playing, "play")

    def hide_tab(self) -> None:
        """Go to a new tab, and come back by closing it."""
        self.press("ctrl+t")
        wait_until(lambda: "Beholder" not in self.title(), "the new tab")
        self.press("ctrl+w")


@pytest.fixture
def site() -> Iterator[SiteServer]:
    server = SiteServer()
    yield server
    server.close()


@contextmanager
def visit(engine: str, address: str, home: Path, storage: bool = True) -> Iterator[Window]:
    command = firefox(home, storage) if engine == "firefox" else webkit(storage)
    with Desktop("800x600") as desktop:
        env = {name: value for name, value in desktop.env.items()
               if not name.startswith(("XDG_", "DBUS_")) and not name.lower().endswith("_proxy")}
        process = subprocess.Popen([*command, address], env={**env, "HOME": str(home)},
                                   start_new_session=True)
        try:
            yield Window(desktop)
        finally:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_hidden_tab_pauses_and_its_run_continues_offline(engine: str, site: SiteServer,
                                                           tmp_path: Path) -> None:
    with visit(engine, site.address + "?mode=classic&seed=7", tmp_path) as window:
        window.play()
        window.desktop.run("xdotool", "keydown", "Right", "sleep", "1", "keyup", "Right")
        window.play()
        window.hide_tab()
        window.wait_for_title("Paused - Classic, seed 7")
        wait_until(lambda: chosen_item(window.picture()), "the menu")
        assert not window.shows_error()

        needed = {path.name for path in SITE.glob("*.*")} - {"index.html", "benchmark.js"}
        wait_until(lambda: needed <= set(site.served), "the copy for offline")
        site.down = True
        window.press("ctrl+t")
        wait_until(lambda: "Beholder" not in window.title(), "the new tab")
        window.press("ctrl+l")
        window.desktop.run("xdotool", "type", site.address + "?continue")
        window.press("Return")
        window.wait_for_title("Paused - Classic, seed 7")


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_blocked_storage_is_reported_and_play_goes_on(engine: str, site: SiteServer,
                                                      tmp_path: Path) -> None:
    with visit(engine, site.address + "?mode=classic", tmp_path, storage=False) as window:
        window.play()
        window.press("m", "Escape")
        wait_until(window.shows_error, "the message that nothing can be saved")
        window.play()
