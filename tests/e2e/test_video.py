"""--video, judged by what ffmpeg reads back, and --no-hud."""
import io
import json
import os
import pty
import resource
import signal
import subprocess
from pathlib import Path
from typing import Any

import numpy
import pytest
from desktop import wait_until
from game import BEHOLDER, difference, environment, run, run_json, screenshot
from PIL import Image

RUN = ("--autopilot", "--seed", "3")
SMALL = (*RUN, "--size", "160x90")
RATE = 48000


def probe(path: Path) -> dict[str, Any]:
    command = "ffprobe -v error -count_frames -show_streams -show_format -of json".split()
    found = json.loads(subprocess.check_output([*command, f"file:{path}"]))
    return {"seconds": float(found["format"]["duration"]),
            **{stream["codec_type"]: stream for stream in found["streams"]}}


def decode(path: Path, *output: str) -> bytes:
    return subprocess.check_output(["ffmpeg", "-v", "error", "-i", f"file:{path}", *output, "-"])


def frame(path: Path, number: int) -> Image.Image:
    png = decode(path, "-vf", f"select=eq(n\\,{number})", "-frames:v", "1", "-c:v", "png",
                 "-sws_flags", "accurate_rnd+full_chroma_int", "-f", "image2pipe")
    return Image.open(io.BytesIO(png)).convert("RGB")


def sound(path: Path) -> Any:
    return numpy.frombuffer(decode(path, "-ac", "1", "-ar", str(RATE), "-f", "f32le"), "<f4")


def start(*arguments: object, **options: Any) -> Any:
    return subprocess.Popen([BEHOLDER, *map(str, arguments)], env=environment(), **options)


@pytest.mark.parametrize("name, codec, frames, audio", [
    ("a.mp4", "h264", 60, "aac"), ("a.WebM", "vp9", 60, "opus"), ("a.gif", "gif", 25, None)])
