import { encodeGif } from '../../../drawing/encode/gif.js';
import { encodePng } from '../../../drawing/encode/png.js';
import { drawableName } from '../../../drawing/names.js';
import { type Language, seatStyle } from '../../../sdk/index.js';
import { chartPicture } from './chart.js';
import type { Frame } from './frame.js';
import { shotsOf } from './scene.js';
import { FILM_TEXT } from './text.js';

export interface Recording {
  readonly frames: readonly Frame[];
  /** A row after each turn, with a score for each people. */
  readonly scores: readonly ArrayLike<number>[];
  readonly labels: readonly string[];
  readonly seed: string;
  readonly language: Language;
  /** For the two pictures together. The film shrinks to fit beside the chart, or is left out. */
  readonly maxBytes: number;
}

export async function drawPictures(recording: Recording): Promise<{ film?: Uint8Array; chart: Uint8Array }> {
  const text = FILM_TEXT[recording.language];
  const names = recording.labels.map((label, people) => drawableName(label, text.people(seatStyle(people).letter)));
  const chart = await encodePng(chartPicture(recording.scores, names, recording.seed, text));
  const room = recording.maxBytes - chart.length;
  const film = room > 0 ? await encodeGif(shotsOf(recording.frames, names, text), room) : undefined;
  return film ? { film, chart } : { chart };
}
