// What a world and all its things share: the way to its C object, for as long as that lives.
import type { Body, Exclusion, Hull, Wake } from "./bodies.js";
import { refuse, UndineError } from "./error.js";
import type { Ground } from "./ground.js";
import { errorAt, type Layout, type Native, readMember, Scratch } from "./memory.js";
import type { Water } from "./waters.js";

export interface Things {
  water: Water;
  hull: Hull;
  body: Body;
  ground: Ground;
  wake: Wake;
  exclusion: Exclusion;
}
export type Noun = keyof Things;

/** Something in a world. Once it or its world is destroyed, its calls throw. */
export abstract class Thing {
  readonly #link: Link;
  readonly id: number;

  /** @internal */
  constructor(link: Link, id: number) {
    this.#link = link;
    this.id = id;
  }

  /** @internal Not a field, so that a result that holds a thing can be printed, cloned and made JSON. */
  get link(): Link {
    return this.#link;
  }

  abstract destroy(): void;
}

/** @internal */
export type Classes = Record<Noun, new (link: Link, id: number) => Thing>;

/** @internal */
export class Link {
  /** What must go before the world does. */
  readonly dependents = new Set<{ dispose(): void }>();
  /** The same handle is always the same object, so that things can be compared. */
  readonly #things = new Map<string, Thing>();
  #address: number;

  constructor(
    readonly native: Native,
    address: number,
    readonly classes: Classes,
  ) {
    this.#address = address;
  }

  get world(): number {
    if (this.#address === 0) throw new UndineError("stale_handle", "the world has been disposed of");
    return this.#address;
  }

  get surface(): number {
    return this.native._undine_world_surface(this.world);
  }

  dispose(): void {
    for (const dependent of this.dependents) dependent.dispose();
    this.native._undine_world_destroy(this.#address);
    this.#address = 0;
  }

  thing<N extends Noun>(noun: N, id: number): Things[N] | null {
    const key = noun + String(id);
    if (id !== 0 && !this.#things.has(key)) this.#things.set(key, new this.classes[noun](this, id));
    return (this.#things.get(key) as Things[N] | undefined) ?? null;
  }

  /** The things of a C function that gives none past its last. */
  list<N extends Noun>(noun: N, idAt: (index: number) => number): Things[N][] {
    const things: Things[N][] = [];
    for (let thing: Things[N] | null; (thing = this.thing(noun, idAt(things.length)));) things.push(thing);
    return things;
  }

  idOf(noun: Noun, thing: Thing | null | undefined): number {
    if (thing && !(thing instanceof this.classes[noun] && thing.link === this))
      refuse(`that is no ${noun} of this world`);
    return thing?.id ?? 0;
  }

  use<T>(work: (scratch: Scratch) => T): T {
    return Scratch.use(this.native, work);
  }

  /** Runs a call that leaves its error in the world. */
  change(call: (native: Native, world: number, scratch: Scratch) => number): void {
    if (this.use((scratch) => call(this.native, this.world, scratch)) !== 0) {
      throw errorAt(this.native, this.native._undine_world_error(this.world));
    }
  }

  /** The same for one that writes a new handle. */
  create<N extends Noun>(
    noun: N,
    call: (native: Native, world: number, scratch: Scratch, handle: number) => number,
  ): Things[N] {
    return this.use((scratch) => {
      const handle = scratch.zeros(4);
      this.change((native, world) => call(native, world, scratch, handle));
      return this.thing(noun, readMember(this.native, handle, [0, "u32", 1])[0]) as Things[N];
    });
  }

  destroy(noun: Noun, id: number): void {
    this.change((native, world) => native[`_undine_${noun}_destroy`](world, id));
    this.#things.delete(noun + String(id));
  }

  read(layout: Layout, address: number): unknown {
    const shown = Object.entries(layout.members).filter(([name, [, type]]) => !isHidden(name, type));
    return Object.fromEntries(
      shown.map(([name, member]) => {
        const [offset, type, count] = member;
        if (type === "flag") return [name, readMember(this.native, address, member)[0] !== 0];
        if (type === "u64") return [name, new BigUint64Array(this.native.HEAPU8.buffer, address + offset, 1)[0]];
        const numbers = readMember(this.native, address, member);
        const values = type in this.classes ? numbers.map((id) => this.thing(type as Noun, id)) : numbers;
        return [name, count === 1 ? values[0] : values];
      }),
    );
  }

  /** The struct that a call fills. */
  describe(layout: Layout, call: (native: Native, result: number, size: number, error: number) => number): unknown {
    return this.use((scratch) => {
      const result = scratch.zeros(layout.size);
      scratch.check((error) => call(this.native, result, layout.size, error));
      return this.read(layout, result);
    });
  }
}

function isHidden(name: string, type: string): boolean {
  return name === "size" || name === "reserved" || type === "address";
}
