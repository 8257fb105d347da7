"""Models the game's own meshes and exports them to assets/meshes, or to the folder given.

    blender --background --python tools/blender/make_meshes.py [-- FOLDER]

Each is modelled around the origin, and moved to the middle of the tile on its way out.
"""

import random
import sys
from math import cos, pi, sin, tau
from pathlib import Path
from typing import Callable, NamedTuple, Sequence

import bmesh
import bpy

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parent))
from beholder_export import export  # noqa: E402

Flat = tuple[float, float]
Vertex = tuple[float, float, float]


class Solid(NamedTuple):
    vertices: list[Vertex]
    faces: list[list[int]]

    def moved(self, move: Callable[[float, float, float], Vertex]) -> "Solid":
        return Solid([move(*vertex) for vertex in self.vertices], self.faces)


def join(*solids: Solid) -> Solid:
    whole = Solid([], [])
    for solid in solids:
        whole.faces.extend([len(whole.vertices) + i for i in face] for face in solid.faces)
        whole.vertices.extend(solid.vertices)
    return whole


def loft(*rings: Sequence[Vertex]) -> Solid:
    """A closed skin over rings of equal length; one of a single vertex is a tip."""
    solid = Solid([], [])
    loops = []
    for ring in rings:
        loops.append([len(solid.vertices) + i for i in range(len(ring))])
        solid.vertices.extend(ring)
    for low, high in zip(loops, loops[1:]):
        for i in range(max(len(low), len(high))):
            quad = [loop[(i + step) % len(loop)]
                    for loop, step in ((low, 0), (low, 1), (high, 1), (high, 0))]
            solid.faces.append(list(dict.fromkeys(quad)))
    solid.faces.extend(loop for loop in (loops[0], loops[-1]) if len(loop) > 1)
    return solid


def around(count: int, *radii: float) -> list[Flat]:
    """A regular polygon, or a star if there are several radii to take in turn."""
    return [(radii[i % len(radii)] * cos(tau * i / count),
             radii[i % len(radii)] * sin(tau * i / count)) for i in range(count)]


def level(outline: Sequence[Flat], z: float, scale: float = 1) -> list[Vertex]:
    return [(x * scale, y * scale, z) for x, y in outline] if scale else [(0, 0, z)]


def lathe(sides: int, *profile: Flat) -> Solid:
    """The profile is pairs of radius and height."""
    return loft(*(level(around(sides, 1), z, radius) for radius, z in profile))


def upright(outline: Sequence[Flat], depth: float = 1) -> Solid:
    """An outline in x and z, given depth along y."""
    return loft(*([(x, y, z) for x, z in outline] for y in (-depth / 2, depth / 2)))


def arc(steps: int, width: float, height: float, base: float = 0) -> list[Flat]:
    return [(width * cos(pi * i / steps), base + height * sin(pi * i / steps))
            for i in range(steps + 1)]


def mirrored(half: Sequence[Flat]) -> list[Flat]:
    return [*half, *((-x, z) for x, z in reversed(half) if x)]


def chamfered(cut: float) -> list[Flat]:
    return mirrored([(0.5 - cut, -0.5), (0.5, cut - 0.5), (0.5, 0.5 - cut), (0.5 - cut, 0.5)])


def rough(solid: Solid, amount: float, seed: int) -> Solid:
    dice = random.Random(seed)

    def nudge(value: float) -> float:
        return value + amount * (2 * dice.random() - 1)

    return solid.moved(lambda x, y, z: (nudge(x), nudge(y), nudge(z) if z else z))


def ball(subdivisions: int) -> Solid:
    mesh = bmesh.new()
    bmesh.ops.create_icosphere(mesh, subdivisions=subdivisions, radius=0.5)
    return Solid([(v.co.x, v.co.y, v.co.z + 0.5) for v in mesh.verts],
                 [[v.index for v in face.verts] for face in mesh.faces])


def spike(base: Flat, width: float, tip: Vertex, z: float = 0) -> Solid:
    return loft([(base[0] + x, base[1] + y, z) for x, y in around(3, width)], [tip])


