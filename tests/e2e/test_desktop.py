"""Living on a desktop: the window manager, the window's size, keyboards and gamepads."""
from pathlib import Path

from desktop import Desktop, Game, wait_until

CLASSIC = ("--mode", "classic", "--seed", "42", "--ticks", "1000000")
SCREEN, SMALL = (1280, 720), (480, 270)


def wait_for_size(game: Game, size: tuple[int, int]) -> None:
    """Also waits until the game has seen it, by a key that it takes afterwards."""
    wait_until(lambda: game.size() == size, f"the size {size}")
    paused = "Paused" in game.title()
    game.press("Escape")
    game.wait_for_title("Playing" if paused else "Paused")


def test_f11_follows_the_window_manager(desktop: Desktop, tmp_path: Path) -> None:
    with desktop.launch(tmp_path, *CLASSIC) as game:
        for step, size in (("add", SCREEN), ("F11", SMALL), ("F11", SCREEN), ("remove", SMALL),
                           ("F11", SCREEN), ("F11", SMALL)):
            if step == "F11":
                game.press(step)
            else:
                desktop.run("wmctrl", "-ir", game.window, "-b", f"{step},fullscreen")
            wait_for_size(game, size)
        assert game.quit() == 0
        assert not (game.data / "window.txt").exists()


def test_the_size_outlasts_fullscreen_and_a_second_copy(desktop: Desktop, tmp_path: Path) -> None:
    with desktop.launch(tmp_path, *CLASSIC) as untouched:
        with desktop.launch(tmp_path, *CLASSIC) as game:
            game.resize(400, 300)
            wait_for_size(game, (400, 300))
            game.press("F11")
            wait_for_size(game, SCREEN)
            game.press("F11")
            wait_for_size(game, (400, 300))
            assert game.quit() == 0
        assert untouched.quit() == 0
    assert (game.data / "window.txt").read_text() == "beholder-window 1\nsize 400 300\n"
    with desktop.launch(tmp_path, *CLASSIC, size="") as game:
        assert game.size() == (400, 300)


def test_a_failing_save_keeps_the_old_size(desktop: Desktop, tmp_path: Path) -> None:
    saved, text = tmp_path / "data/beholder/window.txt", "beholder-window 1\nsize 9000 200\n"
    saved.parent.mkdir(parents=True)
    saved.write_text(text)
    no_room = ("sh", "-c", 'trap "" XFSZ; ulimit -f 0; exec "$@"', "sh")
    with desktop.launch(tmp_path, *CLASSIC, size="", wrapper=no_room,
                        env={"MESA_SHADER_CACHE_DISABLE": "true"}) as game:
        width, height = game.size()
        assert 1200 < width <= 1280 and height == 200
        game.resize(400, 300)
        wait_for_size(game, (400, 300))
        assert game.quit() == 0 and "window.txt: cannot write" in game.messages()
    assert saved.read_text() == text


def test_the_key_that_types_escape_pauses(tmp_path: Path) -> None:
    with Desktop() as desktop:
        desktop.run("setxkbmap", "-option", "caps:swapescape")
        with desktop.launch(tmp_path, *CLASSIC) as game:
            game.press("66")  # the key code of Caps Lock
            game.wait_for_title("Paused")


def test_rebinding_waits_for_a_usable_key_and_swaps_nothing(desktop: Desktop,
                                                            tmp_path: Path) -> None:
    with desktop.launch(tmp_path, *CLASSIC) as game:
        game.press("F1")
        game.wait_for_title("Controls")
        game.press("KP_Down", "Down", "KP_Enter", "Control_L", "F2", "F3", "F11", "r")
        wait_until(game.settings.exists, "the settings")
        lines = game.settings.read_text().splitlines()
        assert "jump = R, Pad-A" in lines and "restart = Pad-Back, no-key" in lines
        assert "fullscreen = off" in lines


def test_mappings_are_loaded_and_an_unknown_pad_gets_advice(
        desktop: Desktop, tmp_path: Path, stand_in: dict[str, str]) -> None:
    deck = "0000de2800000512000010010000,Steam Deck,a:b3,platform:Linux,"
    database = tmp_path / "config/beholder/gamecontrollerdb.txt"
    database.parent.mkdir(parents=True)
    database.write_bytes(f"\ufeff0300{deck}\r\n".encode())
    env = stand_in | {"SDL_GAMECONTROLLERCONFIG": f"050079f6{deck[4:]}"}
    with desktop.launch(tmp_path, *CLASSIC, env=env) as game:
        assert f"mapping 0300{deck}\nmapping 0500{deck}\n" in game.messages()
        assert "Unknown gamepad" not in game.messages()
        (tmp_path / "joystick").write_text("held")
        game.wait_for_message(f"save it as {database}\n")
        assert "'Odd Pad'" in game.messages()
