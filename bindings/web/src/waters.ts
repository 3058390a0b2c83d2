import { requireObject } from "./error.js";
import { layouts } from "./generated/native.js";
import type * as Types from "./generated/types.js";
import { type Link, Thing } from "./link.js";
import type { Scratch } from "./memory.js";
import { apply, type Def, defsOf, newDef, type Value, valueOf } from "./settings.js";

const TYPES = ["ocean", "lake", "river"] as const;
export type WaterType = (typeof TYPES)[number];

interface Dressed extends Types.LookSettings {
  /** Comes first, and the other settings then change it. */
  preset?: string;
}
export interface OceanOptions extends Types.OceanSettings, Dressed {}
export interface LakeOptions extends Types.LakeSettings, Dressed {}
export interface RiverOptions extends Types.RiverSettings, Types.LookSettings {}
export type WaterOptions = OceanOptions | LakeOptions | RiverOptions;

/** Changes a water's own definition and its look, and checks the look, which is set last. */
function dress(scratch: Scratch, type: WaterType, [own, look]: Def[], options: WaterOptions): void {
  const { native } = scratch;
  requireObject(options, "a water's settings");
  const { preset, ...settings } = options as Dressed;
  if (preset !== undefined && type !== "river") {
    scratch.check((error) => native[`_undine_${type}_def_preset`](own.address, scratch.text(preset), error));
    scratch.check((error) => native._undine_look_def_preset(look.address, scratch.text(preset), error));
  }
  apply(scratch, [own, look], type === "river" ? options : settings);
}

/** @internal */
export function addWater(link: Link, type: WaterType, options: WaterOptions, points: readonly object[] = []): Water {
  return link.use((scratch) => {
    const [own, look] = [newDef(scratch, type), newDef(scratch, "look")];
    if (type !== "ocean") link.native._undine_look_def_preset(look.address, scratch.text(type), 0);
    dress(scratch, type, [own, look], options);
    const water = link.create("water", (native, world, _, handle) =>
      type === "river"
        ? native._undine_river_create(world, own.address, ...defsOf(scratch, "river_point", points), handle)
        : native[`_undine_${type}_create`](world, own.address, handle),
    );
    link.change((native, world) => native._undine_water_set_look(world, water.id, look.address));
    return water;
  });
}

/** An ocean, a lake or a river. */
export class Water extends Thing {
  get type(): WaterType {
    return TYPES[this.describe().type];
  }

  /** One setting, such as "wind.speed". */
  get(name: string): Value {
    return this.link.use((scratch) => valueOf(scratch, this.#defs(scratch), name));
  }

  /** Changes the settings that are given, at once. To change the sea gradually, use changeWeather. */
  set(changes: WaterOptions): void {
    this.link.change((native, world, scratch) => {
      const [own, look] = this.#defs(scratch);
      dress(scratch, this.type, [own, look], changes);
      return (
        native[`_undine_${this.type}_set`](world, this.id, own.address) ||
        native._undine_water_set_look(world, this.id, look.address)
      );
    });
  }

  /** Adds a change to its timeline. It begins now unless it has a `time`, and what it leaves out stays as it is. */
  changeWeather(change: Types.WeatherSettings): void {
    requireObject(change, "a change of weather");
    this.link.change((native, world, scratch) => {
      const def = newDef(scratch, "weather");
      const time = change.time ?? native._undine_world_time(world);
      scratch.check((error) =>
        native._undine_water_forecast(this.link.surface, this.id, time, def.address, def.size, error),
      );
      apply(scratch, [def], change);
      return native._undine_water_add_weather(world, this.id, def.address, 1, def.size);
    });
  }

  clearWeather(): void {
    this.link.change((native, world) => native._undine_water_clear_weather(world, this.id));
  }

  setTides(tides: readonly Types.TideSettings[]): void {
    this.link.change((native, world, s) => native._undine_water_set_tide(world, this.id, ...defsOf(s, "tide", tides)));
  }

  setZones(zones: readonly Types.ZoneSettings[]): void {
    this.link.change((native, world, s) => native._undine_water_set_zones(world, this.id, ...defsOf(s, "zone", zones)));
  }

  /** Makes it a sum of these Gerstner waves. */
  setWaves(waves: readonly Types.WaveSettings[]): void {
    this.link.change((native, world, s) => native._undine_water_set_waves(world, this.id, ...defsOf(s, "wave", waves)));
  }

  /** Lays a river along other points. */
  setPoints(points: readonly Types.RiverPointSettings[]): void {
    this.link.change((native, world, scratch) =>
      native._undine_river_set_points(world, this.id, ...defsOf(scratch, "river_point", points)),
    );
  }

  describe(): Types.WaterInfo {
    return this.#describe("water") as Types.WaterInfo;
  }

  describeRiver(): Types.RiverInfo {
    return this.#describe("river") as Types.RiverInfo;
  }

  describeShore(): Types.ShoreInfo {
    return this.#describe("shore") as Types.ShoreInfo;
  }

  destroy(): void {
    this.link.destroy("water", this.id);
  }

  #describe(part: "water" | "river" | "shore"): unknown {
    return this.link.describe(layouts[`${part}Info`], (native, ...result) =>
      native[`_undine_${part}_describe`](this.link.surface, this.id, ...result),
    );
  }

  #defs(scratch: Scratch): Def[] {
    const { native, surface } = this.link;
    const [own, look] = [newDef(scratch, this.type), newDef(scratch, "look")];
    scratch.check((error) => native[`_undine_${this.type}_get`](surface, this.id, own.address, own.size, error));
    scratch.check((error) => native._undine_water_get_look(surface, this.id, look.address, look.size, error));
    return [own, look];
  }
}
