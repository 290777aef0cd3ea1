import { z } from 'zod';
import { accept, type Result, refuse } from '../result.js';
import { UnreadableRecord } from './errors.js';

/** Raise it, with a migration in `readRecord` and a sample under test/, whenever a released shape changes. */
export const FORMAT = 1;

/** One kind of record. Its keys are the name and the parts of an id, joined by `/`. */
export interface Collection<Data> {
  readonly name: string;
  readonly schema: z.ZodType<Data>;
  /** When the record next needs attention with nobody asking. */
  wakeAt?(data: Data): number | undefined;
  /** It is simply deleted at that time. */
  readonly expires?: boolean;
  /** Its id starts with a server's, and it is deleted with that server. */
  readonly byServer?: boolean;
  /** The users that it is about. The store links each of them to it, in the same commit. */
  people?(data: Data): readonly string[];
  /** What those users may be shown of it, if not all. */
  disclosed?(data: Data): unknown;
}

/** Marks that something has happened on a server. Its data is the time at which it is forgotten. */
export function marks(name: string): Collection<number> {
  return { name, schema: z.number(), byServer: true, expires: true, wakeAt: (time) => time };
}

/** By user, then the key of a record that is about them. */
export const LINKS: Collection<true> = { name: 'link', schema: z.literal(true) };

export type Id = readonly string[];

const envelope = z.object({ format: z.number().int().positive(), data: z.unknown().optional() });

export function makeKey(collection: { readonly name: string }, id: Id): string {
  return [collection.name, ...id].join('/');
}

export function parseKey(key: string): { readonly name: string; readonly id: Id } {
  const [name = '', ...id] = key.split('/');
  return { name, id };
}

export function makeRecord(data: unknown, wakeAt: number | undefined): string {
  return JSON.stringify({ format: FORMAT, wakeAt, data });
}

export function readRecord<Data>(collection: Collection<Data>, text: string): Result<Data, UnreadableRecord['why']> {
  const outer = envelope.safeParse(parseJson(text));
  if (!outer.success) return refuse('damaged');
  if (outer.data.format > FORMAT) return refuse('newer');
  const inner = collection.schema.safeParse(outer.data.data);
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
