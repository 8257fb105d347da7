"""Course files: checked, played by every driver, edited beside the window, and shared."""
import base64
import json
import zlib
from pathlib import Path

import pytest
from desktop import Desktop, wait_until
from game import FIXTURES, count_color, difference, run, run_json, screenshot

FIRST_HOP = FIXTURES / "first-hop.course"
BANNER = (0x5C, 0x14, 0x28)
IMPOSSIBLE = (0xFF, 0x3B, 0x4E)
FLAT = "#" * 24


def write(folder: Path, *rows: str, header: str = "name Mine\n") -> Path:
    path = folder / "my.course"
    path.write_text(f"beholder-course 1\n{header}map\n" + "\n".join(rows) + "\n")
    return path


def link_to(path: Path) -> str:
    code = base64.urlsafe_b64encode(zlib.compress(path.read_bytes())).decode().rstrip("=")
    return f"https://example.org/#course={code}"


def test_check_gives_the_time_that_the_autopilot_takes() -> None:
    report = run_json("--course", FIRST_HOP, "--check", "--json")
    assert (report["finishable"], report["coins"], report["unreachable_coins"]) == (True, 4, [])
    summary = run_json("--course", FIRST_HOP, "--autopilot", "--summary")
    assert summary["finished"] and summary["seconds"] == report["seconds"]
    assert report["seconds"] < report["medals"]["gold"] < report["medals"]["bronze"]


def test_check_names_the_coin_and_the_place_where_attempts_end(tmp_path: Path) -> None:
    path = write(tmp_path, "   o", *[""] * 9, "  o", "######" + " " * 20 + "####")
    result = run("--course", path, "--check", "--json", status=1)
    report = json.loads(result.stdout)
    assert (report["finishable"], report["verdict"], report["coins"]) == (False, "impossible", 2)
    assert report["unreachable_coins"] == [{"line": 4, "column": 4, "verdict": "impossible"}]
    assert report["stuck"]["line"] == 15 and report["stuck"]["column"] in (5, 6)
    assert result.stderr.startswith(f"{path}:15:")
    assert not run_json("--course", path, "--autopilot", "--summary")["finished"]


def test_a_route_that_stops_short_does_not_replace_a_whole_one(tmp_path: Path) -> None:
    route = tmp_path / "route.replay"
    run("--course", write(tmp_path, FLAT), "--check", "--record", route)
    broken = write(tmp_path, "######" + " " * 20 + "####")
    result = run("--course", broken, "--check", "--record", route, status=1)
    assert run_json("--replay", route, "--summary")["finished"]
    assert "route-1.replay" in result.stderr
    assert not run_json("--replay", tmp_path / "route-1.replay", "--summary")["finished"]


def test_a_search_that_only_ran_out_does_not_say_impossible(tmp_path: Path) -> None:
    result = run("--course", write(tmp_path, "##        ####"), "--check", status=1)
    assert "not found" in result.stdout and "impossible" not in result.stdout + result.stderr


@pytest.mark.parametrize("rows, cause", [
    (["##" * 20001], "20000 blocks"), (["##"] * 101, "100 rows"), ([" " * (5 << 20)], "4194304")])
def test_a_course_past_a_limit_is_refused(tmp_path: Path, rows: list[str], cause: str) -> None:
    assert cause in run("--course", write(tmp_path, *rows), "--check", status=1).stderr


def test_a_replay_holds_its_course_and_is_never_played_on_another(tmp_path: Path) -> None:
    path, replay = write(tmp_path, "######  ######"), tmp_path / "run.replay"
    trace = run("--course", path, "--autopilot", "--trace", "--record", replay).stdout
    assert run("--course", path, "--replay", replay, "--trace").stdout == trace
    write(tmp_path, "########  ####")
    assert run("--replay", replay, "--trace").stdout == trace
    for option in ("--replay", "--ghost"):
        refusal = run("--course", path, option, replay, "--ticks", 9, "--trace", status=1)
        assert "another course" in refusal.stderr


