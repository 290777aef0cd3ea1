import type { IncomingMessage } from 'node:http';
import { badBody, Violation } from '../errors.js';
import type { Upload } from '../model.js';
import type { Call } from './route.js';

const REQUEST_LIMIT = 25 * 1024 * 1024;

/** Gives nothing if the body is too large, but reads it to the end so that the refusal gets through. */
export function receive(request: IncomingMessage): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= REQUEST_LIMIT) chunks.push(chunk);
    });
    request.on('end', () => resolve(size <= REQUEST_LIMIT ? Buffer.concat(chunks) : undefined));
    request.on('error', reject);
  });
}

export function decode(body: Buffer | undefined, contentType = ''): Pick<Call, 'json' | 'uploads'> {
  if (!body) throw new Violation(413, 40005, 'Request entity too large');
  const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/.exec(contentType)?.[1];
  if (boundary) return decodeMultipart(body, boundary);
  if (body.length && !contentType.startsWith('application/json')) throw badBody('expected JSON or a multipart form');
  return { json: body.length ? decodeJson(body) : undefined, uploads: new Map() };
}

function decodeJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw new Violation(400, 50109, 'The request body contains invalid JSON.');
  }
}

/** Slices the buffer in place: benchmarks send a picture with every turn. */
function decodeMultipart(body: Buffer, boundary: string): Pick<Call, 'json' | 'uploads'> {
  const uploads = new Map<string, Upload>();
  const delimiter = `\r\n--${boundary}`;
  let json: unknown;
  let start = body.indexOf(`--${boundary}`) + boundary.length + 2;
  while (body.toString('latin1', start, start + 2) !== '--') {
    const headEnd = body.indexOf('\r\n\r\n', start);
    const end = body.indexOf(delimiter, start);
    if (headEnd < 0 || end < headEnd) throw badBody('the multipart form is cut short');
    const head = body.toString('utf8', start, headEnd);
    const data = body.subarray(headEnd + 4, end);
    const field = /; name="([^"]*)"/.exec(head)?.[1] ?? '';
    const index = /^files\[(\d+)\]$/.exec(field)?.[1];
    const name = /; filename="([^"]+)"/.exec(head)?.[1];
    if (field === 'payload_json') json = decodeJson(data);
    else if (index && name) uploads.set(index, { name, data, contentType: /content-type: *(.+)/i.exec(head)?.[1] });
    else throw badBody(`unexpected form field "${field}"`);
    start = end + delimiter.length;
  }
  return { json, uploads };
}
