"""Records, ghosts and settings, through play in a real window."""
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from desktop import Desktop, Game, roll_a_little, wait_until
from game import FIXTURES, difference, run, run_json, screenshot


def course_of(replay: Path) -> tuple[str, ...]:
    return "--mode", "endless", "--seed", run_json("--replay", replay, "--summary")["seed"]


def run_to_the_end(game: Game) -> None:
    def ended() -> bool:
        title = game.title()
        if "Paused" in title:  # a busy machine has frozen the game for a while
            game.press("Escape")
            game.wait_for_title("Playing")
        return "Playing" not in title and "Paused" not in title

    game.hold("Right")
    wait_until(ended, "the results")
    game.release("Right")


def records(game: Game) -> list[list[str]]:
    return [line.split() for line in (game.data / "records.txt").read_text().splitlines()[2:]]


def write_settings(home: Path, text: str) -> None:
    path = home / "config" / "beholder" / "settings.ini"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def test_a_run_is_saved_as_it_ends_with_a_replay_that_repeats_it(
        desktop: Desktop, tmp_path: Path, doomed: Path) -> None:
    with desktop.launch(tmp_path, *course_of(doomed)) as game:
        run_to_the_end(game)
    [record] = records(game)
    [best] = (game.data / "best").iterdir()
    summary = run_json("--replay", best, "--summary")
    assert record[:2] == ["endless", summary["seed"]] and record[3] == "none"
    assert [int(field) for field in record[4:8]] == \
        [summary[key] for key in ("score", "distance", "ticks", "deaths")]


def test_assists_are_marked_and_the_locale_changes_nothing(
        desktop: Desktop, tmp_path: Path, doomed: Path) -> None:
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8"],
                   check=True)
    german = {"LOCPATH": str(tmp_path), "LC_ALL": "de_DE.UTF-8"}
    assert subprocess.check_output(["locale", "decimal_point"], env=os.environ | german) == b",\n"
    trace = ("--replay", doomed, "--trace")
    assert run(*trace, status=0, **german).stdout == run(*trace).stdout

    write_settings(tmp_path, "slow = on\n")
    (tmp_path / "data" / "beholder").mkdir(parents=True)
    shutil.copy(FIXTURES / "records-1.txt", tmp_path / "data" / "beholder" / "records.txt")
    with desktop.launch(tmp_path, *course_of(doomed), env=german) as game:
        run_to_the_end(game)
    lines = (game.data / "records.txt").read_text().splitlines()
    [new] = [line for line in lines if line.startswith("endless")]
    lines.remove(new)
    assert new.split()[3] == "slow"
    assert lines == (FIXTURES / "records-1.txt").read_text().splitlines()
    assert "assist slow\n" in next((game.data / "best").iterdir()).read_text()


def test_a_watched_run_sets_no_record(desktop: Desktop, tmp_path: Path, doomed: Path) -> None:
    with desktop.launch(tmp_path, "--replay", str(doomed)) as game:
        wait_until(lambda: "Watching" not in game.title(), "the results")
        game.press("Escape")
        game.wait_for_title("Title")
        assert game.quit() == 0
    assert not game.data.exists()


def test_a_rewound_run_sets_no_record_but_the_next_one_does(desktop: Desktop, tmp_path: Path,
                                                            doomed: Path) -> None:
    with desktop.launch(tmp_path, *course_of(doomed)) as game:
        shown = game.picture()
        wait_until(lambda: bool(game.picture() != shown), "a tick to go back over")
        game.press("F3", "F8", "F5")
        run_to_the_end(game)
        assert not any(path.is_file() for path in game.data.rglob("*"))
        game.press("r")
        game.wait_for_title("Playing")
        run_to_the_end(game)
        assert len(records(game)) == 1


def test_a_run_that_got_nowhere_leaves_no_file(desktop: Desktop, tmp_path: Path) -> None:
    with desktop.launch(tmp_path, "--mode", "endless", "--ticks", "90") as game:
        assert game.wait() == 0
    assert not game.data.exists()


def test_play_goes_on_when_nothing_can_be_saved(desktop: Desktop, tmp_path: Path,
                                                doomed: Path) -> None:
    with desktop.launch(tmp_path, *course_of(doomed), "--mute",
                        wrapper=("prlimit", "--fsize=0"),
                        env={"MESA_SHADER_CACHE_DISABLE": "true"}) as game:
        run_to_the_end(game)
        game.press("Return")
        game.wait_for_title("Playing")
        assert game.quit() == 0
        assert game.messages().count("records.txt: cannot write") == 1
    assert [path for path in game.data.rglob("*") if path.is_file()] == []


