"""post.frag and backdrop.frag, written as people write them for Shadertoy and Ghostty."""
import os
import datetime
from pathlib import Path

import pytest
from desktop import Desktop, wait_until
from game import count_color, difference, run, run_json, screenshot
from PIL import Image

SCENE = ("--seed", 1, "--size", "320x180", "--ticks", 90)
TIMED = ("--seed", 1, "--size", "640x360", "--benchmark", "--headless", "--json", "--frames", 2)
GREEN = (0, 255, 0)
BANNER = (0x5C, 0x14, 0x28)


def effect(body: str, before: str = "") -> str:
    return f"{before}\nvoid mainImage(out vec4 fragColor, in vec2 fragCoord) {{\n{body}\n}}\n"


def check(condition: str, before: str = "", locally: str = "") -> str:
    """An effect that is green where the condition holds."""
    return effect(f"{locally} fragColor = vec4(0.0, float({condition}), 0.0, 0.0);", before)


def look(folder: Path, text: str, name: str = "post.frag") -> tuple[str, str]:
    (folder / "look").mkdir(exist_ok=True)
    (folder / "look" / name).write_text(text)
    return "--shaders", str(folder / "look")


def share_of_green(picture: Image.Image) -> float:
    return count_color(picture, GREEN) / int(picture.width * picture.height)


@pytest.mark.parametrize("view", ["side", "diorama", "original"])
def test_the_scene_is_in_channel_0(tmp_path: Path, view: str) -> None:
    copy = effect("fragColor = texture(iChannel0, fragCoord / iResolution.xy);")
    plain = screenshot(tmp_path, *SCENE, "--view", view)
    copied = screenshot(tmp_path, *SCENE, "--view", view, *look(tmp_path, copy))
    assert difference(plain, copied)[1] <= 1


EFFECTS = {
    "shadertoy": check(
        "iResolution == vec3(320, 180, 1) && abs(iTime - 1.5) < 0.001 && iFrame == 90"
        " && abs(iTimeDelta * iFrameRate - 1.0) < 0.001 && iMouse == vec4(0) && iSampleRate > 0.0"
        f" && abs(iDate.x - {datetime.date.today().year}.0) < 1.5 && iChannelTime[3] == 0.0"
        " && iChannelResolution[0] == iResolution && HW_PERFORMANCE == 1"
        " && ivec2(iChannelResolution[2].xy) == textureSize(iChannel2, 0)"
        " && texture(iChannel1, vec2(0.1)) != texture(iChannel3, vec2(0.7))"),
    "ghostty": check(
        "iFocus == 1 && iCursorVisible == 0 && iCurrentCursorStyle == CURSORSTYLE_BLOCK"
        " && iCurrentCursor.z > 0.0 && iPreviousCursorColor.a == 1.0 && iTimeCursorChange < iTime"
        " && iPalette[196] == vec3(1, 0, 0) && iBackgroundColor != iForegroundColor"
        " && texture2D(iChannel0, vec2(0.5)).a == 1.0 && iGlobalTime == iTime"),
    "variables that start at zero": (
        "struct S { float a, b; }; float g, t = iTime, h; highp ivec2 k; float f(float x);\n"
        "void mainImage(out vec4 O, vec2 U) {\n"
        "    float i, s; vec2 v = vec2(1, 2), w; struct T { int a; }; mat2 m; bool no;\n"
        "    for (int n; n < 2; n++) for (; i++ < 4.;) s += .125;\n"
        "    g += t; h += s; k += 1; w += v; O.g += s;\n"
        "    O += vec4(0, .5, 0, 0) * float(g == 1.5 && h == .5 && k.y == 1 && w == v && !no"
        " && m[1].y == 0.);\n}\n"),
    "glsl 4.30": check(
        "taps[1].y == 4.0 && twice == 3.0 && later.x == 320.0 && half_time == 0.75 && one == 1.0",
        "const vec2[2] taps = {\n    vec2(1, 2), {3.0, 4.0},\n};\n"
        "float one = 1.0, twice = iTime * 2.0;\nvec3 later =\n    iResolution;",
        "const float half_time = iTime / 2.0; const float n = 2.0; float sized[int(n)];"),
    "whole numbers": check("one == 1 && twice == 3", "float one = 1, twice = iTime * 2;"),
    "the engine's names": check(
        "target_size + quad_count + coverage(1.0) + frame + frag_color + v_place + sdf() == 7.0",
        "float target_size = 1.0, quad_count = 1.0, frame = 1.0, frag_color = 1.0, v_place = 1.0;\n"
        "float coverage(float pixels_per_unit) { return pixels_per_unit; }\n"
        "float sdf() { return 1.0; }\n#define color 1\n#define rgb 2\n#define xy 3"),
    "the inputs' names": check(
        "iFocus + iPalette(0.0).x == 2.5 && iTime == 1.5 && iResolution == vec2(320, 180)",
        "#version 300 es\nprecision mediump float;\nuniform float iTime;\n"
        "uniform vec2 iResolution;\nconst float iFocus = 1.5;\n"
        "vec3 iPalette(float t) { return vec3(1.0); }"),
    "names that 3.10 took": check("ldexp(buffer) == 1.0",
                                  "float buffer = 1.0; float ldexp(float x) { return x; }"),
    "golfed": "#define mainImage(O, U) O = vec4(0, U.x > 0., 0, 0)\n",
}


