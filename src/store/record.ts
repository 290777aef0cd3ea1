import { z } from 'zod';
import { accept, type Result, refuse } from '../result.js';
import { UnreadableRecord } from './errors.js';

/** One kind of record. Its keys are the name and the parts of an id, joined by `/`. */
export interface Collection<Data> {
  readonly name: string;
  /** Raise it, with an `upgrade` and a sample under test/, whenever the released shape changes. */
  readonly format: number;
  readonly schema: z.ZodType<Data>;
  /** Brings data of an earlier format to this one, as it is read. */
  upgrade?(data: unknown, format: number): unknown;
  /** When the record next needs attention with nobody asking. */
  wakeAt?(data: Data): number | undefined;
  /** It is simply deleted at that time. */
  readonly expires?: boolean;
  /** Its id starts with a server's, and it is deleted with that server. */
  readonly byServer?: boolean;
  /** The users that it is about. The store links each of them to it, in the same commit. */
  people?(data: Data): readonly string[];
  /** Other ways to find it, for `Store.indexed`. They are kept up in the same commit too. */
  indexes?(data: Data, id: Id): readonly Id[];
  /** What its people may be shown of it, if not all. */
  disclosed?(data: Data): unknown;
}

/** A server's records that are deleted at their own `expiresAt`. */
export function expiring<Data extends { expiresAt: number }>(name: string, schema: z.ZodType<Data>): Collection<Data> {
  return { name, format: 1, schema, byServer: true, expires: true, wakeAt: ({ expiresAt }) => expiresAt };
}

/** Marks that something has happened on a server. Its data is the time at which it is forgotten. */
export function marks(name: string): Collection<number> {
  return { name, format: 1, schema: z.number(), byServer: true, expires: true, wakeAt: (time) => time };
}

/** By user, then the key of a record that is about them. */
export const LINKS: Collection<true> = { name: 'link', format: 1, schema: z.literal(true) };

/** By the parts of an index, then the id of the record that it finds. */
export const INDEXES: Collection<true> = { name: 'index', format: 1, schema: z.literal(true) };

export type Id = readonly string[];

const envelope = z.object({ format: z.number().int().positive(), data: z.unknown().optional() });
const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** Every turn checks several records. Each schema is compiled on first use, so that start-up does not wait for them all. */
function compiled<Data>(schema: z.ZodType<Data>): z.ZodType<Data> {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, z.compile(schema));
  return compiledSchemas.get(schema) as z.ZodType<Data>;
}

export function makeKey(collection: { readonly name: string }, id: Id): string {
  return [collection.name, ...id].join('/');
}

export function parseKey(key: string): { readonly name: string; readonly id: Id } {
  const [name = '', ...id] = key.split('/');
  return { name, id };
}

/** Throws rather than store what could not be read back. The message names fields, never values, which may be secret. */
export function makeRecord<Data>(collection: Collection<Data>, data: Data): string {
  const checked = compiled(collection.schema).safeParse(data);
  if (!checked.success) {
    const fields = checked.error.issues.map(({ path }) => path.join('.')).join(', ');
    throw new Error(`An invalid ${collection.name} record was not saved: see ${fields}`);
  }
  return JSON.stringify({ format: collection.format, wakeAt: collection.wakeAt?.(data), data: checked.data });
}

export function readRecord<Data>(collection: Collection<Data>, text: string): Result<Data, UnreadableRecord['why']> {
  const outer = compiled(envelope).safeParse(parseJson(text));
  if (!outer.success) return refuse('damaged');
  const { format, data } = outer.data;
  if (format > collection.format) return refuse('newer');
  const inner = compiled(collection.schema).safeParse(
    format < collection.format ? collection.upgrade?.(data, format) : data,
  );
  return inner.success ? accept(inner.data) : refuse('damaged');
}

export function parseRecord<Data>(collection: Collection<Data>, key: string, text: string): Data {
  const read = readRecord(collection, text);
  if (!read.ok) throw new UnreadableRecord(key, read.refusal);
  return read.value;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // JSON.parse's own message quotes the text around the fault, which may be a seed.
    return undefined;
  }
}
