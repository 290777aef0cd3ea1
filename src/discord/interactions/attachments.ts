import type { Attachment } from 'discord.js';
import { decodeText } from '../../i18n/decode.js';
import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import { accept, type Result, refuse } from '../../result.js';

const TIMEOUT_MS = 10_000;

/** A member's text file, or the sentence that says why not. An oversized one is refused before it is fetched. */
export async function readTextFile(
  { url, size }: Attachment,
  maxBytes: number,
  language: Language,
): Promise<Result<string, string>> {
  if (size > maxBytes) return refuse(say(language, 'refusal-file-too-large', { kib: maxBytes / 1024 }));
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) return refuse(say(language, 'refusal-file-unreadable'));
    return accept(decodeText(new Uint8Array(await response.arrayBuffer())).replace(/\r\n?/g, '\n'));
  } catch {
    return refuse(say(language, 'refusal-file-unreadable'));
  }
}
