import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { checkGame } from '../../src/sdk/check/index.js';
import type { Game } from '../../src/sdk/contract.js';
import type { Kit } from '../../src/sdk/kit.js';

export const KITS: [Game, Kit][] = await Promise.all(
  GAMES.map(async (game) => [game, (await import(`../${game.id}/kit.ts`)).kit]),
);

export function testPlayouts(game, kit, { seeds, ...settings }) {
  const viewers = [...Array(game.rules.seats).keys(), 'spectator'];
  for (const [name, options] of Object.entries(kit.options)) {
    test.each(seeds)(`${game.id}, ${name}, seed %s`, (label) => {
      const narrowed = { ...kit, options: { [name]: options } };
      const [{ moves, refusals, permuted }] = checkGame(game, {
        kit: narrowed,
        seeds: [`${name} ${label}`],
        ...settings,
      });
      // Not every game refuses a move in every match, or hides something from everyone, but these do.
      expect(refusals.size).toBeGreaterThan(0);
      for (const viewer of viewers) expect(permuted.get(viewer)).toBeGreaterThan((moves.length + 1) / 2);
    });
  }
}
