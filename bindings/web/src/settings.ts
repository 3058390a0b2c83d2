// Fills the library's definitions from objects that read as a scene file does, and reads them by name.
import { refuse } from "./error.js";
import { layouts } from "./generated/native.js";
import type { kinds } from "./generated/types.js";
import { arrayOf, isList, listTexts, type Native, readMember, readText, Scratch } from "./memory.js";

export type Kind = (typeof kinds)[number];
export type Value = number | number[] | string | boolean;

/** A definition in the module's memory. */
export interface Def {
  table: number;
  address: number;
  size: number;
}

/** One setting, as an inspector needs it. */
export interface SettingInfo {
  name: string;
  type: (typeof TYPES)[number];
  unit: string;
  help: string;
  choices: string[];
  default: Value;
  range: number[];
  slider: number[];
}

const TYPES = ["float", "double", "integer", "choice", "color", "text", "path", "switch"] as const;
const MOST_NUMBERS = 4;
const DEEPEST = 4;

function tableOf(native: Native, kind: Kind | "scene"): Omit<Def, "address"> {
  const table = native[`_undine_${kind}_settings`]();
  return { table, size: readMember(native, table, layouts.settings.members.defSize)[0] };
}

export function newDef(scratch: Scratch, kind: Kind | "scene"): Def {
  const { table, size } = tableOf(scratch.native, kind);
  const address = scratch.zeros(size);
  scratch.native._undine_settings_init(table, address, size);
  return { table, address, size };
}

function* flatten(settings: unknown, path: string[]): Generator<[string, unknown]> {
  if (typeof settings === "object" && settings !== null && !isList(settings) && path.length < DEEPEST) {
    for (const [key, value] of Object.entries(settings)) yield* flatten(value, [...path, key]);
  } else if (path.length === 0) {
    refuse("settings must be an object");
  } else if (settings !== undefined) {
    yield [path.join("."), settings];
  }
}

/** The definition that has a setting, or else the first, whose error will suggest another name. */
function ownerOf(scratch: Scratch, defs: Def[], name: number): Def {
  return defs.find(({ table }) => scratch.native._undine_settings_find(table, name) !== 0) ?? defs[0];
}

export function apply(scratch: Scratch, defs: Def[], settings: object): void {
  const { native } = scratch;
  for (const [path, value] of flatten(settings, [])) {
    const name = scratch.text(path);
    const { table, address } = ownerOf(scratch, defs, name);
    const list: unknown[] = isList(value) ? Array.from(value) : [value];
    if (typeof value === "string" || typeof value === "boolean") {
      scratch.check((error) =>
        native._undine_settings_set_text(table, address, name, scratch.text(String(value)), error),
      );
    } else if (list.every((each) => typeof each === "number")) {
      const numbers = scratch.numbers("f64", path, list);
      scratch.check((error) => native._undine_settings_set(table, address, name, numbers, list.length, error));
    } else {
      refuse(`${path} must be a number, a list of numbers, a string or a boolean`);
    }
  }
}

export function defOf(scratch: Scratch, kind: Kind, settings: object): number {
  const def = newDef(scratch, kind);
  apply(scratch, [def], settings);
  return def.address;
}

/** An array of definitions, as C takes it. */
export function defsOf(
  scratch: Scratch,
  kind: Kind,
  list: readonly object[],
): [at: number, count: number, stride: number] {
  if (!isList(list)) refuse(`the ${kind}s must be a list`);
  const { table, size } = tableOf(scratch.native, kind);
  const first = scratch.zeros(size * list.length);
  for (const [index, settings] of list.entries()) {
    scratch.native._undine_settings_init(table, first + index * size, size);
    apply(scratch, [{ table, address: first + index * size, size }], settings);
  }
  return [first, list.length, size];
}

export function valueOf(scratch: Scratch, defs: Def[], path: string): Value {
  const { native } = scratch;
  const name = scratch.text(path);
  const { table, address } = ownerOf(scratch, defs, name);
  const setting = native._undine_settings_find(table, name);
  if (setting === 0) refuse(`there is no setting '${path}'`);
  const text = native._undine_settings_get_text(table, address, name);
  if (text !== 0) {
    const isSwitch = TYPES[readMember(native, setting, layouts.setting.members.type)[0]] === "switch";
    return isSwitch ? readText(native, text) === "true" : readText(native, text);
  }
  const numbers = scratch.zeros(8 * MOST_NUMBERS);
  const count = native._undine_settings_get(table, address, name, numbers, MOST_NUMBERS);
  const values = Array.from(arrayOf(native, "f64", numbers, count));
  return count === 1 ? values[0] : values;
}

export function listSettings(scratch: Scratch, kind: Kind): SettingInfo[] {
  const { native } = scratch;
  const def = newDef(scratch, kind);
  const { members } = layouts.setting;
  return Array.from({ length: readMember(native, def.table, layouts.settings.members.count)[0] }, (_, index) => {
    const read = (member: keyof typeof members) =>
      readMember(native, native._undine_settings_at(def.table, index), members[member]);
    const [name, unit, help] = (["name", "unit", "help"] as const).map((each) => readText(native, read(each)[0]));
    const [names] = read("choices");
    const choices = listTexts(native, (choice) => names && arrayOf(native, "u32", names, choice + 1)[choice]);
    const [range, slider] = [read("range"), read("slider")];
    return {
      name,
      type: TYPES[read("type")[0]],
      unit,
      help,
      choices,
      default: valueOf(scratch, [def], name),
      range,
      slider,
    };
  });
}
