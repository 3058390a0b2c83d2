// The loader that Emscripten writes.
import type { Native } from "./memory.js";

export default function instantiate(options: { wasmBinary: ArrayBuffer | Uint8Array }): Promise<Native>;
