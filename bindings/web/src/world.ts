import {
  addBody,
  addExclusion,
  addHull,
  Body,
  type BodyOptions,
  Exclusion,
  Hull,
  type HullOptions,
  Wake,
} from "./bodies.js";
import { refuse } from "./error.js";
import type * as Types from "./generated/types.js";
import { addProps, addTerrain, Ground, type Shaped } from "./ground.js";
import { Link } from "./link.js";
import { type Native, readMember, readText } from "./memory.js";
import { defOf, newDef, type Value, valueOf } from "./settings.js";
import { Queries, Surface } from "./surface.js";
import { addWater, type LakeOptions, type OceanOptions, type RiverOptions, Water } from "./waters.js";

const CLASSES = { water: Water, hull: Hull, body: Body, ground: Ground, wake: Wake, exclusion: Exclusion };

/** Waters, ground and bodies, at a time. The garbage collector does not free it: call dispose. */
export class World extends Queries {
  /** That it was loaded from, or 0. */
  #scene: number;

  /** @internal */
  constructor(native: Native, address: number, scene = 0) {
    super(new Link(native, address, CLASSES));
    this.#scene = scene;
  }

  /** @internal */
  get surface(): number {
    return this.link.surface;
  }

  get time(): number {
    return this.link.native._undine_world_time(this.link.world);
  }

  /** Moves the waves alone: bodies and wakes stay as they are. */
  set time(seconds: number) {
    this.link.change((native, world) => native._undine_world_set_time(world, seconds));
  }

  /** Moves the bodies and the wakes, and the time with them. A scene's boats follow their routes, but for `helmed`. */
  step(seconds: number, helmed?: Body): void {
    const { link } = this;
    const except = link.idOf("body", helmed);
    if (this.#scene !== 0) {
      link.use((scratch) => {
        scratch.check((error) => link.native._undine_scene_steer(this.#scene, link.world, except, error));
      });
    }
    this.link.change((native, world) => native._undine_world_step(world, seconds));
  }

  /** One of its scene's own settings, such as "step" or "sun.elevation". */
  sceneSetting(name: string): Value {
    return this.link.use((scratch) => {
      const def = newDef(scratch, "scene");
      if (this.#scene === 0) refuse("the world has no scene");
      scratch.check((error) => scratch.native._undine_scene_get(this.#scene, def.address, def.size, error));
      return valueOf(scratch, [def], name);
    });
  }

  /** Sixteen hexadecimal digits, equal on every machine and in every language. */
  hash(): string {
    return BigInt.asUintN(64, this.link.native._undine_world_hash(this.link.world)).toString(16).padStart(16, "0");
  }

  /** The vector instructions in use. */
  get simd(): string {
    return readText(this.link.native, this.link.native._undine_world_simd(this.link.world));
  }

  addOcean(options: OceanOptions = {}): Water {
    return addWater(this.link, "ocean", options);
  }

  addLake(options: LakeOptions = {}): Water {
    return addWater(this.link, "lake", options);
  }

  addRiver(points: readonly Types.RiverPointSettings[], options: RiverOptions = {}): Water {
    return addWater(this.link, "river", options, points);
  }

  /** `heights` has `rows` rows of `columns` numbers. */
  addTerrain(settings: Types.TerrainSettings, heights: ArrayLike<number>): Ground {
    return addTerrain(this.link, settings, heights);
  }

  /** Many rocks are far cheaper together than one by one. */
  addProps(props: readonly Shaped<Types.PropSettings>[]): Ground[] {
    return addProps(this.link, props);
  }

  addHull(options: HullOptions): Hull {
    return addHull(this.link, options);
  }

  addBody(options: BodyOptions = {}): Body {
    return addBody(this.link, options);
  }

  addExclusion(options: Shaped<Types.ExclusionSettings> = {}): Exclusion {
    return addExclusion(this.link, options);
  }

  addWake(settings: Types.WakeSettings = {}): Wake {
    return this.link.create("wake", (native, world, scratch, handle) =>
      native._undine_wake_create(world, defOf(scratch, "wake", settings), handle),
    );
  }

  /** This and a pusher take effect in the steps to come, inside a wake patch. */
  addSplash(settings: Types.SplashSettings): void {
    this.link.change((native, world, s) => native._undine_world_add_splash(world, defOf(s, "splash", settings)));
  }

  addPusher(settings: Types.PusherSettings): void {
    this.link.change((native, world, s) => native._undine_world_add_pusher(world, defOf(s, "pusher", settings)));
  }

  waters(): Water[] {
    return this.link.list("water", (index) => this.link.native._undine_water_at(this.surface, index));
  }

  bodies(): Body[] {
    return this.link.list("body", (index) => this.link.native._undine_body_at(this.link.world, index));
  }

  terrains(): Ground[] {
    return this.link.list("ground", (index) => this.link.native._undine_terrain_at(this.surface, index));
  }

  findWater(name: string): Water | null {
    return this.link.use((s) => this.link.thing("water", s.native._undine_water_find(this.surface, s.text(name))));
  }

  findBody(name: string): Body | null {
    return this.link.use((s) => this.link.thing("body", s.native._undine_body_find(this.link.world, s.text(name))));
  }

  /** The water at another time, while the world goes on. */
  createSurface(time: number = this.time): Surface {
    const surface = new Surface(this.link);
    surface.time = time;
    return surface;
  }

  /** Lets the waters feel the ground: shoaling, surf and basins. What is still valid of `saved` is used again. */
  bake(saved?: Uint8Array): void {
    this.link.change((native, world, scratch) => {
      const job = scratch.make((error) => native._undine_bake_create(world, error));
      try {
        if (saved) scratch.check((error) => native._undine_bake_offer(job, scratch.bytes(saved), saved.length, error));
        scratch.check((error) => native._undine_bake_run(job, 0, 0, error));
        return native._undine_bake_commit(world, job);
      } finally {
        native._undine_bake_destroy(job);
      }
    });
  }

  saveBake(): Uint8Array {
    return this.#save((...rest) => this.link.native._undine_world_save_bake(this.link.world, ...rest));
  }

  /** All but the ground and the bakes. Most of it is the waves in the wake patches, unless those are to be calm. */
  save({ calmWakes = false } = {}): Uint8Array {
    return this.#save((...rest) => this.link.native._undine_world_save(this.link.world, Number(calmWakes), ...rest));
  }

  restore(snapshot: Uint8Array): void {
    this.link.change((native, world, s) => native._undine_world_restore(world, s.bytes(snapshot), snapshot.length));
  }

  /** Frees it, with its surfaces and renderers. Calling it again does nothing. */
  dispose(): void {
    this.link.dispose();
    this.link.native._undine_scene_destroy(this.#scene);
    this.#scene = 0;
  }

  #save(write: (buffer: number, capacity: number, size: number, error: number) => number): Uint8Array {
    return this.link.use((scratch) => {
      const written = scratch.zeros(4);
      scratch.check((error) => write(0, 0, written, error));
      const [size] = readMember(scratch.native, written, [0, "u32", 1]);
      const buffer = scratch.zeros(size);
      scratch.check((error) => write(buffer, size, written, error));
      return scratch.native.HEAPU8.slice(buffer, buffer + size);
    });
  }
}
