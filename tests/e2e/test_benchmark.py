"""What --benchmark reports. Nothing here asserts a speed."""
import os
import pty
import subprocess

import pytest
from game import BEHOLDER, FIXTURES, environment, run, run_json

QUICK = ("--benchmark", "--headless", "--size", "320x180")


@pytest.mark.parametrize("view, mode", [("original", "classic"), ("side", "classic"),
                                        ("side", "journey")])
def test_json_report(view: str, mode: str) -> None:
    report = run_json(*QUICK, "--json", "--frames", 200, "--view", view, "--mode", mode)
    assert (report["width"], report["height"], report["frames"]) == (320, 180, 200)
    for name in ("frame_ms", "cpu_ms", "gpu_ms"):
        times = report[name]
        assert 0 < times["p50"] <= times["p95"] <= times["p99"] <= times["max"]
        assert 0 < times["mean"] <= times["max"]
    assert report["cpu_ms"]["mean"] < report["frame_ms"]["mean"]
    assert 1 <= report["draw_calls"] <= 16
    assert report["upload_bytes"] > report["quads"] > 20
    assert report["state_bytes"] <= 1024
    assert report["renderer"]


def test_circles_are_one_batch_of_the_count_asked_for() -> None:
    report = run_json(*QUICK, "--json", "--frames", 2, "--scene", "circles", "--count", 12345)
    assert report["quads"] == 12345 and report["draw_calls"] <= 8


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
