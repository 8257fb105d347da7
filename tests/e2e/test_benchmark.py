"""What --benchmark reports. Nothing here asserts a speed."""
import base64
import csv
import fcntl
import io
import json
import os
import pty
import re
import subprocess
from html.parser import HTMLParser
from itertools import islice
from pathlib import Path

import pytest
from desktop import Desktop, wait_until
from game import BEHOLDER, FIXTURES, difference, environment, run, run_json, screenshot
from PIL import Image

QUICK = ("--benchmark", "--headless", "--size", "320x180")
PAST_WARM_UP = 50  # frames


@pytest.mark.parametrize("view, mode", [("original", "classic"), ("side", "classic"),
                                        ("side", "journey")])
def test_json_report(view: str, mode: str) -> None:
    report = run_json(*QUICK, "--json", "--frames", 200, "--view", view, "--mode", mode)
    assert (report["width"], report["height"], report["frames"]) == (320, 180, 200)
    for name in ("frame_ms", "cpu_ms", "build_ms", "gpu_ms"):
        times = report[name]
        assert 0 < times["p50"] <= times["p95"] <= times["p99"] <= times["max"]
        assert 0 < times["mean"] <= times["max"]
    assert report["build_ms"]["mean"] < report["cpu_ms"]["mean"] < report["frame_ms"]["mean"]
    assert 1 <= report["draw_calls"] <= 16
    assert report["upload_bytes"] > report["quads"] > 20
    assert report["state_bytes"] <= 1024
    assert report["renderer"] and "OpenGL" in report["driver"]
    assert (report["view"], report["mode"], report["seed"]) == (view, mode, 1)
    assert run("--version").stdout == f"beholder {report['version']}\n"
    assert report["stages"] == ([1, 2, 3, 4, 5] if mode == "journey" else [1])
    assert report["fps"] >= report["fps_1_percent_low"] >= report["fps_0_1_percent_low"] > 0
    assert not report["resized"] and report["shaders"] is None


def test_circles_are_one_batch_of_the_count_asked_for() -> None:
    report = run_json(*QUICK, "--json", "--frames", 2, "--scene", "circles", "--count", 12345)
    assert report["quads"] == 12345 and report["draw_calls"] <= 8


def test_a_post_effect_over_the_circles_has_its_inputs(tmp_path: Path) -> None:
    (tmp_path / "post.frag").write_text(
        '#include "frame.glsl"\nvoid mainImage(out vec4 color, in vec2 at) {\n'
        "    color = vec4(0, frame.size == iResolution.xy && iTime > 0.0, 0, 1);\n}\n")
    picture = screenshot(tmp_path, *QUICK, "--frames", 1, "--scene", "circles", "--count", 9,
                         "--shaders", tmp_path)
    assert picture.getcolors() == [(320 * 180, (0, 255, 0))]


def test_a_replay_sets_the_number_of_frames() -> None:
    replay = FIXTURES / "masher.replay"
    report = run_json(*QUICK, "--json", "--view", "original", "--replay", replay)
    assert report["frames"] == (FIXTURES / "masher.csv").read_text().count("\n") - 1


def test_gpu_time_is_null_without_timer_queries() -> None:
    report = run_json(*QUICK, "--json", "--frames", 5,
                      MESA_EXTENSION_OVERRIDE="-GL_EXT_disjoint_timer_query")
    if "llvmpipe" not in report["renderer"]:
        pytest.skip("only Mesa can be told to hide an extension")
    assert report["gpu_ms"] is None


def test_text_report_names_software_rendering() -> None:
    result = run(*QUICK, "--frames", 20)
    assert ("llvmpipe" in result.stdout) == ("software rendering" in result.stdout)
    assert all(word in result.stdout for word in ("p99", "###", "draw calls", "bytes uploaded"))
    assert result.stderr == ""


def test_progress_shows_on_a_terminal() -> None:
    screen, terminal = pty.openpty()
    subprocess.run([BEHOLDER, *QUICK, "--frames", "5"], stdout=subprocess.DEVNULL, stderr=terminal,
                   env=environment(), check=True)
    os.close(terminal)
    assert b"%" in os.read(screen, 4096)
    os.close(screen)


def test_the_largest_seed_is_exact_and_ticks_are_the_first_ones() -> None:
    report = run_json(*QUICK, "--json", "--ticks", 60, "--seed", 2**64 - 1)
    assert report["seed"] == 2**64 - 1 and report["stages"] == [1]


