import { layouts } from "./generated/native.js";
import { type Native, Scratch } from "./memory.js";

/** Follows a server's time smoothly, and never runs backwards. `localTime` is any steady clock, in seconds. */
export class Clock {
  readonly #native: Native;
  /** Kept on this side, so that there is nothing to free. */
  readonly #state = new Uint8Array(layouts.clock.size);

  /** @internal */
  constructor(native: Native) {
    this.#native = native;
    this.#use((_, clock) => {
      native._undine_clock_init(clock, layouts.clock.size);
    });
  }

  /** The server's time was `serverTime` when it sent a message that took about `delay` seconds. */
  report(localTime: number, serverTime: number, delay: number): void {
    this.#use((scratch, clock) => {
      scratch.check((error) => this.#native._undine_clock_report(clock, localTime, serverTime, delay, error));
    });
  }

  /** NaN before the first report. */
  read(localTime: number): number {
    return this.#use((_, clock) => this.#native._undine_clock_read(clock, localTime));
  }

  #use<T>(work: (scratch: Scratch, clock: number) => T): T {
    return Scratch.use(this.#native, (scratch) => {
      const clock = scratch.bytes(this.#state);
      const result = work(scratch, clock);
      this.#state.set(this.#native.HEAPU8.subarray(clock, clock + this.#state.length));
      return result;
    });
  }
}