def grass() -> Solid:
    blades = [(-0.13, 0.1, 0.55), (0.12, -0.13, 0.62), (-0.03, -0.05, 1), (0.1, 0.04, 0.75),
              (-0.02, 0.13, 0.7)]
    return join(*(spike((x, y), 0.11, (x * 3, y * 3, height)) for x, y, height in blades))


def turf() -> Solid:
    """The top of a block, with a ragged fringe that hangs over the soil."""
    side = [(0.5, y) for y in (-0.43, -0.28, -0.12, 0.02, 0.16, 0.3, 0.43)]
    outline = side + [(-y, x) for x, y in side] + [(-0.5, -0.43), (-0.43, -0.5), (0.43, -0.5)]
    hems = [0.35, 0, 0.5, 0.15, 0.55, 0, 0.35] * 2 + [0.35] * 3
    outline.insert(14, (-0.5, 0.43))
    hems.insert(14, 0.35)
    return loft([(x, y, hem) for (x, y), hem in zip(outline, hems)], level(outline, 1))


def trunk() -> Solid:
    stem = loft(level(around(6, 0.26, 0.19), 0), level(around(6, 0.13), 0.2),
                level(around(6, 0.09), 1))
    return join(stem, spike((0.03, -0.03), 0.09, (0.3, -0.3, 1), z=0.45))


def fir() -> Solid:
    skirt = [(x, y, 0.12 * (i % 2)) for i, (x, y) in enumerate(around(14, 0.5, 0.4))]
    return loft([(0, 0, 0.2)], skirt, [(0, 0, 1)])


def petals() -> Solid:
    outline = [(radius * cos(tau * (i + turn) / 5), radius * sin(tau * (i + turn) / 5))
               for i in range(5) for radius, turn in ((0.2, 0), (0.5, 0.28), (0.5, 0.72))]
    return loft(level(outline, 0), level(outline, 0.08))


def leaf() -> Solid:
    """Arches out along x from the origin."""
    return loft([(0, 0, 0)], [(0.3, -0.15, 0.2), (0.3, 0, 0.28), (0.3, 0.15, 0.2)],
                [(0.68, -0.17, 0.2), (0.7, 0, 0.3), (0.68, 0.17, 0.2)], [(1, 0, 0.02)])


def flag() -> Solid:
    folds = [(0, 0, 0.5), (0.35, 0.1, 0.36), (0.68, -0.08, 0.19)]
    return loft(*([(x, y, 0.5 - half), (x, y + 0.04, 0.5), (x, y, 0.5 + half), (x, y - 0.04, 0.5)]
                  for x, y, half in folds), [(1, 0.06, 0.5)])


def fence() -> Solid:
    picket = mirrored([(0.06, 0), (0.06, 0.4), (0, 0.48)])
    rail = upright(mirrored([(0.5, 0.2), (0.5, 0.29)]), 0.04)
    return join(rail, *(upright([(x + at, z) for x, z in picket], 0.08) for at in (-0.33, 0, 0.33)))


def sails() -> Solid:
    """Turns about the z axis."""
    arm = [(0.03, -0.02), (0.5, -0.02), (0.5, 0.17), (0.13, 0.12), (0.13, 0.02)]
    outline = [(x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn))
               for turn in (0, pi / 2, pi, -pi / 2) for x, y in arm]
    return loft(level(outline, 0), level(outline, 0.02))


def sheet(outline: Sequence[Flat]) -> Solid:
    """One face that lies on the ground."""
    return Solid(level(outline, 0), [list(range(len(outline)))])


def strip() -> Solid:
    """A length of river or path along y, whose ends match."""
    right = [0.5, 0.52, 0.53, 0.51, 0.47, 0.45, 0.46, 0.48, 0.5]
    left = [0.5, 0.49, 0.46, 0.47, 0.51, 0.54, 0.53, 0.51, 0.5]
    return sheet([(x, i / 8 - 0.5) for i, x in enumerate(right)]
                 + [(-x, 0.5 - i / 8) for i, x in enumerate(left)])


