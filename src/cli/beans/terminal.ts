import type { Progress } from '../../beans/engine/contract.js';

const BAR_WIDTH = 30;
/** Characters that drive a terminal, or turn its text backwards. */
const CONTROLS = /(?![\n\t])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** A terminal gets one line that fills; a file or a pipe gets a line for each quarter. */
export function progressBar(turns: number): Progress {
  const { isTTY } = process.stderr;
  let shown = 0;
  return (share) => {
    const stage = Math.floor(share * (isTTY ? 100 : 4));
    if (stage === shown) return;
    shown = stage;
    const bar = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
    const line = `[${bar}] turn ${Math.round(share * turns)} of ${turns}`;
    process.stderr.write(isTTY ? `\r${line}${share === 1 ? '\n' : ''}` : `${line}\n`);
  };
}

/** The escapes are JSON's, so that `--json` still parses to the same strings. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
