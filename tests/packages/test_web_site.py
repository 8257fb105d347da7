"""Links to the site, its downloads, and its copy for playing offline."""
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from browser import Browser
from desktop import wait_until
from game import ROOT, difference
from site_server import SITE

pytest_plugins = ["browser_fixtures"]


@pytest.mark.parametrize("query", ["Mode=Classic&SEED=31", "mode=classic&seed=31.",
                                   "mode=classic&seed=31&continue=false&edit=0)."])
def test_a_link_works_as_people_type_it(browser: Browser, query: str) -> None:
    browser.open(query, "Playing - Classic, seed 31")
    assert browser.script("return !document.querySelector('#editor')")


def test_a_switch_can_be_off(browser: Browser) -> None:
    browser.open("autopilot=false", "Beholder - Title")


@pytest.mark.parametrize("ending", ["mode=clasic", "autopilot=perhaps", "continue",
                                    "#replay=AAAA", "#course=AAAA"])
def test_a_bad_link_is_named_as_the_fault(browser: Browser, ending: str) -> None:
    browser.open(ending, "Beholder")
    browser.wait_for_message("Something is wrong with this link: ")
    assert "--" not in browser.driver.find_element("id", "message").text
    assert len(browser.complaints()) == 1


def test_the_address_follows_the_course(browser: Browser) -> None:
    browser.open("mode=endless&seed=1234567&mute", "Playing")
    browser.press("Escape", "ArrowDown", "ArrowRight", "Enter")
    browser.wait_for("!document.title.includes('1234567')")
    seed = browser.driver.title.split()[-1]
    assert browser.driver.current_url == f"{browser.address}?mute=&mode=endless&seed={seed}"
    browser.press("Escape", "ArrowUp", "ArrowRight", "Enter")
    browser.wait_for_title("Title")
    assert browser.driver.current_url == f"{browser.address}?mute="


def test_a_link_tells_a_newcomer_the_controls_until_they_move(browser: Browser) -> None:
    def is_shown() -> bool:
        line = browser.picture().crop((180, 106, 300, 121))
        return difference(line, line.point(lambda _: 0))[0] < 140  # it has a dark plate

    browser.open("mode=classic&seed=31", "Playing")
    wait_until(is_shown, "the controls")
    browser.press("ArrowUp")
    wait_until(lambda: not is_shown(), "the controls to go")


@pytest.mark.parametrize("name", ["beholder.wasm", "beholder.js", "main.js"])
def test_a_failed_download_can_be_tried_again(browser: Browser, name: str) -> None:
    browser.site.dropped = {name}
    browser.command("Network.clearBrowserCache")
    browser.open("mode=classic", "Beholder")
    retry = browser.driver.find_element("id", "retry")
    wait_until(lambda: "The game did not download" in retry.text, "the message")
    assert browser.complaints()
    browser.site.dropped = set()
    retry.find_element("tag name", "button").click()
    browser.wait_for_title("Playing - Classic")


def install(browser: Browser) -> None:
    browser.open()
    browser.driver.execute_async_script("navigator.serviceWorker.ready.then(() => arguments[0]())")


def test_the_site_installs_and_plays_offline(browser: Browser) -> None:
    install(browser)
    assert browser.command("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert not [name for name in browser.site.served if name.startswith(("editor", "benchmark"))]
    browser.site.down = True
    browser.command("Network.clearBrowserCache")
    browser.open("mode=classic&seed=31", "Playing - Classic, seed 31")
    browser.complaints()  # that there is no looking for updates


def next_version(folder: Path) -> Path:
    """The site with two changed scripts, which name themselves in `window.changed`."""
    shutil.copytree(SITE, folder)
    for name in ("index.html", "worker.js"):
        shutil.copy(ROOT / "assets" / "web" / name, folder)
    for name in ("keys.js", "cover.js"):
        with open(folder / name, "a") as script:
            script.write(f"(window.changed ??= []).push('{name}');\n")
    subprocess.run([sys.executable, ROOT / "cmake" / "stamp_site.py", folder], check=True)
    return folder


def look_for_update(browser: Browser) -> None:
    """Wait until any new worker has taken over or failed."""
    browser.driver.execute_async_script("""const done = arguments[0];
        navigator.serviceWorker.ready.then(async (registration) => {
          await registration.update();
          const worker = registration.installing ?? registration.waiting ?? registration.active;
          const check = () => ["activated", "redundant"].includes(worker.state) && done();
          worker.onstatechange = check;
          check();
        });""")


def stored_versions(browser: Browser) -> list[str]:
    return list(browser.script("return caches.keys()"))


def test_an_update_comes_whole_or_not_at_all(browser: Browser, tmp_path: Path) -> None:
    install(browser)
    [old] = stored_versions(browser)
    whole = next_version(tmp_path / "whole")
    browser.site.folder = shutil.copytree(whole, tmp_path / "half")
    shutil.copy(SITE / "keys.js", browser.site.folder)
    look_for_update(browser)
    browser.open()
    assert browser.script("return window.changed") is None

    browser.script("window.playsOn = true")
    browser.site.folder = whole

    def has_updated() -> bool:
        look_for_update(browser)
        return old not in stored_versions(browser)
    wait_until(has_updated, "the update")
    assert browser.script("return window.playsOn")
    browser.open("mode=classic&view=original")
    assert sorted(browser.script("return window.changed")) == ["cover.js", "keys.js"]
    assert len(stored_versions(browser)) == 1
    browser.complaints()  # about the hash that did not match


def test_a_first_visit_to_a_half_uploaded_site_runs_nothing(browser: Browser,
                                                            tmp_path: Path) -> None:
    browser.site.folder = next_version(tmp_path / "half")
    shutil.copy(SITE / "keys.js", browser.site.folder)
    browser.command("Network.clearBrowserCache")
    browser.open("", "Beholder")
    wait_until(browser.driver.find_element("id", "retry").is_displayed, "the offer to try again")
    assert browser.script("return window.changed") is None
    assert browser.complaints()