def test_a_video_shows_its_ticks(tmp_path: Path, name: str, codec: str, frames: int,
                                 audio: str | None) -> None:
    path, options = tmp_path / name, (*RUN, "--size", "320x180")
    assert run(*options, "--from", 300, "--ticks", 360, "--video", path).stdout == ""
    assert list(tmp_path.iterdir()) == [path]
    found = probe(path)
    assert (found["video"]["codec_name"], found["video"]["nb_read_frames"]) == (codec, str(frames))
    assert found.get("audio", {}).get("codec_name") == audio
    assert found["seconds"] == pytest.approx(1, abs=0.05)
    first, later = (screenshot(tmp_path, *options, "--ticks", tick) for tick in (300, 348))
    for number, right, wrong in (0, first, later), (frames * 4 // 5, later, first):
        shown = frame(path, number)
        assert difference(shown, right)[0] < min(4, difference(shown, wrong)[0])


@pytest.mark.parametrize("name", ["a.mp4", "a.webm"])
def test_the_sound_is_the_runs_and_keeps_time(tmp_path: Path, name: str) -> None:
    video, wav = tmp_path / name, tmp_path / "a.wav"
    run(*SMALL, "--from", 120, "--ticks", 240, "--fps", 5, "--video", video, "--wav", wav)
    heard, whole = sound(video)[:RATE], sound(wav)
    assert numpy.corrcoef(heard, whole[2 * RATE:3 * RATE])[0, 1] > 0.95


def test_sound_that_ends_within_a_frame_still_fades_out(tmp_path: Path) -> None:
    video, wav = tmp_path / "a.mp4", tmp_path / "a.wav"
    run(*SMALL, "--ticks", 130, "--fps", 4, "--video", video)
    run(*RUN, "--ticks", 600, "--wav", wav)
    end = RATE * 130 // 60
    heard, unfaded = (abs(sound(path)[end - RATE // 1000:end]).max() for path in (video, wav))
    assert heard < unfaded / 3


def test_frames_between_ticks_move(tmp_path: Path) -> None:
    path = tmp_path / "a.gif"
    options = ("--view", "original", "--autopilot", "--seed", 1)
    run(*options, "--from", 100, "--ticks", 120, "--fps", 50, "--video", path)
    pictures = [frame(path, number).tobytes() for number in range(6)]
    assert len(set(pictures)) == len(pictures)


def test_a_post_effect_keeps_the_videos_time(tmp_path: Path) -> None:
    (tmp_path / "post.frag").write_text(
        "void mainImage(out vec4 c, in vec2 p) { c = vec4(vec3(iTime), 1.0); }\n")
    path = tmp_path / "a.webm"
    run(*SMALL, "--theme", "night", "--shaders", tmp_path, "--no-hud", "--ticks", 60, "--fps", 4,
        "--video", path)
    greys = [frame(path, number).getpixel((80, 45))[1] for number in range(4)]
    assert greys == pytest.approx([0, 64, 128, 191], abs=4)


def test_a_finished_run_gets_an_ending(tmp_path: Path) -> None:
    course, path = tmp_path / "flat.course", tmp_path / "a.mp4"
    course.write_text("beholder-course 1\nmap\n" + "#" * 24 + "\n")
    options = ("--course", course, "--autopilot")
    ticks = run_json(*options, "--summary")["ticks"]
    run(*options, "--size", "160x90", "--fps", 10, "--video", path)
    assert probe(path)["seconds"] == pytest.approx(ticks / 60 + 3, abs=0.15)
    assert "ends at tick" in run(*options, "--from", 9999, "--video", path, status=1).stderr


@pytest.mark.parametrize("name, size, made", [
    ("a.mp4", "161x91", (162, 92)), ("a.mp4", "1x1", (2, 2)), ("a.webm", "161x91", (161, 91)),
    ("a.gif", "161x91", (161, 91))])
def test_odd_sizes(tmp_path: Path, name: str, size: str, made: tuple[int, int]) -> None:
    said = run(*RUN, "--size", size, "--ticks", 1, "--video", tmp_path / name).stderr
    assert frame(tmp_path / name, 0).size == made
    assert "1 frame of %dx%d" % made in said


@pytest.mark.parametrize("name", [
    "-y.mp4", "pipe:1.webm", "-a:b/$(touch x) 'é\" %d;[0].gif", "n" * 251 + ".mp4"])
def test_a_name_is_only_a_name(tmp_path: Path, name: str) -> None:
    path = tmp_path / name
    path.parent.mkdir(exist_ok=True)
    assert start(*SMALL, "--ticks", 12, "--video", name, cwd=tmp_path).wait() == 0
    assert [each for each in tmp_path.rglob("*") if each.is_file()] == [path]
    assert probe(path)["video"]["width"] == 160


def test_standard_output_gets_mp4(tmp_path: Path) -> None:
    video = subprocess.check_output([BEHOLDER, *SMALL, "--ticks", "12", "--video", "-"],
                                    env=environment(TMPDIR=str(tmp_path)))
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "a").write_bytes(video)
    assert probe(tmp_path / "a")["video"]["nb_read_frames"] == "12"


@pytest.mark.parametrize("options, message", [
    ("--video a.avi --ticks 9", ".mp4, .webm or .gif"), ("--video a --ticks 9", ".mp4"),
    ("--video a.gif --ticks 9 --fps 60", "at most 50"), ("--video a.mp4", "never end"),
    ("--video a.mp4 --from 9 --ticks 9", "above --from"), ("--fps 30", "goes with --video")])
def test_bad_usage(options: str, message: str) -> None:
    assert message in run(*options.split(), status=2).stderr


@pytest.fixture
def old(tmp_path: Path) -> Any:
    """A video that must be as it was after the test, with nothing left beside it."""
    path = tmp_path / "videos" / "old.mp4"
    path.parent.mkdir()
    path.write_text("old")
    yield path
    assert list(path.parent.iterdir()) == [path] and path.read_text() == "old"


def test_without_ffmpeg_it_says_how_to_get_it(old: Path) -> None:
    said = run(*SMALL, "--video", old, status=1, PATH=str(old.parent)).stderr
    assert "apt install ffmpeg" in said


@pytest.mark.parametrize("script", [
    "exit 3", "exit 0", "cat >/dev/null; exit 3", 'case "$*" in *s16le*) exit 3;; esac; cat'])
def test_a_failing_ffmpeg_spoils_nothing(tmp_path: Path, old: Path, script: str) -> None:
    (tmp_path / "ffmpeg").write_text(f"#!/bin/sh\nexec >/dev/null\n{script}\n")
    (tmp_path / "ffmpeg").chmod(0o755)
    said = run(*SMALL, "--ticks", 20, "--video", old, status=1,
               PATH=f"{tmp_path}:{os.environ['PATH']}").stderr
    assert f"{old}: not written: ffmpeg" in said


@pytest.mark.parametrize("name", ["old.mp4", "new.webm", "new.gif"])
def test_a_full_disk_spoils_nothing(old: Path, name: str) -> None:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
    game = start(*RUN, "--size", "640x360", "--ticks", 1, "--video", old.with_name(name),
                 preexec_fn=limit, stderr=subprocess.PIPE)
    assert name.encode() in game.communicate()[1] and game.returncode == 1


@pytest.mark.parametrize("send", [os.kill, os.killpg])
def test_it_shows_a_bar_and_ctrl_c_spoils_nothing(old: Path, send: Any) -> None:
    reader, terminal = pty.openpty()
    game = start(*SMALL, "--video", old, stderr=terminal, start_new_session=True)
    os.close(terminal)
    with open(reader, "rb", buffering=0) as screen:
        wait_until(lambda: b"Rendering [" in screen.read(4096), "the bar")
        send(game.pid, signal.SIGINT)
        wait_until(lambda: b"interrupted" in screen.read(4096), "the message")
        assert game.wait() == 1
    with pytest.raises(ProcessLookupError):
        os.killpg(game.pid, 0)


@pytest.mark.parametrize("name", ["a.mp4", "a.gif"])
def test_memory_does_not_grow_with_length(tmp_path: Path, name: str) -> None:
    def peak_kib(ticks: int) -> int:
        command = [BEHOLDER, *SMALL, "--fps", "50", "--ticks", str(ticks), "--video", name]
        game = subprocess.Popen(command, cwd=tmp_path, env=environment(
            ASAN_OPTIONS=os.environ.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=1"))
        _, status, usage = os.wait4(game.pid, 0)
        assert status == 0
        return int(usage.ru_maxrss)
    longer = peak_kib(1800)  # its 1000 more frames would take 42 MB
    assert longer - peak_kib(600) < 20_000


@pytest.mark.parametrize("view", ["original", "side", "diorama"])
def test_no_hud_takes_a_little_away(tmp_path: Path, view: str) -> None:
    options = ("--view", view, "--seed", 3, "--size", "640x360")
    plain, bare = screenshot(tmp_path, *options), screenshot(tmp_path, *options, "--no-hud")
    mean, worst = difference(plain, bare)
    assert worst > 30 and mean < 8
