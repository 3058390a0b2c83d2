import { refuse, requireObject } from "./error.js";
import { layouts } from "./generated/native.js";
import type * as Types from "./generated/types.js";
import { type Shaped, takeMesh } from "./ground.js";
import { type Link, Thing } from "./link.js";
import type { Scratch } from "./memory.js";
import { apply, type Def, defOf, defsOf, newDef, type Value, valueOf } from "./settings.js";

const STARTS = ["position", "rotation", "velocity", "angular_velocity"] as const;

export interface HullOptions extends Shaped<Types.HullSettings> {
  /** With these, the shape is their union. */
  parts?: readonly Shaped<Types.PartSettings>[];
}

/** A body is given a hull to share, or a hull's settings among its own. */
export type BodyOptions = Types.BodySettings & (HullOptions | { hull: Hull });

/** Fills a hull's definition, and `others` with the settings that are theirs. */
function hullDefOf(scratch: Scratch, { parts, ...options }: HullOptions, others: Def[]): number {
  const def = newDef(scratch, "hull");
  const [mesh, settings] = takeMesh(scratch, options);
  apply(scratch, [...others, def], parts ? { shape: "compound", ...settings } : settings);
  const taken = Array.from(parts ?? [], (part) => takeMesh(scratch, part));
  const [first, partCount, partStride] = defsOf(
    scratch,
    "part",
    taken.map(([, each]) => each),
  );
  for (const [index, [own]] of taken.entries())
    scratch.write(layouts.partDef, first + index * partStride, { mesh: own });
  return scratch.write(layouts.hullDef, def.address, { mesh, parts: first, partCount, partStride });
}

/** @internal */
export function addHull(link: Link, options: HullOptions, others: Def[] = []): Hull {
  requireObject(options, "a hull's settings");
  return link.create("hull", (native, world, scratch, handle) =>
    native._undine_hull_create(world, hullDefOf(scratch, options, others), handle),
  );
}

/** @internal */
export function addBody(link: Link, options: BodyOptions): Body {
  requireObject(options, "a body's settings");
  return link.use((scratch) => {
    const def = newDef(scratch, "body");
    const { hull: shared, ...settings } = options as { hull?: Hull };
    if (shared) apply(scratch, [def], settings);
    const hull = shared ?? addHull(link, settings, [def]);
    try {
      return link.create("body", (native, world, _, handle) =>
        native._undine_body_create(world, def.address, link.idOf("hull", hull), handle),
      );
    } finally {
      if (!shared) hull.destroy();
    }
  });
}

/** A shape that any number of bodies can share. They keep it after it is destroyed. */
export class Hull extends Thing {
  describe(): Types.HullInfo {
    return this.link.describe(layouts.hullInfo, (native, ...result) =>
      native._undine_hull_describe(this.link.world, this.id, ...result),
    ) as Types.HullInfo;
  }

  destroy(): void {
    this.link.destroy("hull", this.id);
  }
}

