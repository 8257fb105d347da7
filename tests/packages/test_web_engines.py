"""The web build in Firefox and WebKit, in real windows, driven by keys and read by their titles."""
import itertools
import os
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image, ImageGrab

from desktop import Desktop, wait_until
from sights import chosen_item
from site_server import SiteServer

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

    def focus_page(self) -> None:
        self.desktop.run("xdotool", "mousemove", "200", "300", "click", "1")

    def pass_a_checkpoint(self) -> None:
        """Only then is a run worth saving, which shows in that Restart asks first."""
        seconds = itertools.count(3)

        def attempt() -> bool:
            self.desktop.run("xdotool", "keydown", "Right")
            time.sleep(next(seconds))
            self.desktop.run("xdotool", "keyup", "Right", "key", "r", "sleep", "1")
            return "Give up" in self.title()
        wait_until(attempt, "a checkpoint")
        self.press("Escape", "Escape")
        self.wait_for_title("Playing")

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
    with visit(engine, site.address + "?mode=journey&seed=7", tmp_path) as window:
        window.wait_for_title("Playing - Journey, seed 7")
        window.focus_page()
        window.pass_a_checkpoint()
        window.hide_tab()
        window.wait_for_title("Paused - Journey, seed 7")
        wait_until(lambda: chosen_item(window.picture()), "the menu")
        assert not window.shows_error()

        wait_until(lambda: site.served.count("beholder.wasm") > 1, "the copy for offline")
        site.down = True
        window.press("ctrl+t")
        wait_until(lambda: "Beholder" not in window.title(), "the new tab")
        window.press("ctrl+l")
        window.desktop.run("xdotool", "type", site.address + "?continue\n")
        window.wait_for_title("Paused - Journey, seed 7")


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_blocked_storage_is_reported_and_play_goes_on(engine: str, site: SiteServer,
                                                      tmp_path: Path) -> None:
    with visit(engine, site.address + "?mode=classic", tmp_path, storage=False) as window:
        window.wait_for_title("Playing")
        window.focus_page()
        window.press("m", "Escape")
        wait_until(window.shows_error, "the message that nothing can be saved")
        window.press("Escape")
        window.wait_for_title("Playing")
