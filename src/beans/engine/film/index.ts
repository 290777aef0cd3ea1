import { encodeGif } from '../../../drawing/encode/gif.js';
import { encodePng } from '../../../drawing/encode/png.js';
import { drawableName } from '../../../drawing/names.js';
import type { Language } from '../../../i18n/text.js';
import { seatStyle } from '../../../sdk/index.js';
import { beansText } from '../text.js';
import { chartPicture } from './chart.js';
import type { Frame } from './frame.js';
import { shotsOf } from './scene.js';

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
  const { language } = recording;
  const names = recording.labels.map((label, people) =>
    drawableName(label, beansText(language, 'film-people', { letter: seatStyle(people).letter })),
  );
  const chart = await encodePng(chartPicture(recording.scores, names, recording.seed, language));
  const room = recording.maxBytes - chart.length;
  const film = room > 0 ? await encodeGif(shotsOf(recording.frames, names, language), room) : undefined;
  return film ? { film, chart } : { chart };
}
