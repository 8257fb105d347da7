"""Exports Blender objects as a Beholder mesh.

As an add-on it adds File > Export > Beholder Mesh. From the command line:

    blender --background tree.blend --python beholder_export.py -- tree.json [--object NAME]
"""

import argparse
import json
import math
import os
import sys
from pathlib import Path
from typing import Any, Iterable

import bpy
from bpy_extras.io_utils import ExportHelper

bl_info = {
    "name": "Beholder mesh (.json)",
    "description": "Exports the selected objects as one mesh for Beholder's diorama",
    "version": (1, 0, 0),
    "blender": (3, 0, 0),
    "location": "File > Export",
    "category": "Import-Export",
}

DECIMALS = 2
SHAPED_TYPES = {"MESH", "CURVE", "SURFACE", "META", "FONT"}


def rounded(values: Iterable[float], decimals: int) -> list[float]:
    """Whole numbers lose their '.0', which keeps the files small."""
    numbers = [round(value, decimals) for value in values]
    return [int(number) if number.is_integer() else number for number in numbers]


def describe(objects: Iterable[Any], decimals: int) -> dict[str, list[Any]]:
    """The objects as one mesh, with their modifiers and transforms applied."""
    faces, vertices, normals = [], [], []  # type: list[Any], list[Any], list[Any]
    graph = bpy.context.evaluated_depsgraph_get()
    for original in objects:
        if original.type not in SHAPED_TYPES:
            continue
        evaluated = original.evaluated_get(graph)
        mesh, matrix = evaluated.to_mesh(), evaluated.matrix_world
        if mesh is None:
            continue
        normal_matrix = matrix.to_3x3().inverted_safe().transposed()
        for polygon in mesh.polygons:
            corners = [len(vertices) + index for index in polygon.vertices]
            # A mirroring transform turns faces inside out.
            faces.append(corners[::-1] if matrix.is_negative else corners)
            x, y, z = (normal_matrix @ polygon.normal).normalized()
            normals.append(rounded([math.atan2(y, x), math.acos(max(-1, min(1, z)))], 2))
        vertices += [rounded(matrix @ vertex.co, decimals) for vertex in mesh.vertices]
        evaluated.to_mesh_clear()
    if not faces:
        raise ValueError("nothing to export: choose an object that has faces")
    return {"faces": faces, "vertices": vertices, "normals": normals}


def export(
    path: Path, objects: Iterable[Any], decimals: int = DECIMALS, normals: bool = True
) -> None:
    """Replaces the file in one step, so that a running game never reads half of it."""
    mesh = describe(objects, decimals)
    if not normals:
        del mesh["normals"]
    draft = path.with_name(path.name + ".part")
    try:
        draft.write_text(json.dumps(mesh, separators=(",", ":")) + "\n", encoding="utf-8")
        os.replace(draft, path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise ValueError(f"cannot write {path}: {error.strerror}") from error


class ExportBeholderMesh(bpy.types.Operator, ExportHelper):
    """Save the selected objects as one Beholder mesh"""

    bl_idname = "export_mesh.beholder"
    bl_label = "Export Beholder Mesh"
    filename_ext = ".json"

    # Blender reads an operator's settings from its annotations, which here are not types.
    __annotations__ = {
        "filter_glob": bpy.props.StringProperty(default="*.json", options={"HIDDEN"}),
        "decimals": bpy.props.IntProperty(name="Decimals", default=DECIMALS, min=1, max=6),
        "normals": bpy.props.BoolProperty(name="Normals", default=True),
    }

    def execute(self, context: Any) -> set[str]:
        for edited in context.objects_in_mode or []:
            edited.update_from_editmode()
        try:
            export(Path(self.filepath), context.selected_objects, self.decimals, self.normals)
        except ValueError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        return {"FINISHED"}


def add_menu_item(menu: Any, _context: Any) -> None:
    menu.layout.operator(ExportBeholderMesh.bl_idname, text="Beholder Mesh (.json)")


def register() -> None:
    bpy.utils.register_class(ExportBeholderMesh)
    bpy.types.TOPBAR_MT_file_export.append(add_menu_item)


def unregister() -> None:
    bpy.types.TOPBAR_MT_file_export.remove(add_menu_item)
    bpy.utils.unregister_class(ExportBeholderMesh)


def main() -> None:
    parser = argparse.ArgumentParser(prog="beholder_export.py")
    parser.add_argument("file", type=Path, help="the JSON file to write")
    parser.add_argument("--object", action="append", default=[], metavar="NAME",
                        help="export this object; may be repeated (default: all that are visible)")
    parser.add_argument("--decimals", type=int, choices=range(1, 7), default=DECIMALS)
    parser.add_argument("--no-normals", action="store_true", help="let the game compute them")
    options = parser.parse_args(sys.argv[sys.argv.index("--") + 1:])
    for name in options.object:
        if name not in bpy.data.objects:
            sys.exit(f"no object is named {name}; there are: {', '.join(bpy.data.objects.keys())}")
    objects = [bpy.data.objects[name] for name in options.object] or bpy.context.visible_objects
    try:
        export(options.file, objects, options.decimals, not options.no_normals)
    except ValueError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    if "--" in sys.argv:
        main()
    else:
        register()
