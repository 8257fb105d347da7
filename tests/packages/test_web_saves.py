"""Saved data in a real browser: with two tabs, with no room, and with no storage at all."""
import pytest
from PIL import Image

from browser import Browser, set_a_record
from desktop import wait_until
from game import FIXTURES, difference

pytest_plugins = ["browser_fixtures"]

# Uses up the real quota, all but arguments[0] characters.
FILL = """
let filler = "";
for (let size = 1 << 23; size >= 1; size >>= 1)
  try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler; } catch {}
localStorage.filler = filler.slice(arguments[0]);
"""
BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } });"""
NO_QUOTA = """Storage.prototype.setItem = () => {
  throw new DOMException("", "QuotaExceededError"); };"""

DATA = (FIXTURES / "data-1.txt").read_text()
GOLD = (FIXTURES / "gold.replay").read_text()
GOLD_DATA = f"beholder-data 1\n[best]\n{GOLD}[end]\n"
GHOST = "best/journey-7-r1.replay"


def test_the_keyboard_plays_and_records_outlast_the_page(browser: Browser) -> None:
    records = []
    for seed in (1, 2):
        browser.open(f"mode=journey&seed={seed}", "Playing")
        set_a_record(browser, seed, lambda: browser.key("keyDown", "KeyD"))
        records.append(browser.saved("records.txt"))
    assert set(records[0].splitlines()) < set(records[1].splitlines())


def test_two_tabs_keep_each_others_records(browser: Browser) -> None:
    browser.open("mode=journey&seed=1", "Playing")
    first = browser.second_tab()
    browser.open("mode=journey&seed=2", "Playing")
    set_a_record(browser, 2, lambda: browser.key("keyDown", "ArrowRight"))
    browser.driver.switch_to.window(first)
    browser.wait_for_title("Paused")
    set_a_record(browser, 1, lambda: browser.key("keyDown", "ArrowRight"))
    assert "journey 2 " in browser.saved("records.txt")


def test_a_setting_is_saved_by_leaving_and_holds_on_return(browser: Browser) -> None:
    browser.open("mode=classic&seed=1", "Playing")
    side = browser.picture()
    browser.press("KeyV")
    wait_until(lambda: difference(browser.picture(), side)[0] > 20, "another view")
    browser.open("mode=classic&seed=1", "Playing")
    assert "diorama" in browser.saved("settings.ini")
    assert difference(browser.picture(), side)[0] > 20


@pytest.mark.parametrize("script", [BLOCK, NO_QUOTA], ids=["denied", "no quota"])
def test_blocked_storage_is_named_and_play_goes_on(browser: Browser, script: str) -> None:
    browser.prepare(script)
    browser.open("mode=classic", "Playing")
    browser.press("KeyV", "Escape")
    browser.wait_for_complaint("the browser blocks this site's storage")
    browser.press("Escape")
    browser.wait_for_title("Playing")
    browser.new_tab()


def test_a_ghost_that_found_no_room_is_stored_once_there_is(browser: Browser) -> None:
    browser.open()
    browser.drop("data.txt", DATA)
    browser.wait_for_complaint("imported")
    older = browser.saved(GHOST)
    browser.script(FILL, 100)
    browser.drop("gold.txt", GOLD_DATA)
    browser.wait_for_complaint("journey-7-r1.replay: cannot write: the browser's storage is full")
    assert " 2925 " in browser.saved("records.txt") and browser.saved(GHOST) == older
    browser.script("delete localStorage.filler")
    browser.open()  # leaving tries again
    assert len(browser.saved(GHOST)) > 1000


def test_records_are_rebuilt_and_persistence_is_asked_for(browser: Browser) -> None:
    browser.prepare("navigator.storage.persist = async () => (window.asked = true)")
    browser.open()
    assert not browser.script("return window.asked")
    browser.script("localStorage[arguments[0]] = arguments[1]", f"/beholder/{GHOST}", GOLD)
    browser.open()
    assert " 2925 " in browser.saved("records.txt")
    assert browser.script("return window.asked")


def test_a_screenshot_is_downloaded(browser: Browser) -> None:
    browser.open("mode=classic&seed=3", "Playing")
    browser.press("F2")
    path = browser.downloads / "classic-3-1.png"
    wait_until(path.exists, "the download")
    assert Image.open(path).size == (480, 270)
    browser.wait_for_complaint("downloading classic-3-1.png")
