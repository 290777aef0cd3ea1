import type { Language } from '../../../i18n/text.js';
import { PROGRAM_FILE } from './prelude.js';
import { programsText } from './text.js';

export interface Frame {
  /** None for the file's own code, outside any function. */
  readonly name: string | undefined;
  readonly line: number;
}

const FRAME = new RegExp(`^ *at (.{1,80}) \\(${PROGRAM_FILE.replace('.', '\\.')}:(\\d{1,7})(?::\\d+)?\\)$`, 'gm');
const MAX_FRAMES = 8;

/** The program's own functions in a stack, innermost first. A recursion counts once. */
export function framesOf(stack: string): Frame[] {
  return [...stack.matchAll(FRAME)]
    .map(([, name, line]) => ({ name: name === '<eval>' ? undefined : name, line: Number(line) }))
    .filter(({ name, line }, index, all) => name !== all[index - 1]?.name || line !== all[index - 1]?.line)
    .slice(0, MAX_FRAMES);
}

export function describeFrames(stack: string, language: Language): string[] {
  return framesOf(stack).map(({ name, line }) =>
    name === undefined
      ? programsText(language, 'frame-file', { line })
      : programsText(language, 'frame', { name, line }),
  );
}
