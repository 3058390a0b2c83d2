import type { statuses } from "./generated/types.js";

export type Status = (typeof statuses)[number];

/** What every failed call throws. The call has changed nothing. */
export class UndineError extends Error {
  override readonly name = "UndineError";

  constructor(
    readonly status: Status,
    message: string,
  ) {
    super(message);
  }
}

export function refuse(message: string): never {
  throw new UndineError("invalid", message);
}

/** For callers whose types nobody has checked. */
export function requireObject(value: unknown, what: string): void {
  if (typeof value !== "object" || value === null) refuse(`${what} must be an object`);
}
