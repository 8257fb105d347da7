"""?benchmark, and what a frame of play asks of WebGL."""
import pytest

from browser import Browser
from desktop import wait_until

pytest_plugins = ["browser_fixtures"]

# Counts each call that has to wait for an answer from the GPU's process.
WATCH = """
window.waits = [];
window.draws = 0;
const gl = WebGL2RenderingContext.prototype;
for (const name of Object.getOwnPropertyNames(gl)) {
  const waiting = /^(get[A-Z]|read[A-Z]ixels|finish|check|clientWait|is(?!ContextLost))/.test(name);
  if (!waiting && name !== "drawElementsInstanced") continue;
  const real = gl[name];
  gl[name] = function () {
    if (waiting) waits.push(name);
    else draws++;
    return real.apply(this, arguments);
  };
}
"""


def test_the_suite_gives_a_score_that_can_be_copied(browser: Browser) -> None:
    browser.command("Browser.grantPermissions",
                    permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
    browser.open("benchmark&frames=2", "Benchmark")
    browser.driver.execute_async_script("""const result = document.querySelector("#result");
        setInterval(() => result.hidden || arguments[0](), 100);""")
    result = browser.script("return document.querySelector('#result').textContent")
    assert "SwiftShader" in result and "software rendering" in result
    assert "Score: " in result and result.count(" right\n") == 4
    browser.driver.find_element("id", "copy").click()
    browser.wait_for_message("Copied")
    assert browser.script("return navigator.clipboard.readText()") == result


def test_a_bad_address_is_named(browser: Browser) -> None:
    browser.open("benchmark&frames=many", "Benchmark")
    browser.wait_for_message("frames takes a whole number")


@pytest.mark.parametrize("view", ["original", "side", "diorama"])
def test_a_frame_never_waits_for_the_gpu(browser: Browser, view: str) -> None:
    """Only building a program does, which happens when a shape is first drawn."""
    def some_frames_wait_for_nothing() -> bool:
        browser.script("waits.length = draws = 0")
        for _ in range(10):
            browser.wait_for_frame()
        waits, draws = browser.script("return [waits, draws]")
        assert not {"getError", "finish", "readPixels"} & set(waits)
        return not waits and draws > 20

    browser.prepare(WATCH)
    browser.open(f"autopilot&seed=1&view={view}")
    wait_until(some_frames_wait_for_nothing, "frames without waiting calls")
