import { encodeGif } from '../../../drawing/gif.js';
import { drawableName } from '../../../drawing/names.js';
import { encodePng } from '../../../drawing/png.js';
import { seatStyle } from '../../../drawing/theme.js';
import type { Language } from '../../../i18n/catalogue.js';
import { chartPicture } from './chart.js';
import type { Frame } from './frame.js';
import { shotsOf } from './scene.js';
import { FILM_TEXT } from './text.js';

export { helpPicture } from './help.js';

export interface Footage {
  readonly frames: readonly Frame[];
  /** A row after each turn, with a score for each people. */
  readonly scores: readonly ArrayLike<number>[];
  readonly labels: readonly string[];
  readonly seed: string;
  readonly language: Language;
  /** For the two pictures together. The film shrinks to fit beside the chart, or is left out. */
  readonly maxBytes: number;
}

export async function drawPictures(footage: Footage): Promise<{ film?: Uint8Array; chart: Uint8Array }> {
  const text = FILM_TEXT[footage.language];
  const names = footage.labels.map((label, people) => drawableName(label, text.people(seatStyle(people).letter)));
  const chart = await encodePng(chartPicture(footage.scores, names, footage.seed, text));
  const room = footage.maxBytes - chart.length;
  const film = room > 0 ? await encodeGif(shotsOf(footage.frames, names, text), room) : undefined;
  return film ? { film, chart } : { chart };
}
