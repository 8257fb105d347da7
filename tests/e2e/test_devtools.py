"""The developer's keys, in a real window."""
import re
import time
from pathlib import Path

from desktop import Desktop, Game, wait_until
from game import count_color, difference, run_json
from PIL import Image, ImageChops

GRAPH = (0x7F, 0xE0, 0x8A)
ONE_LAYER = (51, 23, 77)
INSIDE_CONTOUR = (77, 191, 255)
WATER = (0, 240, 100, 270)
CLASSIC_TICK_RATE = 20


def settled_picture(game: Game) -> Image.Image:
    def look() -> Image.Image | None:
        first, second = game.picture(), game.picture()
        return first if difference(first, second)[1] == 0 else None
    return wait_until(look, "a still picture")


def wait_for_idling(game: Game) -> None:
    """With the stand-in. By then the game has dealt with every key so far."""
    game.wait_for_message("idle\n", times=game.messages().count("idle\n") + 3)


def rewind_classic_to_its_start(game: Game, launched: float) -> None:
    game.press("F3", "F5")
    ticks_at_most = int((time.monotonic() - launched + 1) * CLASSIC_TICK_RATE)
    game.press(*["F8"] * ticks_at_most)


def test_step_and_rewind_are_recorded_as_the_run_that_remains(
        desktop: Desktop, tmp_path: Path, stand_in: dict[str, str]) -> None:
    launched = time.monotonic()
    with desktop.launch(tmp_path, "--mode", "classic", "--seed", "1", "--record", "run",
                        env=stand_in) as game:
        rewind_classic_to_its_start(game, launched)
        wait_for_idling(game)
        game.hold("Right")
        game.press(*["F6"] * 7)
        wait_for_idling(game)
        game.press("Escape")
        game.wait_for_title("Paused")
        game.press("F8", "F8", "ctrl+q")
        assert game.wait() == 0
    assert (tmp_path / "run").read_text().endswith("\n5 R\n")


def test_the_time_keys_forfeit_the_record_but_only_with_the_overlay_open(
        desktop: Desktop, tmp_path: Path, doomed: Path) -> None:
    """Each set of keys also leaves time running, or the run would not end."""
    seed = run_json("--replay", doomed, "--summary")["seed"]
    for keys, is_kept in ((("F3", "F6", "F6", "F8", "F9"), False), (("F3", "F5", "F5"), False),
                          (("F3", "F7", "F7", "F8", "F3"), False),
                          (("F3", "F6", "Escape", "Escape"), False),
                          (("F5", "F6", "F7", "F8", "F3"), True)):
        with desktop.launch(tmp_path, "--mode", "endless", "--seed", seed) as game:
            game.press(*keys)
            game.hold("Right")
            wait_until(lambda: not re.search("Playing|Paused", game.title()), "the results")
            assert game.quit() == 0
            assert any(game.data.rglob("*.replay")) == is_kept


def test_overlay_and_debug_views(desktop: Desktop, tmp_path: Path) -> None:
    with desktop.launch(tmp_path, "--mode", "journey", "--seed", "1", size="800x450") as game:
        game.press("F3", "F5")
        plain = settled_picture(game)
        game.press("F4")
        wait_until(lambda: difference(game.picture(), plain)[0] > 3, "the outlines")
        game.press("F4")
        wait_until(lambda: count_color(game.picture(), ONE_LAYER) > 80000, "the heat map")
        game.press("F5")
        wait_until(lambda: count_color(game.picture().crop((400, 60, 800, 150)), GRAPH, 40)
                   + count_color(game.picture(), (0xFF, 0x8A, 0x94), 12) > 200, "the graph")


def test_a_wait_for_input_is_not_shown_as_a_slow_frame(desktop: Desktop, tmp_path: Path,
                                                       stand_in: dict[str, str]) -> None:
    graph = (540, 80, 780, 125)
    with desktop.launch(tmp_path, "--mode=journey", "--uncut", env=stand_in,
                        size="800x450") as game:
        def graph_after_idling() -> Image.Image:
            wait_for_idling(game)
            return game.picture().crop(graph)

        game.press("F3", "F5")
        graph_after_idling()
        game.press("x")  # any key draws a frame; this one shows the last that was timed
        before = graph_after_idling()
        game.press("x")
        assert difference(graph_after_idling(), before)[1] == 0


def test_the_scenery_goes_on_while_the_editor_has_the_focus(desktop: Desktop,
                                                            tmp_path: Path) -> None:
    (tmp_path / "look").mkdir()
    with desktop.launch(tmp_path, "--shaders", "look", "--seed", "1") as game:
        game.xdotool("windowmove", "--sync", game.window, "0", "0")
        with desktop.launch(tmp_path / "look", size="50x50"):
            game.wait_for_title("Paused")
            for _ in range(5):
                before = game.picture().crop(WATER)
                wait_until(lambda: difference(game.picture().crop(WATER), before)[1],
                           "the water to move")
        game.focus()
        game.press("F5")
        settled_picture(game)


def test_pointing_shows_the_field_of_the_shape_that_drew_the_pixel(desktop: Desktop,
                                                                   tmp_path: Path) -> None:
    def contours_around(x: int, y: int) -> list[int]:
        """The box round the blue lines, once it has come to the pointer."""
        def look() -> list[int] | None:
            picture = game.picture()
            apart = ImageChops.difference(picture, Image.new("RGB", picture.size, INSIDE_CONTOUR))
            box = apart.convert("L").point(lambda value: value < 3).getbbox()
            return list(box) if box and box[1] - 10 < y < box[3] + 10 else None
        game.xdotool("mousemove", "--window", game.window, str(x), str(y))
        return wait_until(look, "contours")

    launched = time.monotonic()
    with desktop.launch(tmp_path, "--view", "original", "--seed", "1", size="800x450") as game:
        rewind_classic_to_its_start(game, launched)  # as the clouds drift
        cloud = contours_around(40, 155)
        assert cloud[2] < 120 and cloud[3] < 200
        ground = contours_around(70, 285)
        assert 30 < ground[0] < ground[2] < 110 and ground[1] > 240
