import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { hasGlyph } from '../../src/drawing/font.js';
import { battleship } from '../../src/games/battleship/index.js';
import { rules } from '../../src/games/battleship/rules/index.js';
import { text } from '../../src/games/battleship/text.js';
import { after, battle, empty, volley } from './positions.js';

const { pictures } = battleship;
const scene = { language: 'en', names: ['Ann', 'Bob'] };
const sinking = (named) => volley(battle(named), ['J9', 'E1', 'E2']);

export function testPicturesIn(languages) {
  test.each(languages)('each stage has a small picture of its own, in %s', async (language) => {
    const draw = (view, changes = {}) => pictures.draw(view, { ...scene, language, ...changes });
    const stages = [
      pictures.help(language).picture,
      draw(rules.view(empty(), 0), { page: 'E5' }),
      ...[[], ['A1-A5'], ['random'], ['random', 'ready']].map((moves) => draw(rules.view(after(empty(), 0, moves), 0))),
      ...[empty(), battle(), sinking(false), sinking(true)].map((state) => draw(rules.view(state, 'spectator'))),
      ...[0, 1].map((seat) => draw(rules.view(sinking(false), seat))),
      ...[[1, 2], [2, 1], [1, 1], []].map((ranks) => draw(rules.finalView(empty(), 0), { outcome: { ranks } })),
      ...[rules.view, rules.finalView].map((see) => draw(see(battle(), 'spectator'), { outcome: { ranks: [1, 2] } })),
    ];
    const files = await Promise.all(stages.map((picture) => encodePng(picture, 'battleship')));
    expect(new Set(files.map((file) => file.toString('base64'))).size).toBe(stages.length);
    for (const file of files) expect(file.length).toBeLessThan(120_000);
    const ids = readFileSync('assets/locales/battleship/en.ftl', 'utf8').match(/^picture-[\w-]+/gm);
    const drawn = ids.map((id) => text(language, id, { name: 'Ann', from: 'C3' })).join('');
    expect([...drawn].filter((letter) => !hasGlyph(letter))).toEqual([]);
  });
}
