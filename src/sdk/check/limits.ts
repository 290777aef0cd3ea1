import assert from 'node:assert/strict';
import { type Picture, rasterize } from '../../drawing/picture.js';
import { Recorder } from '../../drawing/record/recorder.js';
import { type Game, MAX_CHOICES, type Scene } from '../contract.js';

/** The longest names that Discord allows. */
export function longNames(game: Game, seats = game.rules.seats): string[] {
  return Array.from({ length: seats }, (_, seat) => `${seat}`.padStart(32, 'W'));
}

export function assertFits(text: string, limit: number, what = 'A text'): void {
  assert.ok(
    text.length > 0 && text.length <= limit,
    `${what} has ${text.length} characters, and must have 1 to ${limit}: ${text}`,
  );
  assert.doesNotMatch(text, /undefined|NaN|\[object/, `${what} shows a missing value: ${text}`);
}

export function assertTextsFit({ words, rules }: Game, view: unknown, scene: Scene, seated: boolean): void {
  assertFits(`${words.lastMove(view, scene)}${words.score(view, scene)}`, 600, 'The last move with the score');
  assertFits(words.altText(view, scene), 1024, 'The description of the picture');
  assertFits(words.textBoard(view, scene), 1300, 'The text board');
  assertFits(words.exported(view, scene), 64 * 1024, 'The export');
  if (seated) assertFits(words.hand(view, scene), 600, 'The private message');
  for (const move of rules.legalMoves(view))
    assertFits(words.move(view, move, scene.language), 80, 'The name of a move');
}

export function assertDrawn({ pictures }: Game, view: unknown, scene: Scene): void {
  assertPainted(pictures.draw(view, scene));
}

export function assertPainted(picture: Picture): void {
  rasterize(picture);
  // The bot records a picture's calls, and a recorder offers less than a canvas does.
  picture.paint(new Recorder({ x: 0, y: 0, width: picture.width, height: picture.height }));
}

/** Opens every page of the controls, holds each to the contract's limits, and gives the moves found, in short form. */
export function movesInControls({ words, rules }: Game, view: unknown, scene: Scene): Set<string> {
  const moves = new Set<string>();
  const pages = new Set<string | undefined>([undefined]);
  for (const page of pages) {
    const rows = words.controls(view, { ...scene, page });
    assert.ok(rows.length <= 5, `The controls take ${rows.length} rows, and a message has 5.`);
    for (const row of rows) {
      const [controls, limit] = 'menu' in row ? [row.menu, MAX_CHOICES] : [row.buttons, 5];
      assert.ok(
        controls.length > 0 && controls.length <= limit,
        `A row has ${controls.length} controls, and must have 1 to ${limit}.`,
      );
      if ('menu' in row) assertFits(row.placeholder, 150, 'A placeholder');
      for (const { tap, label, description, disabled } of controls) {
        assertFits(label, 80, 'A label');
        if (description !== undefined) assertFits(description, 100, 'A description');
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
