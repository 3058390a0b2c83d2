import { UndineError } from "./error.js";
import { Undine } from "./library.js";

export { Body, type BodyOptions, Exclusion, Hull, type HullOptions, Wake } from "./bodies.js";
export { Clock } from "./clock.js";
export { type Status, UndineError } from "./error.js";
export type * from "./generated/types.js";
export { Ground, type Mesh, type Shaped } from "./ground.js";
export { type SceneFiles, Undine } from "./library.js";
export { type Lamp, Renderer, type RendererOptions, type View } from "./renderer.js";
export type { Kind, SettingInfo, Value } from "./settings.js";
export { type Batch, type RideOptions, Surface } from "./surface.js";
export { type LakeOptions, type OceanOptions, type RiverOptions, Water, type WaterType } from "./waters.js";
export { World } from "./world.js";

/** `wasm` is where undine.wasm is, or its bytes. By default it lies beside this file. */
export async function load(wasm: URL | string | Uint8Array = new URL("undine.wasm", import.meta.url)): Promise<Undine> {
  if (wasm instanceof Uint8Array) return Undine.from(wasm);
  const response = await fetch(wasm);
  if (!response.ok) throw new UndineError("system", `${String(wasm)} could not be fetched: ${String(response.status)}`);
  return Undine.from(await response.arrayBuffer());
}
