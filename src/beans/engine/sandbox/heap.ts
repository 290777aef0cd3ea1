// Reads a program's values straight from the interpreter's memory. Asking the interpreter would take steps and memory
// from the program, and could run its getters and proxies, so that a log would change a score.
// The offsets are those of quickjs.c built for 32 bits; test/beans/console.test.ts fails if an upgrade moves one.

const TAG = { bigInt: -9, symbol: -8, string: -7, rope: -6, object: -1, int: 0, bool: 1, null: 2, smallBigInt: 7 };
const FLOAT_OFFSET = 0x7ff80000 - TAG.bigInt + 1;
const RUNTIME = { atoms: 56, classes: 68, classBytes: 24 };
const OBJECT = { flags: 5, classId: 6, shape: 20, values: 24, data: 32, items: 36, count: 40, exotic: 4, dense: 8 };
const SHAPE = { count: 32, prototype: 44, properties: 48 };
const PROPERTY = { enumerable: 4, kind: 48, accessor: 16 };
const MAP = { records: 4, size: 12, deleted: -4, key: 16, value: 24 };
const PRIVATE_NAME = -1;
const MAX_BIGINT_LIMBS = 128;
/** Properties and records looked at for one line, which bounds the time that it takes. */
const MAX_SCANNED = 5000;
export const VALUE_BYTES = 8;

export interface Property {
  readonly key: string | symbol;
  readonly enumerable: boolean;
  /** The address of its value, unless it is an accessor. */
  readonly at?: number;
  readonly get?: boolean;
  readonly set?: boolean;
}

/** An `at` is the address of a value, and an `object` that of an object. It serves one call of the console. */
export class Heap {
  readonly #found = new Map<string, number | undefined>();
  #scans = MAX_SCANNED;

  constructor(
    private readonly view: DataView,
    private readonly runtime: number,
    private readonly maxText: number,
  ) {}

  /** 0 if the value is not an object. */
  object(at: number): number {
    return this.#int(at + 4) === TAG.object ? this.#int(at) : 0;
  }

