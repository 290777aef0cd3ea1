import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { packagePath } from '../package.js';
import type { Community } from './community.js';
import { isPicture } from './view.js';

const LIT = dirname(createRequire(import.meta.url).resolve('lit-html'));
const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
};
/** No pattern admits a dot in a name, so none leads out of its folder. */
const FOLDERS: readonly [RegExp, string][] = [
  [/^\/assets\/((?:playground|fonts)\/[\w-]+\.(?:css|svg|ttf))$/, packagePath('assets')],
  [/^\/src\/(playground\/page\/[\w-]+\.js)$/, packagePath('dist/src')],
  // Node resolves the package to its server build, one folder below the browser's.
  [/^\/lit-html\/((?:directives\/)?[\w-]+\.js)$/, dirname(LIT)],
];
const IMPORT_MAP = JSON.stringify({ imports: { 'lit-html': '/lit-html/lit-html.js', 'lit-html/': '/lit-html/' } });
const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'sha256-${createHash('sha256').update(IMPORT_MAP).digest('base64')}'`,
  ...['style', 'img', 'font', 'connect'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ');

/** Another site can reach loopback directly, or by rebinding its own name to it. */
export function isOwn({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** The page, its scripts and styles, and the files of messages. */
export async function serveSite(
  community: Community,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (status: number, type: string, body: string | Buffer): void => {
    response.writeHead(status, {
      'content-type': type,
      'content-security-policy': POLICY,
      'cross-origin-resource-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-cache',
    });
    response.end(body);
  };
  if (!isOwn(request))
    return send(403, 'text/plain', 'The playground answers only its own page, at 127.0.0.1 or localhost.');
  if (request.method !== 'GET' && request.method !== 'HEAD') return send(405, 'text/plain', 'Only GET is served.');
  const [path = ''] = (request.url ?? '').split('?');
  if (path === '/') {
    const page = await readFile(packagePath('assets/playground/index.html'), 'utf8');
    const members = community.members.map(({ id }) => id).join(' ');
    const scripts = `<script type="importmap">${IMPORT_MAP}</script>`;
    return send(
      200,
      'text/html; charset=utf-8',
      page.replace('<!-- import map -->', scripts).replace('MEMBER_IDS', members),
    );
  }
  const file = community.discord.file(/^\/files\/(\d+)\//.exec(path)?.[1] ?? '');
  if (file) return send(200, isPicture(file) ? file.contentType : 'application/octet-stream', file.data);
  for (const [pattern, folder] of FOLDERS) {
    const name = pattern.exec(path)?.[1];
    const body = name && (await readFile(join(folder, name)).catch(() => undefined));
    if (body) return send(200, CONTENT_TYPES[extname(path)] ?? 'text/plain', body);
  }
  send(404, 'text/plain', 'Not found.');
}
