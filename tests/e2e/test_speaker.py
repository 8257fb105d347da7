"""The real output path: the game in a window, heard through a private PulseAudio."""
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from desktop import Desktop, Game, wait_until
from hearing import RATE, Samples, between, cents_sharp, decibels, sound_of, treble
from pulse import Output, Pulse

# With --ticks, a long frame does not pause the game.
STANDING_STILL = ("--mode", "journey", "--seed", "3", "--ticks")
SILENT = -90


@pytest.fixture
def pulse() -> Iterator[Pulse]:
    with Pulse() as server:
        yield server


@contextmanager
def launch(desktop: Desktop, home: Path, pulse: Pulse, *options: str,
           settings: str = "") -> Iterator[Game]:
    (home / "config" / "beholder").mkdir(parents=True)
    (home / "config" / "beholder" / "settings.ini").write_text(settings)
    with desktop.launch(home, *options, *STANDING_STILL, "100000", env=pulse.client_env,
                        size="160x90") as game:
        yield game


def wait_for_music(output: Output) -> None:
    wait_until(lambda: decibels(output.listen(0.2)) > -40, "the music")


def difference_from(reference: Samples, heard: Samples) -> float:
    """How far below `heard`, in decibels, is what the best-matching part of `reference` misses."""
    size = len(reference)
    match = np.fft.irfft(np.fft.rfft(reference[:, 0]) * np.fft.rfft(heard[:, 0], size).conj(), size)
    energy = np.concatenate([[0], np.cumsum(reference[:, 0] ** 2)])
    energy = energy[len(heard):] - energy[:-len(heard)]
    start = int(np.argmin(energy - 2 * match[:len(energy)]))
    return decibels(heard - reference[start:start + len(heard)]) - decibels(heard)


def test_the_device_gets_every_sample_through_a_stalled_frame(
        desktop: Desktop, tmp_path: Path, pulse: Pulse) -> None:
    output = pulse.plug("speakers")
    reference = sound_of(tmp_path, *STANDING_STILL, 3600)
    with launch(desktop, tmp_path, pulse) as game:
        wait_for_music(output)
        output.listen(2)

        # A busy machine can starve any thread now and then, but a stream that depended on frames
        # would break in every stall. A stopped display holds the game inside its frame.
        def is_unbroken() -> bool:
            start = output.seconds()
            desktop.server.send_signal(signal.SIGSTOP)
            time.sleep(0.2)
            desktop.server.send_signal(signal.SIGCONT)
            output.listen(0.3)
            heard = between(output.so_far(), start - 0.1, start + 0.45)
            return difference_from(reference, heard) < -30

        wait_until(is_unbroken, "sound that is the same as --wav's through a stall")
        assert abs(cents_sharp(output.so_far())) < 5
        assert game.quit() == 0 and game.messages() == ""


def test_pause_muffles_and_the_mute_key_silences(
        desktop: Desktop, tmp_path: Path, pulse: Pulse) -> None:
    output = pulse.plug("speakers")
    with launch(desktop, tmp_path, pulse) as game:
        wait_for_music(output)
        clear = decibels(treble(output.listen(1)))
        game.press("m")
        wait_until(lambda: decibels(output.listen(0.3)) < SILENT, "silence")
        game.press("m", "Escape")

        def is_muffled() -> bool:
            sound = output.listen(1)
            return decibels(sound) > -40 and decibels(treble(sound)) < clear - 20

        wait_until(is_muffled, "muffled music")


def test_with_the_music_off_play_and_menus_are_still_heard(
        desktop: Desktop, tmp_path: Path, pulse: Pulse) -> None:
    output = pulse.plug("speakers")
    with launch(desktop, tmp_path, pulse, settings="music = 0\n") as game:
        for before, key in ((None, "space"), ("Escape", "Down")):
            if before:
                game.press(before)
                game.wait_for_title("Paused")
            wait_until(lambda: decibels(output.listen(0.6)) < SILENT, "silence")
            start = round(output.seconds() * RATE)
            game.press(key)
            wait_until(lambda: bool(np.any(output.so_far()[start:] > 0.03)), "an effect")
        assert game.messages() == ""


def test_a_muted_game_leaves_the_device_alone_until_it_is_unmuted(
        desktop: Desktop, tmp_path: Path, pulse: Pulse) -> None:
    output = pulse.plug("speakers")
    with launch(desktop, tmp_path, pulse, "--mute") as game:
        game.press("Escape")
        game.wait_for_title("Paused")
        assert "Beholder" not in pulse.control("list", "clients")
        game.press("m")
        wait_for_music(output)
        assert "Beholder" in pulse.control("list", "clients")


def test_sound_follows_a_headset_out_and_in(desktop: Desktop, tmp_path: Path, pulse: Pulse) -> None:
    speakers, headset = pulse.plug("speakers"), pulse.plug("headset")
    with launch(desktop, tmp_path, pulse) as game:
        for _ in range(2):
            wait_for_music(headset)
            wait_until(lambda: decibels(speakers.listen(0.2)) < SILENT, "silent speakers")
            pulse.unplug(headset)
            wait_for_music(speakers)
            headset = pulse.plug("headset")
        assert game.quit() == 0 and game.messages() == ""


def assert_goes_on_after_one_message(game: Game) -> None:
    game.wait_for_message("no sound device could be opened; going on without sound")
    game.press("m", "m", "space", "Escape")
    game.wait_for_title("Paused")
    assert game.messages().count("\n") == 1


def test_sound_starts_with_the_first_device_and_outlasts_the_only_one(
        desktop: Desktop, tmp_path: Path, pulse: Pulse) -> None:
    with launch(desktop, tmp_path, pulse) as game:
        assert_goes_on_after_one_message(game)
        headset = pulse.plug("headset")
        wait_for_music(headset)
        pulse.unplug(headset)
        game.wait_for_message("without sound", times=2)
        wait_for_music(pulse.plug("headset"))
        assert game.quit() == 0


def test_sound_comes_back_with_the_server(desktop: Desktop, tmp_path: Path, pulse: Pulse) -> None:
    with launch(desktop, tmp_path, pulse) as game:
        wait_for_music(pulse.plug("speakers"))
        said = game.messages().count("without sound")
        pulse.stop()
        game.wait_for_message("without sound", times=said + 1)
        pulse.start()
        wait_for_music(pulse.plug("speakers"))
        assert game.quit() == 0


def test_a_hung_server_holds_up_neither_play_nor_quitting(
        desktop: Desktop, tmp_path: Path, pulse: Pulse) -> None:
    output = pulse.plug("speakers")
    with launch(desktop, tmp_path, pulse) as game:
        wait_for_music(output)
        pulse.server.send_signal(signal.SIGSTOP)
        game.press("Escape")
        game.wait_for_title("Paused")
        assert game.quit() == 0


def test_alsa_without_a_card_adds_nothing_to_the_message(desktop: Desktop, tmp_path: Path) -> None:
    env = {"BEHOLDER_SOUND_DRIVER": "alsa", "ALSA_CONFIG_PATH": "/dev/null"}
    with desktop.launch(tmp_path, *STANDING_STILL, "100000", env=env) as game:
        assert_goes_on_after_one_message(game)
        assert game.quit() == 0
