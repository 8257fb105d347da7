"""--against and --fail-above, with an edit so dear that no noise can hide it."""
import json
from pathlib import Path

import pytest
from desktop import wait_until
from game import run, run_json

QUICK = ("--benchmark", "--headless", "--size", "320x180", "--frames", 32)
DEAR = """
void mainImage(out vec4 color, in vec2 at) {
    color = texture(iChannel0, at / iResolution.xy);
    for (int i = 0; i < 100; i++) color = sin(color + at.xyxy);
}
"""


@pytest.fixture
def dear(tmp_path: Path) -> Path:
    (tmp_path / "post.frag").write_text(DEAR)
    return tmp_path


def test_a_dear_edit_is_slower_and_fails_the_gate(dear: Path) -> None:
    result = run(*QUICK, "--json", "--shaders", dear, "--against", "", "--fail-above", "2.5",
                 status=1)
    report = json.loads(result.stdout)
    assert report["verdict"] == "slower" and "--fail-above allows 2.5%" in result.stderr
    assert 1.025 < report["ratio_low"] < report["ratio"] < report["ratio_high"]


def test_the_dear_edit_heads_the_profile(dear: Path) -> None:
    """A stall can be charged to any shape, so it may take more than one profile."""
    def dearest() -> object:
        shapes = run_json(*QUICK, "--json", "--shaders", dear)["shapes"]
        times = [shape["ms"] for shape in shapes]
        assert times == sorted(times, reverse=True)
        return shapes[0]["file"]
    wait_until(lambda: dearest() == "post.frag", "a profile that post.frag heads")


def test_taking_it_out_is_faster(dear: Path) -> None:
    assert ": faster." in run(*QUICK, "--against", dear, "--fail-above", 0).stdout


def test_an_empty_folder_is_the_embedded_shaders(tmp_path: Path) -> None:
    report = run_json(*QUICK, "--json", "--against", tmp_path, "--fail-above", "10%")
    assert report["ratio_low"] < 1.1 and report["ratio_high"] > 0.9


def test_broken_or_missing_shaders_give_no_verdict(tmp_path: Path) -> None:
    assert "missing" in run(*QUICK, "--against", tmp_path / "missing", status=1).stderr
    (tmp_path / "post.frag").write_text("\nnonsense\n")
    result = run(*QUICK, "--against", tmp_path, status=1)
    assert result.stderr.startswith(f"{tmp_path}/post.frag:") and not result.stdout


@pytest.mark.parametrize("options, cause", [
    ("--fail-above 5", "needs --against"), ("--against x --fail-above nan", "a percentage"),
    ("--against x --fail-above 5x", "a percentage"), ("--against x --paced", "cannot go together")])
def test_bad_usage(options: str, cause: str) -> None:
    assert cause in run(*QUICK, *options.split(), status=2).stderr
