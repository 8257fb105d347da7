"""An output never destroys an input or a good file, and - is a standard stream."""
import io
import os
import pty
import shutil
import signal
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from desktop import Desktop, wait_until
from game import BEHOLDER, FIXTURES, ROOT, environment, run, run_json
from PIL import Image

RUNNER = (FIXTURES / "runner.replay").read_bytes()
SMALL = ("--size", "64x36")
OUTPUTS = ["--record", "--screenshot", "--wav"]


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Each test starts in a folder that holds one replay, x."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    Path("x").write_bytes(RUNNER)


def piped(*arguments: str, given: bytes = b"") -> bytes:
    return subprocess.run([BEHOLDER, *arguments], input=given, env=environment(), check=True,
                          stdout=subprocess.PIPE).stdout


def linked(link: Callable[[str, str], None], target: str) -> str:
    link(target, "link")
    return "link"


SPELLINGS: dict[str, Callable[[], str]] = {
    "same": lambda: "x",
    "absolute": lambda: f"{Path.cwd()}/./x",
    "symbolic link": lambda: linked(os.symlink, "x"),
    "hard link": lambda: linked(os.link, "x"),
    "linked folder": lambda: linked(os.symlink, ".") + "/x",
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("source, output", [
    *(("--replay", output) for output in OUTPUTS), ("--ghost", "--screenshot"),
    ("--ghost", "--wav"), ("--mesh", "--screenshot")])
def test_an_output_that_is_an_input_is_refused(source: str, output: str, spelling: str) -> None:
    ticks = () if source == "--mesh" else ("--ticks", 5)
    said = run(source, "x", output, SPELLINGS[spelling](), *ticks, status=2).stderr
    assert f"{source} and {output} are the same file" in said
    assert Path("x").read_bytes() == RUNNER


def test_an_output_that_is_standard_input_is_refused() -> None:
    with open("x") as replay:
        result = subprocess.run([BEHOLDER, "--replay", "-", "--wav", "x"], stdin=replay)
    assert result.returncode == 2 and Path("x").read_bytes() == RUNNER


@pytest.mark.parametrize("second", ["new", "./new", "link"])
def test_two_outputs_cannot_share_a_new_file(second: str) -> None:
    os.symlink("new", "link")
    assert "same file" in run("--ticks", 5, "--wav", "new", "--record", second, status=2).stderr
    assert not Path("new").exists()
    run("--ticks", 5, "--wav", os.devnull, "--record", os.devnull)


@pytest.mark.parametrize("option, folder", [("--shaders", "shaders"),
                                            ("--assets", "assets/meshes")])
def test_an_edited_folder_takes_new_outputs_but_loses_no_file(option: str, folder: str) -> None:
    shutil.copytree(ROOT / folder, "mine")
    Path("mine/included").write_text("mine")
    source = sorted(Path("mine").glob("*.*"))[0]
    os.symlink(source, "link.png")
    before = source.read_bytes()
    for output in (source, "mine/included", "link.png"):
        run(option, "mine", "--screenshot", output, status=2)
    assert source.read_bytes() == before and Path("mine/included").read_text() == "mine"
    for _ in range(2):
        run(option, "mine", "--screenshot", "mine/out.png", *SMALL)


@pytest.mark.parametrize("name", ["best/classic-42-r1.replay", "current.replay", "records.txt"])
def test_saved_data_is_no_output(name: str) -> None:
    path = Path("data/beholder", name)
    path.parent.mkdir(parents=True)
    path.write_bytes(RUNNER)
    assert "own data" in run("--ticks", 5, "--summary", "--record", path, status=2).stderr
    assert path.read_bytes() == RUNNER


@pytest.mark.parametrize("option, name", [("--screenshot", "x.gif"), ("--screenshot", "x.JPG"),
                                          ("--wav", "x.mp3"), ("--record", "x.png"),
                                          ("--record", "x.course")])
def test_a_name_cannot_belie_the_format(option: str, name: str) -> None:
    assert name in run("--ticks", 5, "--summary", option, name, status=2).stderr
    assert not Path(name).exists()


def test_racing_the_last_run_keeps_it(desktop: Desktop, tmp_path: Path) -> None:
    race = ("--ghost", "x", "--record", "./x")
    with desktop.launch(tmp_path, *race, "--ticks", "20") as game:
        assert game.wait() == 0 and "x-1" in game.messages()
    assert Path("x-1").read_bytes() == RUNNER
    second = Path("x").read_bytes()
    run(*race, "--ticks", 7, "--summary")
    assert Path("x-1").read_bytes() == RUNNER and Path("x-2").read_bytes() == second
    assert run_json("--replay", "x", "--summary")["ticks"] == 7


def test_quitting_at_the_title_leaves_the_recording(desktop: Desktop, tmp_path: Path) -> None:
    with desktop.launch(tmp_path, "--record", "x") as game:
        assert game.quit() == 0 and "not written" in game.messages()
    assert Path("x").read_bytes() == RUNNER


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_capture_fails_and_replaces_nothing(how: signal.Signals) -> None:
    for name in ("a.wav", "a.png"):
        Path(name).write_text("whole")
    with subprocess.Popen([BEHOLDER, "--ticks", "200000", "--trace", "--record", "x", *SMALL,
                           "--wav", "a.wav", "--screenshot", "a.png"], env=environment(),
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as game:
        assert game.stdout and game.stderr
        header = game.stdout.readline()
        game.send_signal(how)
        played, said = header + game.stdout.read(), game.stderr.read()
    assert game.returncode == 1 and "interrupted" in said
    assert Path("a.wav").read_text() == Path("a.png").read_text() == "whole"
    assert Path("x").read_bytes() == RUNNER
    assert run("--replay", "x-1", "--trace").stdout == played


def test_an_interrupted_benchmark_has_no_result(desktop: Desktop, tmp_path: Path) -> None:
    with subprocess.Popen([BEHOLDER, "--benchmark", "--scene", "circles", "--frames", "1000000",
                           "--screenshot", "x", *SMALL], env=desktop.env,
                          stdout=subprocess.PIPE) as game:
        status = Path(f"/proc/{game.pid}/status")
        wait_until(lambda: int(status.read_text().split("SigCgt:")[1].split()[0], 16) &
                   1 << signal.SIGTERM - 1, "the benchmark to start")
        game.terminate()
        assert game.communicate()[0] == b""
    assert game.returncode == 1 and Path("x").read_bytes() == RUNNER


def test_a_dash_is_standard_input_or_output() -> None:
    for output, *more in [("--record", "--wav", os.devnull), ("--wav",), ("--screenshot", *SMALL)]:
        run("--replay", "x", "--ticks", 9, output, "out", *more)
        assert piped("--replay", "-", "--ticks", "9", output, "-", *more, given=RUNNER) == \
            Path("out").read_bytes()
    mesh = (ROOT / "assets" / "meshes" / "grass.json").read_bytes()
    picture = piped("--mesh", "-", "--screenshot", "-", *SMALL, given=mesh)
    assert Image.open(io.BytesIO(picture)).size == (64, 36)
    assert not Path("-").exists()


def test_a_picture_is_not_sent_to_a_terminal() -> None:
    ours, theirs = pty.openpty()
    result = subprocess.run([BEHOLDER, "--screenshot", "-"], stdout=theirs, stderr=subprocess.PIPE)
    os.close(ours)
    os.close(theirs)
    assert result.returncode == 2 and b"terminal" in result.stderr
