"""The exporter, in the real Blender. Opt in with BEHOLDER_BLENDER=1."""

import json
import os
import subprocess
from math import cos, sin
from pathlib import Path
from typing import Any

import pytest

pytestmark = pytest.mark.skipif(
    not os.environ.get("BEHOLDER_BLENDER"), reason="set BEHOLDER_BLENDER=1 to run Blender"
)

ROOT = Path(__file__).resolve().parents[2]
EXPORTER = ROOT / "tools" / "blender" / "beholder_export.py"


def blender(home: Path, *arguments: object) -> subprocess.CompletedProcess[str]:
    """Starts from the factory scene: a cube two units wide, a camera and a light."""
    command = ["blender", "--background", "--factory-startup", "--python-exit-code", "1"]
    return subprocess.run(
        command + [str(argument) for argument in arguments], capture_output=True, text=True,
        env={"PATH": "/usr/bin:" + os.environ["PATH"], "HOME": str(home)}, timeout=120,
    )


def exported(folder: Path, edit: str, *options: str) -> Any:
    path = folder / "out.json"
    script = f"import bpy; cube = bpy.data.objects['Cube']; {edit}"
    done = blender(folder, "--python-expr", script, "--python", EXPORTER, "--", path, *options)
    assert done.returncode == 0, done.stderr
    return json.loads(path.read_text())


def assert_faces_point_out(mesh: Any, centre: list[float]) -> None:
    for face, (theta, phi) in zip(mesh["faces"], mesh["normals"], strict=True):
        a, b, c = ([mesh["vertices"][i][k] - centre[k] for k in range(3)] for i in face[:3])
        normal = (sin(phi) * cos(theta), sin(phi) * sin(theta), cos(phi))
        winding = sum(a[k] * (b[k - 2] * c[k - 1] - b[k - 1] * c[k - 2]) for k in range(3))
        assert winding > 0
        assert sum(a[k] * normal[k] for k in range(3)) > 0


def test_transforms_are_applied_and_a_mirror_keeps_faces_outward(tmp_path: Path) -> None:
    mesh = exported(tmp_path, "cube.location = (5, 0, 1); cube.scale = (-0.333, 1, 1)")
    assert {vertex[0] for vertex in mesh["vertices"]} == {4.67, 5.33}
    assert [len(face) for face in mesh["faces"]] == [4] * 6
    assert_faces_point_out(mesh, [5, 0, 1])


def test_modifiers_are_applied_and_objects_are_joined(tmp_path: Path) -> None:
    edit = "cube.modifiers.new('', 'TRIANGULATE'); bpy.ops.mesh.primitive_cone_add(vertices=5)"
    both = exported(tmp_path, edit)
    assert len(both["faces"]) == 12 + 6
    assert_faces_point_out(both, [0, 0, 0])
    cone = exported(tmp_path, edit, "--object", "Cone", "--no-normals")
    assert len(cone["faces"]) == 6 and "normals" not in cone


@pytest.mark.parametrize("name, message", [("Cub", "Cube"), ("Camera", "nothing to export")])
def test_a_wrong_object_fails_and_keeps_the_file(tmp_path: Path, name: str, message: str) -> None:
    path = tmp_path / "out.json"
    path.write_text("earlier")
    done = blender(tmp_path, "--python", EXPORTER, "--", path, "--object", name)
    assert done.returncode == 1 and message in done.stderr
    assert path.read_text() == "earlier"


def test_the_installed_add_on_exports_a_mesh_that_the_game_shows(tmp_path: Path) -> None:
    path, picture = tmp_path / "monkey.json", tmp_path / "monkey.png"
    done = blender(tmp_path, "--python-expr", f"""import bpy
bpy.ops.preferences.addon_install(filepath={str(EXPORTER)!r})
bpy.ops.preferences.addon_enable(module='beholder_export')
bpy.ops.mesh.primitive_monkey_add()
bpy.ops.object.mode_set(mode='EDIT')
bpy.ops.transform.translate(value=(0, 0, 10))
bpy.ops.export_mesh.beholder(filepath={str(path)!r}, decimals=3)
bpy.ops.preferences.addon_disable(module='beholder_export')
""")
    assert done.returncode == 0, done.stderr
    mesh = json.loads(path.read_text())
    assert len(mesh["faces"]) == 500
    assert min(vertex[2] for vertex in mesh["vertices"]) == 9.016
    subprocess.run([os.environ["BEHOLDER"], "--mesh", path, "--screenshot", picture], check=True)
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_the_games_meshes_are_what_the_script_makes(tmp_path: Path) -> None:
    made = tmp_path / "meshes"
    made.mkdir()
    done = blender(tmp_path, "--python", EXPORTER.with_name("make_meshes.py"), "--", made)
    assert done.returncode == 0, done.stderr
    kept = ROOT / "assets" / "meshes"
    assert {p.name: p.read_text() for p in made.iterdir()} == {
        p.name: p.read_text() for p in kept.iterdir()
    }