@pytest.mark.parametrize("name, ticks", [("first-hop", 267), ("stage-2", 2875)])
def test_stored_replays_of_version_2_still_finish(name: str, ticks: int) -> None:
    summary = run_json("--replay", FIXTURES / "version-2" / f"{name}.replay", "--summary")
    assert summary["finished"] and summary["ticks"] == ticks


def test_a_link_carries_the_course_and_a_cut_one_is_refused() -> None:
    link = link_to(FIRST_HOP)
    assert run("--course", link, "--check").stdout == run("--course", FIRST_HOP, "--check").stdout
    assert "cut short" in run("--course", link[:-3], "--check", status=1).stderr


@pytest.mark.parametrize("view", ["side", "diorama"])
def test_the_stage_line_gives_the_look(tmp_path: Path, view: str) -> None:
    meadow, summit = (
        screenshot(tmp_path, "--course", write(tmp_path, FLAT, header=f"stage {stage}\n"),
                   "--view", view, "--size", "320x180") for stage in ("meadow", "summit"))
    assert difference(meadow, summit)[0] > 20


def test_options_that_contradict_a_course_or_stage_are_refused() -> None:
    course = str(FIRST_HOP)
    for options in (["--check"], ["--course", course, "--seed", "1"], ["--stage", "6"],
                    ["--stage", "2", "--mode", "endless"],
                    ["--course", course, "--view", "original"]):
        run(*options, status=2)


def test_editing_shows_marks_and_mistakes_and_keeps_the_last_good_course(
        desktop: Desktop, tmp_path: Path) -> None:
    write(tmp_path, FLAT)
    with desktop.launch(tmp_path, "--course", "my.course", size="800x450") as game:
        def wait_for(color: tuple[int, int, int], shown: bool) -> None:
            wait_until(lambda: (count_color(game.picture(), color) > 100) == shown, f"{color}")
        write(tmp_path, "######" + " " * 20 + "##")
        game.wait_for_message("reloaded")
        wait_for(IMPOSSIBLE, True)
        write(tmp_path, "####x")
        game.wait_for_message("my.course:4:5: unknown symbol")
        wait_for(BANNER, True)
        wait_for(IMPOSSIBLE, True)
        write(tmp_path, FLAT, header="name 100%s <b>\n")
        wait_for(BANNER, False)
        wait_for(IMPOSSIBLE, False)
        game.wait_for_title("100%s <b>")
        assert game.quit() == 0


def test_a_run_across_an_edit_sets_no_record_and_the_next_one_does(
        desktop: Desktop, tmp_path: Path) -> None:
    write(tmp_path, "    ##", "  ####", "  ####", "  ####", "  ####", "  ####", FLAT)
    with desktop.launch(tmp_path, "--course", "my.course") as game:
        records = game.data / "records.txt"
        game.hold("Right")
        wait_until((game.data / "current.replay").exists, "the run to be under way")
        path = write(tmp_path, FLAT)
        wait_until(lambda: "Playing" not in game.title(), "the results")
        game.release("Right")
        assert not records.exists()
        wait_until(lambda: game.xdotool("key", "r") or "Playing" in game.title(), "a new run")
        game.hold("Right")
        wait_until(records.exists, "a record")
        assert game.quit() == 0
    course = run_json("--course", path.rename(tmp_path / "other"), "--ticks", 1, "--summary")
    assert f"\ncourse {course['seed']} " in records.read_text()
    [best] = (tmp_path / "data" / "beholder" / "best").iterdir()
    assert run_json("--replay", best, "--summary")["finished"]


def test_a_dropped_course_is_played_and_its_link_brings_it_back(
        desktop: Desktop, tmp_path: Path, stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, env=stand_in) as game:
        (tmp_path / "drop").write_text(str(FIRST_HOP))
        game.wait_for_title("First hop")
        game.press("ctrl+c", "Escape")
        game.wait_for_title("Paused")
        (tmp_path / "drop").write_text(str(write(tmp_path, FLAT)))
        game.wait_for_title("Mine")
        game.press("ctrl+v")
        game.wait_for_title("First hop")
