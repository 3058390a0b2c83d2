// The boat and the island, made from numbers so that the page needs no files.
import * as THREE from "three";

/** From the stern to the bow: z, the half beam, and the heights of the keel and the deck. */
const STATIONS = [
  [-2.6, 0, 0.1, 0.1],
  [-2.6, 0.88, -0.28, 0.5],
  [-2.59, 0.88, -0.28, 0.5],
  [-1, 1, -0.34, 0.5],
  [0.5, 0.97, -0.36, 0.55],
  [1.5, 0.76, -0.32, 0.63],
  [2.2, 0.45, -0.15, 0.71],
  [2.65, 0.18, 0.25, 0.77],
  [2.9, 0, 0.8, 0.8],
];
/** Across a station, from the deck's edge to the keel: shares of the half beam and of the depth. */
const SECTION = [
  [1, 1],
  [0.98, 0.8],
  [0.93, 0.45],
  [0.8, 0.24],
  [0.4, 0.1],
  [0, 0],
];

export const ISLAND = { columns: 161, rows: 161, origin: [-230, -50], cell_size: [2, 2] } as const;

function solid(geometry: THREE.BufferGeometry, color: THREE.ColorRepresentation, roughness = 0.5): THREE.Mesh {
  const vertexColors = "color" in geometry.attributes;
  const mesh = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color, roughness, vertexColors }));
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

function block(size: THREE.Vector3Tuple, place: THREE.Vector3Tuple, color: number, roughness?: number): THREE.Mesh {
  return solid(new THREE.BoxGeometry(...size).translate(...place), color, roughness);
}

/** A skin over the stations, through points that run across each. */
function loft(across: number[][]): THREE.BufferGeometry {
  const skin = new THREE.PlaneGeometry(1, 1, across.length - 1, STATIONS.length - 1);
  const points = STATIONS.flatMap(([z, beam, keel, deck]) =>
    across.map(([x, y]) => [x * beam, keel + y * (deck - keel), z]),
  );
  skin.attributes.position.array.set(points.flat());
  skin.computeVertexNormals();
  return skin;
}

/** Its bow is at +Z. */
export function makeBoat(): { boat: THREE.Group; hull: THREE.Group } {
  const sides = [
    ...SECTION,
    ...SECTION.slice(0, -1)
      .reverse()
      .map(([x, y]) => [-x, y]),
  ];
  const hull = new THREE.Group().add(
    solid(loft(sides), 0xa8231b, 0.3),
    solid(
      loft([
        [-1, 1],
        [0, 1.04],
        [1, 1],
      ]),
      0xb58a58,
    ),
  );
  const cabin = [
    block([1.2, 0.5, 1.6], [0, 0.75, 0.1], 0xe8e6df),
    block([1.14, 0.36, 1.5], [0, 1.18, 0.08], 0x101c24, 0.08),
    block([1.34, 0.06, 1.9], [0, 1.39, 0], 0xe8e6df),
    block([0.34, 0.5, 0.45], [0, 0.62, -2.65], 0x202225),
  ];
  return { boat: new THREE.Group().add(hull, ...cabin), hull };
}

export function makeCrate(): THREE.Group {
  const slats = [-0.62, 0, 0.62].map((x) => block([0.12, 0.79, 1.04], [x, 0, 0], 0x6b4a2a, 0.9));
  return new THREE.Group().add(block([1.5, 0.75, 1], [0, 0, 0], 0xa57a48, 0.9), ...slats);
}

function groundAt(x: number, z: number): number {
  const [east, south] = [x + 70, z - 110];
  const bearing = Math.atan2(south, east);
  const inland = 40 + 6 * Math.sin(3 * bearing + 1) + 3 * Math.sin(5 * bearing) - Math.hypot(east, south);
  const lumps = Math.sin(0.21 * x + 2 * Math.sin(0.13 * z)) * Math.sin(0.17 * z + 2 * Math.sin(0.11 * x));
  const hill = 11 * THREE.MathUtils.smoothstep(inland, 10, 48) * (1 + 0.2 * lumps);
  return 0.06 * inland + hill + 0.12 * lumps - 30 * THREE.MathUtils.smoothstep(-inland, 45, 115);
}

export function makeIsland(): { island: THREE.Mesh; heights: Float32Array } {
  const { columns, rows, origin, cell_size: cell } = ISLAND;
  const grid = new THREE.PlaneGeometry(1, 1, columns - 1, rows - 1);
  const heights = new Float32Array(columns * rows);
  const colors = new THREE.BufferAttribute(new Float32Array(3 * heights.length), 3);
  for (let i = 0; i < heights.length; i++) {
    const [x, z] = [origin[0] + cell[0] * (i % columns), origin[1] + cell[1] * Math.floor(i / columns)];
    heights[i] = groundAt(x, z);
    grid.attributes.position.setXYZ(i, x, heights[i], z);
    const mottle = THREE.MathUtils.seededRandom(i);
    const green = THREE.MathUtils.smoothstep(heights[i] + 0.3 * mottle, 1.1, 2.6);
    const { r, g, b } = new THREE.Color(0xcdbb96).lerp(
      new THREE.Color(0x47602a).multiplyScalar(0.6 + 0.6 * mottle),
      green,
    );
    colors.setXYZ(i, r, g, b);
  }
  grid.setAttribute("color", colors).computeVertexNormals();
  return { island: solid(grid, 0xffffff, 1), heights };
}
