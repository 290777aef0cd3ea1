import { encodeGif } from '../drawing/encode/gif.js';
import { GAMES } from '../games/index.js';
import { gameAt } from '../sdk/contract.js';
import type { Input, Output } from './types.js';

const OPENING_MS = 1500;
const ENDING_MS = 5000;
/** Shared between the moves in between. */
const MOVES_MS = 80_000;
const SLOWEST_MS = 1200;
/** Browsers slow a quicker frame down to a tenth of a second. */
const QUICKEST_MS = 20;

export async function filmReplay(input: Input<'replay'>): Promise<Output<'replay'>> {
  const { game, rulesVersion, views, scene, maxBytes } = input;
  const latest = GAMES.find(({ id }) => id === game);
  const pictures = latest && gameAt(latest, rulesVersion)?.pictures;
  if (!pictures) throw new Error(`There is no game called "${game}" with version ${rulesVersion} of its rules`);
  const moveMs = Math.max(QUICKEST_MS, Math.min(SLOWEST_MS, MOVES_MS / views.length));
  const underWay = { ...scene, outcome: undefined };
  const frames = views.map((view, index) =>
    index === views.length - 1
      ? { picture: () => pictures.draw(view, scene), delayMs: ENDING_MS }
      : { picture: () => pictures.draw(view, underWay), delayMs: index === 0 ? OPENING_MS : moveMs },
  );
  return encodeGif(frames, maxBytes);
}
