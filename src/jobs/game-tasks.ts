import type { Progress } from '../beans/engine/contract.js';
import { encodeGif } from '../drawing/encode/gif.js';
import { GAMES } from '../games/index.js';
import { loadGame } from '../library/load.js';
import { type Game, gameAt } from '../sdk/contract.js';
import { Random } from '../sdk/random.js';
import { reviewOf } from '../sdk/review.js';
import { type GameFiles, type Input, NO_SUCH_GAME, type Output } from './types.js';

const OPENING_MS = 1500;
const ENDING_MS = 5000;
/** Shared between the moves in between. */
const MOVES_MS = 80_000;
const SLOWEST_MS = 1200;
/** Browsers slow a quicker frame down to a tenth of a second. */
const QUICKEST_MS = 20;

async function gameOf({ game, rulesVersion }: Input<'think' | 'replay' | 'review'>, files?: GameFiles): Promise<Game> {
  const file = files?.get(game);
  const loaded = file === undefined ? undefined : await loadGame(file, process.cwd());
  const latest = loaded?.ok ? loaded.value : GAMES.find(({ id }) => id === game);
  const found = latest && gameAt(latest, rulesVersion);
  if (found) return found;
  const message =
    loaded?.ok === false
      ? loaded.refusal
      : `There is no game called "${game}" with version ${rulesVersion} of its rules`;
  throw Object.assign(new Error(message), { code: NO_SUCH_GAME });
}

export async function think(input: Input<'think'>, _?: unknown, files?: GameFiles): Promise<Output<'think'>> {
  const { computer, rules } = await gameOf(input, files);
  if (!computer) throw new Error(`The computer cannot play "${input.game}"`);
  return rules.makeMove(computer.choose(input.view, input.level, new Random(input.seed), 1));
}

export async function review(input: Input<'review'>, progress: Progress, files?: GameFiles): Promise<Output<'review'>> {
  const game = await gameOf(input, files);
  // Its wait is over, even if the game reports nothing.
  progress(0);
  return reviewOf(game, input.match, { progress });
}

export async function filmReplay(input: Input<'replay'>, _?: unknown, files?: GameFiles): Promise<Output<'replay'>> {
  const { views, scene, maxBytes } = input;
  const { pictures } = await gameOf(input, files);
  const moveMs = Math.max(QUICKEST_MS, Math.min(SLOWEST_MS, MOVES_MS / views.length));
  const underWay = { ...scene, outcome: undefined, readOnly: true };
  const frames = views.map((view, index) =>
    index === views.length - 1
      ? { picture: () => pictures.draw(view, scene), delayMs: ENDING_MS }
      : { picture: () => pictures.draw(view, underWay), delayMs: index === 0 ? OPENING_MS : moveMs },
  );
  return encodeGif(frames, maxBytes);
}
