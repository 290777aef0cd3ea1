import assert from 'node:assert/strict';
import type { Game, Scene } from '../../src/sdk/contract.js';

/** The longest names that Discord allows. */
export function longNames(game: Game): string[] {
  return Array.from({ length: game.rules.seats }, (_, seat) => `${seat}`.padStart(32, 'W'));
}

export function assertFits(text: string, limit: number): void {
  assert.ok(text.length > 0 && text.length <= limit, `${text.length} characters, limit ${limit}: ${text}`);
  assert.doesNotMatch(text, /undefined|NaN|\[object/);
}

export function assertTextsFit({ words, rules }: Game, view: unknown, scene: Scene, seated: boolean): void {
  assertFits(`${words.lastMove(view, scene)}${words.score(view, scene)}`, 600);
  assertFits(words.altText(view, scene), 1024);
  assertFits(words.textBoard(view, scene), 1300);
  assertFits(words.exported(view, scene), 64 * 1024);
  if (seated) assertFits(words.hand(view, scene), 600);
  for (const move of rules.legalMoves(view)) assertFits(words.move(view, move, scene.language), 80);
}

/** Opens every page of the controls, holds each to the contract's limits, and gives the moves found, in short form. */
export function movesInControls({ words, rules }: Game, view: unknown, scene: Scene): Set<string> {
  const moves = new Set<string>();
  const pages = new Set<string | undefined>([undefined]);
  for (const page of pages) {
    const rows = words.controls(view, { ...scene, page });
    assert.ok(rows.length <= 5, `${rows.length} rows`);
    for (const row of rows) {
      const [controls, limit] = 'menu' in row ? [row.menu, 25] : [row.buttons, 5];
      assert.ok(controls.length > 0 && controls.length <= limit, `${controls.length} controls in a row`);
      if ('menu' in row) assertFits(row.placeholder, 150);
      for (const { tap, label, description, disabled } of controls) {
        assertFits(label, 80);
        if (description !== undefined) assertFits(description, 100);
        if (disabled) continue;
        if ('page' in tap) {
          assert.match(tap.page, /^[^:]{0,40}$/);
          pages.add(tap.page);
        } else moves.add(rules.makeMove(tap.move));
      }
    }
  }
  return moves;
}
