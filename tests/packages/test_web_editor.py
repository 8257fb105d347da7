"""The shader editor behind ?edit, used with real keys, a mouse and a finger."""
import base64
import json
import random
import statistics
import zipfile
import zlib
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from browser import Browser
from desktop import wait_until
from editor_page import Editor, flat
from game import FIXTURES, ROOT, count_color, screenshot

pytest_plugins = ["browser_fixtures"]

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)

# For each key: the frames and milliseconds from it to the end of the frame that used a new program.
STOPWATCH = """
window.reloads = [];
let typed, changed, frames = 0;
addEventListener("keydown", (event) => (typed = event.timeStamp), true);
addEventListener("input", () => (changed = frames), true);
requestAnimationFrame(function count() { frames++; requestAnimationFrame(count); });
const compile = WebGL2RenderingContext.prototype.compileShader;
WebGL2RenderingContext.prototype.compileShader = function (shader) {
  queueMicrotask(() => {
    if (typed) reloads.push([frames - changed, performance.now() - typed]);
    typed = undefined;
  });
  compile.call(this, shader);
};
"""


def fragment(files: object) -> str:
    packed = zlib.compress(json.dumps(files).encode())
    return "#shaders=1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


@pytest.fixture
def editor(browser: Browser) -> Editor:
    browser.resize(900, 400)
    opened = Editor(browser)
    opened.open()
    return opened


def test_playing_loads_none_of_it(browser: Browser) -> None:
    browser.open()
    loaded = browser.script("return performance.getEntriesByType('resource').map(e => e.name)")
    assert loaded and not [name for name in loaded if "editor" in name]


def test_it_lists_the_files_and_colours_them(editor: Editor) -> None:
    listed = {each.get_attribute("value") for each in editor.menu("#files").options}
    assert listed >= {f"side/{path.name}" for path in (ROOT / "shaders/side").glob("*.glsl")}
    editor.show("color.glsl")
    assert editor.code() == (ROOT / "shaders/color.glsl").read_text()
    editor.write("uniform vec3 a; // b")
    assert editor.browser.script("""return new Set([...document.querySelectorAll('.cm-line span')]
        .map(span => getComputedStyle(span).color)).size""") == 3


def test_an_edit_shows_lasts_and_can_be_reverted(editor: Editor) -> None:
    editor.show("side/sky.glsl")
    original = editor.code()
    editor.write("vec4 bounds() { return vec4(-1e5, -1e5, 1e5, 1e5); }\n"
                 "float sdf(vec2 p) { return -1e6; }\n"
                 "vec4 paint(vec2 p) { return vec4(1.0, 0.0, 0.0, 1.0); }\n")
    editor.wait_for_color(RED)
    editor.browser.driver.refresh()
    editor.wait_for_color(RED)
    assert "vec4(1.0, 0.0, 0.0, 1.0)" in editor.code()
    editor.revert()
    wait_until(lambda: not editor.shows(RED), "the old sky")
    assert editor.code()[:200] == original[:200] and not editor.find("#revert").is_enabled()


@pytest.mark.parametrize("name", ["post.frag", "backdrop.frag"])
def test_an_effect_is_added_and_its_errors_are_on_their_lines(editor: Editor, name: str) -> None:
    editor.add(name)
    editor.wait_for_text("#problems", "Reloaded")
    editor.write(flat("0.0, 1.0, 0.0"))
    editor.wait_for_color(GREEN)
    editor.write(flat("0.0, nothing, 0.0"))
    editor.wait_for_text("#problems", f"{name}:2:")
    editor.show("eye.glsl")
    editor.find("#problems button").click()
    assert "nothing" in editor.find(".cm-line:has(.cm-lintRange-error)").text
    assert editor.shows(GREEN)
    editor.revert()
    editor.wait_for_text("#problems", "Reloaded")
    assert not editor.shows(GREEN)


def test_an_error_in_a_file_that_was_not_edited_is_shown(editor: Editor) -> None:
    editor.write("// no colours")
    editor.wait_for_text("#problems", "undeclared")
    editor.find("#problems button").click()
    assert "palette" not in editor.find("#files").get_attribute("value")
    assert editor.find(".cm-lintRange-error").text


def test_each_shipped_theme_works_as_a_start(editor: Editor) -> None:
    themes = sorted(path.name for path in (ROOT / "shaders/themes").iterdir())
    assert themes
    for theme in themes:
        editor.browser.script("localStorage.clear()")
        editor.open()
        editor.add(f"The {theme} theme")
        editor.wait_for_text("#problems", "Reloaded")


