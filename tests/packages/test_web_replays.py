"""Replays in a real browser: by link, through the file picker, and by touch."""
from browser import Browser
from game import FIXTURES

pytest_plugins = ["browser_fixtures"]

GOLD = FIXTURES / "gold.replay"


def pick(browser: Browser, *paths: object) -> None:
    """From the Replays screen, with its first row selected."""
    browser.wait_for_title("Replays")
    browser.press("ArrowDown", "Enter")
    browser.wait_for("document.querySelector('#picker')")
    browser.driver.find_element("id", "picker").send_keys("\n".join(map(str, paths)))


def watch_gold(browser: Browser) -> None:
    browser.command("Page.enable")
    browser.command("Page.setInterceptFileChooserDialog", enabled=True)
    browser.open()
    browser.press("ArrowDown", "ArrowRight", "ArrowRight", "Enter")
    pick(browser, GOLD)
    browser.wait_for_title("Watching - Journey, seed 7")


def tap(browser: Browser, x: int, y: int) -> None:
    browser.touch((x, y))
    browser.wait_for_frame()
    browser.touch()
    browser.wait_for_frame()


def test_a_picked_replay_is_shared_as_a_link(browser: Browser) -> None:
    browser.prepare("navigator.clipboard.writeText = async (text) => (window.copied = text)")
    watch_gold(browser)
    browser.press("Escape", "ArrowUp", "ArrowUp", "ArrowRight", "Enter")
    browser.wait_for("window.copied")
    link = browser.script("return window.copied")
    assert link.startswith(browser.address + "#replay=")
    browser.new_tab()
    browser.driver.get(link)
    browser.wait_for_title("Watching - Journey, seed 7")
    browser.driver.get(link[:-20])
    browser.wait_for("document.querySelector('#message').textContent.includes('cut short')")
    browser.new_tab()


def test_a_finger_seeks_and_takes_over(browser: Browser) -> None:
    browser.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
    browser.resize(390, 700)
    watch_gold(browser)
    tap(browser, 385, 695)  # the bar's edge, which only brings the layout for fingers
    tap(browser, 378, 625)
    browser.wait_for_title("Journey complete!")
    browser.press("Enter")
    browser.wait_for_title("Watching")
    tap(browser, 385, 695)
    tap(browser, 285, 670)
    browser.wait_for_title("Playing")
    browser.wait_for("getComputedStyle(document.querySelector('#buttons')).display == 'block'")
