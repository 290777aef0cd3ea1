import { z } from 'zod';
import { UnreadableRecord } from './errors.js';

/** Raise it, with a migration in `parseRecord` and a sample under test/, whenever a released shape changes. */
export const FORMAT = 1;

/** One kind of record. Its keys are the name and the parts of an id, joined by `/`. */
export interface Collection<Data> {
  readonly name: string;
  readonly schema: z.ZodType<Data>;
  /** When the record next needs attention with nobody asking. */
  wakeAt?(data: Data): number | undefined;
}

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

export function parseRecord<Data>(collection: Collection<Data>, key: string, text: string): Data {
  const outer = envelope.safeParse(parseJson(text));
  if (!outer.success) throw new UnreadableRecord(key, 'damaged');
  if (outer.data.format > FORMAT) throw new UnreadableRecord(key, 'newer');
  const inner = collection.schema.safeParse(outer.data.data);
  if (!inner.success) throw new UnreadableRecord(key, 'damaged');
  return inner.data;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // JSON.parse's own message quotes the text around the fault, which may be a seed.
    return undefined;
  }
}
