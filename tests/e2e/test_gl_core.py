"""The way that macOS draws: with no EGL and no OpenGL ES, through a GL 3.3 core context."""
import json
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from desktop import Desktop
from game import BEHOLDER, difference, screenshot

WITHOUT_EGL = Path(BEHOLDER).resolve().parent / "tests" / "beholder_without_egl"
CORE_ONLY = {"MESA_GLES_VERSION_OVERRIDE": "2.0", "MESA_GL_VERSION_OVERRIDE": "3.3",
             "MESA_GLSL_VERSION_OVERRIDE": "330"}


def run_on_core(desktop: Desktop, *options: object) -> bytes:
    return subprocess.check_output([WITHOUT_EGL, *map(str, options)], env=desktop.env | CORE_ONLY)


@pytest.mark.parametrize("view", ["original", "side", "diorama"])
def test_each_view_looks_the_same(desktop: Desktop, tmp_path: Path, view: str) -> None:
    options = ("--view", view, "--seed", 5, "--autopilot", "--ticks", 400, "--size", "800x450")
    run_on_core(desktop, *options, "--screenshot", tmp_path / "core.png")
    mean, worst = difference(Image.open(tmp_path / "core.png"), screenshot(tmp_path, *options))
    assert mean < 1 and worst < 32


def test_the_headless_benchmark_runs(desktop: Desktop) -> None:
    report = run_on_core(desktop, "--benchmark", "--headless", "--frames=3", "--json")
    assert json.loads(report)["frames"] == 3
