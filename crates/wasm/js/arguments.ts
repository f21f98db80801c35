// The module trusts the types of its arguments, so each is checked here first.

/** The most characters or bytes that are copied into the module, whose memory is 4 GiB. */
const MAX_LENGTH = 128 << 20;

export const MAX_U32 = 2 ** 32 - 1;

function ensureFits(name: string, length: number, most: number): void {
  if (length > most) throw new RangeError(`${name} is longer than ${most}`);
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  ensureFits(name, value.length, MAX_LENGTH);
  return value;
}

export function whole(name: string, value: unknown, most = MAX_U32, least = 0): number {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number`);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}`);
}

export function list<T>(name: string, value: unknown, item: (name: string, value: unknown) => T): T[] {
  if (!Array.isArray(value)) throw new TypeError(`${name} must be an array`);
  ensureFits(name, value.length, 10_000);
  return Array.from(value, (it) => item(`each of ${name}`, it));
}

export function texts(name: string, value: unknown): string[] {
  const all = list(name, value, text);
  ensureFits(
    name,
    all.reduce((sum, it) => sum + it.length, 0),
    MAX_LENGTH,
  );
  return all;
}

/** `null` and `undefined` both mean none. */
export function optional<T>(
  name: string,
  value: unknown,
  check: (name: string, value: unknown) => T,
): T | undefined {
  return value === null || value === undefined ? undefined : check(name, value);
}

/** A string is encoded as UTF-8. */
export function bytes(name: string, value: unknown): Uint8Array {
  const given = typeof value === "string" ? new TextEncoder().encode(text(name, value)) : value;
  // `instanceof` fails for the bytes of another realm, as in a frame or under jsdom.
  const type = Object.prototype.toString.call(given);
  if (!/ (Uint8Array|ArrayBuffer)]$/.test(type)) throw new TypeError(`${name} must be a string or bytes`);
  const view = ArrayBuffer.isView(given) ? (given as Uint8Array) : new Uint8Array(given as ArrayBuffer);
  ensureFits(name, view.length, MAX_LENGTH);
  return view;
}

/** A misspelt option is refused, since it would else be ignored in silence. */
export function options<T extends object>(value: T, ...known: (keyof T & string)[]): T {
  if (typeof value !== "object" || value === null) throw new TypeError("options must be an object");
  const strange = Object.keys(value).find((key) => !known.includes(key as keyof T & string));
  if (strange === undefined) return value;
  throw new TypeError(`${strange} is not among the options: ${known.join(", ")}`);
}

export function json(name: string, value: unknown): string {
  // Half of a surrogate pair is no text.
  const mended = (_: string, it: unknown): unknown =>
    typeof it === "string" ? it.replace(/\p{Cs}/gu, "\ufffd") : it;
  return text(name, JSON.stringify(value, mended) ?? "null");
}

/** Options as JSON. The module checks their names and types, so this only refuses what JSON would hide. */
export function plain(given: object, most = MAX_U32): string {
  if (typeof given !== "object" || given === null) throw new TypeError("options must be an object");
  const checked = (name: string, value: unknown): unknown => {
    if (typeof value === "boolean") return value;
    if (Array.isArray(value)) return texts(name, value);
    return typeof value === "number" ? whole(name, value, most) : text(name, value);
  };
  const entries = Object.entries(given).map(([name, value]) => [name, optional(name, value, checked)]);
  return json("options", Object.fromEntries(entries));
}

/** The pairs of a map or of an object. */
export function entries(given: object): [string, unknown][] {
  if (typeof given !== "object" || given === null) throw new TypeError("a map or an object is needed");
  return given instanceof Map ? [...given] : Object.entries(given);
}
