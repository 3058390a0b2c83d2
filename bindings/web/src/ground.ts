import { refuse, requireObject } from "./error.js";
import { layouts } from "./generated/native.js";
import type { PropSettings, TerrainSettings } from "./generated/types.js";
import { type Link, Thing } from "./link.js";
import { isList, readMember, type Scratch } from "./memory.js";
import { defOf } from "./settings.js";

/** Triangles. Without indices, each three vertices are one. */
export interface Mesh {
  /** x, y and z of each. */
  vertices: ArrayLike<number>;
  indices?: ArrayLike<number>;
}

/** With a mesh, that is the shape. */
export type Shaped<Settings> = Settings & { mesh?: Mesh };

/** @internal The address of a mesh, or 0, and the settings that are left. */
export function takeMesh(scratch: Scratch, options: Shaped<object>): [number, object] {
  requireObject(options, "a shape's settings");
  const { mesh, ...settings } = options;
  if (mesh === undefined) return [0, settings];
  requireObject(mesh, "a mesh");
  const vertices = scratch.numbers("f32", "mesh.vertices", mesh.vertices);
  const vertexCount = mesh.vertices.length / 3;
  const corners = mesh.indices ?? Uint32Array.from({ length: vertexCount }, (_, index) => index);
  const indices = scratch.numbers("u32", "mesh.indices", corners);
  if (vertexCount % 1 !== 0 || corners.length % 3 !== 0) refuse("a mesh's vertices and indices must come in threes");
  const values = { vertices, vertexCount, indices, triangleCount: corners.length / 3 };
  return [scratch.struct(layouts.mesh, scratch.native._undine_mesh_init, values), { shape: "mesh", ...settings }];
}

/** @internal */
export function addTerrain(link: Link, settings: TerrainSettings, heights: ArrayLike<number>): Ground {
  return link.create("ground", (native, world, scratch, handle) => {
    const def = defOf(scratch, "terrain", settings);
    const [columns, rows] = sizeOf(scratch, def);
    const samples = scratch.numbers("f32", "heights", heights, columns * rows);
    return native._undine_terrain_create(world, def, samples, 4 * columns, handle);
  });
}

/** @internal */
export function addProps(link: Link, props: readonly Shaped<PropSettings>[]): Ground[] {
  if (!isList(props)) refuse("the props must be a list");
  return link.use((scratch) => {
    const [stride, meshStride] = [layouts.propDef.size, layouts.mesh.size];
    const [defs, meshes, handles] = [stride, meshStride, 4].map((size) => scratch.zeros(size * props.length));
    for (const [index, prop] of props.entries()) {
      const [mesh, settings] = takeMesh(scratch, prop);
      scratch.copy(defs + index * stride, defOf(scratch, "prop", settings), stride);
      scratch.copy(
        meshes + index * meshStride,
        mesh || scratch.struct(layouts.mesh, link.native._undine_mesh_init),
        meshStride,
      );
    }
    link.change((native, world) =>
      native._undine_props_create(world, defs, props.length, stride, meshes, meshStride, handles),
    );
    return readMember(link.native, handles, [0, "u32", props.length]).map((id) => link.thing("ground", id) as Ground);
  });
}

function sizeOf({ native }: Scratch, def: number): number[] {
  const { columns, rows } = layouts.terrainDef.members;
  return [columns, rows].flatMap((member) => readMember(native, def, member));
}

/** A terrain or a prop. */
export class Ground extends Thing {
  /** A terrain's heights as rivers have carved them, row by row. */
  carvedHeights(): Float32Array {
    return this.link.use((scratch) => {
      const { native, surface } = this.link;
      const def = scratch.zeros(layouts.terrainDef.size);
      scratch.check((error) => native._undine_terrain_get(surface, this.id, def, layouts.terrainDef.size, 0, error));
      const [columns, rows] = sizeOf(scratch, def);
      const [first, counts] = [scratch.zeros(8), scratch.numbers("u32", "counts", [columns, rows])];
      const heights = scratch.zeros(4 * columns * rows);
      scratch.check((error) =>
        native._undine_terrain_read_carved(surface, this.id, first, counts, heights, 4 * columns, error),
      );
      return new Float32Array(native.HEAPU8.buffer, heights, columns * rows).slice();
    });
  }

  destroy(): void {
    this.link.destroy("ground", this.id);
  }
}
