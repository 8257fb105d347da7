"""The web build in headless Chromium, served from a port of this machine."""
from __future__ import annotations

import base64
import io
import itertools
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from desktop import wait_until
from site_server import SiteServer

FLAGS = """--headless=new --use-angle=swiftshader --enable-unsafe-swiftshader --disable-quic
    --no-first-run --disable-background-networking --disable-component-update --disable-sync
    --disable-dev-shm-usage --autoplay-policy=document-user-activation-required""".split()

# Runs the game as a command, apart from the page, and gives back its output and one file.
RUN_GAME = """
const [options, files, wanted, done] = arguments;
import("./beholder.js").then(({ default: createGame }) => {
  const lines = [];
  let disk;
  createGame({
    arguments: options,
    page: { saves: { load() {}, keep: () => true } },
    preRun: [(game) => {
      disk = game.FS;
      for (const [path, text] of Object.entries(files)) disk.writeFile(path, text);
    }],
    print: (line) => lines.push(line),
    printErr: (line) => lines.push(line),
    onExit: (status) => done([
      status, lines.map((line) => line + "\\n").join(""),
      wanted && !status ? Array.from(disk.readFile(wanted)) : [],
    ]),
  }).catch((error) => done([1, String(error), []]));
});
"""


class Browser:
    def __init__(self, downloads: Path) -> None:
        self.site = SiteServer()
        self.address = self.site.address
        self.downloads = downloads
        options: Any = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or "chromium"
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        service = Service(shutil.which("chromedriver") or "chromedriver")
        self.driver: Any = webdriver.Chrome(service=service, options=options)
        self.driver.set_script_timeout(300)

    def close(self) -> None:
        self.driver.quit()
        self.site.close()

    def new_tab(self) -> None:
        """Replace every tab with a blank one, and forget what was saved."""
        old = self.driver.window_handles
        self.driver.switch_to.new_window("tab")
        new = self.driver.current_window_handle
        for handle in old:
            self.driver.switch_to.window(handle)
            self.driver.get("about:blank")
            self.driver.close()
        self.driver.switch_to.window(new)
        self.command("Storage.clearDataForOrigin", origin=self.address, storageTypes="all")
        self.complaints()
        self.site.reset()
        self.resize(480, 270)

    def command(self, name: str, **parameters: object) -> Any:
        return self.driver.execute_cdp_cmd(name, parameters)

    def script(self, source: str, *arguments: object) -> Any:
        return self.driver.execute_script(source, *arguments)

    def prepare(self, source: str) -> None:
        """Run a script in each page that this tab opens, before the page's own."""
        self.command("Page.addScriptToEvaluateOnNewDocument", source=source)

    def resize(self, width: int, height: int, scale: float = 1) -> None:
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height,
                     deviceScaleFactor=scale, mobile=False)

    def open(self, query: str = "", title: str = "Beholder - ") -> None:
        self.driver.get(f"{self.address}?{query}")
        self.wait_for_title(title)

    def wait_for_title(self, part: str) -> None:
        wait_until(lambda: part in self.driver.title, f"'{part}' in the title")

    def wait_for(self, expression: str) -> None:
        wait_until(lambda: bool(self.script(f"return {expression}")), expression)

    def wait_for_frame(self) -> None:
        self.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def wait_for_message(self, part: str) -> None:
        message = self.driver.find_element("id", "message")
        wait_until(lambda: part in message.text, f"the message '{part}'")

    def key(self, kind: str, code: str) -> None:
        name = code[-1].lower() if code.startswith(("Key", "Digit")) else code
        self.command("Input.dispatchKeyEvent", type=kind, code=code, key=name)

    def press(self, *codes: str) -> None:
        for code in codes:
            self.key("keyDown", code)
            self.key("keyUp", code)

    def touch(self, *points: tuple[int, int]) -> None:
        """Put fingers on these points, or with none, lift them all."""
        self.command("Input.dispatchTouchEvent", type="touchStart" if points else "touchEnd",
                     touchPoints=[{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)])

    def drop(self, name: str, text: str) -> None:
        self.script("""const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[1]], arguments[0]));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));""", name, text)

    def second_tab(self) -> str:
        """Hide this tab behind a new one, and give the handle to come back by."""
        first = str(self.driver.current_window_handle)
        self.driver.switch_to.new_window("tab")
        self.resize(480, 270)
        return first

    def picture(self) -> Image.Image:
        png = base64.b64decode(self.command("Page.captureScreenshot")["data"])
        return Image.open(io.BytesIO(png)).convert("RGB")

    def saved(self, name: str) -> str:
        return str(self.script("return localStorage[arguments[0]] ?? ''", f"/beholder/{name}"))

    def complaints(self) -> list[str]:
        """The console's warnings and errors since the last call, but for two kinds of advice.

        miniaudio's alternative to ScriptProcessorNode needs shared memory, and so a special host.
        """
        advice = ("GL Driver Message (OpenGL, Performance", "The ScriptProcessorNode is deprecated")
        return [entry["message"] for entry in self.driver.get_log("browser")
                if not any(part in entry["message"] for part in advice)]

    def wait_for_complaint(self, part: str) -> None:
        wait_until(lambda: any(part in line for line in self.complaints()), f"'{part}'")

    def run_game(self, *options: object, files: dict[str, str] | None = None,
                 wanted: str = "") -> tuple[str, bytes]:
        self.driver.get(self.address + "page.css")  # any document of the site's
        self.script("document.body.append(document.createElement('canvas'))")
        status, output, made = self.driver.execute_async_script(
            RUN_GAME, [str(option) for option in options], files or {}, wanted)
        assert status == 0, output
        self.complaints()  # that this document has no icon
        return output, bytes(made)


def set_a_record(browser: Browser, seed: int, run_right: Callable[[], object]) -> None:
    """A journey starts with coins on the flat, and a restart keeps the score so far."""
    seconds = itertools.count(1)

    def attempt() -> bool:
        if "Paused" in browser.driver.title:  # by a long frame on a busy machine
            browser.press("Escape")
        run_right()
        time.sleep(next(seconds))
        browser.press("KeyR")
        browser.wait_for_frame()
        return f"journey {seed} " in browser.saved("records.txt")
    wait_until(attempt, "a record")
