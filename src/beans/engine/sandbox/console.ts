import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { formatWithOptions, type InspectOptions, inspect } from 'node:util';
import type { Language } from '../../../i18n/text.js';
import { describeFrames } from './stack.js';
import { programsText } from './text.js';

const OPTIONS: InspectOptions = { colors: false, depth: 4 };
const MAX_GROUPS = 8;
const MAX_TABLE_ROWS = 100;

const format = (...values: unknown[]): string => formatWithOptions(OPTIONS, ...values);

function table([data, columns]: unknown[]): string {
  let text = '';
  const stdout = new Writable({
    write(chunk, _encoding, done) {
      text += chunk;
      done();
    },
  });
  const cut = (value: unknown): unknown =>
    Array.isArray(value) || ArrayBuffer.isView(value)
      ? Array.from({ length: Math.min((value as unknown[]).length, MAX_TABLE_ROWS) }, (_, index) =>
          Reflect.get(value, index),
        )
      : value;
  const rows = cut(data);
  if (rows && typeof rows === 'object') {
    for (const [key, row] of Object.entries(rows)) Reflect.set(rows, key, cut(row));
  }
  new Console({ stdout, colorMode: false }).table(
    rows,
    Array.isArray(columns) ? columns.slice(0, MAX_TABLE_ROWS) : undefined,
  );
  return text.trimEnd();
}

/** One sphere's console, with its own groups and counts. */
export class SphereConsole {
  readonly #counts = new Map<string, number>();
  #groups = 0;

  constructor(private readonly language: Language) {}

  /** What the method prints, if anything. */
  print(method: string, values: () => unknown[]): string | undefined {
    const indent = '  '.repeat(Math.min(this.#groups, MAX_GROUPS));
    let text: string | undefined;
    try {
      text = this.#text(method, values);
    } catch {
      // Such as `%d` with an object that has no prototype. A log never stops a program.
      text = programsText(this.language, 'console-not-shown');
    }
    return text?.replace(/^/gm, indent);
  }

  #text(method: string, read: () => unknown[]): string | undefined {
    if (method === 'groupEnd') {
      this.#groups = Math.max(this.#groups - 1, 0);
      return undefined;
    }
    const values = read();
    const label = (): string => format('%s', values[0] ?? 'default');
    switch (method) {
      case 'group':
        this.#groups++;
        return values.length > 0 ? format(...values) : undefined;
      case 'count': {
        const count = (this.#counts.get(label()) ?? 0) + 1;
        this.#counts.set(label(), count);
        return `${label()}: ${count}`;
      }
      case 'countReset':
        this.#counts.delete(label());
        return undefined;
      case 'assert':
        return values.length > 0 ? `Assertion failed: ${format(...values)}` : 'Assertion failed';
      case 'dir': {
        const { depth = OPTIONS.depth } = Object(values[1]) as InspectOptions;
        return inspect(values[0], { ...OPTIONS, depth: typeof depth === 'number' ? depth : null });
      }
      case 'table':
        return table(values);
      case 'timeEnd':
        return programsText(this.language, 'console-time', { label: label() });
      case 'trace': {
        const [stack, ...rest] = values;
        const heading = rest.length > 0 ? `Trace: ${format(...rest)}` : 'Trace';
        return [heading, ...describeFrames(String(stack), this.language)].join('\n  ');
      }
      default:
        return format(...values);
    }
  }
}