@pytest.mark.parametrize("name", EFFECTS)
def test_effects_run_unchanged(tmp_path: Path, name: str) -> None:
    if name == "whole numbers" and "MESA_GLES_VERSION_OVERRIDE" in os.environ:
        pytest.skip("ES 3.0 cannot take them for floats")
    path = tmp_path / "out.png"
    result = run(*SCENE, "--no-hud", "--screenshot", path, *look(tmp_path, EFFECTS[name]))
    assert result.stderr == "" and share_of_green(Image.open(path).convert("RGB")) == 1


def test_y_is_upwards_and_the_hud_is_over_the_effect(tmp_path: Path) -> None:
    picture = screenshot(tmp_path, *SCENE, *look(tmp_path, check("fragCoord.y > 90.0")))
    assert 0.8 < share_of_green(picture.crop((0, 0, 320, 90))) < 1
    assert share_of_green(picture.crop((0, 90, 320, 180))) == 0


@pytest.mark.parametrize("text, message", [
    (effect("oops;", "float t =\n    iTime;\nvec2 a[1] = {vec2(0)};"), "post.frag:5: error"),
    ("", "post.frag: an effect defines void mainImage"),
    ("void main() {}", "post.frag: an effect defines void mainImage"),
    ("const float = { ] ; ) const", "post.frag:1: error"),
])
def test_a_mistake_names_its_line(tmp_path: Path, text: str, message: str) -> None:
    result = run(*SCENE, "--screenshot", tmp_path / "out.png", *look(tmp_path, text), status=1)
    assert result.stderr.startswith(f"{tmp_path}/look/{message}")


def test_a_backdrop_replaces_only_the_side_views_sky(tmp_path: Path) -> None:
    options = (*SCENE, *look(tmp_path, check("iTime == 1.5"), "backdrop.frag"))
    picture, plain = screenshot(tmp_path, *options), screenshot(tmp_path, *SCENE)
    assert share_of_green(picture) > 0.1
    ground = (0, 150, 320, 180)
    assert difference(picture.crop(ground), plain.crop(ground))[1] <= 2
    assert difference(picture, screenshot(tmp_path, *options, "--uncut"))[1] <= 2
    assert share_of_green(screenshot(tmp_path, *options, "--view", "diorama")) == 0


def test_a_post_effect_is_one_more_draw_call(tmp_path: Path) -> None:
    with_post = run_json(*TIMED, *look(tmp_path, check("true")))
    assert with_post["draw_calls"] == run_json(*TIMED)["draw_calls"] + 1


def test_a_backdrop_is_not_shaded_behind_the_hills(tmp_path: Path) -> None:
    shapes = run_json(*TIMED, *look(tmp_path, check("true"), "backdrop.frag"))["shapes"]
    pixels = {shape["file"]: shape["pixels"] for shape in shapes}
    assert 0.2 < pixels["backdrop.frag"] / (640 * 360) < 0.75


def test_a_post_effect_comes_breaks_and_goes_while_playing(desktop: Desktop,
                                                           tmp_path: Path) -> None:
    post = tmp_path / "look" / "post.frag"
    post.parent.mkdir()
    with desktop.launch(tmp_path, "--shaders", "look", "--seed", "1") as game:
        post.write_text("broken")
        game.wait_for_message("look/post.frag:")
        post.write_text(check("iMouse.x == 0.0 || iMouse == vec4(100, 220, -100, -220)"))
        wait_until(lambda: share_of_green(game.picture()) > 0.8, "the effect")
        post.write_text(check("iMouse == vec4(100, 220, -100, -220)"))
        wait_until(lambda: share_of_green(game.picture()) == 0, "an effect that waits for a click")
        game.click(100, 50)
        wait_until(lambda: share_of_green(game.picture()) > 0.8, "the click")
        post.write_text("broken again")
        wait_until(lambda: count_color(game.picture(), BANNER) > 5000, "the error")
        assert share_of_green(game.picture()) > 0.4
        post.unlink()
        wait_until(lambda: count_color(game.picture(), BANNER) == 0, "the error to go")
        assert share_of_green(game.picture()) == 0