def make_all() -> dict[str, Solid]:
    square = mirrored([(0.5, -0.5), (0.5, 0.5)])
    blot = [0.5, 0.49, 0.42, 0.4, 0.46, 0.5, 0.47, 0.38, 0.37, 0.45, 0.49, 0.45, 0.4, 0.45]
    star = around(10, 0.5, 0.24)
    notched = [(0.06, 0), *around(12, 0.5)[1:]]
    chevron = mirrored([(0, 0.1), (0.5, -0.4), (0.5, 0), (0, 0.5)])
    return {
        "arch": upright([(0.5, 0), *arc(5, 0.5, 0.35, 0.65), (-0.5, 0)]),
        "band": upright(arc(12, 0.5, 0.5) + arc(12, 0.455, 0.455)[::-1]),
        "bridge": upright(arc(7, 0.5, 1) + arc(7, 0.42, 0.62)[::-1]),
        "bush": rough(lathe(7, (0.36, 0), (0.5, 0.33), (0.42, 0.72), (0.18, 0.97)), 0.035, 4),
        "chevron": loft(level(chevron, 0), level(chevron, 1)),
        "coin": lathe(12, (0.42, -0.1), (0.5, -0.05), (0.5, 0.05), (0.42, 0.1)),
        "cone": lathe(10, (0.5, 0), (0.27, 0.35), (0, 1)),
        "crown": rough(ball(2), 0.025, 1),
        "crystal": lathe(5, (0.32, 0), (0.5, 0.68), (0, 1)),
        "cube": loft(level(square, 0), level(square, 1)),
        "disc": sheet(around(16, 0.5)),
        "dome": lathe(10, (0.5, 0), (0.45, 0.45), (0.28, 0.85), (0, 1)),
        "fence": fence(),
        "fir": fir(),
        "flag": flag(),
        "grass": grass(),
        "house": upright(mirrored([(0.5, 0), (0.5, 0.58), (0, 1)])),
        "leaf": leaf(),
        "lily": loft(level(notched, 0), level(notched, 0.03)),
        "pagoda": loft(*(level(square, z, scale) for scale, z in
                         ((0.9, 0), (1, 0.16), (0.62, 0.42), (0.35, 1)))),
        "patch": sheet(around(len(blot), *blot)),
        "petals": petals(),
        "pole": lathe(8, (0.5, 0), (0.5, 1)),
        "rock": rough(lathe(6, (0.44, 0), (0.5, 0.42), (0.27, 0.95)), 0.08, 7),
        "roof": upright(mirrored([(0, 0.8), (0.5, 0), (0.53, 0.16), (0, 1)])),
        "sails": sails(),
        "star": loft([(0, 0, -0.2)], level(star, 0), [(0, 0, 0.2)]),
        "stone": loft(level(chamfered(0.07), 0, 0.96), level(chamfered(0.07), 0.14),
                      level(chamfered(0.07), 1)),
        "strip": strip(),
        "teeth": join(*(spike(at, 0.1, (*at, 1)) for at in around(7, 0.38))),
        "tower": lathe(10, (0.5, 0), (0.38, 1)),
        "trunk": trunk(),
        "turf": turf(),
    }


def to_object(name: str, solid: Solid) -> "bpy.types.Object":
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(solid.vertices, [], solid.faces)
    edited = bmesh.new()
    edited.from_mesh(mesh)
    bmesh.ops.recalc_face_normals(edited, faces=edited.faces)
    edited.to_mesh(mesh)
    made = bpy.data.objects.new(name, mesh)
    made.location = (0.5, 0.5, 0)
    bpy.context.collection.objects.link(made)
    return made


def main() -> None:
    own = Path(__file__).resolve().parents[2] / "assets" / "meshes"
    folder = Path(sys.argv[-1]) if "--" in sys.argv else own
    for name, solid in make_all().items():
        export(folder / f"{name}.json", [to_object(name, solid)], normals=False)


if __name__ == "__main__":
    main()
