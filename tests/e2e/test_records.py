"""Which runs set records, and the Records screen, in a real window."""
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from desktop import Desktop, Game, roll_a_little, wait_until
from game import difference, run_json


def store_ghost(home: Path, name: str, header: str) -> Path:
    path = home / "data" / "beholder" / "best" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"beholder-replay 1\n{header}60 R\n")
    return path


def open_records(game: Game) -> None:
    game.wait_for_title("Title")
    game.press("Up", "Right", "Return")
    game.wait_for_title("Records")


@pytest.mark.parametrize("days", [-1, 0, 2])
def test_only_todays_daily_sets_a_record(desktop: Desktop, tmp_path: Path, days: int) -> None:
    def seed() -> str:
        return (datetime.now(timezone.utc) + timedelta(days)).strftime("%Y%m%d")
    chosen = seed()
    with desktop.launch(tmp_path, "--mode", "daily", "--seed", chosen, "--record", "run") as game:
        game.hold("Right")
        wait_until(lambda: "Playing" not in game.title() or (tmp_path / "run").exists(), "play")
        assert game.quit() == 0
    assert run_json("--replay", tmp_path / "run", "--summary")["distance"] > 0
    assert (game.data / "records.txt").exists() == (days == 0) or seed() != chosen  # midnight


@pytest.mark.parametrize("seed", [(), ("--seed", "5")])
def test_a_random_course_left_within_seconds_is_not_stored(desktop: Desktop, tmp_path: Path,
                                                           seed: tuple[str, ...]) -> None:
    """On a machine so busy that the run lasts ten seconds, it has to be stored."""
    with desktop.launch(tmp_path, "--mode", "journey", *seed, "--record", "run") as game:
        roll_a_little(game)
        assert game.quit() == 0
    summary = run_json("--replay", tmp_path / "run", "--summary")
    assert (game.data / "best").exists() == (bool(seed) or summary["seconds"] >= 10)


def test_records_opens_on_the_last_mode_and_a_race_keeps_its_assists(desktop: Desktop,
                                                                     tmp_path: Path) -> None:
    store_ghost(tmp_path, "endless-9-r1-slow.replay", "mode endless\nseed 9\nassist slow\n")
    with desktop.launch(tmp_path, "--record", "run") as game:
        open_records(game)
        game.press("Down", "Return")
        game.wait_for_title("Playing - Endless, seed 9 (slower)")
        game.press("Escape")
        game.wait_for_title("Paused")
        game.press("r")
        game.wait_for_title("Playing")
        assert "(slower)" in game.title()


def test_a_second_copy_sees_a_new_record_and_can_delete_it(desktop: Desktop, tmp_path: Path,
                                                           doomed: Path) -> None:
    seed = run_json("--replay", doomed, "--summary")["seed"]
    with desktop.launch(tmp_path) as first:
        with desktop.launch(tmp_path, "--mode", "endless", "--seed", seed) as second:
            second.hold("Right")
            wait_until((second.data / "records.txt").exists, "the record")
            second.release("Right")  # or the first would get it next
            assert second.quit() == 0
        first.focus()
        open_records(first)
        first.press("Right", "Up", "Return", "Up", "Return")
        first.wait_for_title("Delete this record?")
        first.press("Right", "Return")
        first.wait_for_title("Records")
        assert "endless" not in (first.data / "records.txt").read_text()
        assert not list((first.data / "best").iterdir())


def test_records_exports_the_players_data(desktop: Desktop, tmp_path: Path) -> None:
    store_ghost(tmp_path, "journey-9-r1.replay", "mode journey\nseed 9\n")
    with desktop.launch(tmp_path) as game:
        open_records(game)
        game.press("Up", "Right", "Right", "Return")
        game.wait_for_message("saved ")
        assert "seed 9\n" in Path(game.messages().split("saved ")[1].strip()).read_text()


def test_a_journey_has_the_side_view_in_place_of_the_original(desktop: Desktop,
                                                              tmp_path: Path) -> None:
    pictures = []
    for view in ("original", "side"):
        settings = tmp_path / "config" / "beholder" / "settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(f"view = {view}\nreduced-motion = on\n")
        (tmp_path / "still.replay").write_text("beholder-replay 1\nmode journey\nseed 1\n1 -\n")
        with desktop.launch(tmp_path, "--replay", "still.replay") as game:
            game.wait_for_title("End of the replay")
            pictures.append(game.picture())
    assert difference(*pictures)[0] < 1
