import { encodeGif } from '../drawing/encode/gif.js';
import { GAMES } from '../games/index.js';
import { type Game, gameAt } from '../sdk/contract.js';
import { Random } from '../sdk/random.js';
import type { Input, Output } from './types.js';

const OPENING_MS = 1500;
const ENDING_MS = 5000;
/** Shared between the moves in between. */
const MOVES_MS = 80_000;
const SLOWEST_MS = 1200;
/** Browsers slow a quicker frame down to a tenth of a second. */
const QUICKEST_MS = 20;

function gameOf({ game, rulesVersion }: Input<'think' | 'replay'>): Game {
  const latest = GAMES.find(({ id }) => id === game);
  const found = latest && gameAt(latest, rulesVersion);
  if (!found) throw new Error(`There is no game called "${game}" with version ${rulesVersion} of its rules`);
  return found;
}

export function think(input: Input<'think'>): Output<'think'> {
  const { computer, rules } = gameOf(input);
  if (!computer) throw new Error(`The computer cannot play "${input.game}"`);
  return rules.makeMove(computer.choose(input.view, input.level, new Random(input.seed), 1));
}

export async function filmReplay(input: Input<'replay'>): Promise<Output<'replay'>> {
  const { views, scene, maxBytes } = input;
  const { pictures } = gameOf(input);
  const moveMs = Math.max(QUICKEST_MS, Math.min(SLOWEST_MS, MOVES_MS / views.length));
  const underWay = { ...scene, outcome: undefined };
  const frames = views.map((view, index) =>
    index === views.length - 1
      ? { picture: () => pictures.draw(view, scene), delayMs: ENDING_MS }
      : { picture: () => pictures.draw(view, underWay), delayMs: index === 0 ? OPENING_MS : moveMs },
  );
  return encodeGif(frames, maxBytes);
}
