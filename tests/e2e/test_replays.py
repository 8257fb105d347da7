"""Racing, watching and sharing replays in a real window."""
import shutil
from pathlib import Path

from desktop import Desktop, Game, wait_until
from game import FIXTURES, count_color, run, run_json, screenshot

GOLD = str(FIXTURES / "gold.replay")
GHOST_COLORS = [(0x5f, 0xd9, 0xe8), (0xff, 0xb1, 0x4d), (0xf5, 0x9b, 0xea)]
AHEAD, BEHIND = (0x7f, 0xe0, 0x8a), (0xff, 0x8a, 0x94)


def idlers(folder: Path, count: int) -> list[str]:
    """--ghost options for runs of gold's course that roll a little and stop."""
    options = []
    for number in range(count):
        path = folder / f"friend{number}.replay"
        path.write_text(f"beholder-replay 1\nmode journey\nseed 7\n{20 + 20 * number} R\n900 -\n")
        options += ["--ghost", str(path)]
    return options


def ticks_kept(game: Game, home: Path) -> int:
    """Quit, and return how far --record's run had got."""
    assert game.quit() == 0
    return int(run_json("--replay", home / "run", "--summary")["ticks"])


def test_three_ghosts_are_drawn_and_a_fourth_is_refused(tmp_path: Path) -> None:
    picture = screenshot(tmp_path, *idlers(tmp_path, 3), "--ticks", 90, "--size", "1280x720")
    for color in GHOST_COLORS:
        assert count_color(picture.crop((0, 200, 1280, 720)), color) > 10
    assert "at most 3" in run(*idlers(tmp_path, 4), "--summary", status=2).stderr


def test_every_ghost_is_checked_and_protected(tmp_path: Path) -> None:
    other = FIXTURES / "reckless.replay"
    assert "another course" in run("--ghost", GOLD, "--ghost", other, "--summary", status=1).stderr
    second = shutil.copy(GOLD, tmp_path / "second")
    run(*idlers(tmp_path, 1), "--ghost", second, "--screenshot", second, status=2)
    run(*idlers(tmp_path, 1), "--ghost", second, "--record", second, "--ticks", 5, "--summary")
    assert (tmp_path / "second-1").read_text() == Path(GOLD).read_text()


def test_a_checkpoint_shows_the_lead(tmp_path: Path) -> None:
    """Rolling from the start, gold passes its first checkpoint before tick 330."""
    def middle(*options: object) -> tuple[int, int]:
        picture = screenshot(tmp_path, *options, "--size", "1280x720").crop((600, 90, 840, 125))
        return count_color(picture, AHEAD), count_color(picture, BEHIND)

    late = tmp_path / "late.replay"
    late.write_text("beholder-replay 1\nmode journey\nseed 7\n60 -\n" + "".join(
        line for line in Path(GOLD).read_text().splitlines(True) if line[0].isdigit()))
    assert middle("--replay", GOLD, "--ghost", late, "--ticks", 200) == (0, 0)
    ahead, behind = middle("--replay", GOLD, "--ghost", late, "--ticks", 420)
    assert ahead > 20 and behind == 0
    ahead, behind = middle("--replay", late, "--ghost", GOLD, "--ticks", 480)
    assert ahead == 0 and behind > 20


def test_a_race_starts_with_the_players_first_move(desktop: Desktop, tmp_path: Path,
                                                   stand_in: dict[str, str]) -> None:
    with desktop.launch(tmp_path, "--ghost", GOLD, "--record", "run", env=stand_in) as game:
        game.wait_for_message("idle", times=5)
        game.hold("Right")
        game.wait_for_message("frame\n", times=game.messages().count("frame\n") + 10)
        assert ticks_kept(game, tmp_path) > 0
    steps = [line for line in (tmp_path / "run").read_text().splitlines() if line[0].isdigit()]
    assert steps[0].endswith(" R")


def test_keys_seek_and_take_over(desktop: Desktop, tmp_path: Path) -> None:
    with desktop.launch(tmp_path, "--replay", GOLD, "--record", "run") as game:
        game.wait_for_title("Watching - Journey, seed 7")
        game.press("space", "0", "Right", "Right", "period", "Escape")
        game.wait_for_title("Paused")
        game.press("Escape", "Return")
        game.wait_for_title("Playing - Journey, seed 7")
        assert ticks_kept(game, tmp_path) == 601
    assert not (game.data / "records.txt").exists()


def test_the_mouse_pauses_and_seeks(desktop: Desktop, tmp_path: Path) -> None:
    """In a narrow window the timeline is as wide as the bar, so its middle is the window's."""
    whole = run_json("--replay", GOLD, "--summary")["ticks"]
    with desktop.launch(tmp_path, "--replay", GOLD, "--record", "run", size="300x300") as game:
        game.click(150, 100)
        game.click(150, 250)
        game.press("Escape")
        game.wait_for_title("Paused")
        assert abs(ticks_kept(game, tmp_path) - whole / 2) <= 1


def test_a_link_goes_from_one_game_to_another(desktop: Desktop, tmp_path: Path) -> None:
    with desktop.launch(tmp_path, "--replay", GOLD) as first:
        first.press("Escape", "Up", "Up", "Right", "Return", "Up", "Up", "Right", "Return")
        first.wait_for_title("Playing")
        with desktop.launch(tmp_path) as second:
            second.press("ctrl+v")
            second.wait_for_title("Watching - Journey, seed 7")
            second.press("9", "Up", "Up", "Up")
            second.wait_for_title("Journey complete!")


def test_a_bad_link_is_named() -> None:
    assert "the link is damaged" in run("--replay", "#replay=eJzz", "--summary", status=1).stderr


def test_a_trial_is_chosen_and_retried_with_one_key(desktop: Desktop, tmp_path: Path) -> None:
    with desktop.launch(tmp_path, "--record", "run") as game:
        game.press("Left", "Return")
        game.wait_for_title("Trials")
        game.press("Return")
        game.wait_for_title("Playing - Hop, Skip")
        game.hold("Right")

        def retry() -> bool:
            game.press("r")
            return (tmp_path / "run-1").exists()
        wait_until(retry, "the first attempt to be set aside")
        assert "Playing" in game.title()
