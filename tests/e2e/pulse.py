"""A private PulseAudio, whose outputs can be plugged in, listened to and unplugged."""
from __future__ import annotations

import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from desktop import PATIENCE, wait_until
from hearing import RATE, Samples, between

FORMAT = ("format=float32le", f"rate={RATE}", "channels=2")
FRAME_BYTES = 8


class Output:
    """A virtual device, and a recording of all that it plays."""

    def __init__(self, pulse: Pulse, name: str) -> None:
        self.module = pulse.control("load-module", "module-null-sink", f"sink_name={name}", *FORMAT)
        self.path = pulse.folder / f"{len(pulse.outputs)}.raw"
        with self.path.open("wb") as file:
            self.recorder = subprocess.Popen(
                ["parec", f"--device={name}.monitor", "--latency-msec=20",
                 *(f"--{part}" for part in FORMAT)],
                env=pulse.env, stdout=file, stderr=subprocess.DEVNULL)
        wait_until(self.seconds, "the recording")

    def so_far(self) -> Samples:
        data = self.path.read_bytes()
        whole = data[:len(data) // FRAME_BYTES * FRAME_BYTES]
        return np.frombuffer(whole, "<f4").reshape(-1, 2).astype(np.float64)

    def seconds(self) -> float:
        return self.path.stat().st_size / FRAME_BYTES / RATE

    def listen(self, seconds: float) -> Samples:
        start = self.seconds()
        wait_until(lambda: self.seconds() > start + seconds + 0.01, "more output")
        return between(self.so_far(), start, start + seconds)


class Pulse:
    """The server starts with no outputs, and shares nothing with the user's own."""

    def __init__(self) -> None:
        self.temporary = tempfile.TemporaryDirectory()  # a socket's path has to be short
        self.folder = Path(self.temporary.name)
        self.client_env = {
            "PULSE_SERVER": f"unix:{self.folder}/socket", "PULSE_RUNTIME_PATH": str(self.folder),
            "PULSE_COOKIE": str(self.folder / "cookie"), "BEHOLDER_SOUND_DRIVER": "pulseaudio"}
        self.env = self.client_env | {
            "PATH": os.environ["PATH"], "HOME": str(self.folder),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
        self.outputs: list[Output] = []
        self.start()

    def __enter__(self) -> Pulse:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self.temporary.cleanup()

    def start(self) -> None:
        self.server = subprocess.Popen(
            ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
             "--disable-shm", "-L",
             f"module-native-protocol-unix socket={self.folder}/socket auth-anonymous=1"],
            env=self.env, stderr=subprocess.DEVNULL)
        wait_until(lambda: self.control("info"), "PulseAudio")

    def stop(self) -> None:
        for process in (self.server, *(output.recorder for output in self.outputs)):
            process.kill()
            process.wait()

    def control(self, *words: str) -> str:
        return subprocess.run(["pactl", *words], env=self.env, capture_output=True, text=True,
                              timeout=PATIENCE).stdout.strip()

    def plug(self, name: str) -> Output:
        """The new output becomes the default, as on a desktop."""
        self.outputs.append(Output(self, name))
        if len(self.outputs) == 1:  # or else its recorder would follow the default too
            self.control("set-default-source", f"{name}.monitor")
        self.control("set-default-sink", name)
        return self.outputs[-1]

    def unplug(self, output: Output) -> None:
        self.control("unload-module", output.module)
