import { clip } from '../../../i18n/clip.js';
import type { Language } from '../../../i18n/text.js';
import type { Trial } from '../contract.js';
import { PROGRAM_FILE } from './prelude.js';
import { describeFrames } from './stack.js';
import { programsText } from './text.js';
import { translate } from './translate.js';

export type Fault = Omit<Extract<Trial, { ok: false }>, 'ok'>;

export const MAX_ERROR_LENGTH = 300;
const LINE = new RegExp(`${PROGRAM_FILE.replace('.', '\\.')}:(\\d{1,7})`);

export function thrownFault(text: string, stack: string): Fault {
  const line = LINE.exec(stack)?.[1];
  // The parser's frame names the file alone; those of running code name a function first.
  const why = stack.trimStart().startsWith(`at ${PROGRAM_FILE}:`) ? 'syntax' : 'exception';
  return { why, line: line === undefined ? undefined : Number(line), detail: clip(text, MAX_ERROR_LENGTH) };
}

/** Nothing when the line of the error says it all. */
export function callersOf(stack: string, language: Language): string[] | undefined {
  const frames = describeFrames(stack, language);
  return frames.length > 1 ? frames : undefined;
}

/** For a file that is not plain JavaScript: the script to run in its place, or what is wrong with it. */
export function secondReading(source: string, first: Fault, language: Language): string | Fault {
  const result = translate(source);
  if (result.kind === 'script') return result.code;
  const { line } = result;
  if (result.kind === 'import') {
    return { why: 'syntax', line, detail: programsText(language, 'habit-import', { name: 'import' }) };
  }
  // The parser that got further is the one that knows the file's language.
  return line > (first.line ?? 0) ? { why: 'syntax', line, detail: clip(result.detail, MAX_ERROR_LENGTH) } : first;
}
