import type { Attachment } from 'discord.js';
import type { Language } from '../../i18n/catalogue.js';
import { decodeText } from '../../i18n/decode.js';
import { refusalText } from '../../i18n/refusals.js';
import { accept, type Result, refuse } from '../../result.js';

const TIMEOUT_MS = 10_000;

/** A member's text file, or the sentence that says why not. An oversized one is refused before it is fetched. */
export async function readTextFile(
  { url, size }: Attachment,
  maxBytes: number,
  language: Language,
): Promise<Result<string, string>> {
  const text = refusalText[language];
  if (size > maxBytes) return refuse(text.fileTooLarge(maxBytes / 1024));
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) return refuse(text.fileUnreadable);
    return accept(decodeText(new Uint8Array(await response.arrayBuffer())).replace(/\r\n?/g, '\n'));
  } catch {
    return refuse(text.fileUnreadable);
  }
}
