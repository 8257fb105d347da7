"""Dependencies between the folders of src run one way, as docs/architecture.md says."""
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
from game import ROOT

SRC = ROOT / "src"
SOURCES = sorted(SRC.rglob("*.[ch]"))
MAY_USE = {"engine": {"engine"}, "game": {"engine", "game"}, "app": {"engine", "game", "app"}}
ONLY_IN = {
    r"#include <glad/": "engine/gl/",
    r"#include <(GLFW/|EGL/|AL/|windows\.h|emscripten)|#\s*if.*(_WIN32|__EMSCRIPTEN__|__APPLE__)":
        "engine/platform/",
    r"\b(printf|puts|putchar|perror)\(|\bfprintf\(std(out|err)\b|\bfputs\(.*std(out|err)\b": "app/",
}


def code_of(path: Path) -> str:
    return re.sub(r"//.*", "", path.read_text())


def includes_of(path: Path) -> list[Path]:
    return [Path(name) for name in re.findall(r'#include "(.*)"', code_of(path))]


@pytest.mark.parametrize("layer", MAY_USE)
def test_a_layer_keeps_to_its_place(layer: str) -> None:
    paths = sorted((SRC / layer).rglob("*.[ch]"))
    assert paths
    for path in paths:
        code = code_of(path)
        assert {name.parts[0] for name in includes_of(path)} <= MAY_USE[layer], path
        for pattern, home in ONLY_IN.items():
            assert str(path.relative_to(SRC)).startswith(home) or not re.search(pattern, code), path
        assert not re.search(r"\b(exit|abort)\(", code), path


def test_the_rules_have_no_allocation_clock_or_files() -> None:
    paths = sorted((SRC / "game" / "sim").glob("*.[ch]"))
    assert paths
    for path in paths:
        assert not re.search(r"\b(malloc|calloc|realloc|time|clock|rand|fopen)\(", code_of(path))
        assert {str(name.parent) for name in includes_of(path)} <= {"game/sim", "engine/base"}


def test_no_modules_include_each_other_in_a_circle() -> None:
    """A module is a header and the source file of the same name."""
    uses: dict[Path, set[Path]] = {}
    for path in SOURCES:
        module = path.relative_to(SRC).with_suffix("")
        used = {name.with_suffix("") for name in includes_of(path)}
        uses.setdefault(module, set()).update(used - {module})
    assert len(list(TopologicalSorter(uses).static_order())) >= len(uses)


def test_the_engine_names_nothing_of_the_game() -> None:
    words = re.compile(r"beholder(?!_embed)|\beye\b|diorama|journey|\bstages?_|\bgame\b", re.I)
    for folder in (SRC / "engine", ROOT / "shaders" / "engine"):
        for path in (p for p in folder.rglob("*.*") if p.suffix != ".cmake"):
            assert not words.search(path.read_text()), path