def test_the_profile_accounts_for_the_frame(tmp_path: Path) -> None:
    (tmp_path / "post.frag").write_text(
        "void mainImage(out vec4 color, in vec2 at) { color = texture(iChannel0, at / 300.0); }\n")
    report = run_json(*QUICK, "--json", "--frames", 50, "--shaders", tmp_path)
    shapes = {shape["file"]: shape for shape in report["shapes"]}
    assert shapes["post.frag"]["pixels"] == 320 * 180 and shapes["post.frag"]["pass"] == "post"
    assert 0 < shapes["eye.glsl"]["pixels"] < 320 * 180 / 20
    assert {each["pass"] for each in report["passes"]} == {"world", "post", "overlay"}
    for rows in (report["shapes"], report["passes"]):
        assert sum(row["ms"] for row in rows) + report["build_ms"]["mean"] == pytest.approx(
            report["frame_ms"]["mean"], rel=0.01)
        assert sum(row["pixels"] for row in rows) / (320 * 180) == pytest.approx(
            report["overdraw"], rel=0.01)


def test_csv_has_a_row_for_each_frame(tmp_path: Path) -> None:
    report = run_json(*QUICK, "--json", "--frames", 53, "--csv", tmp_path / "frames.csv")
    rows = list(csv.DictReader((tmp_path / "frames.csv").read_text().splitlines()))
    assert [int(row["frame"]) for row in rows] == list(range(1, 54))
    assert {row["stage"] for row in rows} == set("12345")
    assert max(float(row["frame_ms"]) for row in rows) == pytest.approx(
        report["frame_ms"]["max"], abs=0.001)
    assert run(*QUICK, "--frames", 3, "--csv", "-").stdout.count("\n") == 4
    assert "standard output" in run(*QUICK, "--csv", "-", "--json", status=2).stderr


@pytest.mark.parametrize("option", ["--csv", "--report"])
def test_an_unwritable_file_fails_before_the_run(tmp_path: Path, option: str) -> None:
    result = run(*QUICK, "--frames", 1000000, option, tmp_path / "missing" / "file", status=1)
    assert "missing" in result.stderr and not result.stdout


class Page(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.tags: dict[str, dict[str, str | None]] = {}
        self.text = ""
        self.feed(source)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags[tag] = dict(attrs)

    def handle_data(self, data: str) -> None:
        self.text += data


def test_the_page_shows_the_worst_frame_and_keeps_names_as_text(tmp_path: Path) -> None:
    folder = tmp_path / "<script>&amp;%s'"
    folder.mkdir()
    page = Page(run(*QUICK, "--frames", 20, "--shaders", folder, "--report", "-").stdout)
    assert str(folder) in page.text and "script" not in page.tags and "polyline" in page.tags
    png = base64.b64decode(str(page.tags["img"]["src"]).split(",")[1] + "==")
    [tick] = re.findall(r"at tick (\d+)", page.text)
    same = screenshot(tmp_path, "--autopilot", "--seed", 1, "--ticks", tick, "--size", "320x180")
    assert difference(Image.open(io.BytesIO(png)).convert("RGB"), same)[1] <= 3


def test_paced_frames_keep_to_60_hz_and_classic_waits_for_its_tick() -> None:
    journey, classic = (run_json(*QUICK, "--json", "--paced", "--ticks", 120, "--mode", mode)
                        for mode in ("journey", "classic"))
    for report in (journey, classic):
        assert report["frame_ms"]["mean"] > 16 and report["missed_frames"] >= 0
        assert 0 < report["latency_ms"]["p50"] <= report["latency_ms"]["max"]
    assert classic["latency_ms"]["max"] > 2 * 1000 / 60


def test_frames_that_take_too_long_are_missed() -> None:
    report = run_json(*QUICK, "--json", "--paced", "--frames", 4, "--scene", "circles",
                      "--count", 60000)
    refreshes = report["frame_ms"]["mean"] * 4 * 60 / 1000
    assert abs(report["missed_frames"] + 4 - refreshes) <= 2


def test_a_resized_window_is_reported(desktop: Desktop, stand_in: dict[str, str]) -> None:
    """Each frame writes a line to a small pipe, so the run cannot end until that is read."""
    reader, writer = os.pipe()
    line = b"frame\n"
    frames = fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096) // len(line) + 2 * PAST_WARM_UP
    with subprocess.Popen([BEHOLDER, "--benchmark", "--json", "--ticks", str(frames), "--size",
                           "320x180"], env=desktop.env | stand_in, stdout=subprocess.PIPE,
                          stderr=writer) as game, open(reader, "rb", buffering=0) as messages:
        os.close(writer)
        assert len(list(islice(filter(line.__eq__, messages), PAST_WARM_UP))) == PAST_WARM_UP
        window = desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Beholder$")
        desktop.run("xdotool", "windowsize", window.decode().strip(), "400", "300")
        wait_until(lambda: b"Width: 400" in desktop.run("xwininfo", "-id", window.decode().strip()),
                   "the new size")
        messages.read()
        report = json.loads(game.communicate()[0])
    assert report["resized"] and (report["width"], report["height"]) == (320, 180)
    assert [size["width"] for size in report["sizes"]] == [320, 400]
    assert sum(size["frames"] for size in report["sizes"]) == frames
