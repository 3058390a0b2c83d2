import { refuse, requireObject, UndineError } from "./error.js";
import { layouts } from "./generated/native.js";
import type { Ray, Ride, Sample, Vector3 } from "./generated/types.js";
import type { Link } from "./link.js";
import { arrayOf, readMember, type Scratch } from "./memory.js";
import type { Water } from "./waters.js";

/** A batch of points, and the arrays that receive the answers. Each answer that is left out is free. */
export interface Batch {
  x: ArrayLike<number>;
  /** Without it, the highest water answers. */
  y?: ArrayLike<number>;
  z: ArrayLike<number>;
  /** How many of the points count. All, by default. */
  count?: number;
  only?: Water;
  /** Leaves out the waves that are mostly shorter than this, in metres. */
  shortestWavelength?: number;
  /** NaN at a dry point. */
  height?: Float32Array;
  /** Three numbers for each point. */
  normal?: Float32Array;
  velocity?: Float32Array;
  /** The id of each point's water, or 0. */
  water?: Uint32Array;
  ground?: Float32Array;
  depth?: Float32Array;
  shoreDistance?: Float32Array;
}

export type RideOptions = Pick<Ride, "x" | "z"> & Partial<Pick<Ride, "heading" | "length" | "beam" | "only">>;

const ANSWERS = ["height", "normal", "velocity", "water", "ground", "depth", "shoreDistance"] as const;

const INPUTS = ["x", "y", "z", "count", "only", "shortestWavelength"];

function firstOf(scratch: Scratch, name: string, values: ArrayLike<number>, count: number): number {
  const address = scratch.numbers("f64", name, values);
  if (values.length < count) refuse(`${name} must have ${String(count)} numbers`);
  return address;
}

/** The answers that a batch asks for, and how many numbers each has for a point. */
function answersOf(batch: Batch) {
  requireObject(batch, "a batch");
  const stray = Object.keys(batch).find((key) => ![...INPUTS, ...ANSWERS].includes(key));
  if (stray) refuse(`a batch has no '${stray}', but has ${ANSWERS.join(", ")}`);
  return ANSWERS.flatMap((name) => {
    const array = batch[name];
    return array ? [{ name, array, each: name === "normal" || name === "velocity" ? 3 : 1 }] : [];
  });
}

/** All the water at one time. */
export abstract class Queries {
  readonly #link: Link;

  /** @internal */
  constructor(link: Link) {
    this.#link = link;
  }

  /** @internal */
  get link(): Link {
    return this.#link;
  }

  /** @internal */
  abstract get surface(): number;

  /** In seconds. Any time can be set, earlier or later. */
  abstract time: number;

  /** The height of the surface, or NaN where it is dry. */
  height(x: number, z: number): number {
    if (typeof x !== "number" || typeof z !== "number") refuse("a height needs two numbers, x and z");
    return this.link.native._undine_surface_height(this.surface, x, z);
  }

  sample(point: Vector3, only?: Water): Sample {
    return this.link.use((scratch) => {
      const place = scratch.numbers("f64", "point", point, 3);
      return this.link.describe(layouts.sample, (native, ...result) =>
        native._undine_surface_sample(this.surface, this.link.idOf("water", only), place, ...result),
      ) as Sample;
    });
  }

  /** Many points are far cheaper together than one by one. */
  query(batch: Batch): void {
    const answers = answersOf(batch);
    this.link.use((scratch) => {
      const { native } = scratch;
      const x = firstOf(scratch, "x", batch.x, batch.count ?? 0);
      const count = batch.count ?? batch.x.length;
      if (!Number.isInteger(count) || count < 0) refuse("count must be a whole number");
      const query = scratch.struct(layouts.query, native._undine_query_init, {
        count,
        x,
        y: batch.y && firstOf(scratch, "y", batch.y, count),
        z: firstOf(scratch, "z", batch.z, count),
        only: this.link.idOf("water", batch.only),
        shortestWavelength: batch.shortestWavelength,
      });
      for (const { name, array, each } of answers) {
        const fits = ArrayBuffer.isView(array) && array.length >= each * count;
        if (!fits) refuse(`${name} must be a typed array with room for ${String(each * count)} numbers`);
        scratch.write(layouts.query, query, { [name]: scratch.zeros(4 * each * count) });
      }
      scratch.check((error) => native._undine_query_run(this.surface, query, error));
      for (const { name, array, each } of answers) {
        const [address] = readMember(native, query, layouts.query.members[name]);
        array.set(arrayOf(native, name === "water" ? "u32" : "f32", address, each * count));
      }
    });
  }

  /** Where a ray first crosses a water's surface, or null. */
  castRay(origin: Vector3, direction: Vector3, maxDistance?: number, only?: Water): Ray | null {
    return this.link.use((scratch) => {
      const values = { origin, direction, maxDistance, only: this.link.idOf("water", only) };
      const address = scratch.struct(layouts.ray, scratch.native._undine_ray_init, values);
      scratch.check((error) => scratch.native._undine_ray_cast(this.surface, address, error));
      const ray = this.link.read(layouts.ray, address) as Ray;
      return ray.hitWater && ray;
    });
  }

  /** The pose of something that follows the waves with no dynamics, or null where it is dry. */
  ride(options: RideOptions): Ride | null {
    requireObject(options, "a ride");
    if (!("x" in options && "z" in options)) refuse("a ride needs x and z");
    return this.link.use((scratch) => {
      const values = { ...options, only: this.link.idOf("water", options.only) };
      const address = scratch.struct(layouts.ride, scratch.native._undine_ride_init, values);
      scratch.check((error) => scratch.native._undine_ride_waves(this.surface, address, error));
      const ride = this.link.read(layouts.ride, address) as Ride;
      return ride.water && ride;
    });
  }
}

/** A world's water at a time of its own, as for lag compensation. It keeps its answers until its time is set. */
export class Surface extends Queries {
  #address: number;

  /** @internal */
  constructor(link: Link) {
    super(link);
    const FOR_QUERIES = 1;
    this.#address = link.use((s) =>
      s.make((error) => link.native._undine_surface_create(link.world, FOR_QUERIES, error)),
    );
    link.dependents.add(this);
  }

  /** @internal */
  get surface(): number {
    if (this.#address === 0) throw new UndineError("stale_handle", "the surface has been disposed of");
    return this.#address;
  }

  get time(): number {
    return this.link.native._undine_surface_time(this.surface);
  }

  set time(seconds: number) {
    this.link.use((scratch) => {
      scratch.check((error) => scratch.native._undine_surface_evaluate(this.surface, seconds, error));
    });
  }

  dispose(): void {
    this.link.native._undine_surface_destroy(this.#address);
    this.link.dependents.delete(this);
    this.#address = 0;
  }
}