def test_a_wrong_setting_names_its_line_and_is_left_as_typed(desktop: Desktop,
                                                             tmp_path: Path) -> None:
    typed = "\ufeff# mine\r\nmusic = loud\r\nNo Deaths = Yes\r\n"
    write_settings(tmp_path, typed)
    with desktop.launch(tmp_path, "--mode", "journey") as game:
        game.wait_for_message(f"{game.settings}:2: music is a whole number from 0 to 100")
        assert "(no deaths)" in game.title()
        game.press("m", "v", "ctrl+q")
        assert game.wait() == 0
    assert game.settings.read_bytes().decode() == typed[1:] + "view = diorama\r\nmute = on\r\n"


def test_a_copied_seed_pastes_into_another_game(desktop: Desktop, tmp_path: Path) -> None:
    with desktop.launch(tmp_path, "--mode", "endless", "--seed", str(2**64 - 1)) as first:
        first.press("ctrl+c", "Escape")
        first.wait_for_title("Paused")
        with desktop.launch(tmp_path) as second:
            second.press("ctrl+v", "Return")
            second.wait_for_title(f"Playing - Endless, seed {2**64 - 1}")


def test_a_dropped_replay_is_raced_and_a_bad_one_is_refused(
        desktop: Desktop, tmp_path: Path, doomed: Path, stand_in: dict[str, str]) -> None:
    (tmp_path / "bad.replay").write_text("beholder-replay 1\nmode chess\n")
    with desktop.launch(tmp_path, env=stand_in) as game:
        (tmp_path / "drop").write_text("bad.replay")
        game.wait_for_message("bad.replay:2: unknown mode")
        assert "Title" in game.title()
        (tmp_path / "drop").write_text(str(doomed))
        game.wait_for_title(f"Playing - Endless, seed {course_of(doomed)[-1]}")


def test_a_short_run_leaves_a_better_ghost_whose_record_was_lost(desktop: Desktop,
                                                                 tmp_path: Path) -> None:
    best = tmp_path / "data" / "beholder" / "best" / "journey-7-r1.replay"
    best.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "gold.replay", best)
    with desktop.launch(tmp_path, "--seed", "7") as game:
        roll_a_little(game)
        assert game.quit() == 0
    assert best.read_bytes() == (FIXTURES / "gold.replay").read_bytes()
    assert [record[4] for record in records(game)] == ["2925"]


def test_dropped_data_is_imported(desktop: Desktop, tmp_path: Path,
                                  stand_in: dict[str, str]) -> None:
    typed = (FIXTURES / "data-1.txt").read_text().upper().replace("\n", "\r\n")
    (tmp_path / "mine.txt").write_bytes(typed.encode("utf-8-sig"))
    with desktop.launch(tmp_path, env=stand_in) as game:
        (tmp_path / "drop").write_text("mine.txt")
        game.wait_for_message("imported mine.txt")
    assert sorted(record[1] for record in records(game)) == ["42", "7"]
    assert [path.name for path in (game.data / "best").iterdir()] == ["journey-7-r1.replay"]
    assert "music = 30" in game.settings.read_text()


@pytest.mark.parametrize("whose", ["friend", "own", "nobody"])
def test_a_ghost_is_drawn(desktop: Desktop, tmp_path: Path, whose: str) -> None:
    """The ghost steps aside and stands, in the one part of Classic's picture that is still."""
    ghost = tmp_path / "data" / "beholder" / "best" / "classic-42-r1.replay"
    ghost.parent.mkdir(parents=True)
    ghost.write_text("beholder-replay 1\nmode classic\nseed 42\n6 R\n100000 -\n")
    view = ("--view", "original", "--mode", "classic", "--seed", "42")
    alone = screenshot(tmp_path, *view, "--ticks", 60)
    haunted = screenshot(tmp_path, *view, "--ticks", 60, "--ghost", ghost)
    place = ImageChops.difference(alone, haunted).getbbox()
    assert place

    def shows_ghost(picture: Image.Image) -> bool:
        part = picture.crop(place)
        return difference(part, haunted.crop(place))[0] < difference(part, alone.crop(place))[0]

    write_settings(tmp_path, f"ghost = {whose == 'own'}\n")
    options = ("--ghost", str(ghost)) if whose == "friend" else ()
    with desktop.launch(tmp_path, *view, *options, size="800x150") as game:
        if whose == "nobody":
            assert not any(shows_ghost(game.picture()) for _ in range(60))
        else:
            game.press("space")  # the race starts, and the eye lands where it stood
            wait_until(lambda: shows_ghost(game.picture()), "the ghost")
