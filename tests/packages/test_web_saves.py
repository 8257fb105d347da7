"""Saved data in a real browser: with two tabs, with no room, and with no storage at all."""
from pathlib import Path

import pytest
from PIL import Image

from browser import Browser, set_a_record
from desktop import wait_until
from game import FIXTURES, difference, run_json
from sights import chosen_item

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


def open_records(browser: Browser) -> None:
    browser.press("ArrowUp", "ArrowRight", "Enter")
    browser.wait_for_title("Records")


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


def test_a_record_deleted_in_one_tab_stays_deleted(browser: Browser) -> None:
    browser.open()
    first = browser.second_tab()
    browser.open()
    browser.drop("gold.txt", GOLD_DATA)
    browser.wait_for_complaint("imported")
    second = browser.driver.current_window_handle
    browser.driver.switch_to.window(first)
    browser.wait_for(f"localStorage['/beholder/{GHOST}']")
    open_records(browser)
    browser.press("ArrowDown", "ArrowDown", "Enter", "ArrowUp", "Enter")
    browser.wait_for_title("Delete this record?")
    browser.press("ArrowRight", "Enter")
    browser.wait_for_title("Records")
    browser.driver.switch_to.window(second)
    browser.wait_for(f"!localStorage['/beholder/{GHOST}']")
    browser.drop("other.txt", "beholder-data 1\n[records]\n"
                 "classic 42 1 none 17 0 2210 3 no silver 2027-01-02\n[end]\n")
    browser.wait_for_complaint("imported")
    assert "classic 42" in browser.saved("records.txt")
    assert "journey" not in browser.saved("records.txt") + browser.saved(GHOST)


def test_an_export_comes_back_through_the_file_picker(browser: Browser) -> None:
    browser.open()
    browser.drop("gold.txt", GOLD_DATA)
    browser.wait_for_complaint("imported")
    ghost, records = browser.saved(GHOST), browser.saved("records.txt")
    open_records(browser)
    browser.press("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter")
    [export] = wait_until(lambda: list(browser.downloads.glob("beholder-data-*.txt")), "the file")
    browser.wait_for_complaint(f"downloading {export.name}")

    browser.new_tab()
    browser.command("Page.enable")
    browser.command("Page.setInterceptFileChooserDialog", enabled=True)
    browser.open()
    assert browser.saved(GHOST) == ""
    open_records(browser)
    browser.press("ArrowDown", "ArrowRight", "Enter")
    browser.wait_for("document.querySelector('#picker')")
    browser.driver.find_element("id", "picker").send_keys(str(export))
    browser.wait_for_complaint("imported")
    assert browser.saved(GHOST).strip() == ghost.strip()
    assert browser.saved("records.txt") == records


def test_a_tap_opens_the_picker_as_the_finger_lifts(browser: Browser) -> None:
    """Until then the page has no user activation, and a browser would open nothing."""
    browser.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
    browser.command("Page.enable")
    browser.command("Page.setInterceptFileChooserDialog", enabled=True)
    browser.open()
    open_records(browser)
    browser.press("ArrowDown", "ArrowRight")
    browser.wait_for_frame()
    browser.touch(wait_until(lambda: chosen_item(browser.picture()), "Import"))
    browser.wait_for_frame()
    assert not browser.script("return document.querySelector('#picker')")
    browser.touch()
    browser.wait_for("document.querySelector('#picker')")


@pytest.mark.parametrize("event", ["hidden", "closed"])
def test_a_tab_saves_its_run_as_it_goes_and_another_continues_it(
        browser: Browser, tmp_path: Path, event: str) -> None:
    def saved_run() -> tuple[int, int]:
        (tmp_path / "run").write_text(browser.saved("current.replay"))
        summary = run_json("--replay", tmp_path / "run", "--summary")
        return summary["ticks"], summary["distance"]

    browser.open("mode=journey&seed=7", "Playing")
    # No frame follows either event, so the save has to be there as the event's handlers return.
    browser.script("""const look = () => "/beholder/current.replay" in localStorage;
        for (const type of ["visibilitychange", "pagehide"])
          addEventListener(type, () => { localStorage.seen ??= look(); });""")
    browser.key("keyDown", "ArrowRight")
    for _ in range(3):  # the first change may be only the stage's name fading in
        before = browser.picture()
        wait_until(lambda: difference(browser.picture(), before)[0] > 4, "the eye to move")
    if event == "hidden":
        browser.second_tab()
    browser.open()
    assert browser.script("return localStorage.seen") == "true"
    left = saved_run()
    assert left[1] > 0
    browser.press("Enter")
    browser.wait_for_title("Paused - Journey, seed 7")
    assert saved_run() == left
    browser.open("continue", "Paused - Journey, seed 7")


def test_a_screenshot_is_downloaded(browser: Browser) -> None:
    browser.open("mode=classic&seed=3", "Playing")
    browser.press("F2")
    path = browser.downloads / "classic-3-1.png"
    wait_until(path.exists, "the download")
    assert Image.open(path).size == (480, 270)
    browser.wait_for_complaint("downloading classic-3-1.png")
