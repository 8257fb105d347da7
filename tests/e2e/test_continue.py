"""A run in progress is kept, and can be continued, through play in a real window."""
from pathlib import Path
from typing import Any

import pytest

from desktop import Desktop, Game, wait_until
from game import run, run_json

JOURNEY = ("--mode", "journey", "--seed", "7")
PAST_A_CHECKPOINT = 3000  # ticks
MAX_TICKS_IN_A_FRAME = 16


def current(home: Path) -> Path:
    return home / "data" / "beholder" / "current.replay"


def summary(replay: Path) -> Any:
    return run_json("--replay", replay, "--summary")


def leave_unfinished(home: Path, *options: object) -> Any:
    current(home).parent.mkdir(parents=True, exist_ok=True)
    return run_json(*options, "--summary", "--record", current(home))


def leave_a_journey(home: Path, ticks: int = PAST_A_CHECKPOINT) -> Any:
    return leave_unfinished(home, *JOURNEY, "--autopilot", "--ticks", ticks)


def leave_a_doomed_run(home: Path, doomed: Path) -> None:
    """It stops while the eye is rolling to its death, and too late to turn back."""
    lived = next(ticks for ticks in range(240, 0, -4)
                 if not run_json("--replay", doomed, "--ticks", ticks, "--summary")["deaths"])
    leave_unfinished(home, "--replay", doomed, "--ticks", lived)


def resume(game: Game) -> None:
    game.wait_for_title("Paused")
    game.press("Escape")


def wait_for_results(game: Game) -> None:
    wait_until(lambda: "Playing" not in (title := game.title()) and "Paused" not in title,
               "the results")


def roll_left_and_pause(game: Game) -> None:
    def saved() -> bool:
        if "Paused" in game.title():
            game.press("Escape")
        game.press("Left", "Escape")
        game.wait_for_title("Paused")
        seed = game.title().split()[-1]
        path = game.data / "current.replay"
        return path.exists() and f"seed {seed}\n" in (text := path.read_text()) and " L\n" in text
    wait_until(saved, "the paused run to be saved")


@pytest.mark.parametrize("how", ["title", "option"])
def test_continue_resumes_paused_exactly_where_it_was(desktop: Desktop, tmp_path: Path,
                                                      how: str) -> None:
    before = leave_a_journey(tmp_path)
    options = ("--continue",) if how == "option" else ()
    with desktop.launch(tmp_path, *options, "--record", "run.replay") as game:
        if how == "title":
            game.press("Return")
        game.wait_for_title("Paused - Journey, seed 7")
        assert game.quit() == 0
    assert summary(current(tmp_path)) == before == summary(tmp_path / "run.replay")
    assert f"journey 7 1 none {before['score']} " in (game.data / "records.txt").read_text()


def test_with_nothing_to_continue_the_option_fails(tmp_path: Path) -> None:
    assert "no unfinished run" in run("--continue", status=1, XDG_DATA_HOME=str(tmp_path)).stderr


def test_a_pause_saves_the_run_and_its_recording(desktop: Desktop, tmp_path: Path) -> None:
    with desktop.launch(tmp_path, *JOURNEY, "--record", "run.replay") as game:
        roll_left_and_pause(game)
        wait_until(lambda: (tmp_path / "run.replay").exists()
                   and summary(tmp_path / "run.replay") == summary(current(tmp_path)),
                   "the recording")


def test_play_is_saved_every_ten_seconds(desktop: Desktop, tmp_path: Path) -> None:
    with desktop.launch(tmp_path, *JOURNEY, "--ticks", "100000", size="64x64") as game:
        game.press("Left")
        wait_until(current(tmp_path).exists, "a save")
        assert "Playing" in game.title()
    assert 0 < summary(current(tmp_path))["seconds"] <= 10.25


def test_a_checkpoint_is_saved_at_once(desktop: Desktop, tmp_path: Path) -> None:
    """The first checkpoint is at 22 m, and the timer would not save for ten seconds."""
    ticks = next(ticks for ticks in range(200, 2000, 8) if run_json(
        *JOURNEY, "--autopilot", "--ticks", ticks, "--summary")["distance"] >= 21)
    assert leave_a_journey(tmp_path, ticks)["distance"] == 21
    with desktop.launch(tmp_path, "--continue", size="64x64") as game:
        game.hold("Right")
        resume(game)
        wait_until(lambda: bool(summary(current(tmp_path))["distance"] > 21), "a save")
    saved = summary(current(tmp_path))
    reached = next(tick for tick in range(ticks, saved["ticks"] + 1) if run_json(
        "--replay", current(tmp_path), "--ticks", tick, "--summary")["distance"] == 22)
    assert saved["ticks"] - reached <= 2 * MAX_TICKS_IN_A_FRAME


