"""Configuring on systems whose tools and libraries are not Debian's."""
import os
import subprocess
from pathlib import Path

from game import ROOT


def configure(folder: Path, *options: str, **env: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["cmake", "-S", str(ROOT), "-B", str(folder / "build"), "-G", "Ninja",
                           *options], env=os.environ | env, capture_output=True, text=True)


def script(path: Path, text: str) -> Path:
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def test_glad_1_is_passed_over_and_jinja2_is_asked_for(tmp_path: Path) -> None:
    glad = script(tmp_path / "glad", "echo 'usage: glad [-h] --generator {c,c-debug,d}'")
    python = script(tmp_path / "python3", 'exec /usr/bin/python3 -I -S "$@"')
    result = configure(tmp_path, f"-DGLAD={glad}", f"-DPython3_EXECUTABLE={python}")
    assert result.returncode == 1 and "python3-jinja2" in result.stderr


def test_an_stb_without_a_library_is_compiled(tmp_path: Path) -> None:
    (tmp_path / "stb.pc").write_text(
        "Name: stb\nDescription: headers\nVersion: 0\nCflags: -I/usr/include/stb\n")
    assert configure(tmp_path, PKG_CONFIG_PATH=str(tmp_path)).returncode == 0
    subprocess.run(["cmake", "--build", tmp_path / "build", "--target", "bake_font"], check=True)
