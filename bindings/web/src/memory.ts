// Passing values to and from the module's memory.
import { refuse, UndineError } from "./error.js";
import { type Functions, layouts } from "./generated/native.js";
import { statuses } from "./generated/types.js";
import type { GlTables } from "./webgl.js";

export interface Files {
  mkdirTree(path: string): void;
  writeFile(path: string, data: string | Uint8Array): void;
  unlink(path: string): void;
}

export interface Native extends Functions {
  /** Replaced whenever the memory grows, so never keep it over a call. */
  HEAPU8: Uint8Array<ArrayBuffer>;
  GL: GlTables;
  FS: Files;
  _malloc(bytes: number): number;
  _free(address: number): void;
  _undine_web_loader(): number;
}

export type Member = readonly [offset: number, type: string, count: number];
export interface Layout {
  readonly size: number;
  readonly members: Readonly<Record<string, Member>>;
}
export type Values<L extends Layout> = { [Name in keyof L["members"]]?: number | ArrayLike<number> };

const MOST_BYTES = 2 ** 31 - 1;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function arrayOf(native: Native, type: string, address: number, count: number) {
  const kind = type === "f32" ? Float32Array : type === "f64" ? Float64Array : Uint32Array;
  return new kind(native.HEAPU8.buffer, address, count);
}

export function readMember(native: Native, address: number, [offset, type, count]: Member): number[] {
  return Array.from(arrayOf(native, type, address + offset, count));
}

export function readText(native: Native, address: number): string {
  return decoder.decode(native.HEAPU8.subarray(address, native.HEAPU8.indexOf(0, address)));
}

/** The texts of a C function that gives null past its last. */
export function listTexts(native: Native, textAt: (index: number) => number): string[] {
  const texts = [];
  while (textAt(texts.length) !== 0) texts.push(readText(native, textAt(texts.length)));
  return texts;
}

export function errorAt(native: Native, address: number): UndineError {
  const { status, message } = layouts.error.members;
  return new UndineError(statuses[readMember(native, address, status)[0]], readText(native, address + message[0]));
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

/** Memory that lasts for one call. */
export class Scratch {
  readonly #blocks: number[] = [];

  constructor(readonly native: Native) {}

  static use<T>(native: Native, work: (scratch: Scratch) => T): T {
    const scratch = new Scratch(native);
    try {
      return work(scratch);
    } finally {
      for (const block of scratch.#blocks) native._free(block);
    }
  }

  zeros(bytes: number): number {
    const address = bytes < MOST_BYTES ? this.native._malloc(bytes || 1) : 0;
    if (address === 0) throw new UndineError("out_of_memory", `there is no room for ${String(bytes)} bytes`);
    this.#blocks.push(address);
    this.native.HEAPU8.fill(0, address, address + bytes);
    return address;
  }

  bytes(bytes: Uint8Array): number {
    if (!(bytes instanceof Uint8Array)) refuse("the bytes must be a Uint8Array");
    const address = this.zeros(bytes.length + 1);
    this.native.HEAPU8.set(bytes, address);
    return address;
  }

  copy(to: number, from: number, bytes: number): void {
    this.native.HEAPU8.copyWithin(to, from, from + bytes);
  }

  text(text: string): number {
    return this.bytes(encoder.encode(text));
  }

  /** `count` is how many there must be, if that is fixed. */
  numbers(type: "f32" | "f64" | "u32", name: string, values: ArrayLike<number>, count?: number): number {
    if (!isList(values) || values.length !== (count ?? values.length)) {
      refuse(`${name} must be a list of ${count === undefined ? "" : String(count) + " "}numbers`);
    }
    const address = this.zeros(values.length * (type === "f64" ? 8 : 4));
    arrayOf(this.native, type, address, values.length).set(values);
    return address;
  }

  write<L extends Layout>(layout: L, address: number, values: Values<L>): number {
    for (const [name, value] of Object.entries<number | ArrayLike<number> | undefined>(values)) {
      if (value === undefined) continue;
      if (!Object.hasOwn(layout.members, name)) refuse(`there is no member '${name}'`);
      const [offset, type, count] = layout.members[name];
      const list = typeof value === "number" ? [value] : value;
      // Only a table of rows, such as matrices, may be filled in part.
      if (!isList(list) || list.length > count || (count <= 4 && list.length < count)) {
        refuse(`${name} must be ${count === 1 ? "a number" : `a list of ${String(count)} numbers`}`);
      }
      arrayOf(this.native, type, address + offset, count).set(list);
    }
    return address;
  }

  /** A struct that its own function has filled with defaults, and `values` over those. */
  struct<L extends Layout>(layout: L, init: (address: number, size: number) => void, values: Values<L> = {}): number {
    const address = this.zeros(layout.size);
    init(address, layout.size);
    return this.write(layout, address, values);
  }

  /** Runs a call that writes an error if it fails. */
  check(call: (error: number) => number): void {
    this.make((error) => Number(call(error) === 0));
  }

  /** The same for one that then returns null. */
  make(call: (error: number) => number): number {
    const error = this.zeros(layouts.error.size);
    const made = call(error);
    if (made === 0) throw errorAt(this.native, error);
    return made;
  }
}
