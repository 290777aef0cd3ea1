import { once } from 'node:events';
import { constants, createGzip } from 'node:zlib';
import type { Entry } from './export.js';

const NAME = 'tourelle-data';
const CHUNK_BYTES = 256 * 1024;
/** For a part's last line, gzip's trailer, and what deflate adds to a chunk that it cannot shrink. */
const SPARE_BYTES = 1024;

export interface ExportFile {
  readonly name: string;
  readonly data: Buffer;
  /** From 1, if there are several. */
  readonly part?: number;
  readonly isLast: boolean;
}

/**
 * One JSON file if that fits in `limit` bytes, or else one that is compressed, or else several. Each is a whole JSON
 * document, and is only made once the one before has been taken.
 */
export async function* exportFiles(
  userId: string,
  entries: AsyncGenerator<Entry>,
  limit: number,
): AsyncGenerator<ExportFile> {
  const first: Entry[] = [];
  const document = (records: readonly Entry[]): string => JSON.stringify({ userId, records }, null, 2);
  const emptySize = document([]).length;
  for (let size = emptySize + 2; size <= limit; ) {
    const next = await entries.next();
    if (next.done) {
      first.sort((one, other) => one.kind.localeCompare(other.kind) || one.id.localeCompare(other.id));
      return yield { name: `${NAME}.json`, data: Buffer.from(document(first)), isLast: true };
    }
    first.push(next.value);
    size += Buffer.byteLength(document([next.value])) - emptySize - 2;
  }
  async function* all(): AsyncGenerator<Entry> {
    yield* first.splice(0);
    yield* entries;
  }
  yield* compressed(userId, chunksOf(all(), Math.min(CHUNK_BYTES, limit / 8)), limit);
}

/** Entries as JSON, one a line. */
async function* chunksOf(entries: AsyncIterable<Entry>, length: number): AsyncGenerator<string> {
  let chunk = '';
  for await (const entry of entries) {
    chunk += `${chunk && ',\n'}${JSON.stringify(entry)}`;
    if (chunk.length < length) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}

async function* compressed(userId: string, chunks: AsyncIterable<string>, limit: number): AsyncGenerator<ExportFile> {
  const numbered = (part: number): { name: string; part: number } => ({ name: `${NAME}-${part}.json.gz`, part });
  let [part, file] = [1, new GzipFile()];
  for await (const chunk of chunks) {
    if (file.size > 0 && file.size + Buffer.byteLength(chunk) + SPARE_BYTES > limit) {
      yield { ...numbered(part++), data: await file.end('\n]}\n'), isLast: false };
      file = new GzipFile();
    }
    await file.write(`${file.size > 0 ? ',' : `{"userId":${JSON.stringify(userId)},"records":[`}\n${chunk}`);
  }
  yield { ...(part > 1 ? numbered(part) : { name: `${NAME}.json.gz` }), data: await file.end('\n]}\n'), isLast: true };
}

/** It is compressed off the main thread, and flushed at each write so that its size is known. */
class GzipFile {
  readonly #gzip = createGzip({ flush: constants.Z_SYNC_FLUSH });
  readonly #pieces: Buffer[] = [];
  #taken = 0;

  constructor() {
    this.#gzip.on('data', (piece: Buffer) => {
      this.#pieces.push(piece);
      this.#taken += piece.length;
    });
  }

  get size(): number {
    return this.#taken + this.#gzip.readableLength;
  }

  write(text: string): Promise<void> {
    return new Promise((resolve, reject) => this.#gzip.write(text, (error) => (error ? reject(error) : resolve())));
  }

  async end(text: string): Promise<Buffer> {
    await once(this.#gzip.end(text), 'end');
    return Buffer.concat(this.#pieces);
  }
}
