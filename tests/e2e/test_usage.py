"""Bad input gets one clear message and the right exit status."""
import re
import subprocess
from pathlib import Path

import pytest
from game import BEHOLDER, FIXTURES, ROOT, difference, run, screenshot


@pytest.mark.parametrize("arguments, cause", [
    ("--colour", "unknown option '--colour'"),
    ("-x", "unknown option '-x'"),
    ("stray", "unexpected argument 'stray'"),
    ("--seed", "--seed needs a value"),
    ("--record --trace", "--record needs a value"),
    ("--trace=yes", "--trace takes no value"),
    ("--seed -1", "not '-1'"),
    ("--seed 18446744073709551616", "from 0 to 18446744073709551615"),
    ("--mode %s%n", "not '%s%n'"),
    ("--view top", "original, side or diorama"),
    ("--size 0x10", "WIDTHxHEIGHT"),
    ("--size 640", "WIDTHxHEIGHT"),
    ("--size 16385x10", "16384"),
    ("--size 16384x16384", "pixels in all"),
    ("--trace --ticks 100000001", "100000000"),
    ("--benchmark --frames 0", "--frames takes"),
    ("--benchmark --scene circles --count 5000001", "5000000"),
    ("--benchmark --count 5", "--scene circles"),
    ("--json", "--json goes with --benchmark"),
    ("--trace --summary --ticks 1", "cannot go together"),
    ("--trace --mode classic --autopilot", "never end"),
    ("--view original --mode journey", "--view original is for classic only"),
    ("--continue --seed 1", "--continue and --seed cannot go together"),
    ("--benchmark --headless --fullscreen", "cannot go together"),
    ("--benchmark --frames 5 --ticks 6", "cannot go together"),
    ("--benchmark --ticks 1000001", "1000000"),
    ("--summary --ticks 1 --size 9x9", "--size does not go with --summary"),
    ("--screenshot a --screenshot b", "given twice"),
    ("--screenshot - --summary --ticks 1", "both use standard output"),
    ("--replay - --ghost -", "both use standard input"),
])
def test_bad_usage(arguments: str, cause: str) -> None:
    result = run(*arguments.split(), status=2)
    assert result.stdout == ""
    assert cause in result.stderr and result.stderr.count("\n") == 1


@pytest.mark.parametrize("source", ["--replay", "--ghost"])
@pytest.mark.parametrize("driver", ["--mute", "--benchmark --headless", "--wav /dev/null"])
@pytest.mark.parametrize("other, cause", [
    ("--mode classic", "its mode is journey, but --mode is classic"),
    ("--seed 99", "but --seed is 99"), ("--view original", "for classic only")])
def test_options_cannot_contradict_a_replay(source: str, driver: str, other: str,
                                            cause: str) -> None:
    replay = FIXTURES / "journey-1.replay"
    said = run(source, replay, "--ticks", 1, *driver.split(), *other.split(), status=2).stderr
    assert said.startswith(f"{replay}: ") and cause in said


def test_a_ghost_can_bring_a_mode_that_never_ends() -> None:
    ghost = FIXTURES / "runner.replay"
    assert "never end" in run("--ghost", ghost, "--autopilot", "--summary", status=2).stderr


def test_each_driver_refuses_the_options_that_help_does_not_list_for_it(tmp_path: Path) -> None:
    text = run("--help").stdout
    values: dict[str, list[str]] = {"": [], "N": ["1"], "WxH": ["9x9"], "MODE": ["classic"],
                                    "VIEW": ["side"], "SCENE": ["game"]}
    options = {name: [name, *values.get(value, [str(tmp_path / "missing/x")])]
               for name, value in re.findall(r"^  (--[a-z-]+) ([A-Zx]*) ", text, re.MULTILINE)}
    drivers = re.findall(r"^  For (.*):\n((?:    .*\n)+)", text, re.MULTILINE)
    assert len(drivers) >= 10
    selectors = {name for driver, _ in drivers for name in driver.split()}
    for driver, listed in drivers:
        command = [word for name in driver.split() if name in options and name != "--scene"
                   for word in options[name]] + re.findall(r"--scene|circles|sound", driver)
        for name in options.keys() - selectors - {*listed.split(), "--help", "--version"}:
            said = run(*command, *options[name], status=2).stderr
            assert re.match(f"beholder: {name} (goes|does not go) with", said)


def test_a_benchmark_loads_and_draws_its_ghost(tmp_path: Path) -> None:
    quick = ("--benchmark", "--headless", "--size", "320x180", "--frames", 30)
    assert run(*quick, "--ghost", "missing", status=1).stderr.startswith("missing: ")
    ghost = tmp_path / "ghost.replay"
    ghost.write_text("beholder-replay 1\nmode journey\nseed 1\n30 -\n")
    alone = screenshot(tmp_path, *quick)
    assert difference(alone, screenshot(tmp_path, *quick, "--ghost", ghost))[1] > 10


@pytest.mark.parametrize("option", ["--screenshot", "--record", "--wav"])
def test_an_unwritable_path_fails_before_the_run(tmp_path: Path, option: str) -> None:
    path = tmp_path / "missing" / "out"
    result = run("--trace", "--ticks", 5, option, path, status=1)
    assert result.stdout == ""
    assert result.stderr.startswith(f"{path}: ") and result.stderr.count("\n") == 1


def test_a_bad_replay_is_refused_with_its_line(tmp_path: Path) -> None:
    path = tmp_path / "bad.replay"
    path.write_text("beholder-replay 1\nmode classic\nseed 1\n\n3 R\n4 X\n")
    result = run("--replay", path, "--trace", status=1)
    assert (result.stdout, result.stderr.split(" ")[0]) == ("", f"{path}:6:")


@pytest.mark.parametrize("path", ["/dev/zero", "/", "/missing",
                                  FIXTURES / "runner-388-800x150.png"])
def test_what_is_no_replay_is_refused(path: object) -> None:
    assert run("--replay", path, "--summary", status=1).stderr.startswith(f"{path}:")


def test_a_missing_display_is_named() -> None:
    assert "display" in run("--benchmark", status=1).stderr


def test_missing_gl_stops_only_pictures(tmp_path: Path) -> None:
    no_drivers = {"__EGL_VENDOR_LIBRARY_FILENAMES": str(tmp_path / "none.json")}
    result = run("--screenshot", tmp_path / "a.png", status=1, **no_drivers)
    assert "OpenGL ES 3.0" in result.stderr and result.stderr.count("\n") == 1
    assert run("--ticks", 2, "--trace", status=0, **no_drivers).stdout.count("\n") == 3


def test_a_full_output_is_a_failure() -> None:
    with open("/dev/full", "w") as full:
        result = subprocess.run([BEHOLDER, "--ticks", "9", "--trace"], stdout=full,
                                stderr=subprocess.PIPE, text=True)
    assert result.returncode == 1 and "standard output" in result.stderr


def test_the_manual_covers_every_option() -> None:
    options = set(re.findall(r"^  (--[a-z]+)", run("--help").stdout, re.MULTILINE))
    assert len(options) > 20
    assert options <= set(re.findall(r"--[a-z]+", (ROOT / "docs" / "options.md").read_text()))
    assert re.fullmatch(r"beholder \d+\.\d+\.\d+\n", run("--version").stdout)
