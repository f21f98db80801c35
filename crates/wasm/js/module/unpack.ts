// Decodes the LZMA that `bindgen` writes: three bits of context for a literal, and none for its position.
//
// gzip alone would make a module in Base64 nearly twice as large a download as this.

/** Where each model's probabilities start. */
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_OLDER = 24;
const IS_THIRD = 36;
const IS_FOURTH = 48;
const IS_LONG = 60;
const ALIGNED = 72;
const NEAR = 88;
const SLOTS = 216;
const LENGTHS = 472;
const REPEATED_LENGTHS = 746;
const LITERALS = 1020;

/** Each character of `packed` is a byte. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const byte = (index: number): number => packed.charCodeAt(index);
  const bytes = new Uint8Array(byte(0) | (byte(1) << 8) | (byte(2) << 16) | (byte(3) << 24));
  const chances = new Uint16Array(LITERALS + 8 * 0x300).fill(1024);
  // The range and the code are unsigned, and would be boxed as numbers in a closure.
  const coder = new Int32Array([-1, (byte(5) << 24) | (byte(6) << 16) | (byte(7) << 8) | byte(8)]);
  let read = 9;

  /** One bit by a model, or at even chances without one. */
  function bit(model: number): number {
    let range = coder[0]!;
    let code = coder[1]!;
    if (range >>> 24 === 0) {
      range <<= 8;
      code = (code << 8) | byte(read++);
    }
    const chance = model < 0 ? 0 : chances[model]!;
    const bound = model < 0 ? range >>> 1 : Math.imul(range >>> 11, chance);
    const isOne = code >>> 0 >= bound >>> 0;
    coder[0] = isOne && model >= 0 ? range - bound : bound;
    coder[1] = isOne ? code - bound : code;
    if (model >= 0) chances[model] = isOne ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return isOne ? 1 : 0;
  }

  function highFirst(models: number, count: number): number {
    let node = 1;
    for (let left = count; left > 0; left--) node = 2 * node + bit(models + node);
    return node - (1 << count);
  }

  function lowFirst(models: number, count: number): number {
    let value = 0;
    for (let place = 0, node = 1; place < count; place++) {
      node = 2 * node + bit(models + node);
      value |= (node & 1) << place;
    }
    return value;
  }

  function length(models: number): number {
    if (!bit(models)) return 2 + highFirst(models + 2, 3);
    return bit(models + 1) ? 18 + highFirst(models + 18, 8) : 10 + highFirst(models + 10, 3);
  }

  function distance(count: number): number {
    const slot = highFirst(SLOTS + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const bits = (slot >> 1) - 1;
    let base = (2 | (slot & 1)) << bits;
    if (slot < 14) return 1 + base + lowFirst(NEAR + base - slot, bits);
    for (let place = bits - 1; place >= 4; place--) base += bit(-1) << place;
    return 1 + base + lowFirst(ALIGNED, 4);
  }

  /** `guess` is the byte that would have lengthened the match before it, or else negative. */
  function literal(before: number, guess: number): number {
    const models = LITERALS + 0x300 * (before >> 5);
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guessed = (guess >> place) & 1;
      node = 2 * node + bit(models + node + (guess < 0 ? 0 : 0x100 << guessed));
      if ((node & 1) !== guessed) guess = -1;
    }
    return node;
  }

  /** The last four distances, the latest first. */
  const recent = new Int32Array([1, 1, 1, 1]);
  for (let end = 0, state = 0; end < bytes.length;) {
    const followsMatch = state >= 7;
    if (!bit(IS_MATCH + state)) {
      bytes[end] = literal(end && bytes[end - 1]!, followsMatch ? bytes[end - recent[0]!]! : -1);
      end++;
      state = state < 10 ? Math.max(state - 3, 0) : state - 6;
      continue;
    }
    let count = 1;
    let age = 3;
    let back: number;
    if (bit(IS_REPEAT + state)) {
      age = !bit(IS_OLDER + state) ? 0 : !bit(IS_THIRD + state) ? 1 : 2 + bit(IS_FOURTH + state);
      if (age > 0 || bit(IS_LONG + state)) count = length(REPEATED_LENGTHS);
      back = recent[age]!;
      state = followsMatch ? 11 : count > 1 ? 8 : 9;
    } else {
      count = length(LENGTHS);
      back = distance(count);
      state = followsMatch ? 10 : 7;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1]!;
    recent[0] = back;
    for (; count > 0; count--, end++) bytes[end] = bytes[end - back]!;
  }
  return bytes;
}
