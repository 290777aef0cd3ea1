import { randomUUID } from 'node:crypto';
import type { REST, RequestData } from 'discord.js';
import { clip } from '../../i18n/clip.js';
import { ALT_TEXT_LIMIT, CONTENT_LIMIT, type Message, type MessageFile } from '../messages/message.js';
import { withMentions } from './command-mentions.js';

/** The request that sends or rewrites a message. `frame` makes the whole body from the message's own fields. */
export function requestFor(
  rest: REST,
  message: Message,
  frame: (fields: object) => object = (fields) => fields,
): RequestData {
  const { content, files = [], rows = [], pings = [] } = message;
  const body = frame({
    content: withMentions(rest, clip(content, CONTENT_LIMIT)),
    components: rows,
    allowed_mentions: { parse: [], users: pings },
    attachments: files.map(({ name, description }, id) => ({
      id: String(id),
      filename: name,
      description: description && clip(description, ALT_TEXT_LIMIT),
    })),
  });
  return files.length > 0 ? multipart(body, files) : { body };
}

/** One buffer: discord.js's own form goes through blobs and streams, which are slow. */
function multipart(body: object, files: readonly MessageFile[]): RequestData {
  const boundary = randomUUID();
  const part = (field: string, type: string, data: Buffer): Buffer[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${field}\r\nContent-Type: ${type}\r\n\r\n`),
    data,
    Buffer.from('\r\n'),
  ];
  return {
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    passThroughBody: true,
    body: Buffer.concat([
      ...part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(body))),
      ...files.flatMap(({ name, data }, id) =>
        part(`name="files[${id}]"; filename="${encodeURIComponent(name)}"`, 'application/octet-stream', data),
      ),
      Buffer.from(`--${boundary}--\r\n`),
    ]),
  };
}
