import { Matrix4, Mesh as ThreeMesh, type Object3D, Vector3 } from "three";

import type { Body } from "../bodies.js";
import type { Mesh } from "../ground.js";

/** Gives an object a body's pose. Its parents must not be moved, turned or scaled. */
export function poseFrom(object: Object3D, body: Body): void {
  const { position, rotation } = body.motion();
  object.position.set(...position);
  object.quaternion.set(...rotation);
}

/** The triangles of a model, with its scale and without its own pose: for a hull, a prop or an exclusion. */
export function meshOf(model: Object3D): Mesh {
  model.updateWorldMatrix(true, true);
  const toOwn = new Matrix4().makeScale(...model.scale.toArray()).multiply(model.matrixWorld.clone().invert());
  const vertices: number[] = [];
  const indices: number[] = [];
  const vertex = new Vector3();
  model.traverseVisible((part) => {
    if (!(part instanceof ThreeMesh)) return;
    const { index, attributes } = (part as ThreeMesh).geometry;
    const first = vertices.length / 3;
    for (let i = 0; i < attributes.position.count; i++) {
      vertices.push(...part.getVertexPosition(i, vertex).applyMatrix4(part.matrixWorld).applyMatrix4(toOwn));
    }
    for (let i = 0; i < (index ?? attributes.position).count; i++) indices.push(first + (index ? index.getX(i) : i));
  });
  return { vertices, indices };
}
