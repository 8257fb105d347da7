"""The real output path: the game in a window, heard through OpenAL Soft's wave back end."""
import resource
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from desktop import Desktop, Game, wait_until
from hearing import RATE, Samples, between, cents_sharp, decibels, sound_of, treble

# With --ticks, a long frame does not pause the game.
STANDING_STILL = ("--mode", "journey", "--seed", "3", "--ticks")
SILENT = -90


class Output:
    """The file that OpenAL is writing in real time, in place of a device."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "output.wav"

    def so_far(self) -> Samples:
        data = self.path.read_bytes().partition(b"data")[2][4:] if self.path.exists() else b""
        return np.frombuffer(data[:len(data) // 8 * 8], "<f4").reshape(-1, 2).astype(np.float64)

    def seconds(self) -> float:
        return self.path.stat().st_size / 8 / RATE if self.path.exists() else 0

    def listen(self, seconds: float) -> Samples:
        start = self.seconds()
        wait_until(lambda: self.seconds() > start + seconds + 0.01, "more output")
        return between(self.so_far(), start, start + seconds)


@pytest.fixture(scope="module")
def desktop() -> Iterator[Desktop]:
    with Desktop() as opened:
        yield opened


@contextmanager
def launch(desktop: Desktop, home: Path, *options: str,
           settings: str = "") -> Iterator[tuple[Game, Output]]:
    output, config = Output(home), home / "alsoft.conf"
    config.write_text(f"channels = stereo\nsample-type = float32\n[wave]\nfile = {output.path}\n")
    (home / "config" / "beholder").mkdir(parents=True)
    (home / "config" / "beholder" / "settings.ini").write_text(settings)
    env = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(config)}
    with desktop.launch(home, *options, env=env, size="160x90") as game:
        yield game, output


def difference_from(reference: Samples, heard: Samples) -> float:
    """How far below `heard`, in decibels, is what the best-matching part of `reference` misses."""
    size = len(reference)
    match = np.fft.irfft(np.fft.rfft(reference[:, 0]) * np.fft.rfft(heard[:, 0], size).conj(), size)
    energy = np.concatenate([[0], np.cumsum(reference[:, 0] ** 2)])
    energy = energy[len(heard):] - energy[:-len(heard)]
    start = int(np.argmin(energy - 2 * match[:len(energy)]))
    return decibels(heard - reference[start:start + len(heard)]) - decibels(heard)


def test_the_device_gets_every_sample_through_a_stalled_frame(desktop: Desktop,
                                                              tmp_path: Path) -> None:
    reference = sound_of(tmp_path, *STANDING_STILL, 3600)
    with launch(desktop, tmp_path, *STANDING_STILL, "100000") as (game, output):
        wait_until(lambda: output.seconds() > 2, "the music")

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


def test_pause_muffles_and_the_mute_key_silences(desktop: Desktop, tmp_path: Path) -> None:
    with launch(desktop, tmp_path, *STANDING_STILL, "100000") as (game, output):
        wait_until(lambda: decibels(output.listen(0.1)) > -40, "the music")
        clear = decibels(treble(output.listen(1)))
        game.press("m")
        wait_until(lambda: decibels(output.listen(0.3)) < SILENT, "silence")
        game.press("m", "Escape")

        def is_muffled() -> bool:
            sound = output.listen(1)
            return decibels(sound) > -40 and decibels(treble(sound)) < clear - 20

        wait_until(is_muffled, "muffled music")


def test_with_the_music_off_play_and_menus_are_still_heard(desktop: Desktop,
                                                           tmp_path: Path) -> None:
    with launch(desktop, tmp_path, *STANDING_STILL, "100000",
                settings="music = 0\n") as (game, output):
        for before, key in ((None, "space"), ("Escape", "Down")):
            if before:
                game.press(before)
                game.wait_for_title("Paused")
            wait_until(lambda: decibels(output.listen(0.6)) < SILENT, "silence")
            start = round(output.seconds() * RATE)
            game.press(key)
            wait_until(lambda: bool(np.any(output.so_far()[start:] > 0.03)), "an effect")
        assert game.messages() == ""


def test_a_muted_game_leaves_the_device_alone_until_it_is_unmuted(desktop: Desktop,
                                                                  tmp_path: Path) -> None:
    with launch(desktop, tmp_path, "--mute", *STANDING_STILL, "100000") as (game, output):
        game.press("Escape")
        game.wait_for_title("Paused")
        assert not output.path.exists()
        game.press("m")
        wait_until(lambda: decibels(output.listen(0.2)) > -40, "the music")


def assert_goes_on_after_one_message(game: Game, cause: str) -> None:
    game.wait_for_message(cause)
    game.press("m", "m", "space", "Escape")
    game.wait_for_title("Paused")
    assert game.quit() == 0
    assert game.messages().count("\n") == 1 and "without sound" in game.messages()


@pytest.mark.parametrize("drivers", ["none", "alsa"])
def test_no_device(desktop: Desktop, tmp_path: Path, drivers: str) -> None:
    env = {"ALSOFT_DRIVERS": drivers, "ALSA_CONFIG_PATH": "/dev/null"}
    with desktop.launch(tmp_path, *STANDING_STILL, "100000", env=env) as game:
        assert_goes_on_after_one_message(game, "no sound device")


def test_a_lost_device(desktop: Desktop, tmp_path: Path) -> None:
    """OpenAL treats a file that it cannot write to as it does an unplugged device."""
    with launch(desktop, tmp_path, *STANDING_STILL, "100000") as (game, output):
        wait_until(lambda: decibels(output.listen(0.2)) > -40, "the music")
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (output.path.stat().st_size,) * 2)
        assert_goes_on_after_one_message(game, "disconnected")
