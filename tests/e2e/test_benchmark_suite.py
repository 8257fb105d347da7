"""--benchmark --suite. After a change to how the game looks, run tools/fingerprints."""
import json
import math
from pathlib import Path

import pytest
from game import ROOT, run, run_json

SUITE = ("--benchmark", "--suite", "--json", "--frames")


def test_the_score_is_the_mean_of_every_scene(tmp_path: Path) -> None:
    result = run_json(*SUITE, 50, "--csv", tmp_path / "frames.csv")
    *drawn, sound = result["tests"]
    assert [test["name"] for test in drawn] == ["original", "side", "diorama", "circles"]
    assert drawn[1]["stages"] == drawn[2]["stages"] == [1, 2, 3, 4, 5]
    assert all(test["pictures_right"] for test in drawn)
    product = math.prod(test["fps"] for test in drawn) * sound["times_real_time"]
    assert result["score"] == pytest.approx(product ** 0.2, rel=0.001)
    assert (tmp_path / "frames.csv").read_text().count("\n") == 1 + 4 * 50


def test_a_picture_without_the_eye_gets_no_score(tmp_path: Path) -> None:
    eye = (ROOT / "shaders" / "eye.glsl").read_text().replace("float sdf(", "float unused_sdf(")
    (tmp_path / "eye.glsl").write_text(eye + "float sdf(vec2 p) { return 100.0; }\n")
    failed = run(*SUITE, 1, "--shaders", tmp_path, status=1)
    result = json.loads(failed.stdout)
    assert result["score"] is None and "no score" in failed.stderr
    right = {test["name"]: test.get("pictures_right") for test in result["tests"]}
    assert (right["side"], right["diorama"], right["circles"]) == (False, False, True)
