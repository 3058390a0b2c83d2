import { Clock } from "./clock.js";
import { refuse } from "./error.js";
import { kinds, type WorldSettings } from "./generated/types.js";
import { listTexts, type Native, readText, Scratch } from "./memory.js";
import { defOf, type Kind, listSettings, type SettingInfo } from "./settings.js";
import instantiate from "./undine.js";
import { World } from "./world.js";

/** The files that a scene names, under the paths that it has for them. */
export type SceneFiles = Readonly<Record<string, Uint8Array | string>>;

const SCENE_FOLDER = "/scene";

/** The loaded library. */
export class Undine {
  readonly #native: Native;

  private constructor(native: Native) {
    this.#native = native;
  }

  /** @internal */
  static async from(wasmBinary: ArrayBuffer | Uint8Array): Promise<Undine> {
    if (!WebAssembly.validate(wasmBinary as BufferSource))
      refuse("that is not undine.wasm, or WebAssembly has no SIMD here");
    return new Undine(await instantiate({ wasmBinary }));
  }

  get version(): string {
    return readText(this.#native, this.#native._undine_version());
  }

  /** Peers must have the same before they play together. */
  get simulationVersion(): number {
    return this.#native._undine_simulation_version();
  }

  createWorld(settings: WorldSettings = {}): World {
    return Scratch.use(this.#native, (scratch) => {
      const def = defOf(scratch, "world", settings);
      return new World(
        this.#native,
        scratch.make((error) => this.#native._undine_world_create(def, error)),
      );
    });
  }

  /** A baked world from the text of a scene file, from the same as an object, or from a built-in scene's name. */
  loadScene(scene: string | object, files: SceneFiles = {}): World {
    const native = this.#native;
    const text = typeof scene === "string" ? scene : JSON.stringify(scene);
    return Scratch.use(native, (scratch) => {
      const bytes = new TextEncoder().encode(text);
      let parsed = 0;
      const paths: string[] = [];
      try {
        for (const [name, content] of Object.entries(files)) paths.push(this.#store(name, content));
        parsed = scratch.make((error) =>
          /^\w+$/.test(text)
            ? native._undine_scene_built_in(scratch.text(text), error)
            : native._undine_scene_parse(
                scratch.bytes(bytes),
                bytes.length,
                scratch.text(`${SCENE_FOLDER}/scene.json`),
                error,
              ),
        );
        const world = scratch.make((error) => native._undine_scene_create_world(parsed, 0, error));
        return new World(native, world, parsed);
      } catch (error) {
        native._undine_scene_destroy(parsed);
        throw error;
      } finally {
        for (const path of paths) native.FS.unlink(path);
      }
    });
  }

  createClock(): Clock {
    return new Clock(this.#native);
  }

  /** The names of the presets of oceans or lakes, of the renderer's qualities, or of the built-in scenes. */
  presets(kind: "ocean" | "lake" | "renderer" | "scene"): string[] {
    const nameAt = kind === "scene" ? "_undine_scene_built_in_name" : (`_undine_${kind}_preset_name` as const);
    if (!(nameAt in this.#native)) refuse(`'${kind}' has no presets`);
    return listTexts(this.#native, this.#native[nameAt]);
  }

  /** Each setting of a kind of thing, with its range and its help. */
  settings(kind: Kind): SettingInfo[] {
    if (!kinds.includes(kind)) refuse(`'${kind}' is none of ${kinds.join(", ")}`);
    return Scratch.use(this.#native, (scratch) => listSettings(scratch, kind));
  }

  #store(name: string, content: Uint8Array | string): string {
    const path = `${SCENE_FOLDER}/${name}`;
    try {
      this.#native.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#native.FS.writeFile(path, content);
    } catch {
      refuse(`the file '${name}' must have a file's path, and be a Uint8Array or a string`);
    }
    return path;
  }
}
