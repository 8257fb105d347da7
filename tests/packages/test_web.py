"""The web build in a real browser, beside the native game."""
import io
import time
from pathlib import Path

import pytest
from PIL import Image

from browser import Browser, set_a_record
from desktop import wait_until
from game import FIXTURES, difference, run, screenshot
from sights import chosen_item

pytest_plugins = ["browser_fixtures"]

PAD = """
window.pad = { index: 0, id: "pad", mapping: "standard", connected: true, timestamp: 0,
  axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
navigator.getGamepads = () => [window.pad];
"""
PAD_A, PAD_START = 0, 9

# Listens to whatever is connected to the speakers.
EAR = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  if (to === this.context.destination)
    connect.call(this, window.ear ??= this.context.createAnalyser());
  return connect.apply(this, arguments);
};
window.loudness = () => {
  const samples = new Float32Array(2048);
  window.ear?.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
"""


def held_keys(browser: Browser) -> set[str]:
    """What the ghost of the only record was made of."""
    [replay] = browser.script(
        "return Object.entries(localStorage).filter(([k]) => k.includes('/best/')).map(e => e[1])")
    return {line.split()[1] for line in replay.splitlines() if line[:1].isdigit()}


@pytest.mark.parametrize("name", ["loiterer", "masher", "reckless", "runner", "wanderer"])
def test_a_replay_traces_as_it_does_natively(browser: Browser, name: str) -> None:
    path = FIXTURES / f"{name}.replay"
    trace, _ = browser.run_game("--replay", "/run", "--trace", files={"/run": path.read_text()})
    assert trace == run("--replay", path, "--trace").stdout


@pytest.mark.parametrize("mode", ["journey", "endless"])
def test_the_autopilot_traces_as_it_does_natively(browser: Browser, mode: str) -> None:
    options = ("--mode", mode, "--seed", 2**64 - 1, "--autopilot", "--ticks", 14000, "--trace")
    assert browser.run_game(*options)[0] == run(*options).stdout


@pytest.mark.parametrize("view", ["original", "side", "diorama"])
def test_each_view_looks_as_it_does_natively(browser: Browser, tmp_path: Path, view: str) -> None:
    options = ("--view", view, "--mode", "classic" if view == "original" else "journey",
               "--seed", 5, "--autopilot", "--ticks", 400, "--size", "800x450")
    _, png = browser.run_game(*options, "--screenshot", "/shot.png", wanted="/shot.png")
    drawn = Image.open(io.BytesIO(png)).convert("RGB")
    mean, worst = difference(drawn, screenshot(tmp_path, *options))
    assert mean < 1 and worst < 64


def test_the_address_chooses_the_course(browser: Browser) -> None:
    browser.open(f"mode=classic&seed={2**64 - 1}&from=elsewhere", "Playing")
    assert "Classic" in browser.driver.title and str(2**64 - 1) in browser.driver.title


def test_a_bad_address_is_explained_as_text(browser: Browser) -> None:
    browser.open("seed=<b>many</b>", "Beholder")
    browser.wait_for_message("seed takes a whole number from 0 to 18446744073709551615, "
                             "not '<b>many</b>'")
    assert len(browser.complaints()) == 1
    browser.driver.find_element("id", "again").click()
    browser.wait_for_title("Beholder - ")


def test_quitting_offers_to_play_again(browser: Browser) -> None:
    browser.open()
    browser.press("Escape", "Enter")
    browser.wait_for_message("Thanks for playing")


def test_a_browser_without_webgl_is_told_so(browser: Browser) -> None:
    browser.prepare("HTMLCanvasElement.prototype.getContext = () => null")
    browser.open("", "Beholder")
    browser.wait_for_message("no WebGL 2")
    assert len(browser.complaints()) == 1


def test_touch_chooses_runs_jumps_and_pauses(browser: Browser) -> None:
    browser.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
    browser.open("mode=journey&seed=1", "Playing")
    browser.touch((450, 70))
    browser.touch()
    browser.wait_for_title("Paused")
    browser.touch(wait_until(lambda: chosen_item(browser.picture()), "the menu"))
    browser.touch()
    browser.wait_for_title("Playing")

    def jump_and_then_run() -> None:
        browser.touch((440, 230))
        time.sleep(0.5)
        browser.touch((440, 230), (120, 230))
        time.sleep(2)
        browser.touch()
    set_a_record(browser, 1, jump_and_then_run)
    assert {"J", "RJ"} <= held_keys(browser)


def test_a_gamepad_plays_and_unplugging_it_pauses(browser: Browser) -> None:
    def tap(button: int) -> None:
        for pressed in (True, False):
            browser.script("pad.buttons[arguments[0]].pressed = arguments[1]", button, pressed)
            browser.wait_for_frame()

    browser.prepare(PAD)
    browser.open("mode=journey&seed=1", "Playing")
    tap(PAD_START)
    browser.wait_for_title("Paused")
    tap(PAD_A)
    browser.wait_for_title("Playing")
    set_a_record(browser, 1, lambda: browser.script("pad.axes[0] = 1"))
    assert "R" in held_keys(browser)
    browser.open("mode=classic", "Playing")
    browser.script("window.pad = null")
    browser.wait_for_title("Paused")


def test_sound_starts_with_the_first_key(browser: Browser) -> None:
    browser.prepare(EAR)
    browser.open()
    assert browser.script("return !window.ear")
    browser.press("Enter")
    browser.wait_for_title("Playing")
    browser.wait_for("loudness() > 0.02")


def test_suspended_sound_returns_and_ignores_the_silent_switch(browser: Browser) -> None:
    browser.prepare(EAR + "navigator.audioSession = { type: 'auto' };")
    browser.open()
    browser.press("Enter")
    browser.wait_for("loudness() > 0.02")
    assert browser.script("return navigator.audioSession.type") == "playback"
    for _ in range(2):
        browser.script("return ear.context.suspend()")
        stopped_at = browser.script("return ear.context.currentTime")
        browser.press("ArrowUp")
        browser.wait_for(f"ear.context.currentTime > {stopped_at} + 0.5 && loudness() > 0.02")


@pytest.mark.parametrize("view", ["side", "diorama"])
def test_the_game_outlasts_its_context(browser: Browser, tmp_path: Path, view: str) -> None:
    browser.open(f"mode=journey&seed=1&view={view}", "Playing")
    browser.script("window.loser = document.querySelector('canvas').getContext('webgl2')"
                   ".getExtension('WEBGL_lose_context')")
    settled = screenshot(tmp_path, "--seed", 1, "--view", view, "--ticks", 600, "--size", "480x270")
    expected = settled.reduce(30)  # so that it does not matter what sways or drifts
    for _ in range(2):
        browser.script("loser.loseContext()")
        browser.wait_for_message("graphics")
        browser.script("loser.restoreContext()")
        browser.wait_for("document.body.dataset.state === 'menu'")
        browser.wait_for_title("Paused")
        browser.press("Escape")
        browser.wait_for_title("Playing")
        wait_until(lambda: difference(browser.picture().reduce(30), expected)[0] < 8, "the scene")
    assert all("CONTEXT_LOST" in line or "does not belong" in line for line in browser.complaints())


def test_the_canvas_has_the_displays_pixels_at_any_size(browser: Browser) -> None:
    browser.open("mode=classic", "Playing")
    browser.press("Escape")
    for width, height, scale in ((300, 500, 2), (500, 200, 1.5)):
        browser.resize(width, height, scale)
        browser.wait_for_frame()
        assert browser.script("const { width, height } = document.querySelector('canvas');"
                              "return [width, height]") == [width * scale, height * scale]
        wait_until(lambda: chosen_item(browser.picture()), "the menu to be drawn again")


def test_a_dropped_replay_is_raced(browser: Browser) -> None:
    browser.open()
    browser.drop("friend.replay", "beholder-replay 1\nmode classic\nseed 777\n20 R\n")
    browser.wait_for_title("777")


def test_a_dropped_folder_is_reported_and_stops_no_other_file(browser: Browser) -> None:
    browser.prepare("console.warn = (line) => { (window.said ??= []).push(line); }")
    browser.open()
    browser.script("""const folder = new File([], "runs");
        folder.slice = () => ({ arrayBuffer: () => Promise.reject(new DOMException()) });
        const files = [folder, new File([arguments[0]], "friend.replay")];
        dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files } }));""",
                   "beholder-replay 1\nmode classic\nseed 777\n20 R\n")
    browser.wait_for_title("777")
    assert "runs: cannot read: if it is a folder" in browser.script("return said.join()")


def test_a_copied_course_is_a_link_that_can_be_pasted(browser: Browser) -> None:
    browser.prepare("navigator.clipboard.writeText = async (text) => { window.copied = text; }")
    browser.open("mode=classic&seed=31", "Playing")
    browser.command("Input.dispatchKeyEvent", type="keyDown", code="KeyC", key="c", modifiers=2)
    browser.wait_for("window.copied")
    link = browser.script("return copied")
    assert link == browser.address + "?mode=classic&seed=31"
    browser.open()
    browser.script("""const clipboardData = new DataTransfer();
        clipboardData.setData("text", arguments[0]);
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));""", link)
    browser.wait_for_title("Seed")
    browser.press("Enter")
    browser.wait_for_title("Playing - Classic")
    assert "31" in browser.driver.title


@pytest.mark.parametrize("script", [
    "delete Navigator.prototype.clipboard",
    "navigator.clipboard.writeText = () => Promise.reject(new Error('denied'))"])
def test_a_copy_that_fails_says_so_and_shows_the_link(browser: Browser, script: str) -> None:
    browser.prepare(script)
    browser.open("mode=classic&seed=31", "Playing")
    browser.command("Input.dispatchKeyEvent", type="keyDown", code="KeyC", key="c", modifiers=2)
    browser.wait_for_complaint(f"Could not copy: {browser.address}?mode=classic&seed=31")


def test_paste_waits_for_the_browsers_answer(browser: Browser) -> None:
    browser.prepare("navigator.clipboard.readText = () => new Promise((r) => (window.answer = r))")
    browser.open()
    browser.press("ArrowDown", "Enter")
    browser.wait_for_title("Seed")
    browser.press("ArrowUp", "ArrowRight", "Enter")
    browser.wait_for("!!window.answer")
    browser.script("answer('beholder --mode classic --seed 31')")
    browser.wait_for_frame()
    browser.press("Enter")
    browser.wait_for_title("Playing - Classic, seed 31")


def test_frozen_time_has_a_way_out_without_f5(browser: Browser) -> None:
    def moves() -> bool:
        before = browser.picture().crop((0, 150, 480, 220))  # below the overlay's figures
        time.sleep(0.5)
        return bool(browser.picture().crop((0, 150, 480, 220)) != before)

    browser.open("autopilot&seed=7", "Playing")
    browser.press("F3")
    for way_out in ("F9", "F3"):
        browser.press("F6")
        wait_until(lambda: not moves(), "a still picture")
        browser.press(way_out)
        wait_until(moves, "movement")
