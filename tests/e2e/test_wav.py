"""What --wav writes, by measurement, and the sound benchmark."""
import json
from pathlib import Path

import numpy as np
import pytest
from game import FIXTURES, run, run_json
from hearing import (RATE, Samples, beats_a_minute, between, cents_sharp, decibels, note_shares,
                     read_wav, share_in_one_key, sound_of)


def assert_healthy(sound: Samples) -> None:
    for start in range(0, len(sound) // RATE - 15, 10):
        assert -30 < decibels(between(sound, start, start + 10)) < -12
    assert np.abs(sound).max() < 0.9
    assert np.abs(sound.mean(axis=0)).max() < 1e-4
    assert np.abs(sound[[0, 1, -1]]).max() == 0


@pytest.fixture(scope="module")
def journey(tmp_path_factory: pytest.TempPathFactory) -> tuple[Samples, float]:
    """The sound of a whole journey, and the second at which it was finished."""
    path = tmp_path_factory.mktemp("journey") / "journey.wav"
    summary = json.loads(run("--mode", "journey", "--seed", 3, "--autopilot", "--summary",
                             "--wav", path).stdout)
    assert summary["finished"]
    return read_wav(path), summary["seconds"]


def test_a_classic_run_is_healthy_and_as_long_as_its_ticks(tmp_path: Path) -> None:
    sound = sound_of(tmp_path, "--replay", FIXTURES / "reckless.replay", "--ticks", 1201)
    assert len(sound) == 1201 * RATE // 20
    assert_healthy(sound)


def test_a_journey_is_healthy(journey: tuple[Samples, float]) -> None:
    assert_healthy(journey[0])


def test_music_and_effects_share_a_key_and_a_tuning(journey: tuple[Samples, float]) -> None:
    sound, seconds = journey
    stretches = [between(sound, start, start + 4) for start in range(0, int(seconds), 4)]
    assert abs(np.median([cents_sharp(stretch) for stretch in stretches])) < 2
    # Noise would score 0.6. Drums and slides take some power, and four stretches change key.
    shares = sorted(share_in_one_key(stretch) for stretch in stretches)
    assert shares[4] > 0.8 and np.median(shares) > 0.88


def test_the_first_and_last_stages_keep_their_tempos(journey: tuple[Samples, float]) -> None:
    sound, seconds = journey
    assert beats_a_minute(between(sound, 5, 25), 110) == pytest.approx(112, abs=0.2)
    assert beats_a_minute(between(sound, seconds - 20, seconds), 132) == pytest.approx(134, abs=0.2)


def test_the_ending_rings_out_on_a_major_chord(journey: tuple[Samples, float]) -> None:
    sound, seconds = journey
    assert len(sound) / RATE == pytest.approx(seconds + 9, abs=0.02)
    shares = note_shares(between(sound, seconds + 5, seconds + 7))
    assert max(np.roll(shares, -root)[[0, 4, 7]].sum() for root in range(12)) > 0.8
    assert decibels(sound[-RATE // 10:]) < -50


def test_an_effect_begins_on_its_tick(tmp_path: Path) -> None:
    sounds = []
    for keys in ("-", "J"):
        replay = tmp_path / "jump.replay"
        replay.write_text(f"beholder-replay 1\nmode classic\nseed 1\n30 -\n1 {keys}\n5 -\n")
        sounds.append(sound_of(tmp_path, "--replay", replay))
    first_difference = np.flatnonzero(np.abs(sounds[0] - sounds[1]).max(axis=1))[0] / RATE
    assert 0 <= first_difference - 30 / 20 < 0.004


def test_only_the_seed_and_the_keys_decide_the_sound(tmp_path: Path) -> None:
    """The autopilot's guesses and a ghost's run are silent."""
    replay, ghost = tmp_path / "run.replay", tmp_path / "ghost.replay"
    course = ("--mode", "journey", "--ticks", 900)
    searched = sound_of(tmp_path, *course, "--seed", 5, "--autopilot", "--record", replay)
    header = [line for line in replay.read_text().splitlines() if line[:1].isalpha()]
    ghost.write_text("\n".join(header + ["20 RJ", "5 R"] * 30))
    assert np.array_equal(searched, sound_of(tmp_path, "--replay", replay))
    assert np.array_equal(searched, sound_of(tmp_path, "--replay", replay, "--ghost", ghost))
    assert decibels(sound_of(tmp_path, *course, "--seed", 5) -
                    sound_of(tmp_path, *course, "--seed", 6)) > -30


def test_grass_is_heard_in_the_view_that_mows_it(tmp_path: Path) -> None:
    play = ("--replay", FIXTURES / "runner.replay", "--ticks", 200, "--view")
    mowing = sound_of(tmp_path, *play, "diorama") - sound_of(tmp_path, *play, "original")
    assert -55 < decibels(mowing) < -30


def test_bad_requests_are_refused_and_lose_nothing(tmp_path: Path) -> None:
    missing = tmp_path / "missing" / "run.wav"
    assert f"{missing}: cannot write" in run("--ticks", 9, "--wav", missing, status=1).stderr
    assert "cannot write" in run("--ticks", 9, "--wav", "/dev/full", status=1).stderr
    kept = tmp_path / "kept.wav"
    kept.write_text("kept")
    too_long = run("--mode", "classic", "--ticks", 60 * 60 * 20 + 1, "--wav", kept, status=1)
    assert "limit of 60 minutes" in too_long.stderr
    assert kept.read_text() == "kept"


def test_benchmark() -> None:
    quick = ("--benchmark", "--scene", "sound", "--frames", 120)
    report = run_json(*quick, "--json")
    assert report["sound_seconds"] == 5 * 2
    assert report["times_real_time"] == pytest.approx(10 / report["cpu_seconds"], rel=0.01)
    stages = report["stages_times_real_time"]
    assert len(stages) == 5 and min(stages) <= report["times_real_time"] <= max(stages)
    assert "x real time" in run(*quick).stdout