  primitive(at: number): unknown {
    const [word, tag] = [this.#int(at), this.#int(at + 4)];
    if (tag === TAG.int) return word;
    if (tag === TAG.bool) return word !== 0;
    if (tag === TAG.null) return null;
    if (tag === TAG.string || tag === TAG.rope) return this.#rope(at, this.maxText);
    if (tag === TAG.symbol) return Symbol(this.#text(word));
    if (tag === TAG.smallBigInt) return BigInt(word);
    if (tag === TAG.bigInt) return this.#bigInt(word);
    if (tag >= TAG.bigInt && tag <= TAG.smallBigInt) return undefined;
    return new Float64Array(Int32Array.of(word, tag + FLOAT_OFFSET).buffer)[0];
  }

  /** The built-in kind, such as `Map`, whatever class extends it. */
  kind(object: number): string {
    const id = this.view.getUint16(object + OBJECT.classId, true);
    const kind = String(this.#key(this.#int(this.#int(this.runtime + RUNTIME.classes) + id * RUNTIME.classBytes + 4)));
    return kind === 'Object' && this.view.getUint8(object + OBJECT.flags) & OBJECT.exotic ? 'Proxy' : kind;
  }

  prototype(object: number): number {
    return this.#int(this.#int(object + OBJECT.shape) + SHAPE.prototype);
  }

  *properties(object: number): Generator<Property> {
    const shape = this.#int(object + OBJECT.shape);
    const count = this.#int(shape + SHAPE.count);
    for (let index = 0; index < count && this.#scans-- > 0; index++) {
      const entry = shape + SHAPE.properties + 8 * index;
      const key = this.#key(this.#int(entry + 4));
      if (key === undefined) continue;
      const flags = this.#int(entry) >>> 26;
      const enumerable = (flags & PROPERTY.enumerable) !== 0;
      const at = this.#int(object + OBJECT.values) + VALUE_BYTES * index;
      const kind = flags & PROPERTY.kind;
      if (kind === 0) yield { key, enumerable, at };
      else if (kind === PROPERTY.accessor) yield { key, enumerable, get: !!this.#int(at), set: !!this.#int(at + 4) };
    }
  }

  /** The address of a plain property. Each is searched for once, since many values share a prototype. */
  own(object: number, key: string): number | undefined {
    const id = `${object} ${key}`;
    if (!this.#found.has(id)) {
      let at: number | undefined;
      for (const property of this.properties(object)) {
        if (property.key !== key) continue;
        at = property.at;
        break;
      }
      this.#found.set(id, at);
    }
    return this.#found.get(id);
  }

  /** The packed items of an array or a typed array. An array with holes keeps its items among its properties. */
  items(object: number): { start: number; count: number } {
    const dense = this.view.getUint8(object + OBJECT.flags) & OBJECT.dense;
    return { start: this.#int(object + OBJECT.items), count: dense ? this.#int(object + OBJECT.count) : 0 };
  }

  bytes(start: number, length: number): ArrayBuffer {
    return this.view.buffer.slice(start, start + length) as ArrayBuffer;
  }

  /** Of a `Map` or a `Set`. */
  size(object: number): number {
    return this.#int(this.#int(object + OBJECT.data) + MAP.size);
  }

  *records(object: number): Generator<[key: number, value: number]> {
    const head = this.#int(object + OBJECT.data) + MAP.records;
    for (let link = this.#int(head + 4); link !== head && this.#scans-- > 0; link = this.#int(link + 4)) {
      if (!this.view.getUint8(link + MAP.deleted)) yield [link + MAP.key, link + MAP.value];
    }
  }

  /** What a `Date` or a boxed primitive holds. */
  boxed(object: number): unknown {
    return this.primitive(object + OBJECT.data);
  }

  proxyTarget(object: number): number {
    return this.#int(object + OBJECT.data);
  }

  promise(object: number): { state: 'pending' | 'fulfilled' | 'rejected'; at: number } {
    const data = this.#int(object + OBJECT.data);
    return { state: (['pending', 'fulfilled', 'rejected'] as const)[this.#int(data)] ?? 'pending', at: data + 24 };
  }

  regExp(object: number): string {
    const bits = this.view.getUint16(this.#int(object + OBJECT.data + 4) + 16, true);
    const flags = [...'gimsuyd v'].filter((flag, bit) => flag !== ' ' && bits & (1 << bit));
    return `/${this.#text(this.#int(object + OBJECT.data))}/${flags.sort().join('')}`;
  }

  #int(address: number): number {
    return this.view.getInt32(address, true);
  }

  /** Nothing for a deleted property or a private field. */
  #key(atom: number): string | symbol | undefined {
    if (atom <= 0) return atom === 0 ? undefined : String(atom & 0x7fffffff);
    const name = this.#int(this.#int(this.runtime + RUNTIME.atoms) + 4 * atom);
    const hash = this.#int(name + 8);
    if (hash === PRIVATE_NAME) return undefined;
    return hash >>> 30 === 1 ? this.#text(name) : Symbol(this.#text(name));
  }

  #text(string: number, limit = this.maxText): string {
    const header = this.#int(string + 4);
    const length = Math.min(header & 0x7fffffff, limit);
    const wide = header < 0;
    return Buffer.from(this.view.buffer, string + 16, wide ? 2 * length : length).toString(wide ? 'utf16le' : 'latin1');
  }

  #rope(at: number, limit: number): string {
    const string = this.#int(at);
    if (this.#int(at + 4) === TAG.string) return this.#text(string, limit);
    const left = this.#rope(string + 16, limit);
    return left.length < limit ? left + this.#rope(string + 24, limit - left.length) : left;
  }

  #bigInt(address: number): bigint | string {
    const limbs = this.#int(address + 4);
    if (limbs > MAX_BIGINT_LIMBS) return `[BigInt of ${32 * limbs} bits]`;
    let value = 0n;
    for (let limb = limbs - 1; limb >= 0; limb--)
      value = (value << 32n) | BigInt(this.#int(address + 8 + 4 * limb) >>> 0);
    return BigInt.asIntN(32 * limbs, value);
  }
}
