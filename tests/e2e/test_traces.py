"""The classic rules against the original program's traces, and replay files as people save them."""
import signal
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from game import BEHOLDER, FIXTURES, run, run_json

RUNNER = FIXTURES / "runner.replay"


def numbers(csv: str) -> list[list[float]]:
    header, *rows = csv.splitlines()
    assert header == "tick,life,x,y,vy,score,dead"
    return [[float(cell) for cell in row.split(",")] for row in rows]


@pytest.mark.parametrize("name", ["loiterer", "masher", "reckless", "runner", "wanderer"])
def test_trace_equals_the_originals(name: str) -> None:
    trace = run("--replay", FIXTURES / f"{name}.replay", "--trace").stdout
    assert numbers(trace) == numbers((FIXTURES / f"{name}.csv").read_text())


@pytest.mark.parametrize("resave", [
    lambda text: text.replace("\n", "\r\n"),
    lambda text: "\ufeff" + text,
    lambda text: text.swapcase().rstrip(),
    lambda text: "\n# mine\n" + text.replace(" ", " \t ").replace("\n", "  # note\n\n"),
])
def test_a_resaved_replay_is_the_same_run(tmp_path: Path, resave: Callable[[str], str]) -> None:
    path = tmp_path / "resaved.replay"
    path.write_bytes(resave(RUNNER.read_text()).encode())
    assert run("--replay", path, "--trace").stdout == run("--replay", RUNNER, "--trace").stdout


def test_summary_agrees_with_the_trace() -> None:
    rows = numbers((FIXTURES / "reckless.csv").read_text())
    summary = run_json("--replay", FIXTURES / "reckless.replay", "--summary")
    last_life = [row for row in rows if row[1] == rows[-1][1]]
    assert (summary["mode"], summary["finished"]) == ("classic", False)
    assert (summary["ticks"], summary["seconds"]) == (len(rows), len(rows) / 20)
    assert (summary["score"], summary["best_score"]) == (rows[-1][5], max(r[5] for r in rows))
    assert summary["deaths"] == sum(row[6] for row in rows) > 0
    assert summary["distance"] == max(row[2] for row in last_life) // 50 - 8


@pytest.mark.parametrize("mode", ["classic", "journey", "endless"])
def test_a_recording_replays_the_run(tmp_path: Path, mode: str) -> None:
    path = tmp_path / "run.replay"
    played = run("--mode", mode, "--seed", 2**64 - 1, "--autopilot", "--ticks", 900, "--trace",
                 "--record", path).stdout
    assert run("--replay", path, "--trace").stdout == played
    summary = run_json("--replay", path, "--summary")
    assert summary["seed"] == str(2**64 - 1)
    assert summary["best_score"] > 0


def test_an_interrupted_recording_is_complete(tmp_path: Path) -> None:
    path = tmp_path / "run.replay"
    command = [BEHOLDER, "--autopilot", "--mode", "classic", "--ticks", "99999999", "--trace"]
    with subprocess.Popen([*command, "--record", path], stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout
        header = game.stdout.readline()
        game.send_signal(signal.SIGTERM)
        played = header + game.stdout.read()
    assert run("--replay", path, "--trace").stdout == played


def test_the_seed_is_random_if_left_out() -> None:
    assert len({run_json("--ticks", 1, "--summary")["seed"] for _ in range(3)}) == 3