def test_a_kill_just_after_a_death_does_not_undo_it(desktop: Desktop, tmp_path: Path,
                                                    doomed: Path) -> None:
    leave_a_doomed_run(tmp_path, doomed)
    with desktop.launch(tmp_path, "--continue") as game:
        resume(game)
        wait_until((game.data / "records.txt").exists, "the record")
    refusal = run("--continue", status=1, XDG_DATA_HOME=str(tmp_path / "data"))
    assert "no unfinished run" in refusal.stderr


def test_a_run_killed_as_it_ended_becomes_a_record(desktop: Desktop, tmp_path: Path,
                                                   doomed: Path) -> None:
    leave_unfinished(tmp_path, "--replay", doomed)
    with desktop.launch(tmp_path) as game:
        game.press("Return")
        game.wait_for_title("Playing - Journey")
        assert "\nendless " in (game.data / "records.txt").read_text()
        assert not current(tmp_path).exists()


def test_two_copies_cannot_share_one_life(desktop: Desktop, tmp_path: Path, doomed: Path) -> None:
    leave_a_doomed_run(tmp_path, doomed)
    with desktop.launch(tmp_path, "--continue") as first:
        with desktop.launch(tmp_path, "--continue") as second:
            resume(second)
            wait_for_results(second)
        (first.data / "records.txt").unlink()
        for ghost in (first.data / "best").iterdir():
            ghost.unlink()
        assert first.quit() == 0
    assert not current(tmp_path).exists() and not (first.data / "records.txt").exists()


def test_two_copies_keep_each_others_runs(desktop: Desktop, tmp_path: Path) -> None:
    with desktop.launch(tmp_path, *JOURNEY) as first:
        roll_left_and_pause(first)
        with desktop.launch(tmp_path, "--mode", "classic", "--seed", "2") as second:
            roll_left_and_pause(second)
        assert first.quit() == 0
    assert sorted(summary(path)["mode"] for path in first.data.rglob("*.replay")) == \
        ["classic", "journey"]


def test_another_run_does_not_lose_the_unfinished_one(desktop: Desktop, tmp_path: Path,
                                                      doomed: Path) -> None:
    before = leave_a_journey(tmp_path)
    with desktop.launch(tmp_path, "--mode", "endless", "--seed", summary(doomed)["seed"]) as game:
        roll_left_and_pause(game)
        game.hold("Right")
        resume(game)
        wait_for_results(game)
    assert summary(current(tmp_path)) == before


def test_past_a_checkpoint_restart_asks_and_title_keeps_the_run(desktop: Desktop,
                                                                tmp_path: Path) -> None:
    before = leave_a_journey(tmp_path)
    with desktop.launch(tmp_path, "--continue") as game:
        game.press("r")
        game.wait_for_title("Give up this run?")
        game.press("Return")
        game.wait_for_title("Paused")
        game.press("Up", "Right", "Return")
        game.wait_for_title("Title")
        assert summary(current(tmp_path)) == before
        game.press("Return", "r", "r")
        game.wait_for_title("Playing - Journey, seed 7")
        assert not current(tmp_path).exists()


def test_a_run_with_bent_time_stays_without_a_record(desktop: Desktop, tmp_path: Path) -> None:
    leave_a_journey(tmp_path)
    with desktop.launch(tmp_path, "--continue") as game:
        game.press("F3", "F5", "F5")
        wait_until(lambda: "no-record" in current(tmp_path).read_text(), "the mark")
    with desktop.launch(tmp_path, "--continue") as game:
        assert game.quit() == 0
    assert not (game.data / "records.txt").exists()


def test_a_damaged_run_is_reported_and_not_lost(desktop: Desktop, tmp_path: Path) -> None:
    current(tmp_path).parent.mkdir(parents=True)
    current(tmp_path).write_text("beholder-replay 3\nwho knows\n")
    with desktop.launch(tmp_path, *JOURNEY) as game:
        game.wait_for_message("current.replay:1: replay format 3 needs a newer Beholder")
        roll_left_and_pause(game)
    [kept] = (game.data / "unfinished").iterdir()
    assert kept.read_text() == "beholder-replay 3\nwho knows\n"


def test_quitting_at_the_title_leaves_the_record_file_alone(desktop: Desktop,
                                                            tmp_path: Path) -> None:
    (tmp_path / "run.replay").write_text("mine")
    with desktop.launch(tmp_path, "--record", "run.replay") as game:
        assert game.quit() == 0
    assert (tmp_path / "run.replay").read_text() == "mine"


def test_racing_the_record_file_keeps_its_ghost(desktop: Desktop, tmp_path: Path,
                                                doomed: Path) -> None:
    (tmp_path / "x.replay").write_text(doomed.read_text())
    with desktop.launch(tmp_path, "--ghost", "x.replay", "--record", "x.replay") as game:
        roll_left_and_pause(game)
        assert game.quit() == 0
    assert doomed.read_text() in [path.read_text() for path in tmp_path.glob("x*.replay")]