@pytest.mark.parametrize("name, function", [
    ("post.frag", ""), ("side/sky.glsl", "vec4 paint(vec2 p)"),
    ("side/palette.glsl", "vec3 scenery(vec3 paint)")])
def test_a_key_reloads_in_the_next_frame(editor: Editor, name: str, function: str) -> None:
    """Counted in frames, which a busy machine does not change. pytest -s prints the times."""
    if function:  # scale its result, as a number that nothing uses would rebuild nothing
        called, argument = function.split()[1].split("(")[0], function.split()[-1][:-1]
        text = (ROOT / "shaders" / name).read_text()
        editor.show(name)
        editor.write(text.replace(function, f"{function};\n{function.replace(called, 'plain')}")
                     + f"{function} {{ return plain({argument}) * 0.1;}}")
    else:
        editor.add(name)
        editor.write("void mainImage(out vec4 color, vec2 p) { color = vec4(p, 0, 1) * 0.1;}")
    editor.keys(Keys.LEFT)
    editor.keys(Keys.LEFT)
    editor.wait_for_text("#problems", "Reloaded")
    editor.browser.script(STOPWATCH)
    for count in range(1, 6):
        editor.actions().send_keys("1").perform()
        editor.browser.wait_for(f"reloads.length >= {count}")
    frames, times = zip(*editor.browser.script("return reloads"))
    print(f"{name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
    assert statistics.median(frames) <= 1


@pytest.mark.parametrize("before, pixels, after", [
    ("a = 0.50;", 40, "a = 0.60;"), ("a = 3;", -20, "a = -2;"), ("a = -1.;", 40, "a = -0.90;"),
    ("a2-0.05", -40, "a2- -0.05"), ("#define A 20.0", 40, "#define A 21.0")])
def test_a_number_is_dragged_and_undone(editor: Editor, before: str, pixels: int,
                                        after: str) -> None:
    editor.write(before + " // 7")
    drag = editor.actions().click_and_hold(editor.find(".number"))
    drag.move_by_offset(pixels // 2, 0).move_by_offset(pixels // 2, 0).release().perform()
    assert editor.code() == after + " // 7"
    editor.keys(Keys.CONTROL, "z")
    assert editor.code() == before + " // 7"


@pytest.mark.parametrize("before, after", [
    ("vec3(1.0, 0.0, 0.0)", "vec3(0.000, 0.000, 1.000)"), ("RGB(0xFF0000)", "RGB(0x0000ff)")])
def test_a_colour_is_picked(editor: Editor, before: str, after: str) -> None:
    editor.add("post.frag")
    editor.write('#include "color.glsl"\n' + flat(before))
    picker = editor.find("[type=color]")
    assert picker.get_attribute("value") == "#ff0000"
    for value in "#00ff00", "#0000ff":
        editor.browser.script("""arguments[0].value = arguments[1];
            arguments[0].dispatchEvent(new Event("input", { bubbles: true }))""", picker, value)
    assert after in editor.code()
    editor.wait_for_color(BLUE)


def test_typing_does_not_reach_the_game(editor: Editor) -> None:
    editor.write("// ")
    editor.keys("rpmv wasd", Keys.ESCAPE, Keys.F1)
    editor.browser.wait_for_frame()
    assert editor.code() == "// rpmv wasd" and "Playing" in editor.browser.driver.title
    assert editor.browser.saved("settings.ini") == ""
    editor.find("canvas").click()
    editor.browser.press("Escape")
    editor.browser.wait_for_title("Paused")


def test_a_link_waits_for_a_click_and_leaves_own_edits_alone(editor: Editor) -> None:
    editor.write_effect("1.0, 0.0, 0.0 /* é <b> */")
    editor.find("#share").click()
    editor.wait_for_text("#said", "link")
    link = "#" + editor.find("#said input").get_attribute("value").split("#")[1]
    editor.write(flat("0.0, 1.0, 0.0"))

    editor.open(link)
    assert editor.code() == flat("1.0, 0.0, 0.0 /* é <b> */")
    editor.keys("\n")
    editor.browser.wait_for_frame()
    assert not editor.shows(RED) and not editor.shows(GREEN)
    editor.find("#run").click()
    editor.wait_for_color(RED)
    editor.write(flat("0.0, 0.0, 1.0"))
    editor.wait_for_color(BLUE)
    editor.open(link)
    assert editor.code() == flat("0.0, 0.0, 1.0") and not editor.shows(BLUE)
    editor.find("#leave").click()
    editor.wait_for_color(GREEN)


def test_a_link_of_version_1_opens_in_a_tab_that_is_already_editing(editor: Editor) -> None:
    editor.browser.driver.get(editor.browser.address + (FIXTURES / "shaders-1.link").read_text())
    editor.browser.wait_for("document.querySelector('#run')?.offsetWidth")
    editor.find("#run").click()
    editor.wait_for_color(BLUE)


BAD_LINKS = {
    "cut": (fragment({"post.frag": flat("1.0")})[:-5], "cut short"),
    "junk": ("#shaders=%%%", "damaged"),
    "no text": (fragment({"post.frag": 1}), "damaged"),
    "null": (fragment(None), "damaged"),
    "newer": ("#shaders=2.AAAA", "newer version"),
    "outside": (fragment({"../beholder/records.txt": ""}), "not a shader’s name"),
    "markup": (fragment({"<img src=x>.glsl": ""}), "<img src=x>"),
    "expands": (fragment({"post.frag": " " * 20_000_000}), "too large"),
    "long": (fragment({"post.frag": random.Random(1).randbytes(70_000).hex()}), "too large"),
}


@pytest.mark.parametrize("kind", BAD_LINKS)
def test_a_bad_link_is_explained(browser: Browser, kind: str) -> None:
    link, message = BAD_LINKS[kind]
    editor = Editor(browser)
    editor.open(link)
    editor.wait_for_text("#said", message)
    assert not editor.find("#run").is_displayed()


def test_too_much_for_a_link_is_refused(editor: Editor) -> None:
    editor.write("// " + random.Random(1).randbytes(70_000).hex())
    editor.find("#share").click()
    editor.wait_for_text("#said", "Use Download")


def test_a_download_is_a_theme_for_the_native_game(editor: Editor, tmp_path: Path) -> None:
    editor.write_effect("0.0, 1.0, 0.0")
    editor.find("#download").click()
    path = editor.browser.downloads / "my-theme.zip"
    wait_until(lambda: zipfile.is_zipfile(path), "the download")
    with zipfile.ZipFile(path) as archive:
        assert archive.namelist() == ["my-theme/post.frag"]
        archive.extractall(tmp_path / "beholder/themes")
    picture = screenshot(tmp_path, "--theme", "my-theme", "--no-hud", "--size", "64x36",
                         XDG_DATA_HOME=str(tmp_path))
    assert count_color(picture, GREEN) == 64 * 36


def test_two_tabs_share_their_edits(editor: Editor) -> None:
    first = editor.browser.second_tab()
    editor.browser.resize(900, 400)
    editor.open()
    editor.write_effect("1.0, 0.0, 0.0")
    editor.browser.driver.switch_to.window(first)
    editor.wait_for_color(RED)


def test_an_edit_that_cannot_be_saved_runs_and_says_so(editor: Editor) -> None:
    editor.browser.script("Storage.prototype.setItem = () => { throw new DOMException(); }")
    editor.write_effect("1.0, 0.0, 0.0")
    editor.wait_for_color(RED)
    assert editor.find("#unsaved").is_displayed()
    editor.revert()
    assert not editor.find("#unsaved").is_displayed()


@pytest.mark.parametrize("width, height", [(360, 700), (740, 360)])
def test_on_a_phone(editor: Editor, width: int, height: int) -> None:
    browser = editor.browser
    browser.resize(width, height)
    browser.command("Emulation.setTouchEmulationEnabled", enabled=True)
    editor.write("a = 0.50;")
    for part in "canvas", "#code", "#files", "#share", "#download":
        box = editor.find(part).rect
        assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= height
        assert box["height"] >= (120 if part in ("canvas", "#code") else 40)
    x, y = editor.middle(".number")
    browser.touch((x, y))
    for moved in 20, 40, 60, 80:
        browser.command("Input.dispatchTouchEvent", type="touchMove",
                        touchPoints=[{"x": x + moved, "y": y, "id": 0}])
        browser.wait_for_frame()
    browser.touch()
    wait_until(lambda: editor.code() == "a = 0.70;", "the dragged number")
