import { type InspectOptions, inspect } from 'node:util';
import { type Heap, VALUE_BYTES } from './heap.js';
import { framesOf } from './stack.js';

/** Node shows as many items of a list. */
const MAX_ITEMS = 100;
/** More than a line has room for. */
const MAX_VALUES = 500;
const MAX_DEPTH = 8;
const MAX_ANCESTORS = 8;
const TYPED_ARRAYS = [
  ...[Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array],
];

/** Shows as `text`, with no quotes. */
const label = (text: string): object => ({ [inspect.custom]: () => text });
const LEFT_OUT = label('…');

function define(target: object, key: PropertyKey, value: unknown, enumerable = false): void {
  Reflect.defineProperty(target, key, { value, enumerable, configurable: true, writable: true });
}

interface Copied {
  readonly object: number;
  readonly copy: object;
  readonly kind: string;
  readonly depth: number;
  readonly parent: Copied | undefined;
}

/** A long list keeps its length, to be shown. `%j` and `%d` must not walk all of it. */
function shorten(list: object): void {
  const head = (): unknown[] => Array.from({ length: MAX_ITEMS }, (_, index) => Reflect.get(list, index));
  define(list, 'toJSON', head);
  define(list, Symbol.toPrimitive, () => '…');
}

/** Node would give the size of the copy. */
function showSize(part: Map<unknown, unknown> | Set<unknown>, size: number): void {
  let showing = false;
  define(part, inspect.custom, (depth: number, options: InspectOptions) => {
    if (showing) return part;
    showing = true;
    const text = inspect(part, { ...options, depth });
    showing = false;
    const more = `... ${size - part.size} more items`;
    return text
      .replace(`(${part.size})`, `(${size})`)
      .replace(/(\s?)\}$/, (_, gap) => `${gap && ','}${gap === '\n' ? '\n  ' : ' '}${more}${gap || ' '}}`);
  });
}

/** A bounded copy of a program's values, for Node to format. It holds none of the program's code or symbols. */
export class Copy {
  /** Filled level by level, so that one large member does not crowd out those after it. */
  readonly #unfilled: Copied[] = [];
  #left = MAX_VALUES;

  constructor(private readonly heap: Heap) {}

  /** The items of the array at this address. */
  list(at: number): unknown[] {
    const { start, count } = this.heap.items(this.heap.object(at));
    const values: unknown[] = [];
    while (values.length < count && this.#left > 0) values.push(this.#value(start + VALUE_BYTES * values.length, 0));
    for (const copied of this.#unfilled) {
      this.#fill(copied);
      const { copy } = copied;
      if ((Array.isArray(copy) || ArrayBuffer.isView(copy)) && (copy as unknown[]).length > MAX_ITEMS) shorten(copy);
    }
    return values;
  }

  #value(at: number, depth: number, parent?: Copied): unknown {
    const { heap } = this;
    this.#left--;
    const object = heap.object(at);
    if (!object) return heap.primitive(at);
    // Only a circle shares its copy. Node shows each use of a value, so each use must count.
    for (let above = parent; above; above = above.parent) if (above.object === object) return above.copy;
    if (depth > MAX_DEPTH) return LEFT_OUT;
    const kind = heap.kind(object);
    if (kind === 'Proxy') return this.#value(heap.proxyTarget(object), depth + 1, parent);
    const copy = this.#shell(object, kind, depth);
    this.#unfilled.push({ object, copy, kind, depth, parent });
    return copy;
  }

