"""Dependencies between the folders of src run one way, as docs/architecture.md says."""
import re
from pathlib import Path

import pytest
from game import ROOT

MAY_USE: dict[str, set[str]] = {
    "base": set(),
    "sim": {"base"},
    "play": {"base", "sim"},
    "draw": {"base"},
    "scene": {"base", "sim", "play", "draw"},
    "audio": {"base", "sim"},
    "gl": {"base", "draw"},
    "platform": {"base"},
    "app": {"base", "sim", "play", "draw", "scene", "audio", "gl", "platform"},
}
ONLY_IN = {
    r"#include <glad/": "gl",
    r"#include <(GLFW/|EGL/|AL/|windows\.h|emscripten)|#\s*if.*(_WIN32|__EMSCRIPTEN__|__APPLE__)":
        "platform",
    r"\b(printf|puts|putchar|perror)\(|\b(stdout|stderr)\b": "app",
}


def code_of(path: Path) -> str:
    return re.sub(r"//.*", "", path.read_text())


@pytest.mark.parametrize("folder", sorted(p.name for p in (ROOT / "src").iterdir() if p.is_dir()))
def test_folder_keeps_to_its_place(folder: str) -> None:
    for path in (ROOT / "src" / folder).rglob("*.[ch]"):
        code = code_of(path)
        assert set(re.findall(r'#include "(\w+)/', code)) <= MAY_USE[folder] | {folder}, path
        for pattern, home in ONLY_IN.items():
            assert folder == home or not re.search(pattern, code), path
        assert not re.search(r"\b(exit|abort)\(", code), path


def test_the_rules_have_no_allocation_clock_or_files() -> None:
    for path in (ROOT / "src" / "sim").glob("*.[ch]"):
        assert not re.search(r"\b(malloc|calloc|realloc|time|clock|rand|fopen)\(", code_of(path))
