import { loadCanvasBackend } from '../../config.js';
import { HostError } from '../../host-error.js';
import { chooseCanvas } from '../process.js';
import { save } from './output.js';

export const MAX_PICTURE_BYTES = 10 * 2 ** 20;

/** Before the match, so that a back end that cannot load is reported at once. */
export async function loadCanvas(): Promise<void> {
  chooseCanvas(loadCanvasBackend(process.env, process.cwd()));
  (await import('../../drawing/backend.js')).loadBackend();
}

export function saveFilm(gif: string, film: Uint8Array | undefined): void {
  if (!film)
    throw new HostError(`The film is over ${MAX_PICTURE_BYTES / 2 ** 20} MiB: try fewer turns or a smaller map.`);
  save(gif, film);
  console.error(`The film is in ${gif}.`);
}
