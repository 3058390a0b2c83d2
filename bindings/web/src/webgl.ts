// Lends a page's own WebGL2 context to the C renderer, which knows objects only by number.

const TABLES = ["textures", "buffers", "framebuffers", "programs", "vaos", "samplers"] as const;
type Table = (typeof TABLES)[number];
type Named = object & { name?: number };

/** Emscripten's own. */
export interface GlTables extends Record<Table, (Named | null)[]> {
  getNewId(table: (Named | null)[]): number;
  registerContext(gl: object, attributes: { majorVersion: number; enableExtensionsByDefault: boolean }): number;
  makeContextCurrent(context: number): void;
  deleteContext(context: number): void;
}

function tableOf(value: unknown): Table | undefined {
  const kinds = [WebGLTexture, WebGLBuffer, WebGLFramebuffer, WebGLProgram, WebGLVertexArrayObject, WebGLSampler];
  return TABLES.find((_, index) => value instanceof kinds[index]);
}

export class SharedContext {
  readonly #handle: number;
  /** The page's objects, which are in the tables only during a call, so that they can still be collected. */
  readonly #borrowed: [Table, number][] = [];
  readonly #names = new WeakMap<object, number>();

  constructor(
    readonly tables: GlTables,
    readonly gl: WebGL2RenderingContext,
  ) {
    this.#handle = tables.registerContext(this.#facade(), { majorVersion: 2, enableExtensionsByDefault: true });
  }

  /** The number for an object, until the call ends. Anything else has 0. */
  nameOf(value: unknown): number {
    const table = tableOf(value);
    if (!table) return 0;
    const object = value as Named;
    const objects = this.tables[table];
    if (object.name === undefined || objects[object.name] !== object) {
      object.name = this.#names.get(object) ?? this.tables.getNewId(objects);
      this.#names.set(object, object.name);
      objects[object.name] = object;
      this.#borrowed.push([table, object.name]);
    }
    return object.name;
  }

  use<T>(call: () => T): T {
    const { gl } = this;
    // OpenGL has neither, so the renderer does not know to turn them off.
    const flips = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL].filter((each) => gl.getParameter(each));
    for (const flip of flips) gl.pixelStorei(flip, false);
    this.tables.makeContextCurrent(this.#handle);
    try {
      return call();
    } finally {
      for (const flip of flips) gl.pixelStorei(flip, true);
      for (const [table, name] of this.#borrowed.splice(0)) this.tables[table][name] = null;
    }
  }

  dispose(): void {
    this.tables.deleteContext(this.#handle);
  }

  /** The context, but naming whatever it says is bound, so that the renderer can bind that again when it is done. */
  #facade(): object {
    const facade: Record<string, unknown> = {};
    for (const key in this.gl) {
      const member: unknown = Reflect.get(this.gl, key);
      facade[key] = typeof member === "function" ? member.bind(this.gl) : member;
    }
    const named = (value: unknown) => (tableOf(value) ? this.nameOf(value) : value);
    facade.getParameter = (name: GLenum) => named(this.gl.getParameter(name));
    facade.getIndexedParameter = (name: GLenum, index: number) => named(this.gl.getIndexedParameter(name, index));
    // Emscripten would hang its own record on the page's canvas.
    facade.canvas = undefined;
    return facade;
  }
}
