"""The web build on an emulated phone."""
import json

import pytest

from browser import Browser
from desktop import wait_until
from sights import chosen_box, chosen_item

pytest_plugins = ["browser_fixtures"]

# Time passes by the frame, so that a busy machine neither stalls the game nor slows a finger.
FRAME_CLOCK = """
window.frameCount = 0;
performance.now = () => 100 * frameCount;
(function count() { frameCount++; requestAnimationFrame(count); })();
"""

TAPS = """
const [x, y, count] = arguments;
for (let i = 0; i < count; i++)
  for (const type of ["pointerdown", "pointerup"])
    document.elementFromPoint(x, y).dispatchEvent(
      new PointerEvent(type, { clientX: x, clientY: y, pointerType: "touch", bubbles: true }));
"""


@pytest.fixture
def phone(browser: Browser) -> Browser:
    browser.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
    browser.prepare(FRAME_CLOCK)
    browser.resize(844, 390)
    return browser


def place_after(phone: Browser, *keys: str) -> tuple[int, int]:
    """Find an item by selecting it with keys."""
    phone.press(*keys)
    phone.wait_for_frame()
    return wait_until(lambda: chosen_item(phone.picture()), "the selected item")


def open_settings(phone: Browser) -> None:
    phone.open("mode=classic&view=original", "Playing")
    phone.press("Escape", "ArrowUp", "Enter")
    phone.wait_for_title("Settings")


@pytest.mark.parametrize("size", [(844, 390), (390, 844)])
def test_a_button_is_44_css_pixels_high(phone: Browser, size: tuple[int, int]) -> None:
    phone.resize(*size, scale=3)
    phone.open("mode=classic&view=original", "Playing")
    phone.press("Escape")
    phone.wait_for_title("Paused")
    _, top, _, bottom = wait_until(lambda: chosen_box(phone.picture().reduce(3)), "the menu")
    assert bottom - top >= 43  # its two edges are blended


def test_turning_the_phone_pauses_but_a_toolbar_does_not(phone: Browser) -> None:
    phone.open("mode=classic&view=original", "Playing")
    phone.resize(844, 350)
    phone.wait_for_frame()
    assert "Playing" in phone.driver.title
    phone.resize(390, 844)
    phone.wait_for_title("Paused")


def test_a_double_tap_on_back_goes_back_once(phone: Browser) -> None:
    open_settings(phone)
    x, y = place_after(phone, "ArrowUp")
    phone.script(TAPS, x, y, 2)
    phone.wait_for_frame()
    assert "Paused" in phone.driver.title


def test_the_first_tap_on_fullscreen_works_and_leaving_it_pauses(phone: Browser) -> None:
    phone.prepare("""const request = Element.prototype.requestFullscreen;
        Element.prototype.requestFullscreen = function () {
          window.askedWhileDown = window.down;
          return request.call(this);
        };
        for (const type of ["pointerdown", "pointerup"])
          addEventListener(type, () => (window.down = type === "pointerdown"));""")
    open_settings(phone)
    phone.touch(place_after(phone, *["ArrowDown"] * 5))
    phone.wait_for_frame()
    phone.touch()
    phone.wait_for("document.fullscreenElement !== null && askedWhileDown === false")
    phone.press("Escape", "Escape")
    phone.wait_for_title("Playing")
    phone.script("document.exitFullscreen()")  # as the browser does for Esc, with no key event
    phone.wait_for_title("Paused")


def test_jumping_on_after_the_end_chooses_nothing(phone: Browser) -> None:
    phone.open("mode=endless&seed=7", "Playing")
    phone.script(f"""window.taps = 0;
        window.jumping = true;
        (function jump() {{
          if (!jumping) return;
          requestAnimationFrame(jump);
          if (document.title.includes("Playing") || frameCount % 2) return;
          (function () {{ {TAPS} }})(760, 260, 1);
          taps++;
        }})();""")
    phone.key("keyDown", "ArrowRight")
    phone.wait_for("taps > 8")
    phone.script("jumping = false")
    assert phone.script("return document.body.dataset.state") == "menu"
    assert "Fell off the world" in phone.driver.title
    phone.wait_for(f"frameCount > {phone.script('return frameCount') + 8}")
    phone.script(TAPS, 760, 260, 1)  # which was Quit all along
    phone.wait_for_message("Thanks for playing")


def test_the_game_keeps_to_the_safe_area(phone: Browser) -> None:
    phone.command("Emulation.setSafeAreaInsetsOverride",
                  insets={"left": 47, "right": 47, "bottom": 21})
    phone.open("mode=classic", "Playing")
    for part in ("canvas", "#buttons"):
        box = json.loads(phone.script(
            "return JSON.stringify(document.querySelector(arguments[0]).getBoundingClientRect())",
            part))
        assert (box["left"], box["top"], box["right"], box["bottom"]) == (47, 0, 797, 369)


def test_the_systems_reduced_motion_stills_the_title(phone: Browser) -> None:
    def moves() -> bool:
        before = phone.picture()
        phone.wait_for_frame()
        return bool(phone.picture() != before)

    phone.resize(320, 180)
    phone.open()
    for preference, expected in (("reduce", False), ("no-preference", True)):
        phone.command("Emulation.setEmulatedMedia",
                      features=[{"name": "prefers-reduced-motion", "value": preference}])
        wait_until(lambda: moves() == expected, f"the title to follow '{preference}'")