  #shell(object: number, kind: string, depth: number): object {
    const { heap } = this;
    if (kind.endsWith('Function')) return this.#function(object);
    if (kind === 'RegExp') return label(heap.regExp(object));
    if (kind === 'Date') return new Date(Number(heap.boxed(object)));
    if (['Number', 'String', 'Boolean', 'BigInt', 'Symbol'].includes(kind)) return Object(heap.boxed(object));
    if (kind === 'WeakMap' || kind === 'WeakSet') return label(`${kind} { <items unknown> }`);
    if (kind === 'Promise') return this.#promise(object, depth);
    if (kind.endsWith(' Iterator') || kind.endsWith('Generator')) return label(`Object [${kind}] {}`);
    const shell = this.#container(object, kind);
    const name = this.#className(object);
    if (name === undefined) return kind === 'Object' ? Object.create(null) : shell;
    if (name === shell.constructor.name) return shell;
    // Node names a value after the constructor that it is an instance of.
    const maker = this.#named(name, class {});
    Object.setPrototypeOf(maker.prototype, Object.getPrototypeOf(shell));
    return Object.setPrototypeOf(shell, maker.prototype);
  }

  #container(object: number, kind: string): object {
    if (kind === 'Array' || kind === 'Arguments') return [];
    if (kind === 'Map') return new Map();
    if (kind === 'Set') return new Set();
    if (kind === 'Error') return this.#error(object);
    const Typed = TYPED_ARRAYS.find(({ name }) => name === kind);
    if (!Typed) return {};
    const { start, count } = this.heap.items(object);
    const shown = Math.min(count, MAX_ITEMS);
    this.#left -= shown;
    // Its pages cost nothing until they are touched.
    const copy = new Typed(count);
    new Uint8Array(copy.buffer).set(new Uint8Array(this.heap.bytes(start, shown * Typed.BYTES_PER_ELEMENT)));
    return copy;
  }

  #error(object: number): Error {
    const [name = 'Error', message = '', stack = ''] = ['name', 'message', 'stack'].map((key) =>
      this.#stringOf(object, key),
    );
    const error = new Error(message);
    const frames = framesOf(stack).map((frame) => `\n    at ${frame.name ?? '<file>'} (line ${frame.line})`);
    define(error, 'name', name);
    define(error, 'stack', `${name}${message && `: ${message}`}${frames.join('')}`);
    return error;
  }

  #function(object: number): object {
    return this.#named(this.#stringOf(object, 'name') ?? '', () => '[Function]');
  }

  #promise(object: number, depth: number): object {
    const { state, at } = this.heap.promise(object);
    if (state === 'pending') return label('Promise { <pending> }');
    const value = this.#value(at, depth + 1);
    const show = (left: number, options: InspectOptions): string =>
      left < 0
        ? '[Promise]'
        : `Promise { ${state === 'rejected' ? '<rejected> ' : ''}${inspect(value, { ...options, depth: left - 1 })} }`;
    return { [inspect.custom]: show };
  }

  #fill(copied: Copied): void {
    const { object, copy, kind } = copied;
    const value = (at: number): unknown => this.#value(at, copied.depth + 1, copied);
    const { heap } = this;
    const next = (at: number): unknown => (this.#left > 0 ? value(at) : LEFT_OUT);
    if (Array.isArray(copy)) {
      const { start, count } = heap.items(object);
      for (let index = 0; index < Math.min(count, MAX_ITEMS); index++) {
        if (this.#left <= 0 && index > 0) break;
        copy.push(next(start + VALUE_BYTES * index));
      }
      const shown = copy.length;
      const length = this.#find(object, 'length');
      copy.length = kind === 'Array' && length ? Number(heap.primitive(length)) : count;
      // Node looks at the item after its last to align numbers.
      if (count > MAX_ITEMS && shown === MAX_ITEMS) copy[shown] = next(start + VALUE_BYTES * shown);
      else copy.fill(LEFT_OUT, shown, Math.min(count, MAX_ITEMS));
    } else if (copy instanceof Map || copy instanceof Set) {
      for (const [key, item] of heap.records(object)) {
        if (this.#left <= 0 || copy.size === MAX_ITEMS) break;
        if (copy instanceof Map) copy.set(value(key), value(item));
        else copy.add(value(key));
      }
      if (heap.size(object) > copy.size) showSize(copy, heap.size(object));
    }
    for (const { key, enumerable, at, get, set } of heap.properties(object)) {
      if (!enumerable && !(kind === 'Error' && (key === 'cause' || key === 'errors'))) continue;
      if (this.#left <= 0) {
        define(copy, '…', LEFT_OUT, true);
        break;
      }
      const accessor = [get && 'Getter', set && 'Setter'].filter(Boolean).join('/');
      define(copy, key, at ? next(at) : label(`[${accessor}]`), enumerable);
    }
  }

  #named<F extends object>(name: string, maker: F): F {
    define(maker, 'name', name);
    return maker;
  }

  #className(object: number): string | undefined {
    const prototype = this.heap.prototype(object);
    if (!prototype) return undefined;
    const at = this.#find(prototype, 'constructor');
    const maker = at && this.heap.object(at);
    return (maker && this.#stringOf(maker, 'name')) || 'Object';
  }

  #stringOf(object: number, key: string): string | undefined {
    const at = this.#find(object, key);
    const value = at && this.heap.primitive(at);
    return typeof value === 'string' ? value : undefined;
  }

  /** The address of a plain property, own or inherited. */
  #find(object: number, key: string): number | undefined {
    for (let level = 0, owner = object; owner && level < MAX_ANCESTORS; level++, owner = this.heap.prototype(owner)) {
      const at = this.heap.own(owner, key);
      if (at) return at;
    }
    return undefined;
  }
}