/** Something that floats. The world's steps move it, unless its `motion` is "host". */
export class Body extends Thing {
  get(name: string): Value {
    return this.link.use((scratch) => valueOf(scratch, [this.#def(scratch)], name));
  }

  /** Changes any settings but its pose and velocities, which are for teleport. */
  set(changes: Omit<Types.BodySettings, (typeof STARTS)[number]>, hull?: Hull): void {
    requireObject(changes, "a body's settings");
    const start = STARTS.find((name) => name in changes);
    if (start) refuse(`a body's ${start} is changed by teleport`);
    this.link.change((native, world, scratch) => {
      const def = this.#def(scratch);
      apply(scratch, [def], changes);
      return native._undine_body_set(world, this.id, def.address, this.link.idOf("hull", hull));
    });
  }

  motion(): Types.Motion {
    return this.link.describe(layouts.motion, (native, result, _, error) =>
      native._undine_body_motion(this.link.world, this.id, result, error),
    ) as Types.Motion;
  }

  /** Tells where the host's physics engine has taken it. What is left out stays as it was. */
  move(motion: Partial<Types.Motion>): void {
    this.#place("move", motion);
  }

  /** Puts it somewhere, with velocities that no force is taken to have caused. */
  teleport(motion: Partial<Types.Motion>): void {
    this.#place("teleport", motion);
  }

  /** For the host's physics engine to apply through its next step of that many seconds. Ask once in each. */
  forces(step: number): Types.Forces {
    return this.link.use((scratch) => {
      const { size } = layouts.forces;
      const [body, forces] = [scratch.numbers("u32", "body", [this.id]), scratch.zeros(size)];
      this.link.change((native, world) => native._undine_bodies_forces(world, step, body, forces, 1, size));
      return this.link.read(layouts.forces, forces) as Types.Forces;
    });
  }

  lastForces(): Types.Forces {
    return this.link.describe(layouts.forces, (native, ...result) =>
      native._undine_body_last_forces(this.link.world, this.id, ...result),
    ) as Types.Forces;
  }

  /** A force through its centre of mass, and a torque, for the next step. */
  push(force: Types.Vector3, torque: Types.Vector3 = [0, 0, 0]): void {
    this.link.change((native, world, s) =>
      native._undine_body_push(
        world,
        this.id,
        s.numbers("f32", "force", force, 3),
        s.numbers("f32", "torque", torque, 3),
      ),
    );
  }

  /** A force at a point in the world, for the next step. */
  pushAt(force: Types.Vector3, point: Types.Vector3): void {
    this.link.change((native, world, s) =>
      native._undine_body_push_point(
        world,
        this.id,
        s.numbers("f32", "force", force, 3),
        s.numbers("f64", "point", point, 3),
      ),
    );
  }

  /** Each is from -1 to 1. */
  steer(throttle: number, rudder: number): void {
    this.link.change((native, world) => native._undine_body_steer(world, this.id, throttle, rudder));
  }

  setOrders(orders: readonly Types.OrderSettings[]): void {
    this.link.change((native, world, s) =>
      native._undine_body_set_orders(world, this.id, ...defsOf(s, "order", orders)),
    );
  }

  describe(): Types.BodyInfo {
    return this.link.describe(layouts.bodyInfo, (native, ...result) =>
      native._undine_body_describe(this.link.world, this.id, ...result),
    ) as Types.BodyInfo;
  }

  destroy(): void {
    this.link.destroy("body", this.id);
  }

  #place(way: "move" | "teleport", changes: Partial<Types.Motion>): void {
    this.link.change((native, world, scratch) => {
      const { size } = layouts.motion;
      const motion = scratch.write(layouts.motion, scratch.zeros(size), { ...this.motion(), ...changes });
      return native[`_undine_bodies_${way}`](world, scratch.numbers("u32", "body", [this.id]), motion, 1, size);
    });
  }

  #def(scratch: Scratch): Def {
    const def = newDef(scratch, "body");
    scratch.check((error) => scratch.native._undine_body_get(this.link.world, this.id, def.address, def.size, error));
    return def;
  }
}

/** A square in which wakes and ripples are simulated. */
export class Wake extends Thing {
  set(changes: Types.WakeSettings): void {
    this.link.change((native, world, scratch) => {
      const def = newDef(scratch, "wake");
      scratch.check((error) => native._undine_wake_get(world, this.id, def.address, def.size, error));
      apply(scratch, [def], changes);
      return native._undine_wake_set(world, this.id, def.address);
    });
  }

  follow(body: Body | null): void {
    this.link.change((native, world) => native._undine_wake_follow(world, this.id, this.link.idOf("body", body)));
  }

  destroy(): void {
    this.link.destroy("wake", this.id);
  }
}

/** @internal */
export function addExclusion(link: Link, options: Shaped<Types.ExclusionSettings>): Exclusion {
  return link.create("exclusion", (native, world, scratch, handle) => {
    const [mesh, settings] = takeMesh(scratch, options);
    return native._undine_exclusion_create(world, defOf(scratch, "exclusion", settings), mesh, handle);
  });
}

/** A volume that water stays out of. */
export class Exclusion extends Thing {
  /** In the own axes of a body, which then carries it, or in the world's. */
  move(position: Types.Vector3, rotation: Types.Vector4 = [0, 0, 0, 1], body: Body | null = null): void {
    this.link.change((native, world, scratch) => {
      const pose = [scratch.numbers("f64", "position", position, 3), scratch.numbers("f32", "rotation", rotation, 4)];
      return native._undine_exclusion_move(world, this.id, this.link.idOf("body", body), pose[0], pose[1]);
    });
  }

  destroy(): void {
    this.link.destroy("exclusion", this.id);
  }
}
