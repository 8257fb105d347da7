"""Measurements of sound. Samples are frames by two sides, with full scale at 1."""
import wave
from pathlib import Path

import numpy as np
from game import run
from numpy.typing import NDArray

RATE = 48000
Samples = NDArray[np.float64]
MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11]


def read_wav(path: Path) -> Samples:
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (2, 2, RATE)
        assert path.stat().st_size == 44 + 4 * file.getnframes()
        frames = file.readframes(file.getnframes())
    return np.frombuffer(frames, "<i2").reshape(-1, 2) / 32768


def sound_of(folder: Path, *arguments: object) -> Samples:
    run(*arguments, "--wav", folder / "run.wav")
    return read_wav(folder / "run.wav")


def between(sound: Samples, start: float, end: float) -> Samples:
    return sound[round(start * RATE):round(end * RATE)]


def decibels(sound: Samples) -> float:
    return float(10 * np.log10(np.mean(sound ** 2) + 1e-20))


def treble(sound: Samples) -> Samples:
    """The second difference, which keeps the highs."""
    return np.diff(sound, 2, axis=0)


def power_by_pitch(sound: Samples) -> tuple[Samples, Samples]:
    """MIDI pitches from the bass to the top of the melody, and the power at each."""
    power = np.abs(np.fft.rfft(sound.mean(axis=1) * np.hanning(len(sound)))) ** 2
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    kept = (hertz > 130) & (hertz < 1500)
    return 69 + 12 * np.log2(hertz[kept] / 440), power[kept].astype(np.float64)


def cents_sharp(sound: Samples) -> float:
    """The mean distance from equal temperament at A = 440 Hz."""
    pitch, power = power_by_pitch(sound)
    return float(100 * np.angle(np.sum(power * np.exp(2j * np.pi * pitch))) / (2 * np.pi))


def note_shares(sound: Samples) -> Samples:
    """The share of the power that is on each of the twelve notes, from C."""
    pitch, power = power_by_pitch(sound)
    shares: Samples = np.bincount(np.rint(pitch).astype(int) % 12, power, 12) / power.sum()
    return shares


def share_in_one_key(sound: Samples) -> float:
    shares = note_shares(sound)
    return max(float(np.roll(shares, -tonic)[MAJOR_SCALE].sum()) for tonic in range(12))


def beats_a_minute(sound: Samples, roughly: float) -> float:
    """From the lag, within 4% of a bar at the rough tempo, at which the percussion best repeats."""
    power = treble(sound)[:, 0] ** 2
    each_ms = np.sqrt(power[:len(power) // 48 * 48].reshape(-1, 48).mean(axis=1))
    each_ms -= each_ms.mean()
    bar = 4 * 60000 / roughly
    lags = range(int(bar * 0.96), int(bar * 1.04))
    return 4 * 60000 / max(lags, key=lambda lag: float(each_ms[lag:] @ each_ms[:-lag]))
