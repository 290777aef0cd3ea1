import type { Progress } from '../../beans/engine/contract.js';

const BAR_WIDTH = 30;
const ESTIMATE_AFTER_MS = 3000;
const CLEAR_REST = '\x1b[K';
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
    const line = `${bar(share)} turn ${Math.round(share * turns)} of ${turns}`;
    process.stderr.write(isTTY ? `\r${line}${share === 1 ? '\n' : ''}` : `${line}\n`);
  };
}

/** The escapes are JSON's, so that `--json` still parses to the same strings. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** For a name or a path, which must not start a line of its own. */
export function oneLine(text: string): string {
  return escapeControls(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t');
}

/** As `progressBar`, for many matches, with a line for each tenth. `underWay` sums the shares of those being played. */
export function batchBar(matches: number): { show(ended: number, underWay: number): void; end(): void } {
  const { isTTY } = process.stderr;
  const startedAt = performance.now();
  let shown: string | number = 0;
  return {
    show(ended, underWay) {
      const share = (ended + underWay) / matches;
      const elapsed = performance.now() - startedAt;
      const left = share > 0 && share < 1 && elapsed > ESTIMATE_AFTER_MS ? timeLeft(elapsed / share - elapsed) : '';
      const line = `${bar(share)} ${ended} of ${matches} matches${left}`;
      const stage = isTTY ? line : Math.floor((10 * ended) / matches);
      if (stage === shown) return;
      shown = stage;
      process.stderr.write(isTTY ? `\r${line}${CLEAR_REST}` : `${line}\n`);
    },
    end() {
      if (isTTY && shown) process.stderr.write('\n');
    },
  };
}

function bar(share: number): string {
  return `[${'#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-')}]`;
}

function timeLeft(milliseconds: number): string {
  const minutes = milliseconds / 60_000;
  if (minutes < 1) return `, about ${5 * Math.ceil(minutes * 12)} s left`;
  return minutes < 90 ? `, about ${Math.round(minutes)} min left` : `, about ${(minutes / 60).toFixed(1)} h left`;
}
