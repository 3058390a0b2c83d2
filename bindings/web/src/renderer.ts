import { refuse, UndineError } from "./error.js";
import { layouts } from "./generated/native.js";
import type { RendererSettings } from "./generated/types.js";
import type { Link } from "./link.js";
import type { Scratch } from "./memory.js";
import { apply, newDef } from "./settings.js";
import { SharedContext } from "./webgl.js";
import type { World } from "./world.js";

const TEXTURES = [
  "sceneColor",
  "sceneDepth",
  "sceneOcclusion",
  "mirrorColor",
  "mirrorDepth",
  "environment",
  "shadowMap",
  "sunCookie",
  "lampCookies",
] as const;
type Texture = (typeof TEXTURES)[number];
type Numbers<Name extends string> = Partial<Record<Exclude<Name, "size" | "reserved">, number | ArrayLike<number>>>;

/** The members of undine_lamp in undine/view.h. */
export type Lamp = Numbers<keyof typeof layouts.lamp.members>;

/** The members of undine_view in undine/view.h, with WebGL's own textures. Matrices run column by column. */
export type View = Numbers<Exclude<keyof typeof layouts.view.members, Texture | "lamps" | "lampCount" | "lampStride">> &
  Partial<Record<Texture, WebGLTexture | null>> & { lamps?: readonly Lamp[] };

export interface RendererOptions extends RendererSettings {
  /** Comes first, and the other settings then change it. "medium" by default. */
  quality?: "low" | "medium" | "high";
}

/** Draws a world's water in a page's WebGL2 context, and leaves the context's state as it found it. */
export class Renderer {
  readonly #link: Link;
  readonly #context: SharedContext;
  #address = 0;

  constructor(world: World, gl: WebGL2RenderingContext, { quality = "medium", ...settings }: RendererOptions = {}) {
    if (!(gl instanceof WebGL2RenderingContext)) refuse("drawing needs a WebGL2 context");
    const { link } = world;
    this.#link = link;
    this.#context = new SharedContext(link.native.GL, gl);
    link.dependents.add(this);
    try {
      this.#address = this.#use((scratch) => {
        const { native } = scratch;
        const def = newDef(scratch, "renderer");
        scratch.check((error) => native._undine_renderer_def_preset(def.address, scratch.text(quality), error));
        apply(scratch, [def], settings);
        return scratch.make((error) =>
          native._undine_renderer_create(link.world, def.address, native._undine_web_loader(), error),
        );
      });
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** Draws linear radiance and depth into the bound framebuffer and viewport, after the opaque scene. */
  draw(time: number, { lamps = [], ...view }: View): void {
    if (this.#address === 0) throw new UndineError("stale_handle", "the renderer has been disposed of");
    this.#use((scratch) => {
      const { native } = scratch;
      const first = scratch.zeros(lamps.length * layouts.lamp.size);
      for (const [index, lamp] of lamps.entries()) {
        native._undine_lamp_init(first + index * layouts.lamp.size, layouts.lamp.size);
        scratch.write(layouts.lamp, first + index * layouts.lamp.size, lamp);
      }
      const names = Object.fromEntries(TEXTURES.map((name) => [name, this.#context.nameOf(view[name])]));
      const values = { ...view, ...(names as Record<Texture, number>), lamps: first, lampCount: lamps.length };
      const address = scratch.struct(layouts.view, native._undine_view_init, values);
      scratch.check((error) => native._undine_renderer_draw(this.#address, time, address, error));
    });
  }

  dispose(): void {
    if (!this.#link.dependents.delete(this)) return;
    this.#use(({ native }) => {
      native._undine_renderer_destroy(this.#address);
    });
    this.#context.dispose();
    this.#address = 0;
  }

  #use<T>(work: (scratch: Scratch) => T): T {
    return this.#context.use(() => this.#link.use(work));
  }
}
