// In Node, undine.wasm is a file.
import { readFile } from "node:fs/promises";

import { Undine } from "./library.js";

export * from "./index.js";

export async function load(wasm: URL | string | Uint8Array = new URL("undine.wasm", import.meta.url)): Promise<Undine> {
  return Undine.from(wasm instanceof Uint8Array ? wasm : await readFile(wasm));
}
