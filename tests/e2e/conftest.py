"""Fixtures for the tests that open a window."""
import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from desktop import Desktop
from game import BEHOLDER, run_json


@pytest.fixture(scope="module")
def desktop() -> Iterator[Desktop]:
    with Desktop() as display:
        yield display


@pytest.fixture(scope="session")
def stand_in() -> dict[str, str]:
    """The environment that preloads glfw_stand_in.c."""
    library = Path(BEHOLDER).resolve().parent / "tests" / "libglfw_stand_in.so"
    assert library.exists()
    sanitizer = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
    return {"LD_PRELOAD": str(library), "ASAN_OPTIONS": sanitizer}


@pytest.fixture(scope="session")
def doomed(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A replay of an Endless course on which holding right soon scores and dies."""
    path = tmp_path_factory.mktemp("doomed") / "doomed.replay"
    for seed in range(200):
        path.write_text(f"beholder-replay 1\nmode endless\nseed {seed}\n240 R\n")
        summary = run_json("--replay", path, "--summary")
        if summary["deaths"] and summary["score"]:
            return path
    raise AssertionError("no such course")
